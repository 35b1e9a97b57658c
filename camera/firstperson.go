package camera

import (
	"camon/geom"
	"camon/internal/calc"
)

// FirstPerson looks out of its target's eyes. Its settings can be changed while it runs.
type FirstPerson struct {
	FirstPersonSettings
	classic
}

// NewFirstPerson returns a first-person camera.
func NewFirstPerson(world World, settings FirstPersonSettings) *FirstPerson {
	f := &FirstPerson{FirstPersonSettings: settings}
	f.carrier = NewRig(world, (*firstPersonBehavior)(f), Role{Name: settings.Target})
	return f
}

// Update advances by dt seconds and returns the pose.
func (f *FirstPerson) Update(dt float64, in Input) Pose { return f.film(f.Target, dt, in) }

// Inside reports whether the eye is in or at the target, which the game should then not draw.
func (f *FirstPerson) Inside() bool {
	const brushing = 0.3 // m
	s := f.carrier.Situation()
	return s != nil && s.Lead != nil && s.Lead.Whole.Dist(s.View.Eye) < brushing
}

type firstPersonBehavior FirstPerson

func (f *firstPersonBehavior) Wish(s *Situation) Wish {
	const (
		tight      = 8.0 // 1/s
		sightReach = 10  // m to the sight point
		far, near  = 4.0, 0.5
	)
	target, tightness := s.Lead, share(f.AimTightness)
	head := target.Box.Center
	head.Y = target.Feet + 2*target.Whole.Half.Y*share(f.EyeLevel)

	// The orbit's yaw carries the view's from tick to tick, as it trails the target's own.
	way, eye, yaw := head.Sub(s.View.Eye), s.View.Eye, s.Last.Orbit.Yaw
	if s.Fresh {
		way, eye = geom.Vec{}, head
	}
	if s.Fresh || s.Last.Hold != Inside {
		yaw = target.Yaw
	}
	yaw += tightness * geom.WrapAngle(target.Yaw-yaw)

	// On its way in, from far to near metres, the camera turns from the target to the target's view.
	arrived := calc.Ramp(way.Len(), far, near)
	view := geom.Direction(yaw+(1-arrived)*geom.WrapAngle(way.Yaw()-yaw), (1-arrived)*way.Pitch())
	return Wish{
		Lens: f.Lens, Limits: f.Limits, Hold: Inside, Station: head, Carry: target.Velocity, Rate: calc.Mix(DefaultRate, tight, arrived),
		Orbit: geom.Orbit{Yaw: yaw, Distance: sightReach}, Pivot: eye.AddScaled(s.Velocity, Tick).AddScaled(view, sightReach),
		Velocity: s.Velocity.AddScaled(geom.Up().Cross(view), sightReach*arrived*target.Spin*tightness),
	}
}

func (f *firstPersonBehavior) Compose(*Situation, *geom.Frame) Composition {
	const upDown = 89 * geom.Degree
	return Composition{Keep: [2]geom.Interval{geom.Anything(), geom.Around(0, upDown)}}
}
