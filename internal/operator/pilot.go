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
	o.barriers = o.barriers[:0]
	o.guardClearance(velocity)
	allowed := o.barriers.admit(velocity)
	o.pull, o.push = velocity, allowed.Sub(velocity)
	o.Velocity = o.Velocity.Add(allowed.Sub(o.Velocity).Limit(brisk * Tick))
	o.guardedStep(o.Velocity.Mul(Tick))
}

// Point turns the view to a point and an up, and eases the lens towards another.
func (o *Operator) Point(look, up geom.Vec, lens Lens) {
	was := o.aim
	o.aim.set(look.Sub(o.Eye).Unit(), up)
	o.aim.angle[0] = was.angle[0] + geom.WrapAngle(o.aim.angle[0]-was.angle[0])
	o.aim.roll = was.roll + geom.WrapAngle(o.aim.roll-was.roll)
	o.goal.Pivot = look
	o.optics.ease(lens, defaultNear, o.elbowRoom)
}
