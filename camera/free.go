package camera

import (
	"cmp"
	"math"

	"camon/geom"
	"camon/internal/archive"
	"camon/internal/calc"
)

// Free goes wherever the user flies it, except into walls. The user's turn
// pans and tilts it, and their orbit yaws and pitches it round the point that
// it looks at. Its settings can be changed while it runs.
type Free struct {
	FreeSettings
	classic
	flown flown
}

// flown is where a free camera has been flown to. Its carrier moves only the eye.
type flown struct {
	Pose     Pose
	Started  bool
	Asked    geom.Vec // the velocity that the user asks for
	Velocity geom.Vec // the same, smoothed
	Turning  geom.Vec // what is left of the turn that it took over: right, up and roll in °/s
	Reach    float64  // m that the target form keeps from the point looked at
	Zoom     float64  // degrees off the lens's field of view
}

const (
	freeLag      = 0.12 // s in which its velocity follows the user's
	freeSpeed    = 24.0 // m/s
	nearestLook  = 0.5  // m from the point looked at
	steepestView = 88 * geom.Degree
)

// NewFree returns a free camera.
func NewFree(world World, settings FreeSettings) *Free {
	f := &Free{FreeSettings: settings}
	f.carrier = NewRig(world, (*freeBehavior)(f), Role{Name: settings.Target, Optional: true})
	return f
}

// Update advances by dt seconds and returns the pose.
func (f *Free) Update(dt float64, in Input) Pose {
	s, still := &f.flown, Input{Aspect: in.Aspect, Up: in.Up, intercom: in.intercom}
	f.carrier.SetRoles(Role{Name: f.Target, Optional: true})
	if !s.Started {
		s.Pose, s.Started = f.carrier.update(0, still), true
		s.Reach = s.Pose.Look.Dist(s.Pose.Eye)
	}
	gesture, dt := calc.Gesture(dt), calc.Elapsed(dt)
	if s.Pose.Steered = in.turns(dt); dt == 0 {
		if s.Pose.Steered {
			f.turn(0, in)
		}
		f.carrier.answer(in.intercom)
		return s.Pose.out(f.carrier.world)
	}
	f.turn(gesture, in)
	s.Asked = f.asked(dt, in)
	lens := Pose{Lens: f.Lens.inRange(longest)}
	s.Zoom = lens.Lens.FOV - lens.Zoom(s.Zoom+rate(in.Zoom)*gesture).Lens.FOV

	carried := f.carrier.update(dt, still)
	// The target form lets go of its point sooner than look straight up or down at it.
	if f.Form == FreeForm || math.Abs(s.Pose.Look.Sub(carried.Eye).Pitch()) > steepestView {
		s.Pose.Look = s.Pose.Look.Add(carried.Eye.Sub(s.Pose.Eye))
	} else {
		s.Pose.Up = Pose{Eye: carried.Eye, Look: s.Pose.Look}.Roll(s.Pose.Lean()).Up
	}
	s.Pose.Eye, s.Pose.Lens, s.Pose.Cut = carried.Eye, carried.Lens, carried.Cut
	_, s.Pose.Up, _ = s.Pose.Axes()
	return s.Pose.out(f.carrier.world)
}

// turn makes the user's turn and orbit, at once. An eye that walls stop short still turns as it was asked to.
func (f *Free) turn(dt float64, in Input) {
	s := &f.flown
	decay := calc.Exp(-dt / freeLag)
	toRight, upwards := in.Turn(dt)
	turn := geom.V(toRight, upwards, rate(in.Roll)*dt).AddScaled(s.Turning, freeLag*(1-decay))
	s.Turning = s.Turning.Mul(decay)
	pose := s.Pose.Pan(turn.X).Yaw(rate(in.OrbitRight) * dt).Roll(turn.Z)

	_, up, forward := pose.Axes()
	tilt, pitch := turn.Y, rate(in.OrbitUp)*dt
	if rising := (tilt - pitch) * up.Y * math.Copysign(1, forward.Y); rising > 0 {
		share := min(max(steepestView-math.Abs(forward.Pitch()), 0)/geom.Degree/rising, 1)
		tilt, pitch = share*tilt, share*pitch
	}
	pose = pose.Tilt(tilt).Pitch(pitch)
	if way := pose.Eye.Sub(s.Pose.Eye); way != (geom.Vec{}) {
		pose = pose.shifted(f.carrier.nudge(way).Sub(way))
	}
	s.Pose = pose
}

