package camera

import (
	"cmp"

	"camon/camera/internal/aim"
	"camon/camera/internal/hand"
	"camon/camera/internal/motion"
	"camon/camera/internal/probe"
	"camon/camera/internal/route"
	"camon/camera/internal/subject"
	"camon/camera/internal/vantage"
	"camon/geom"
	"camon/internal/calc"
)

// Carrier is the [Rig] that carries a camera for a [Behavior]. Every rig of this
// module is one. An update allocates nothing, and does bounded work.
type Carrier struct {
	world    World
	behavior Behavior
	judge    Judge    // the behavior, or nil
	composer Composer // likewise

	cast   cast
	level  probe.Level
	router route.Router
	mover  motion.Mover
	script script
	mem    memory
	side   Side

	// These live here so that passing them through an interface allocates nothing.
	situation Situation
	field     field
	course    motion.Course
	toPivot   geom.Frame
	leadTags  [1]geom.TagRange

	cut     bool // in this update
	keeping bool // it is being saved or restored
}

// memory is what the smaller stages carry from tick to tick.
type memory struct {
	Start   start
	Clock   clock
	Optics  optics
	Gauge   float64 // m; the distance that lengths are fitted to
	Wish    Wish    // of the latest tick, with the user's share in it
	Hand    hand.Hand
	Search  vantage.Search
	Rested  float64 // s for which a seeking eye and its subjects have all but stood
	Arc     route.Arc
	Arm     route.Arm
	Goal    goal
	Aim     aim.Particle
	Framing aim.Framing
	Script  progress
	Entered int32    // one more than the index of the subject that the eye may pass through, or 0
	Before  snapshot // at the tick before the latest
}

// snapshot is what a pose is interpolated from.
type snapshot struct {
	Eye, Angle, Pivot geom.Vec
	Tilt              geom.Quat
	Lens              Lens
}

// NewRig returns a rig for a behavior and its subjects, who need not be in the
// world yet. It starts on its best shot, unless it is placed or resumed first.
// A nil world is empty.
func NewRig(world World, behavior Behavior, roles ...Role) *Carrier {
	if world == nil {
		world = NewStage(nil)
	}
	c := &Carrier{world: world, behavior: behavior, level: probe.Level{World: world}}
	c.judge, _ = behavior.(Judge)
	c.composer, _ = behavior.(Composer)
	c.field.Carrier = c
	c.mem.Optics.set(Lens{}.orDefault())
	c.router.Reserve()
	c.mover.Reserve(0)
	c.SetRoles(roles...)
	c.Reset()
	return c
}

// SetRoles names the subjects. It allocates only if their number changes.
func (c *Carrier) SetRoles(roles ...Role) {
	if len(roles) != len(c.cast.roles) {
		c.mover.Reserve(len(roles))
		c.mem.Entered = 0
	}
	c.cast.assign(roles)
}

// Update advances by dt seconds and returns the pose.
func (c *Carrier) Update(dt float64, in Input) Pose {
	gesture, dt := calc.Gesture(dt), calc.Elapsed(dt)
	fresh := c.open(dt, in.Aspect)
	if c.lock(); fresh || dt == 0 {
		return c.pose()
	}
	ticks := c.mem.Clock.Ticks
	for c.mem.Clock.advance(dt); c.mem.Clock.next(); {
		c.tick()
	}
	if c.level.Ahead = c.mem.Clock.ahead(); ticks == c.mem.Clock.Ticks && c.mem.Start.Stage == running && c.caught() {
		c.rescue()
	}
	c.steer(gesture, in)
	pose := c.pose()
	pose.Steered = in.turns()
	return pose
}

// open begins an update, and reports whether the camera had no pose before it.
func (c *Carrier) open(dt, aspect float64) (fresh bool) {
	c.level.Queries, c.cut = 0, false
	c.mem.Optics.setAspect(aspect)
	if dt > 0 || c.mem.Start.Stage != running {
		jump := c.cast.observe(c.world, dt)
		c.level.Subjects = c.cast.tags
		c.followTeleport(jump)
	}
	c.openScript(dt)
	fresh = c.mem.Start.Stage == unstarted
	c.begin()
	return fresh
}

func (c *Carrier) snapshot() snapshot {
	return snapshot{c.mover.At, c.mem.Aim.Angle, c.mem.Wish.Pivot, c.mem.Aim.Tilt, c.mem.Optics.Lens}
}

