package camera

import (
	"camon/camera/internal/aim"
	"camon/camera/internal/hand"
	"camon/camera/internal/place"
	"camon/camera/internal/probe"
	"camon/camera/internal/shot"
	"camon/camera/internal/travel"
	"camon/geom"
	"camon/internal/calc"
	"camon/internal/space"
)

// Carrier is the [Rig] that carries a camera for a [Behavior]. Every rig of this
// module is one. An update allocates nothing, and does bounded work.
type Carrier struct {
	game     World
	world    *space.World
	behavior Behavior
	composer Composer // the behavior, or nil
	judge    judge

	// The stages, in their order. Each owns its state.
	cast   cast
	level  probe.Level
	script script
	optics optics
	hand   hand.Hand
	holds  place.Holds
	eye    travel.Eye
	head   aim.Head
	inWay  probe.Occluders

	clock clock
	mem   memory

	// These live here so that passing them through an interface allocates nothing.
	situation Situation
	snapshot  shot.Snapshot
	brief     place.Brief
	toPivot   geom.Frame
	route     []geom.Vec
	occluders [probe.MostOccluders]Occluder

	shown   Pose // see [Carrier.Show]
	showing bool

	cut     bool   // in this update
	standby bool   // likewise
	tripod  Tripod // likewise
	keeping bool   // it is being saved or restored
}

// memory is the values that pass from one tick to the next.
type memory struct {
	Start    start
	Wish     Wish       // with the user's and the script's share in it
	Last     geom.Orbit // that was wished a tick before
	Gauge    float64    // m; the distance that lengths are fitted to
	Goal     shot.Goal
	Entered  int32 // one more than the index of the subject that the eye may pass through, or 0
	Mirrored bool
	Before   instant // the tick before the latest
}

// instant is what a pose is interpolated from.
type instant struct {
	Eye, Angle, Pivot geom.Vec
	Tilt              geom.Quat
	Lens              Lens
}

// NewRig returns a rig for a behavior and its subjects, who need not be in the
// world yet. It starts on its best shot, unless it is placed or resumed first.
// A nil world is empty.
func NewRig(world World, behavior Behavior, roles ...Role) *Carrier {
	world = orEmpty(world)
	c := &Carrier{game: world, world: space.New(world), behavior: behavior, holds: place.NewHolds()}
	c.composer, _ = behavior.(Composer)
	c.judge.of, _ = behavior.(Judge)
	c.judge.situation, c.situation.space, c.brief.Snapshot, c.level.World = &c.situation, c.world, &c.snapshot, c.world.Obstacles()
	c.mem.Start.Held = nowhere
	c.eye.Reserve(0)
	c.SetRoles(roles...)
	c.Reset()
	return c
}

// Carrier returns itself, as every rig that has one does.
func (c *Carrier) Carrier() *Carrier { return c }

// SetRoles names the subjects. It allocates only if their number changes.
func (c *Carrier) SetRoles(roles ...Role) {
	if len(roles) != len(c.cast.roles) {
		c.eye.Reserve(len(roles))
		c.mem.Entered = 0
	}
	c.cast.assign(roles)
}

// Update advances by dt seconds and returns the pose.
func (c *Carrier) Update(dt float64, in Input) Pose { return c.update(dt, in).out(c.world) }

// update is the same in the camera's own space.
func (c *Carrier) update(dt float64, in Input) Pose {
	c.orient(in.Up, calc.Elapsed(dt))
	if c.standby = c.listen(in.intercom); c.standby {
		c.scout(dt, in.Aspect)
	} else if fresh := c.open(calc.Elapsed(dt), in.Aspect); !fresh {
		c.run(calc.Elapsed(dt))
		c.steer(calc.Gesture(dt), in)
	}
	c.answer(in.intercom)
	pose := c.pose()
	pose.Steered = in.turns(dt)
	return pose
}

