package camera

import (
	"reflect"
	"slices"

	"camon/geom"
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