// pose returns the camera at the present time, between its last two ticks.
func (c *Carrier) pose() Pose {
	now := c.snapshot()
	if s, from := c.mem.Clock.phase(), &c.mem.Before; s < 1 {
		now.Eye, now.Angle, now.Pivot = from.Eye.Lerp(now.Eye, s), from.Angle.Lerp(now.Angle, s), from.Pivot.Lerp(now.Pivot, s)
		if from.Tilt != now.Tilt {
			now.Tilt = from.Tilt.Slerp(now.Tilt, s)
		}
		if from.Lens != now.Lens {
			now.Lens = from.Lens.blend(now.Lens, s)
		}
	}
	view := aim.Frame(now.Eye, now.Angle, now.Tilt)
	return Pose{Eye: now.Eye, Look: now.Eye.AddScaled(view.Forward, max(now.Eye.Dist(now.Pivot), now.Lens.Near)), Up: view.Up, Lens: now.Lens, Cut: c.cut}
}

// ownMotion returns a pose with the rates that the camera has of itself, without the user's turn.
func (c *Carrier) ownMotion(pose Pose) Motion {
	turn := c.mem.Aim.Rate.Mul(1 / geom.Degree)
	return Motion{Pose: pose, Velocity: c.mover.Velocity, TurnRight: -turn.X, TurnUp: turn.Y, Roll: turn.Z}
}

// view returns the camera as it is at the latest tick.
func (c *Carrier) view() geom.Frame {
	view := aim.Frame(c.mover.At, c.mem.Aim.Angle, c.mem.Aim.Tilt)
	view.Tan, view.Shift = c.mem.Optics.Tan, c.mem.Optics.Lens.Shift
	return view
}

// Situation returns what the behavior would be told now, for explaining a
// shot. It is nil until there is a pose. The next update overwrites it.
func (c *Carrier) Situation() *Situation {
	if c.mem.Start.Stage == unstarted {
		return nil
	}
	c.survey()
	return &c.situation
}

// Status explains the latest pose.
func (c *Carrier) Status() Status {
	status := Status{
		Missing: cmp.Or(c.cast.missing(), c.script.missing), Invalid: c.cast.invalid,
		Searching: c.router.State == route.Searching, Route: c.router.Ahead(),
		Pull: c.mover.Pull, Push: c.mover.Push, Queries: c.level.Queries, Within: c.level.Within[0],
	}
	if c.mem.Start.Stage == unstarted {
		return status
	}
	uncounted := c.level
	pose := c.pose()
	_, _, forward := pose.Axes()
	status.Crosshair = pose.Eye.AddScaled(forward, c.sightLength(pose.Eye, forward))
	if lead := c.cast.target(); lead != nil {
		status.Hidden, status.Fade = c.level.Hidden(lead, c.mover.At), c.fade(c.cast.lead)
	}
	c.level = uncounted
	return status
}

// Hidden returns the share of a role's subject that obstacles and the other subjects hide from a place.
func (c *Carrier) Hidden(role int, eye geom.Vec) float64 {
	if role < 0 || role >= len(c.cast.roles) || !c.cast.tracks[role].Present {
		return 1
	}
	defer func(queries int) { c.level.Queries = queries }(c.level.Queries)
	target, hidden := &c.cast.targets[role], 0.0
	points := probe.SightPoints(target.Box, eye)
	for _, point := range points {
		if _, blocked := c.level.Blocker(target, eye, point); blocked || c.cast.covers(role, eye, point) {
			hidden++
		}
	}
	return hidden / float64(len(points))
}

// Shift tells the camera that its subjects, or the whole world, have been moved
// by an offset. The picture stays as it was. A teleport that it is not told of
// gives the same picture, flagged as a cut.
func (c *Carrier) Shift(offset geom.Vec) {
	if !sane(offset, c.mover.At.Add(offset)) {
		return
	}
	for i := range c.cast.tracks {
		c.cast.tracks[i].Shift(offset)
	}
	c.cast.describe()
	c.shiftCamera(offset)
	c.shiftScript(offset)
}

func (c *Carrier) shiftCamera(offset geom.Vec) {
	m := &c.mem
	for _, p := range [...]*geom.Vec{&c.mover.At, &m.Before.Eye, &m.Before.Pivot, &m.Wish.Pivot, &m.Wish.Station, &m.Goal.Place, &m.Goal.Root} {
		*p = p.Add(offset)
	}
	c.router.Reset()
	c.level.Walls = probe.Walls{}
}

// extent returns the longest side of the lead, or 0.
func (c *Carrier) extent() float64 {
	if lead := c.cast.target(); lead != nil {
		return subject.Extent(lead.Box)
	}
	return 0
}
