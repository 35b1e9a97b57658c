package camera

import (
	"reflect"
	"slices"

	"camon/camera/internal/cost"
	"camon/geom"
	"camon/internal/archive"
	"camon/internal/calc"
	"camon/internal/space"
)

// Mixer owns a camera's drivers, each in a numbered slot, and has one of them on air. It makes the
// cuts and the blends, and shifts and saves them all. Which is on air is a policy's to say:
// see [Director], [Sequence] and package director. It is a [Rig] and a [Saver].
type Mixer struct {
	world *space.World
	slots []slot
	onAir int // −1 for none
	mem   mixing
	blend blend
	line  intercom

	shifted geom.Vec // in all
}

type slot struct {
	driver  Driver
	make    func() Driver // if not nil, the driver exists only while it is on air
	shifted geom.Vec      // what it has been told of the mixer's; it hears the rest when it is next used
}

// mixing is what a mixer remembers, in the camera's own space.
type mixing struct {
	Motion   Motion // of the latest pose
	Shown    bool
	Cut      bool // the next pose is the first after one
	Next     request
	Within   geom.TagRange
	Handover handover
}

// NewMixer returns a mixer with no drivers. A nil world is empty.
func NewMixer(world World) *Mixer {
	m := &Mixer{world: space.New(orEmpty(world)), onAir: -1}
	m.mem.Motion.Pose = nowhere
	m.blend.reserve()
	return m
}

// Add gives the mixer a driver, and returns its slot. One that it has already keeps its own.
func (m *Mixer) Add(driver Driver) int {
	if known := m.find(driver); known >= 0 {
		return known
	}
	m.slots = append(m.slots, slot{driver: driver, shifted: m.shifted})
	return len(m.slots) - 1
}

func (m *Mixer) find(driver Driver) int {
	if isNil(driver) || reflect.ValueOf(driver).Kind() != reflect.Pointer && !reflect.ValueOf(driver).Comparable() {
		return -1
	}
	return slices.IndexFunc(m.slots, func(s slot) bool { return s.driver == driver })
}

// use returns a slot's driver, once it has been made and has heard of every shift. It is nil for no slot.
func (m *Mixer) use(index int) Driver {
	if index < 0 || index >= len(m.slots) {
		return nil
	}
	s := &m.slots[index]
	if s.driver == nil && s.make != nil {
		s.driver, s.shifted = s.make(), geom.Vec{}
	}
	if isNil(s.driver) {
		return nil
	}
	if rig, ok := s.driver.(Rig); ok && s.shifted != m.shifted {
		rig.Shift(m.shifted.Sub(s.shifted))
	}
	s.shifted = m.shifted
	return s.driver
}

// Driver returns the driver on air, or nil.
func (m *Mixer) Driver() Driver { return m.use(m.onAir) }

// Take cuts to a slot's driver as it stands, which is for one that has been previewed. With −1 the pose holds.
func (m *Mixer) Take(index int) {
	if index < 0 || index >= len(m.slots) {
		index = -1
	}
	if was := m.onAir; was >= 0 && was != index && m.slots[was].make != nil {
		m.slots[was].driver = nil
	}
	m.onAir, m.blend.Stage, m.mem.Next, m.mem.Cut = index, notBlending, request{}, m.mem.Shown
}

// Switch puts a slot on air. On a move, a [Rig] takes over the present pose and velocity, and any
// other driver is blended to; on a cut, a rig starts afresh. So does one that is locked off, or
// confined elsewhere, and it is then blended to. The first driver runs as it is.
func (m *Mixer) Switch(index int, how Transition) {
	mem, cut := &m.mem, m.mem.Cut || how == Cut
	if m.Take(index); !mem.Shown {
		return
	}
	rig, isRig := m.Driver().(Rig)
	if mem.Cut = cut; isRig {
		rig.Resume(mem.Motion.out(m.world)) // before a cut too, so that a rig with no subject holds this pose
	}
	switch {
	case cut && isRig:
		rig.Reset()
	case isRig:
		mem.Next.TakingOver = true
	case !cut:
		m.blend.start(mem.Motion, 0, mem.Within)
	}
}

// MoveTo puts a slot on air by a blend that takes some seconds, however far it is. A rig
// starts afresh. The camera leaves at its present velocity and arrives at the driver's, round
// what is in the way; with no way round, it cuts. With no seconds it is [Mixer.Switch] on a move.
func (m *Mixer) MoveTo(index int, seconds float64) {
	if !(seconds > 0 && seconds < longest) || m.mem.Cut || !m.mem.Shown {
		m.Switch(index, Move)
		return
	}
	m.Switch(index, Cut)
	m.mem.Cut, m.mem.Next.Blending = false, true
	m.blend.start(m.mem.Motion, seconds, m.mem.Within)
}

