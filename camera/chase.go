package camera

import (
	"math"

	"camon/internal/operator"
)

// Chase trails behind its target, and looks at a point ahead of it. Its
// settings can be changed while it runs.
type Chase struct {
	ChaseSettings
	mount
	sight sightPoint
}

// NewChase returns a chase camera.
func NewChase(world World, settings ChaseSettings) *Chase {
	c := &Chase{ChaseSettings: settings}
	c.op.Init(world, (*chaseShot)(c))
	return c
}

// Update advances by dt seconds and returns the pose.
func (c *Chase) Update(dt float64, in Input) Pose { return c.film(c.Target, dt, in) }

type chaseShot Chase

func (c *chaseShot) Plan(goal *operator.Goal) {
	const stiffest = 8.0 // 1/s; a tighter eye gets the rest by moving with the target
	circle(goal, c.op.Lead, c.Lens, length(c.Distance, shortest), length(c.Height, -longest))
	goal.Yaw.Firm, goal.Pitch.Firm, goal.Distance.Firm = true, true, true
	goal.Occlusion = share(c.OcclusionThreshold)

	rate := -math.Log1p(-share(c.Tightness)) / operator.Tick
	goal.Rate = min(rate, stiffest)
	if rate > stiffest {
		goal.Carry = goal.PivotVelocity.Mul(1 - stiffest/rate)
	}
}

func (c *chaseShot) Compose(frame *operator.Frame) operator.Composition {
	return c.sight.compose(&c.op, frame, c.Sight, c.AimTightness)
}
