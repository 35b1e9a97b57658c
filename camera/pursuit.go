package camera

import (
	"math"

	"camon/geom"
	"camon/internal/calc"
)

// Pursuit is dragged after its target, between two distances and at one
// altitude, from whichever side it happens to be on. It waits for a target
// that is not in the world yet. Its settings can be changed while it runs.
type Pursuit struct {
	PursuitSettings
	classic
}

// NewPursuit returns a pursuit camera.
func NewPursuit(world World, settings PursuitSettings) *Pursuit {
	p := &Pursuit{PursuitSettings: settings}
	p.carrier = NewRig(world, (*pursuitBehavior)(p), Role{Name: settings.Target})
	return p
}

// Update advances by dt seconds and returns the pose.
func (p *Pursuit) Update(dt float64, in Input) Pose { return p.film(p.Target, dt, in) }

type pursuitBehavior Pursuit

func (p *pursuitBehavior) Wish(s *Situation) Wish {
	target := s.Lead
	leash := geom.Interval{Min: length(p.MinDistance, shortest)}
	leash.Max = length(p.MaxDistance, leash.Min)
	wish := behind(target, p.Lens, p.Limits, leash.Middle(), 0)
	wish.Occlusion, wish.Loose.Yaw = share(p.OcclusionThreshold), true

	distance := leash.Clamp(s.Orbit.Distance)
	if s.Fresh {
		distance = leash.Middle()
	}
	above := target.Feet + length(p.Altitude, -longest) - target.Box.Center.Y
	wish.Orbit = geom.Orbit{Yaw: s.Orbit.Yaw, Pitch: math.Asin(calc.Clamp(above/distance, -1, 1)), Distance: distance}

	// The eye rests while the leash is slack, and takes up the target's speed as it tightens.
	away, own := geom.Heading(s.Orbit.Yaw), target.Velocity.Sub(target.Platform)
	coming := own.Dot(away)
	taken := calc.Clamp(0, coming-DefaultRate*(distance-leash.Min), coming+DefaultRate*(leash.Max-distance))
	wish.Carry = target.Platform.AddScaled(away, taken).Add(geom.Vec{Y: own.Y})
	return wish
}

func (p *pursuitBehavior) Compose(s *Situation, toPivot *geom.Frame) Composition {
	return sightPoint(s.Lead, toPivot, 0, 1)
}
