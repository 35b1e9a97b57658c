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

func (b *barriers) add(normal geom.Vec, least, strongest float64) {
	*b = append(*b, barrier{normal: normal, least: least, strongest: strongest})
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