// Update advances by dt seconds and returns the pose.
func (m *Mixer) Update(dt float64, in Input) Pose {
	pose, _ := m.Air(dt, in, Brief{})
	return pose
}

// Air is [Mixer.Update] with a brief for the driver on air.
func (m *Mixer) Air(dt float64, in Input, brief Brief) (Pose, Forecast) {
	mem, outer, driver := &m.mem, in.intercom, m.Driver()
	if m.world.Refresh() {
		m.Reset()
	}
	if driver == nil {
		return mem.Motion.Pose.out(m.world), Forecast{}
	}
	asked := mem.Next
	if asked.Brief, mem.Next = brief, (request{}); outer != nil {
		asked.relay(outer, &mem.Handover)
	}
	shown := m.call(driver, dt, in, asked)
	if carrier := m.line.answer.World; carrier != nil {
		m.adopt(carrier, asked.TakingOver || asked.Blending)
	}
	answer, pose, dt := &m.line.answer, shown.in(m.world), calc.Elapsed(dt)
	if mem.Within = answer.Within; answer.Declined || m.blend.dodged() {
		m.blend.start(mem.Motion, answer.Seconds, geom.TagRange{})
	}
	blended := m.blend.Stage != notBlending
	if blended {
		pose = m.blend.toward(pose, m.world.Obstacles(), answer.Within, dt, in.Aspect)
		shown, answer.Bounds, answer.Carrier = pose.out(m.world), geom.Box{}, nil
	}
	shown.Cut, shown.Steered = (pose.Cut || mem.Cut) && (!mem.Shown || !pose.shows(mem.Motion.Pose)), in.turns(dt)
	// The user's turn is no momentum of the camera's, for the next driver to take over.
	if shown.Steered {
		if dt = 0; answer.World != nil && !blended {
			mem.Motion = answer.Own
		}
	}
	mem.record(pose, dt, shown.Cut)
	if outer != nil {
		if outer.answer, outer.answer.Declined = *answer, false; outer.handover != nil {
			*outer.handover = mem.Handover
		}
	}
	return shown, answer.Forecast
}

// adopt goes over to a carrier's space. What is remembered turns with that, as the carrier does, unless it is of another camera.
func (m *Mixer) adopt(world *space.World, switched bool) {
	latest := m.mem.Motion.out(m.world)
	if m.world.Adopt(world) && switched {
		m.mem.Motion = latest.in(m.world)
		m.blend.From = m.mem.Motion
	}
}

// relay adds what an outer mixer has asked of this one.
func (r *request) relay(outer *intercom, learnt *handover) {
	if r.Standby, r.Foresight = outer.asked.Standby, max(r.Foresight, outer.asked.Foresight); r.Side == (geom.Vec{}) {
		r.Line, r.Side = outer.asked.Line, outer.asked.Side
	}
	if r.Blending = r.Blending || outer.asked.Blending; outer.asked.TakingOver || outer.asked.Blending {
		*learnt = *outer.handover
	}
}

// Preview brings a slot that is off air to where it would open, dt seconds after it was last updated.
// That costs a rig of this module one tick, however long dt is.
func (m *Mixer) Preview(index int, dt float64, in Input, brief Brief) (Pose, Forecast) {
	driver := m.use(index)
	if driver == nil {
		return Pose{}, Forecast{}
	}
	pose := m.call(driver, dt, Input{Aspect: in.Aspect, Up: in.Up}, request{Brief: brief, Standby: true})
	return pose, m.line.answer.Forecast
}

// call updates a driver over the intercom. One that does not answer is forecast by what its status says is hidden.
func (m *Mixer) call(driver Driver, dt float64, in Input, asked request) Pose {
	m.line, in.intercom = intercom{asked: asked, world: m.world, handover: &m.mem.Handover}, &m.line
	pose := driver.Update(dt, in)
	if m.line.asked = (request{}); asked.Foresight > 0 && m.line.answer.World == nil {
		var status Status
		if rig, ok := driver.(Rig); ok {
			status = rig.Status()
		}
		now := Potential{Hidden: cost.LeadWeight * calc.Clamp(status.Hidden, 0, 1)}
		m.line.answer.Forecast = Forecast{Filming: status.Missing == "", Now: now, Ahead: now}
	}
	return pose
}

