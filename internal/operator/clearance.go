package operator

import (
	"math"
	"slices"

	"camon/geom"
)

const (
	clearReach = 1.5  // m round the eye in which surfaces count
	clearRate  = 5.0  // 1/s at which the last of a gap is closed
	braking    = 14.0 // m/s² that an approach plans on; the rest of the limit is a reserve
	foresight  = 0.3  // s that the eye looks along its way, at the least
	creeping   = 0.3  // m/s; at this speed the nearest surface is warning enough
	actorRoom  = 0.15 // m more for what moves
	actorLift  = 0.4  // how much a walker's push leans upwards, so that it cannot pin the eye to a wall
)

// guardClearance raises barriers against what is near the eye, and against
// what lies along its present and its wanted velocity.
func (o *Operator) guardClearance(wanted geom.Vec) {
	for i := range o.Tracks {
		if track := &o.Tracks[i]; track.Present && !o.level.admits(track) {
			hit := track.Whole.Nearest(o.Eye)
			hit.Velocity = track.Velocity
			o.keepFrom(hit, actorRoom*o.scale.length)
		}
	}
	o.guardAlong(o.barriers.admit(wanted))
	o.guardAlong(o.Velocity)

	o.elbowRoom = o.clearance() + clearReach*o.scale.length
	nearest, found := o.level.nearest(o.Eye, o.elbowRoom, o.level.solid())
	if !found {
		return
	}
	o.elbowRoom = nearest.Distance
	// The nearest surface masks the others: look again from the side away from it.
	if nearest.Distance < 2*o.clearance()+actorRoom {
		if second, ok := o.level.nearest(o.Eye.AddScaled(nearest.Normal, 0.9*nearest.Distance), 1.8*nearest.Distance, o.level.solid()); ok {
			second.Normal = o.Eye.Sub(second.Point).Unit()
			o.keepFrom(second, 0)
		}
	}
	o.keepFrom(nearest, 0)
	o.overlap = nearest.Normal.Mul(max(o.optics.guard()-nearest.Distance, 0))
}

func (o *Operator) guardAlong(velocity geom.Vec) {
	speed := velocity.Len()
	if speed < creeping*o.scale.length {
		return
	}
	seconds := max(foresight, eyeLag+speed/(2*braking*o.scale.force))
	if hit, ok := o.level.sweep(o.Eye, o.Eye.AddScaled(velocity, seconds), o.girth(), o.level.solid()); ok {
		o.keepFrom(hit, 0)
	}
}

// keepFrom raises a barrier on the plane of a surface, with some extra room.
func (o *Operator) keepFrom(hit geom.Hit, extra float64) {
	distance := hit.Normal.Dot(o.Eye.Sub(hit.Point))
	gap := distance - o.clearance()
	if o.guide.travelling() {
		gap += o.clearance() - o.girth()
	}
	normal, coming := hit.Normal, hit.Normal.Dot(hit.Velocity)
	if hit.Velocity != (geom.Vec{}) {
		extra = actorRoom * o.scale.length
	}
	gap -= extra
	closing := clearRate * gap
	if gap > 0 {
		closing = min(closing, math.Sqrt(2*braking*o.scale.force*gap))
	}
	if coming > closing && coming > 0 && normal.Y >= 0 {
		normal = normal.Add(geom.Vec{Y: actorLift}).Unit()
	}
	o.barriers = append(o.barriers, barrier{
		normal: normal, least: coming - closing, strongest: math.Inf(1), hardest: hardestAcceleration,
		coming: normal.Dot(hit.Velocity), gap: distance - Mix(o.optics.guard(), o.girth(), 0.5),
	})
}

// Dodging reports whether something that moves pushed the eye in the latest tick.
func (o *Operator) Dodging() bool {
	return slices.ContainsFunc(o.barriers, func(b barrier) bool { return b.coming > 0 && b.push > 0 })
}

// Crowding returns the barriers' potential at a place: 1 where the eye would
// touch a surface, and 0 from twice its clearance.
func (o *Operator) Crowding(place geom.Vec) float64 {
	hit, found := o.level.world.Nearest(place, 2*o.clearance(), o.level.solid())
	if !found {
		return 0
	}
	return Ramp(hit.Distance, 2*o.clearance(), o.optics.guard())
}

// guardedStep moves the eye by a step, sliding along whatever the barriers did
// not keep it from. It hardly ever acts, and it is the guarantee.
func (o *Operator) guardedStep(step geom.Vec) {
	touched := o.overlap != geom.Vec{}
	step, o.overlap = step.Add(o.overlap), geom.Vec{}
	if step.Len() < o.elbowRoom-o.optics.guard() {
		o.Eye = o.Eye.Add(step)
		return
	}
	o.slide(step)
	if touched {
		o.squeezeOut()
	}
}

// squeezeOut takes an eye that is caught between a wall and something that
// moves to the nearest free place. That is a jolt, but it does not clip.
func (o *Operator) squeezeOut() {
	const farthest = 6 // guard radii
	guard := o.optics.guard()
	free := func(place geom.Vec) bool {
		_, touches := o.level.nearest(place, guard/guardMargin, o.level.solid())
		return !touches
	}
	if free(o.Eye) {
		return
	}
	for reach := 1.0; reach <= farthest; reach++ {
		for _, way := range latticeSteps {
			place := o.Eye.AddScaled(way, reach*guard)
			if hit, ok := o.level.cast(o.Eye, place, o.level.scenery()); (!ok || hit.Velocity != geom.Vec{}) && free(place) {
				o.Eye = place
				return
			}
		}
	}
}

func (o *Operator) slide(step geom.Vec) {
	const slides = 3
	for range slides {
		hit, ok := o.level.sweep(o.Eye, o.Eye.Add(step), o.optics.guard(), o.level.solid())
		if !ok {
			o.Eye = o.Eye.Add(step)
			return
		}
		done := step.Limit(hit.Distance)
		o.Eye, step = o.Eye.Add(done), step.Sub(done)
		step = step.AddScaled(hit.Normal, -1.001*min(step.Dot(hit.Normal), 0))
		o.Velocity = o.Velocity.AddScaled(hit.Normal, -min(o.Velocity.Dot(hit.Normal), 0))
	}
}
