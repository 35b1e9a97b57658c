package playground

import (
	"math"

	"camon/geom"
)

// spline is the control points of a closed, uniform cubic B-spline, whose
// curvature is continuous. Its parameter grows by 1 from each point to the next.
type spline []geom.Vec

func (s spline) at(u float64) geom.Vec {
	t := u - math.Floor(u)
	r := 1 - t
	return s.weigh(u, [4]float64{r * r * r, 4 - 3*t*t*(1+r), 4 - 3*r*r*(1+t), t * t * t}).Mul(1.0 / 6)
}

// tangent returns the derivative by the parameter.
func (s spline) tangent(u float64) geom.Vec {
	t := u - math.Floor(u)
	r := 1 - t
	return s.weigh(u, [4]float64{-r * r, t * (3*t - 4), r * (4 - 3*r), t * t}).Mul(0.5)
}

func (s spline) weigh(u float64, weights [4]float64) (sum geom.Vec) {
	for i, weight := range weights {
		sum = sum.AddScaled(s[(int(u)+i-1+len(s))%len(s)], weight)
	}
	return sum
}

// advance returns the parameter a short distance further on, by the midpoint rule.
func (s spline) advance(u, distance float64) float64 {
	half := distance / 2 / s.tangent(u).Len()
	return u + distance/s.tangent(u+half).Len()
}

func (s spline) length() (metres float64) {
	const pieces = 64 // between two points
	for i := range pieces * len(s) {
		metres += s.tangent((float64(i)+0.5)/pieces).Len() / pieces
	}
	return metres
}