// record keeps a pose and how fast it changes, for the next driver to take over.
func (m *mixing) record(pose Pose, dt float64, cut bool) {
	was := m.Motion.Pose
	switch moved := pose.Eye.Sub(was.Eye); {
	case !m.Shown || cut || dt > 0 && calc.Teleports(moved.AddScaled(m.Motion.Velocity, -dt).Len(), dt, 1):
		m.Motion = Motion{}
	case dt > 0:
		turn := wrapped(pose.angles().Sub(was.angles())).Mul(1 / geom.Degree / dt)
		m.Motion = Motion{Velocity: moved.Mul(1 / dt), TurnRight: -turn.X, TurnUp: turn.Y, Roll: turn.Z}
	}
	pose.Lens, pose.Cut, pose.Steered = pose.Lens.orDefault(), false, false
	m.Motion.Pose, m.Shown, m.Cut = pose, true, false
}

// Place starts the driver on air at rest from a pose.
func (m *Mixer) Place(pose Pose) {
	m.Resume(Motion{Pose: pose})
	if rig, ok := m.Driver().(Rig); ok {
		rig.Place(pose)
		m.mem.Next.TakingOver = false
	}
}

// Resume has the driver on air, or else the first, take over a moving camera.
func (m *Mixer) Resume(from Motion) {
	m.world.Refresh()
	m.world.Snap(from.Up)
	if m.mem = (mixing{Motion: from.in(m.world), Shown: true}); m.onAir >= 0 {
		m.Switch(m.onAir, Move)
	}
}

// Reset starts the driver on air afresh.
func (m *Mixer) Reset() {
	m.mem, m.blend.Stage = mixing{Motion: Motion{Pose: m.mem.Motion.Pose}}, notBlending
	if rig, ok := m.Driver().(Rig); ok {
		rig.Reset()
	}
}

// Shift tells every rig that the whole world has been moved by an offset. A
// driver that is not a [Rig] must be moved by the game.
func (m *Mixer) Shift(offset geom.Vec) {
	if local := m.world.WayIn(offset); sane(local) {
		m.shifted, m.mem.Motion.Pose = m.shifted.Add(offset), m.mem.Motion.Pose.shifted(local)
		learnt := &m.mem.Handover
		learnt.Player.Eye = learnt.Player.Eye.Add(offset)
		for i := range learnt.Tracks {
			learnt.Tracks[i].Track.Shift(local)
		}
		m.blend.shift(local)
		m.Driver()
	}
}

// Status explains the latest pose. It is empty for a driver that is not a [Rig].
func (m *Mixer) Status() (status Status) {
	if rig, ok := m.Driver().(Rig); ok {
		status = rig.Status()
	}
	return m.blend.explain(status)
}

// ShotInUse is as for a [ShotReporter]: the driver on air has the say.
func (m *Mixer) ShotInUse() (name string, age float64) { return ShotInUse(m.Driver()) }

// Save implements [Saver], for every driver.
func (m *Mixer) Save() []byte { return archive.Save(archive.KindMixer, m.keep) }

// Restore implements [Saver].
func (m *Mixer) Restore(state []byte) error {
	m.world.Refresh()
	return archive.Restore(archive.KindMixer, state, m.keep)
}

func (m *Mixer) keep(a *archive.Archive) {
	onAir := m.onAir
	archive.Index(a, &onAir, len(m.slots))
	m.keepWith(a, onAir)
}

// keepWith lists all but which slot is on air, for a policy that knows that itself.
func (m *Mixer) keepWith(a *archive.Archive, onAir int) {
	lasting := archive.Mixer{Picture: m.mem.Motion.Pose.out(m.world).picture(m.mem.Shown), Blending: m.blend.Stage != notBlending, Shifted: m.shifted}
	if archive.Value(a, &lasting); a.Reading() {
		m.Take(onAir)
		m.shifted = lasting.Shifted
	}
	if archive.Exact(a, func(a *archive.Archive) { archive.Value(a, &m.mem); m.world.Keep(a); m.blend.keep(a) }) {
		m.mem, m.blend.Stage = mixing{Motion: Motion{Pose: poseOf(lasting.Picture).in(m.world)}, Shown: lasting.Shown}, notBlending
		if lasting.Blending {
			m.blend.start(m.mem.Motion, 0, geom.TagRange{})
		}
	}
	if a.Reading() && m.onAir >= 0 {
		m.slots[m.onAir].shifted = m.shifted
	}
	archive.Driver(a, m.Driver())
	if !archive.More(a) {
		return
	}
	archive.Same(a, len(m.slots))
	for i := range m.slots {
		if s := &m.slots[i]; i != m.onAir && s.make == nil {
			archive.Value(a, &s.shifted)
			archive.Driver(a, s.driver)
		}
	}
}