// asked returns the velocity that the user's move and dolly ask for.
func (f *Free) asked(dt float64, in Input) geom.Vec {
	const (
		closing = 6.0               // 1/s at which it may near the point looked at
		circle  = 150 * geom.Degree // per second round that point
	)
	s := &f.flown
	right, up, forward := s.Pose.Axes()
	move := geom.V(rate(in.Move.X), rate(in.Move.Y), rate(in.Move.Z))
	inward := calc.Clamp(rate(in.Dolly)+rate(in.Wheel)/dt, -closing, closing) * s.Reach
	if f.Form == TargetForm {
		inward, move.Z = inward+move.Z, 0
		move = move.Limit(circle * s.Reach)
	}
	inward = calc.Clamp(inward, -freeSpeed, min(closing*max(s.Reach-nearestLook, 0), freeSpeed))
	if s.Reach -= inward * dt; f.Form == FreeForm {
		s.Pose.Look = s.Pose.Eye.AddScaled(forward, s.Reach)
	}
	return right.Mul(move.X).AddScaled(up, move.Y).AddScaled(forward, move.Z+inward).Limit(freeSpeed)
}

// Place starts the camera at rest from a pose, or from a clear place near it.
func (f *Free) Place(pose Pose) {
	f.flown = flown{}
	f.carrier.Place(pose)
}

// Resume takes over a moving camera, which coasts to rest.
func (f *Free) Resume(from Motion) {
	f.flown = flown{Turning: geom.V(rate(from.TurnRight), rate(from.TurnUp), rate(from.Roll))}
	f.carrier.Resume(from)
}

// Reset puts the camera behind its target again, unzoomed.
func (f *Free) Reset() {
	f.flown = flown{}
	f.carrier.Reset()
}

// Shift moves the camera, and the point that it looks at, by an offset.
func (f *Free) Shift(offset geom.Vec) {
	if f.carrier.Shift(offset); sane(offset) {
		f.flown.Pose = f.flown.Pose.shifted(f.carrier.world.WayIn(offset))
	}
}

type freeBehavior Free

func (f *freeBehavior) Wish(s *Situation) Wish {
	flown := &f.flown
	if !flown.Started {
		wish := behind(cmp.Or(s.Lead, &nobody), f.Lens, Limits{}, standOff, standHeight)
		if !s.Fresh {
			wish.Hold, wish.Station, wish.Pivot = Stationed, s.View.Eye, s.Last.Pivot
		}
		return wish
	}
	flown.Velocity = flown.Velocity.Lerp(flown.Asked, calc.Share(freeLag))
	wish := Wish{
		Lens: Pose{Lens: f.Lens}.Zoom(flown.Zoom).Lens, Hold: Stationed, Station: s.View.Eye.AddScaled(flown.Velocity, Tick), Carry: flown.Velocity,
		Pivot: flown.Pose.Look, Orbit: geom.Orbit{Distance: standOff},
	}
	if away := wish.Station.Sub(wish.Pivot); f.Form == TargetForm {
		wish.Station = wish.Pivot.AddScaled(away.Unit(), geom.Around(away.Len(), nearestLook/2).Clamp(flown.Reach))
	}
	return wish
}

// nobody is what a free camera with no target starts behind.
var nobody Subject

func (f *freeBehavior) Save() []byte { return archive.Save(archive.KindFree, f.keep) }

func (f *freeBehavior) Restore(state []byte) error {
	return archive.Restore(archive.KindFree, state, f.keep)
}

func (f *freeBehavior) keep(a *archive.Archive) {
	s := &f.flown
	lasting := archive.Free{Picture: s.Pose.picture(s.Started), Reach: s.Reach, Zoom: s.Zoom}
	if archive.Value(a, &lasting); archive.Exact(a, func(a *archive.Archive) { archive.Value(a, s) }) {
		*s = flown{Pose: poseOf(lasting.Picture), Started: lasting.Shown, Reach: lasting.Reach, Zoom: lasting.Zoom}
	}
}
