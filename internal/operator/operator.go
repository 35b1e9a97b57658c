package operator

import (
	"math"

	"camon/geom"
)

// Operator carries one camera. Shots read its exported fields, and leave them alone.
type Operator struct {
	Eye, Velocity geom.Vec
	Tracks        []Track
	Lead          *Track // nil while no subject is present

	shot     Shot
	level    level
	clock    Clock
	goal     Goal
	optics   optics
	scale    scale
	hand     hand
	room     room
	sidestep sidestep
	walls    walls
	frame    Frame // for the shot to compose; here so that it need not be allocated
	scout    scout
	guide    guide
	aim      aim
	watched  int     // subjects that are present and watched
	poleYaw  float64 // the wanted bearing, before walls amend it

	barriers   barriers
	pull, push geom.Vec
	resolve    float64  // the share of its pull that a slow shot has gathered
	forced     bool     // pull stands in for the field
	elbowRoom  float64  // to the nearest solid, or as far as was looked
	overlap    geom.Vec // the way out of something that has moved into the guard's sphere

	before   snapshot // at the tick before the latest
	started  bool     // there is a pose
	arrival  arrival  // how it came by it, until a subject is there to film
	emerging float64  // seconds left to back out of the subject
	cut      bool
	waited   bool // the latest pose was shown while waiting for a subject to start on
	settling bool // a fresh start is being worked out
	keepLens bool // the given pose came with a lens
}

// snapshot is what a pose is interpolated from.
type snapshot struct {
	eye, angle geom.Vec
	fov        float64
}

// Init readies an operator for a world and a shot.
func (o *Operator) Init(world World, shot Shot) {
	*o = Operator{shot: shot, level: level{world: world}, goal: defaultGoal(), scale: scale{length: 1, size: 1, speed: 1, force: 1}}
	o.optics.set(Lens{})
	o.guide.reserve()
	o.barriers.reserve(1)
}

// Started reports whether the camera has a pose.
func (o *Operator) Started() bool { return o.started }

// Update advances by dt seconds, in as many ticks as fall in that time.
func (o *Operator) Update(dt float64, in Input) Pose {
	o.level.queries, o.cut = 0, false
	o.optics.setAspect(in.Aspect)
	dt = Elapsed(dt)
	if dt > 0 || !o.started || o.arrival != arrived {
		o.observe(dt)
		o.followTeleport()
	}
	fresh := !o.started
	if !o.idle() {
		o.begin()
	}
	o.cut = o.cut || o.waited && o.started
	o.waited = !o.started
	if !fresh {
		for o.clock.Advance(dt, in); o.clock.Next(); {
			o.tick()
		}
	}
	return o.pose()
}

func (o *Operator) tick() {
	o.before = o.snapshot()
	for i := range o.Tracks {
		if o.Tracks[i].Present {
			o.Tracks[i].advance(o.clock.Share())
		}
	}
	if o.idle() {
		o.Coast()
		return
	}
	o.plan()
	if pilot, ok := o.shot.(Pilot); ok {
		pilot.Fly(o.clock.Input)
		return
	}
	o.optics.ease(o.goal.Lens, o.scale.near(), o.elbowRoom)
	o.hand.feel(o.clock.Input)
	o.scoutVantage()
	o.hand.amend(&o.goal, o.Eye, o.room.rise)
	o.poleYaw = o.goal.Yaw.Value
	if !o.navigate() && o.giveUp() {
		return
	}
	o.makeRoom()
	o.moveEye()
	o.turnAim()
}

func (o *Operator) plan() {
	o.goal = defaultGoal()
	o.shot.Plan(&o.goal)
	o.grantPassage()
	o.scale.measure(o)
	o.walls.age()
}

// View returns the camera as it is at the latest tick.
func (o *Operator) View() Frame { return NewFrame(o.Eye, o.aim.angle.X, o.aim.angle.Y, o.optics.tan) }

func (o *Operator) snapshot() snapshot {
	return snapshot{o.Eye, o.aim.angle, o.optics.fov}
}

// pose returns the camera at the present time, between its last two ticks.
func (o *Operator) pose() Pose {
	s, from, to := o.clock.Phase(), o.before, o.snapshot()
	eye, angle := from.eye.Lerp(to.eye, s), from.angle.Lerp(to.angle, s)
	view := NewFrame(eye, angle.X, angle.Y, o.optics.tan)
	if angle.Z != 0 {
		sin, cos := math.Sincos(angle.Z)
		view.Up = view.Up.Mul(cos).AddScaled(view.Right, sin)
	}
	return Pose{
		Eye: eye, Look: eye.AddScaled(view.Forward, max(eye.Dist(o.goal.Pivot), o.optics.near)), Up: view.Up,
		Lens: Lens{FOV: Mix(from.fov, to.fov, s), Near: o.optics.near}, Cut: o.cut,
	}
}

// Status explains the latest pose.
func (o *Operator) Status() Status {
	status := Status{
		Searching: o.guide.search.running, Route: o.guide.ahead(),
		Pull: o.pull, Push: o.push, Queries: o.level.queries,
	}
	for i := len(o.Tracks) - 1; i >= 0; i-- {
		if track := &o.Tracks[i]; track.invalid {
			status.Invalid = track.Name
		} else if !track.Present {
			status.Missing = track.Name
		}
	}
	if o.Lead != nil && o.started {
		uncounted := o.level
		status.Hidden = uncounted.hidden(o.Lead.Box, o.Eye)
	}
	return status
}
