package camera

import (
	"math"

	"camon/geom"
	"camon/internal/operator"
)

// Pursuit is dragged after its target, between two distances and at one
// altitude, from whichever side it happens to be on. It waits for a target
// that is not in the world yet. Its settings can be changed while it runs.
type Pursuit struct {
	PursuitSettings
	mount
	sight sightPoint
}

// NewPursuit returns a pursuit camera.
func NewPursuit(world World, settings PursuitSettings) *Pursuit {
	p := &Pursuit{PursuitSettings: settings}
	p.op.Init(world, (*pursuitShot)(p))
	return p
}

// Update advances by dt seconds and returns the pose.
func (p *Pursuit) Update(dt float64, in Input) Pose { return p.film(p.Target, dt, in) }

type pursuitShot Pursuit

func (p *pursuitShot) Plan(goal *operator.Goal) {
	target := p.op.Lead
	leash := operator.Interval{Min: length(p.MinDistance, shortest)}
	leash.Max = length(p.MaxDistance, leash.Min)
	circle(goal, target, p.Lens, leash.Middle(), 0)
	goal.Occlusion = share(p.OcclusionThreshold)

	yaw, _, distance, ok := p.op.Bearing(target.Center.AddScaled(target.Velocity, -operator.Tick))
	if !ok {
		yaw, distance = goal.Yaw.Value, leash.Middle()
	}
	distance = leash.Clamp(distance)
	above := target.Feet() + length(p.Altitude, -longest) - target.Center.Y
	goal.Distance = operator.Firm(distance)
	goal.Pitch = operator.Firm(math.Asin(operator.Clamp(above/distance, -1, 1)))

	// The eye rests while the leash is slack, and takes up the target's speed as it tightens.
	away := geom.Heading(yaw)
	coming := target.Velocity.Dot(away)
	taken := operator.Clamp(0, coming-goal.Rate*(distance-leash.Min), coming+goal.Rate*(leash.Max-distance))
	goal.Carry = away.Mul(taken).Add(geom.Vec{Y: target.Velocity.Y})
}

func (p *pursuitShot) Compose(frame *operator.Frame) operator.Composition {
	return p.sight.compose(&p.op, frame, 0, 1)
}
