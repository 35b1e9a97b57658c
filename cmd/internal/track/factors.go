package track

import (
	"math"

	"camon/geom"
)

// factors is a transform in the form that glTF's nodes can hold: a turn, a scale
// and another turn. The inner turn needs a second node, and only shear needs that.
type factors struct {
	inner, outer geom.Quat
	scale        geom.Vec
}

var (
	noTurn   = geom.Quat{W: 1}
	unmoved  = factors{inner: noTurn, outer: noTurn}
	unitAxes = [3]geom.Vec{{X: 1}, {Y: 1}, {Z: 1}}
)

// flat is the share of a transform's size under which an axis has no direction.
const flat = 1e-9

// factorize finds a frame's singular value decomposition, by one-sided Jacobi
// rotations. Where there is a choice it keeps to earlier factors, so that keys blend.
func factorize(frame geom.Affine, earlier factors) factors {
	const sweeps, square = 12, 1e-5 // the latter a cosine, above single precision's noise
	least := flat * max(frame.X.Len(), frame.Y.Len(), frame.Z.Len())
	turn := earlier.inner.Inverse()
	column := func(i int) geom.Vec { return frame.Vector(turn.Rotate(unitAxes[i])) }
	for sweep, sheared := 0, true; sheared && sweep < sweeps; sweep++ {
		sheared = false
		for i, axis := range unitAxes {
			a, b := column((i+1)%3), column((i+2)%3)
			if min(a.Len(), b.Len()) > least && math.Abs(a.Dot(b)) > square*a.Len()*b.Len() {
				turn, sheared = turn.Mul(geom.AxisAngle(axis, math.Atan(2*a.Dot(b)/(a.Dot(a)-b.Dot(b)))/2)).Unit(), true
			}
		}
	}
	columns := [3]geom.Vec{column(0), column(1), column(2)}
	outer := alongColumns(columns, least, earlier.outer)
	x, y, z := outer.Axes()
	return factors{turn.Inverse(), outer, geom.V(x.Dot(columns[0]), y.Dot(columns[1]), z.Dot(columns[2]))}
}

// alongColumns returns the rotation whose axes lie along perpendicular columns. The earlier
// one decides for those that are no longer than least, and which axis takes a mirror.
func alongColumns(columns [3]geom.Vec, least float64, earlier geom.Quat) geom.Quat {
	var axes [3]geom.Vec
	var known []int
	worst := 0 // the axis that agrees least with the earlier one
	agreement := func(i int) float64 { return axes[i].Dot(earlier.Rotate(unitAxes[i])) }
	for i, c := range columns {
		if c.Len() > least {
			axes[i], known = c.Unit(), append(known, i)
		}
		if agreement(i) < agreement(worst) {
			worst = i
		}
	}
	switch len(known) {
	case 0:
		return earlier
	case 1:
		from, to := earlier.Rotate(unitAxes[known[0]]), axes[known[0]]
		if from.Dot(to) < 0 {
			to = to.Mul(-1)
		}
		return geom.AxisAngle(from.Cross(to).Unit(), from.Angle(to)).Mul(earlier).Unit()
	case 2:
		worst = 3 - known[0] - known[1]
	}
	axes[worst] = axes[(worst+1)%3].Cross(axes[(worst+2)%3])
	return geom.FromAxes(axes[0], axes[1], axes[2]).Unit()
}
