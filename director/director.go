package director

import (
	"cmp"
	"slices"

	"camon/camera"
	"camon/geom"
	"camon/internal/calc"
	"camon/internal/space"
)

// Director is a [camera.Rig] that chooses among shots and cuts between them. An
// update allocates nothing. It moves one camera, and weighs the others in turn.
type Director struct {
	settings Settings
	cast     *cast
	world    *space.World // that, in the camera's own space
	mixer    *camera.Mixer
	setups   []*setup
	basic    int // how many of those come first; see [Director.addAll]
	covers   [coverages]bool
	labels   map[[2]string]string // by a candidate's name and a target, so that each is made once
	people   people
	paired   bool
	told     string // who has the floor, by [Director.Focus]
	focus    string // or by the input
	mem      memory
	list     following   // if it is edited
	limbs    Articulated // the world, or nil

	aspect  float64
	up      geom.Vec
	shown   camera.Pose      // in this update
	ignored [2]geom.TagRange // here so that passing it through an interface allocates nothing
}

// timeRounding is how far a sum of steps may be from the time that it stands for, in seconds.
const timeRounding = 1e-6

// memory is what a director carries from update to update.
type memory struct {
	Time   float64     // seconds since its start
	Actors actors      // the director's own hero and target
	Pair   actors      // the two through whom the line runs
	Shown  camera.Pose // the latest, in the camera's own space
	Spoke  float64     // the time at which the latest speaker began
	Sides  sides
	Start  start

	Live   int32 // an index of the setups, or −1 before the first shot
	Shots  uint32
	Reason Reason
	Opened float64 // the time at which the shot on air did
	Length float64 // the seconds after which it is stale
	Held   float64 // the time until which there is no cut

	Turn uint32  // counts the setups that have been weighed
	Due  float64 // how many are to be
	Cued bool    // the floor has passed since the last update
}

// New returns a director that opens on the widest of its good shots. Its
// subjects need not be in the world yet. A nil world is empty.
func New(world camera.World, settings Settings) (*Director, error) {
	if err := settings.complete(); err != nil {
		return nil, err
	}
	if world == nil {
		world = camera.NewStage(nil)
	}
	settings.Candidates = slices.Clone(settings.Candidates)
	d := &Director{settings: settings, cast: newCast(world, settings.Hero, settings.Target), paired: settings.Target != "", mixer: camera.NewMixer(world)}
	d.world = space.New(d.cast)
	d.limbs, _ = world.(Articulated)
	d.people, d.labels = people{heard: make([]string, 0, mostHeard), talking: leads, lined: leads}, map[[2]string]string{}
	if err := d.addAll(); err != nil {
		return nil, err
	}
	d.Focus("")
	d.Reset()
	return d, nil
}

// Focus gives the floor to a subject, who is then @focus. An empty name gives it to nobody.
func (d *Director) Focus(name string) {
	d.told = name
	d.passFloor(name)
}

func (d *Director) passFloor(name string) {
	d.mem.Cued = d.mem.Cued || name != d.focus
	d.focus, d.cast.Focus = name, d.cast.Recast(d.cast.Roles, cmp.Or(name, Hero))
}

// Update advances by dt seconds and returns the pose. The user's input goes to
// the shot on air, which is not cut from while they steer it.
func (d *Director) Update(dt float64, in camera.Input) camera.Pose {
	if d.list.entries != nil {
		return d.follow(dt, in)
	}
	m, passed := &d.mem, calc.Elapsed(dt)
	if d.listen(passed, in); m.Live < 0 {
		return d.begin(in)
	}
	live, brief := d.live(), camera.Brief{}
	if !m.Pair.travelling() {
		brief = d.brief(d.forPair())
	}
	if live.Seen = m.Time; m.Cued || m.Time-live.Record.Time > 1.0/liveRate-timeRounding {
		brief.Foresight = foresight
	}
	if !in.Idle() {
		d.hold()
	}
	pose, forecast := d.mixer.Air(dt, in, brief)
	if d.review(live); brief.Foresight > 0 {
		live.Face = d.faceCost(live, d.local(pose))
		d.weigh(live, forecast)
	}
	d.shown = d.local(pose)
	if d.survey(passed); passed > 0 && m.Time > m.Held && d.cut() {
		d.mixer.Take(d.live().slot)
		pose = d.mixer.Update(0, in)
	} else if pose.Cut {
		d.open(live, Forced)
	}
	m.Shown = d.local(pose)
	m.Sides.follow(&m.Pair, m.Shown)
	return pose
}

