package operator

import (
	"math"

	"camon/geom"
)

// A barrier is the steep side of the field: it asks that normal · velocity be
// at least some speed, and pushes only as hard as that takes. Summed repulsions
// would cancel, and make new minima.
type barrier struct {
	normal          geom.Vec
	least           float64 // m/s
	strongest, push float64 // m/s that it may add, and that it does

	// Of a sight line: the least that will do when there is a more pressing edge on its other side.
	grudging float64

	// How fast the surface or the edge comes, in m/s, and in how many metres the eye must be able to stop.
	coming, gap float64
	hardest     float64 // m/s² that stopping may take, where that is over the usual limit
}

// barriers are kept in rising order of priority.
type barriers []barrier

const (
	barrierRounds      = 8
	barriersPerSubject = mostSightPoints + 1
	barriersOfTheEye   = 4
)

func (b *barriers) reserve(subjects int) {
	*b = make(barriers, 0, subjects*barriersPerSubject+barriersOfTheEye)
}

// brake amends an acceleration so that the eye can still stop short of each
// surface, and its line of sight short of each edge. Bounds on the wanted
// velocity do not see to that when the eye spends its acceleration on a turn.
func (b barriers) brake(acceleration, velocity geom.Vec, usual float64) geom.Vec {
	const leastGap = 0.005 // m
	for i := range b {
		one := &b[i]
		closing := max(one.coming-one.normal.Dot(velocity), 0)
		needed := min(closing*closing/(2*max(one.gap, leastGap)), max(usual, one.hardest))
		if given := one.normal.Dot(acceleration); needed > braking && given < needed {
			limit := max(usual, needed)
			rest := acceleration.AddScaled(one.normal, -given).Limit(math.Sqrt(limit*limit - needed*needed))
			acceleration = rest.AddScaled(one.normal, needed)
		}
	}
	return acceleration
}

// admit returns the velocity nearest to the wanted one that the barriers allow.
func (b barriers) admit(velocity geom.Vec) geom.Vec {
	const settled = 1e-4 // m/s
	for i := range b {
		b[i].push = 0
	}
	for range barrierRounds {
		changed := 0.0
		for i := range b {
			one := &b[i]
			push := Clamp(one.push+one.least-one.normal.Dot(velocity), 0, one.strongest)
			velocity = velocity.AddScaled(one.normal, push-one.push)
			changed += math.Abs(push - one.push)
			one.push = push
		}
		if changed < settled {
			break
		}
	}
	return velocity
}
