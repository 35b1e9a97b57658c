package operator

import "camon/geom"

// Pilot is a shot that flies the camera itself, once its goal has given it a start.
type Pilot interface {
	Shot

	// Fly makes one tick's moves, with [Operator.Glide] and [Operator.Point].
	Fly(in Input)
}

// Glide moves the eye at a velocity for one tick, as nearly as obstacles and
// the limit on acceleration allow.
func (o *Operator) Glide(velocity geom.Vec) {
	const brisk = 2 * acceleration // the user's own moves may be sharper, short of a jolt
	if o.emerging > 0 && o.Lead != nil {
		velocity = velocity.Add(o.wayOut())
	}
	velocity = velocity.Limit(2 * topSpeed)
	o.barriers = o.barriers[:0]
	o.guardClearance(velocity)
	allowed := o.barriers.admit(velocity)
	o.pull, o.push = velocity, allowed.Sub(velocity)
	change := allowed.Sub(o.Velocity).Mul(1 / Tick).Limit(brisk)
	o.Velocity = o.Velocity.AddScaled(o.barriers.brake(change, o.Velocity, brisk), Tick)
	o.guardedStep(o.Velocity.Mul(Tick))
}

// Point turns the view after one that has gone from one pose to another in
// this tick, and eases the lens towards the latter's.
func (o *Operator) Point(from, to Pose) {
	wanted := anglesOf(to.Look.Sub(to.Eye), to.Up)
	feed := turnBetween(anglesOf(from.Look.Sub(from.Eye), from.Up), wanted).Mul(1 / Tick)
	o.aim.turn(turnBetween(o.aim.angle, wanted), feed, aimRate)
	o.goal.Pivot = to.Look
	o.optics.ease(to.Lens, defaultNear, o.elbowRoom)
}
