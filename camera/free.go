package camera

import (
	"math"

	"camon/geom"
	"camon/internal/operator"
)

// Free goes wherever the user flies it, except into walls. The user's turn
// pans and tilts it, and their orbit yaws and pitches it round the point that
// it looks at. Its settings can be changed while it runs.
type Free struct {
	FreeSettings
	mount

	pose   Pose           // at the latest tick
	flying bool           // pose has been taken from the start
	rates  operator.Input // the user's, smoothed
	coast  geom.Vec       // what is left of the velocity that it took over
	zoom   float64        // degrees off the lens's field of view
}

// NewFree returns a free camera.
func NewFree(world World, settings FreeSettings) *Free {
	f := &Free{FreeSettings: settings}
	f.op.Init(world, (*freeShot)(f))
	return f
}

// Update advances by dt seconds and returns the pose.
func (f *Free) Update(dt float64, in Input) Pose {
	f.op.SetRoles(operator.Role{Name: f.Target, Optional: true})
	if !f.flying {
		f.pose, f.flying = outward(f.op.Update(0, operator.Input(in))), true
	}
	return outward(f.op.Update(dt, operator.Input(in)))
}

// Place starts the camera at rest from a pose, or from a clear place near it.
func (f *Free) Place(pose Pose) {
	f.Reset()
	f.mount.Place(pose)
}

// Resume takes over a moving camera, which coasts to rest.
func (f *Free) Resume(from Motion) {
	f.Reset()
	f.mount.Resume(from)
	f.coast = f.op.Velocity
	f.rates = f.rates.Mix(operator.Input{TurnRight: from.TurnRight, TurnUp: from.TurnUp, Roll: from.Roll}, 1)
}

// Reset puts the camera behind its target again, unzoomed.
func (f *Free) Reset() {
	f.mount.Reset()
	f.flying, f.rates, f.coast, f.zoom = false, operator.Input{}, geom.Vec{}, 0
}

// Shift moves the camera, and the point that it looks at, by an offset.
func (f *Free) Shift(offset geom.Vec) {
	if f.mount.Shift(offset); offset.Finite() {
		f.pose = f.pose.shifted(offset)
	}
}

type freeShot Free

func (f *freeShot) Plan(goal *operator.Goal) {
	target := f.op.Lead
	if target == nil {
		target = &operator.Track{}
	}
	circle(goal, target, f.Lens, standOff, standHeight)
}

func (f *freeShot) Compose(*operator.Frame) operator.Composition { return operator.Centred() }

func (f *freeShot) Fly(in operator.Input) {
	const (
		lag   = 0.12 // s in which the rates follow the user
		blend = operator.Tick / (lag + operator.Tick)
	)
	in = operator.Input{}.Mix(in, 1)
	reach := f.pose.Look.Dist(f.pose.Eye)
	orbit := min(freeTurn, freeSpeed/reach/geom.Degree)
	in.OrbitRight, in.OrbitUp = operator.Clamp(in.OrbitRight, -orbit, orbit), operator.Clamp(in.OrbitUp, -orbit, orbit)
	in.TurnRight, in.TurnUp = operator.Clamp(in.TurnRight, -freeTurn, freeTurn), operator.Clamp(in.TurnUp, -freeTurn, freeTurn)
	in.Roll, in.Dolly = operator.Clamp(in.Roll, -freeTurn, freeTurn), operator.Clamp(in.Dolly, -freeSpeed/reach, freeSpeed/reach)
	f.rates, f.coast = f.rates.Mix(in, blend), f.coast.Mul(1-blend)
	step := operator.Input{}.Mix(f.rates, operator.Tick)

	wanted := f.moved(step)
	f.op.Glide(wanted.Eye.Sub(f.pose.Eye).Mul(1 / operator.Tick).Add(f.coast))
	// An eye that was stopped short still turns as it was asked to.
	if f.Form == FreeForm || !steady(f.pose, Pose{Eye: f.op.Eye, Look: wanted.Look}) {
		wanted.Look = wanted.Look.Add(f.op.Eye.Sub(wanted.Eye))
	}
	wanted.Eye = f.op.Eye
	_, wanted.Up, _ = wanted.Axes()
	wanted.Lens = Pose{Lens: f.Lens}.Zoom(f.zoom + step.Zoom).Lens
	f.zoom = f.Lens.orDefault().FOV - wanted.Lens.FOV
	f.op.Point(f.pose.inward(), wanted.inward())
	f.pose = wanted
}

const (
	freeTurn     = 150.0 // °/s; the aim must be able to keep up
	freeSpeed    = 12.0  // m/s of an orbit or a dolly
	steepestView = 88 * geom.Degree
)

// moved returns the pose after one tick's moves.
func (f *freeShot) moved(step operator.Input) Pose {
	const nearest = 0.5 // m from the point looked at
	pose := f.pose.Pan(step.TurnRight).Yaw(step.OrbitRight).Roll(step.Roll)
	// Tilt and pitch slow down as the view nears the pole.
	right, up, forward := pose.Axes()
	rising := (step.TurnUp - step.OrbitUp) * up.Y * forward.Y
	room := 1.0
	if rising > 0 {
		room = operator.Ramp(math.Abs(forward.Pitch()), steepestView, steepestView-25*geom.Degree)
	}
	pose = pose.Tilt(room * step.TurnUp).Pitch(room * step.OrbitUp)

	reach := pose.Look.Dist(pose.Eye)
	inward := min(operator.Clamp(step.Dolly, -0.1, 0.1)*reach, max(reach-nearest, 0)/10)
	pose.Eye = pose.Eye.AddScaled(forward, inward)
	if f.Form == FreeForm {
		return pose.Dolly(step.Move.X, step.Move.Y, step.Move.Z)
	}
	inward = min(step.Move.Z, max(reach-nearest, 0)/10)
	look := pose.Look
	pose = pose.turned(look, up, step.Move.X/reach/geom.Degree).turned(look, right, -room*step.Move.Y/reach/geom.Degree)
	pose.Eye = pose.Eye.AddScaled(forward, inward)
	return pose
}

// steady reports whether a view stays clear of the pole, and turns from another without a jump.
func steady(from, to Pose) bool {
	const mostTurn = 2 * freeTurn * geom.Degree * operator.Tick
	view := to.Look.Sub(to.Eye)
	return math.Abs(view.Pitch()) < steepestView && view.Angle(from.Look.Sub(from.Eye)) < mostTurn
}
