package camera

import (
	"math"

	"camon/geom"
)

// Chase trails behind its target, and looks at a point ahead of it. Its
// settings can be changed while it runs.
type Chase struct {
	ChaseSettings
	classic
}

// NewChase returns a chase camera.
func NewChase(world World, settings ChaseSettings) *Chase {
	c := &Chase{ChaseSettings: settings}
	c.carrier = NewRig(world, (*chaseBehavior)(c), Role{Name: settings.Target})
	return c
}

// Update advances by dt seconds and returns the pose.
func (c *Chase) Update(dt float64, in Input) Pose { return c.film(c.Target, dt, in) }

type chaseBehavior Chase

func (c *chaseBehavior) Wish(s *Situation) Wish {
	const (
		stiffest = 8.0 // 1/s; a tighter eye gets the rest by moving with the target
		trailed  = 6.0 // m/s; the eye moves with a faster target too, or it would be left behind
	)
	wish := behind(s.Lead, c.Lens, c.Limits, length(c.Distance, shortest), length(c.Height, -longest))
	rate := -math.Log1p(-share(c.Tightness)) / Tick
	wish.Rate, wish.Occlusion = min(rate, stiffest), share(c.OcclusionThreshold)
	wish.Carry = wish.Carry.AddScaled(s.Lead.Velocity.Sub(s.Lead.Platform).Flat().Limit(trailed), -min(stiffest/rate, 1))
	return wish
}

func (c *chaseBehavior) Compose(s *Situation, toPivot *geom.Frame) Composition {
	return sightPoint(s.Lead, toPivot, c.Sight, c.AimTightness)
}