// listen takes in the world and the cues, some seconds after the last time.
func (d *Director) listen(passed float64, in camera.Input) {
	if d.world.Refresh() {
		d.Reset()
	}
	m := &d.mem
	if d.up = in.Up; m.Live < 0 {
		d.world.Snap(in.Up)
	}
	d.world.Follow(in.Up, m.Actors.Hero.Box.Center, passed)
	d.passFloor(cmp.Or(in.Focus, d.told))
	m.Time, d.aspect = m.Time+passed, in.Aspect
	if teleported := m.Actors.observe(d.world, leads, d.paired, passed); teleported {
		d.resetOffAir()
	}
	if d.passAction(cmp.Or(in.Action, d.people.told)); d.focus != "" {
		d.hear(d.focus)
	}
	d.followPair(passed)
}

// local returns a pose in the camera's own space, as far as the rules of continuity need it.
func (d *Director) local(p camera.Pose) camera.Pose {
	p.Eye, p.Look, p.Up, p.Lens.Height = d.world.In(p.Eye), d.world.In(p.Look), d.world.DirectionIn(p.Up), p.Lens.Height/d.world.Units()
	return p
}

// outside undoes [Director.local].
func (d *Director) outside(p camera.Pose) camera.Pose {
	return camera.Pose{Eye: d.world.Out(p.Eye), Look: d.world.Out(p.Look), Up: d.world.DirectionOut(p.Up)}
}

// brief asks a rig to keep to the side of a line that its normal points into.
func (d *Director) brief(side line) camera.Brief {
	return camera.Brief{Line: d.world.Out(side.Point), Side: d.world.DirectionOut(side.Normal)}
}

// cut opens the best shot that there is a motive for, if it is still so when looked at again, and reports that.
func (d *Director) cut() bool {
	next, _ := d.choose()
	if next == nil {
		return false
	}
	d.scout(next)
	again, why := d.choose()
	if again == next {
		d.open(next, why)
	}
	return again == next
}

// open puts a setup on air.
func (d *Director) open(next *setup, why Reason) {
	const recovery = 0.75 // the share of its wear that a setup keeps at each cut
	m := &d.mem
	for _, s := range d.setups {
		s.Wear, s.Summons, s.Fit = recovery*s.Wear, NoCut, false
		if s == next || s.Candidate == next.Candidate && !s.followsFocus { // another lens is no new shot
			s.Wear++
		}
	}
	m.Live, m.Shots, m.Reason = int32(next.slot), m.Shots+1, why
	m.Opened, m.Length = m.Time, d.drawLength()
	if next.Covers == Reaction {
		m.Length = d.settings.Shortest
	}
	d.hold()
}

// hold puts off any cut for as long as the shortest shot.
func (d *Director) hold() {
	d.mem.Held = d.mem.Time + d.settings.Shortest + timeRounding
}

func (d *Director) live() *setup { return d.setups[d.mem.Live] }

func (d *Director) age() float64 { return d.mem.Time - d.mem.Opened }

// Driver returns the rig that is on air, or nil before the first shot.
func (d *Director) Driver() camera.Driver { return d.mixer.Driver() }

// Status explains the latest pose.
func (d *Director) Status() camera.Status {
	if d.mem.Live < 0 {
		return d.setups[0].rig.Status()
	}
	return d.mixer.Status()
}