// open begins an update, and reports whether the camera had no pose before it.
func (c *Carrier) open(dt, aspect float64) (fresh bool) {
	start := &c.mem.Start
	c.level.Queries, c.cut, c.showing = 0, false, false
	c.optics.setAspect(aspect)
	if dt > 0 || start.Stage != running {
		c.followTeleport(c.cast.observe(c.world, dt))
	}
	if start.Stage == unstarted {
		dt = 0
	}
	if outside := c.script.open(c.world, c.clock, dt, start.Stage == running, c.eye.State().At); outside && start.Stage != unstarted {
		c.script.Origin += c.clock.seconds()
		c.clock, *start = clock{}, startAfresh(c.pose())
	}
	fresh = start.Stage == unstarted
	if c.begin(); start.Stage == running && c.script.locks() {
		c.script.lock(c.view(), c.mem.Wish.Pivot)
	}
	return fresh
}

// run makes the ticks that are due in dt seconds.
func (c *Carrier) run(dt float64) {
	if dt == 0 {
		return
	}
	ticks := c.clock.Ticks
	for c.clock.advance(dt); c.clock.next(); {
		c.tick()
	}
	if c.level.Ahead = c.clock.ahead(); ticks == c.clock.Ticks && c.mem.Start.Stage == running && c.eye.Caught(c.look(), &c.mem.Goal) {
		c.rescue()
	}
}

func (c *Carrier) instant() instant {
	return instant{c.eye.State().At, c.head.Angle, c.mem.Wish.Pivot, c.head.Tilt, c.optics.Lens}
}

// pose returns the camera at the present time, between its last two ticks.
func (c *Carrier) pose() Pose {
	if c.mem.Start.Stage == unstarted {
		return c.mem.Start.Held
	}
	now := c.instant()
	if s, from := c.clock.phase(), &c.mem.Before; s < 1 {
		now.Eye, now.Angle, now.Pivot = from.Eye.Lerp(now.Eye, s), from.Angle.Lerp(now.Angle, s), from.Pivot.Lerp(now.Pivot, s)
		if from.Tilt != now.Tilt {
			now.Tilt = from.Tilt.Slerp(now.Tilt, s)
		}
		if from.Lens != now.Lens {
			now.Lens = from.Lens.blend(now.Lens, s, now.Eye.Dist(now.Pivot))
		}
	}
	view := aim.Frame(now.Eye, now.Angle, now.Tilt)
	return Pose{Eye: now.Eye, Look: now.Eye.AddScaled(view.Forward, max(now.Eye.Dist(now.Pivot), now.Lens.Near)), Up: view.Up, Lens: now.Lens, Cut: c.cut}
}

// view returns the camera as it is at the latest tick.
func (c *Carrier) view() geom.Frame {
	view := aim.Frame(c.eye.State().At, c.head.Angle, c.head.Tilt)
	view.Projection = c.optics.Projection
	return view
}

// sightLines returns how the lines of sight run at the latest tick.
func (c *Carrier) sightLines() probe.Parallel {
	if !c.optics.Parallel() {
		return probe.Parallel{}
	}
	view := c.view()
	return probe.Parallel{On: true, Through: view.Eye.AddScaled(view.Forward, view.Focus)}
}

// Shift tells the camera that its subjects, or the whole world, have been moved
// by an offset. The picture stays as it was. A teleport that it is not told of
// gives the same picture, flagged as a cut.
func (c *Carrier) Shift(offset geom.Vec) {
	setting := c.world.SettingWay(offset)
	if offset = c.world.WayIn(offset); sane(offset, c.eye.State().At.Add(offset)) {
		c.cast.shift(offset)
		c.script.shift(offset, setting)
		c.mem.Wish.Bounds.Center = c.mem.Wish.Bounds.Center.Add(offset)
		c.shiftCamera(offset, false)
	}
}

func (c *Carrier) shiftCamera(offset geom.Vec, teleported bool) {
	m := &c.mem
	for _, p := range [...]*geom.Vec{&m.Before.Eye, &m.Before.Pivot, &m.Wish.Pivot, &m.Wish.Station, &m.Goal.Place, &m.Goal.Root} {
		*p = p.Add(offset)
	}
	m.Start.Held = m.Start.Held.shifted(offset)
	c.eye.Shift(offset, teleported)
}
