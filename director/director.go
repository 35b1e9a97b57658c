package director

import (
	"cmp"
	"fmt"
	"slices"

	"camon/camera"
	"camon/geom"
	"camon/internal/calc"
)

// Director is a [camera.Rig] that chooses among shots and cuts between them. An
// update allocates nothing. It moves one camera, and weighs the others in turn.
type Director struct {
	settings Settings
	cast     *cast
	setups   []*setup
	paired   bool
	told     string // who has the floor, by [Director.Focus]
	focus    string // or by the input
	mem      memory

	aspect  float64
	ignored [2]geom.TagRange // here so that passing it through an interface allocates nothing
}

// memory is what a director carries from update to update.
type memory struct {
	Time   float64 // seconds since its start
	Actors actors
	Sides  sides
	Shown  camera.Pose // the latest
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
	d := &Director{settings: settings, cast: newCast(world, settings.Hero, settings.Target), paired: settings.Target != ""}
	for i := range settings.Candidates {
		if err := d.add(&settings.Candidates[i]); err != nil {
			return nil, fmt.Errorf("candidate %d, %q: %w", i+1, settings.Candidates[i].Name, err)
		}
	}
	d.Focus("")
	d.Reset()
	return d, nil
}

func (d *Director) add(candidate *Candidate) error {
	s, err := newSetup(candidate, d.cast)
	if err != nil {
		return err
	}
	d.setups, d.paired = append(d.setups, s), d.paired || s.cast.casts(s.carrier.Roles(), Target)
	if s.followsFocus {
		s, err = newSetup(candidate, d.cast)
		d.setups = append(d.setups, s)
	}
	return err
}

// Focus gives the floor to a subject, who is then @focus. An empty name gives it to nobody.
func (d *Director) Focus(name string) {
	d.told = name
	d.passFloor(name)
}

func (d *Director) passFloor(name string) {
	d.mem.Cued = d.mem.Cued || name != d.focus
	d.focus, d.cast.focus = name, d.cast.casting(cmp.Or(name, Hero))
}

// Update advances by dt seconds and returns the pose. The user's input goes to
// the shot on air, which is not cut from while they steer it.
func (d *Director) Update(dt float64, in camera.Input) camera.Pose {
	m := &d.mem
	gesture, dt := calc.Gesture(dt), calc.Elapsed(dt)
	d.aspect = in.Aspect
	d.passFloor(cmp.Or(in.Focus, d.told))
	m.Time += dt
	if teleported := m.Actors.observe(d.cast, d.paired, dt); teleported {
		d.resetOffAir()
	}
	if m.Live < 0 {
		m.Shown = d.begin()
		return m.Shown
	}
	pose := d.film(gesture, in)
	d.survey(dt)
	if dt > 0 && m.Time > m.Held && d.cut() {
		pose = d.live().rig.Update(0, camera.Input{Aspect: in.Aspect})
		pose.Cut = true
	} else if pose.Cut {
		d.open(d.live(), Forced)
	}
	m.Shown = pose
	m.Sides.follow(&m.Actors, pose)
	return pose
}

// film moves the camera that is on air.
func (d *Director) film(dt float64, in camera.Input) camera.Pose {
	live, side := d.live(), camera.Side{}
	if !d.mem.Actors.travelling() {
		side = d.forPair()
	}
	if in != (camera.Input{Aspect: in.Aspect, Focus: in.Focus}) {
		d.hold()
	}
	live.carrier.KeepTo(side)
	live.Seen = d.mem.Time
	return live.rig.Update(dt, in)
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
	}
	next.Wear++
	m.Live, m.Shots, m.Reason = int32(slices.Index(d.setups, next)), m.Shots+1, why
	m.Opened, m.Length = m.Time, d.drawLength()
	d.hold()
}

// hold puts off any cut for as long as the shortest shot.
func (d *Director) hold() {
	const rounding = 1e-6 // s
	d.mem.Held = d.mem.Time + d.settings.Shortest + rounding
}

func (d *Director) live() *setup { return d.setups[d.mem.Live] }

func (d *Director) age() float64 { return d.mem.Time - d.mem.Opened }

// Driver returns the rig that is on air, or nil before the first shot.
func (d *Director) Driver() camera.Driver {
	if d.mem.Live < 0 {
		return nil
	}
	return d.live().rig
}

// Status explains the latest pose.
func (d *Director) Status() camera.Status { return d.setups[max(d.mem.Live, 0)].rig.Status() }
