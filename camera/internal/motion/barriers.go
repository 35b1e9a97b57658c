package motion

import (
	"math"
	"slices"

	"camon/geom"
	"camon/internal/calc"
)

// A barrier is the steep side of the field: it asks that normal · velocity be
// at least some speed, and pushes only as hard as that takes. Summed repulsions
// would cancel, and make new minima.
type barrier struct {
	normal          geom.Vec
	least           float64 // m/s
	strongest, push float64 // m/s that it may add, and that it does

	// Of a sight line: the least that will do when there is a more pressing edge on its other side.
	bare float64

	// How fast the surface or the edge comes, in m/s, and in how many metres the eye must be able to stop.
	coming, gap float64
	hardest     float64 // m/s² that stopping may take, where that is over the usual limit
}

// barriers are kept in rising order of priority.
type barriers []barrier

// brake amends an acceleration so that the eye can still stop short of each
// surface, and its line of sight short of each edge. Bounds on the wanted
// velocity do not see to that when the eye spends its acceleration on a turn.
func (b barriers) brake(acceleration, velocity geom.Vec, usual, planned float64) geom.Vec {
	const leastGap = 0.005 // m
	for i := range b {
		one := &b[i]
		closing := one.coming - one.normal.Dot(velocity)
		if closing <= 0 {
			continue
		}
		needed := min(closing*closing/(2*max(one.gap, leastGap)), max(usual, one.hardest))
		if given := one.normal.Dot(acceleration); needed > planned && given < needed {
			limit := max(usual, needed)
			rest := acceleration.AddScaled(one.normal, -given).Limit(math.Sqrt(limit*limit - needed*needed))
			acceleration = rest.AddScaled(one.normal, needed)
		}
	}
	return acceleration
}

// admit returns the velocity nearest to the wanted one that the barriers allow.
func (b barriers) admit(velocity geom.Vec) geom.Vec {
	const rounds, settled = 8, 1e-4 // the second in m/s
	for i := range b {
		b[i].push = 0
	}
	for range rounds {
		changed := 0.0
		for i := range b {
			one := &b[i]
			push := calc.Clamp(one.push+one.least-one.normal.Dot(velocity), 0, one.strongest)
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

// dodging reports whether something that comes towards the eye has pushed it.
func (b barriers) dodging() bool {
	return slices.ContainsFunc(b, func(one barrier) bool { return one.coming > 0 && one.push > 0 })
}
