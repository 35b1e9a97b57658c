package operator

import (
	"math"

	"camon/geom"
)

const (
	eyeLag              = 0.08 // s that the eye takes to reach a wanted velocity
	acceleration        = 24.0 // m/s²; a jolt is 60
	hardestAcceleration = 52.0 // m/s², for large subjects and for emergencies
	topSpeed            = 12.0 // m/s, besides the subject's own

	orbitRate      = 120 * geom.Degree // per second, round a lone subject
	groupOrbitRate = 45 * geom.Degree  // per second, round several
	approachRate   = 1.8               // e-folds of distance per second

	mostYield = 0.75 // of the orbit's pull, given up while it is blocked
	easeIn    = 0.25 // s for a shot at half pace to gather its pull; longer if slower
)

// field returns the velocity that the goal asks of an eye, some seconds before
// the end of the tick: the way down its potential.
func (o *Operator) field(eye geom.Vec, early float64) geom.Vec {
	goal := &o.goal
	switch {
	case o.forced:
		return o.pull
	case goal.Stationed:
		way := goal.Station.AddScaled(goal.Carry, -early).Sub(eye)
		speed := min(goal.Rate*way.Len(), math.Sqrt(braking*way.Len()), topSpeed)
		free := max(o.hand.orbitGrip.share(), o.hand.dollyGrip.share())
		return way.Unit().Mul(speed * (1 - free)).Add(goal.Carry).Add(o.orbitField(eye, early, 0))
	}
	return o.orbitField(eye, early, goal.Rate*goal.Pace*o.resolve).Add(goal.Carry)
}

// orbitField pulls in yaw, pitch and the logarithm of distance round the pivot,
// at a rate, and adds the user's wishes. Great circles would pass overhead.
func (o *Operator) orbitField(eye geom.Vec, early, rate float64) geom.Vec {
	goal := &o.goal
	offset := eye.Sub(goal.Pivot).AddScaled(goal.PivotVelocity, early)
	distance := offset.Len()
	if distance == 0 || goal.Inside {
		return geom.Vec{}
	}
	round := Frame{Right: geom.Vec{X: 1}}.Toward(eye, offset.Mul(-1))
	yaw := geom.WrapAngle(goal.Yaw.Value - offset.Yaw())
	pull := geom.V(yaw, goal.Pitch.Value-offset.Pitch(), 0).Mul(rate)
	outward := 0.0
	if rate > 0 {
		most := orbitRate
		if o.watched > 1 {
			most = groupOrbitRate
		}
		// From afar the way in comes first: a turn costs less once the eye is near.
		pace := goal.Pace * o.resolve
		pull.X = Clamp(pull.X, -most*pace, most*pace) * (1 - mostYield*o.sidestep.yielding)
		pull = pull.Limit(most * pace * min(1, 2*goal.Distance.Value/distance))
		outward = Clamp(rate*math.Log(goal.Distance.Value/distance), -approachRate*pace, approachRate*pace)
	}
	across := round.Right.Mul((pull.X+o.hand.orbit[0])*round.Up.Y).AddScaled(round.Up, pull.Y+o.hand.orbit[1])
	limit := topSpeed * o.scale.speed * max(goal.Pace, 1)
	velocity := across.AddScaled(round.Forward, -outward-o.hand.dolly).Mul(distance).Limit(limit)
	// Held by a wall near the goal's bearing, the straight way slides off it where an arc would not.
	if straight := o.room.pressed * Ramp(math.Abs(yaw), 60*geom.Degree, 30*geom.Degree); straight > 0 && o.hand.orbitGrip == 0 {
		velocity = velocity.Lerp(goal.point().Sub(goal.Pivot).Sub(offset).Mul(rate).Limit(limit), straight)
	}
	// The lag would carry a circling eye outwards.
	circling := velocity.Cross(round.Forward)
	return velocity.AddScaled(round.Forward, o.lag()*circling.Dot(circling)/distance)
}

// lag returns the eye's time constant, which is short enough for the goal's rate not to overshoot.
func (o *Operator) lag() float64 {
	return max(min(eyeLag, 1/(4*o.goal.Rate*o.goal.Pace)), Tick/float64(2*o.goal.Steps))
}

// moveEye raises this tick's barriers, and carries the eye through the field.
func (o *Operator) moveEye() {
	o.barriers = o.barriers[:0]
	o.resolve = Ease(o.resolve, 1, easeIn*max(1/o.goal.Pace-1, 0))
	switch {
	case o.emerging > 0 && o.Lead != nil:
		o.force(o.wayOut())
	case !o.forced:
		o.pull = o.field(o.Eye, Tick)
		o.guardSight()
	}
	o.guardClearance(o.pull)
	o.push = o.barriers.admit(o.pull).Sub(o.pull)
	o.guardedStep(o.integrate().Sub(o.Eye))
	o.forced = false
}

// force replaces the field by one velocity, for this tick.
func (o *Operator) force(velocity geom.Vec) { o.pull, o.forced = velocity, true }

// integrate returns where RK4 takes the eye, and updates its velocity. The
// barriers stay as they are through its stages.
func (o *Operator) integrate() geom.Vec {
	lag, most := o.lag(), acceleration*o.scale.force*max(o.goal.Pace, 1)
	accelerate := func(eye, velocity geom.Vec, early float64) geom.Vec {
		wanted := o.barriers.admit(o.field(eye, early))
		return o.barriers.brake(wanted.Sub(velocity).Mul(1/lag).Limit(most), velocity, most)
	}
	eye, h := o.Eye, Tick/float64(o.goal.Steps)
	for step := range o.goal.Steps {
		early := Tick - float64(step)*h
		eye, o.Velocity = rk4(eye, o.Velocity, early, h, accelerate)
	}
	return eye
}

// rk4 advances a particle by h seconds, from early seconds before the tick's end.
func rk4(x, v geom.Vec, early, h float64, accelerate func(x, v geom.Vec, early float64) geom.Vec) (geom.Vec, geom.Vec) {
	a1 := accelerate(x, v, early)
	v2 := v.AddScaled(a1, h/2)
	a2 := accelerate(x.AddScaled(v, h/2), v2, early-h/2)
	v3 := v.AddScaled(a2, h/2)
	a3 := accelerate(x.AddScaled(v2, h/2), v3, early-h/2)
	v4 := v.AddScaled(a3, h)
	a4 := accelerate(x.AddScaled(v3, h), v4, early-h)
	return x.AddScaled(v.Add(v4).AddScaled(v2.Add(v3), 2), h/6), v.AddScaled(a1.Add(a4).AddScaled(a2.Add(a3), 2), h/6)
}

// Coast brings eye and aim softly to rest, for one tick with nothing to film.
func (o *Operator) Coast() {
	o.goal = defaultGoal()
	o.guide.forget()
	o.force(geom.Vec{})
	o.moveEye()
	o.aim.turn(geom.Vec{}, geom.Vec{}, 0)
}
