package geom_test

import (
	"math"
	"math/rand/v2"

	"camon/geom"
)

// The references here share no method with the package: they try every
// triangle, and find a touch by bisection.

type dice struct{ *rand.Rand }

func newDice(seed uint64) dice { return dice{rand.New(rand.NewPCG(seed, 1))} }

func (d dice) between(low, high float64) float64 { return low + d.Float64()*(high-low) }

// within returns a point of the cube that reaches so far from the origin.
func (d dice) within(reach float64) geom.Vec {
	return geom.V(d.between(-reach, reach), d.between(-reach, reach), d.between(-reach, reach))
}

func (d dice) direction() geom.Vec {
	return geom.V(d.NormFloat64(), d.NormFloat64(), d.NormFloat64()).Unit()
}

func (d dice) rotation() geom.Quat {
	return geom.AxisAngle(d.direction(), d.between(-math.Pi, math.Pi))
}

func (d dice) box(around geom.Vec) geom.Box {
	return geom.Box{Center: around.Add(d.within(1)), Half: d.within(0.9).Add(geom.V(1, 1, 1)), Rotation: d.rotation()}
}

// soup returns triangles from a centimetre to several metres across.
func (d dice) soup(count int, around geom.Vec, reach float64) []geom.Triangle {
	triangles := make([]geom.Triangle, count)
	for i := range triangles {
		at, size := around.Add(d.within(reach)), math.Pow(10, d.between(-2, 0.6))
		triangles[i] = geom.Triangle{A: at.Add(d.within(size)), B: at.Add(d.within(size)), C: at.Add(d.within(size))}
	}
	return triangles
}

func distanceToSegment(p, a, b geom.Vec) float64 {
	edge, offset := b.Sub(a), p.Sub(a)
	return offset.Dist(edge.Mul(min(max(offset.Dot(edge)/edge.Dot(edge), 0), 1)))
}

func distanceToTriangle(p geom.Vec, t geom.Triangle) float64 {
	n := t.Normal()
	inside := func(a, b geom.Vec) bool { return b.Sub(a).Cross(p.Sub(a)).Dot(n) >= 0 }
	if inside(t.A, t.B) && inside(t.B, t.C) && inside(t.C, t.A) {
		return math.Abs(p.Sub(t.A).Dot(n))
	}
	return min(distanceToSegment(p, t.A, t.B), distanceToSegment(p, t.B, t.C), distanceToSegment(p, t.C, t.A))
}

func bruteNearest(triangles []geom.Triangle, p geom.Vec) float64 {
	least := math.Inf(1)
	for _, t := range triangles {
		least = min(least, distanceToTriangle(p, t))
	}
	return least
}

// bruteCast returns an infinite distance for a miss.
func bruteCast(triangles []geom.Triangle, from, to geom.Vec) (distance float64, behind bool) {
	distance = math.Inf(1)
	way := to.Sub(from)
	for _, t := range triangles {
		a, b, c := t.A.Sub(from), t.B.Sub(from), t.C.Sub(from)
		u, v, w := way.Dot(a.Cross(b)), way.Dot(b.Cross(c)), way.Dot(c.Cross(a))
		if min(u, v, w) < 0 && max(u, v, w) > 0 {
			continue
		}
		share := a.Dot(t.Normal()) / way.Dot(t.Normal())
		if d := share * way.Len(); share >= 0 && share <= 1 && d < distance {
			distance, behind = d, way.Dot(t.Normal()) > 0
		}
	}
	return distance, behind
}

// bruteSweep is for a sphere that starts clear, and returns infinity for a miss.
func bruteSweep(triangles []geom.Triangle, from, to geom.Vec, radius float64) float64 {
	const rounds = 60
	first, length := math.Inf(1), from.Dist(to)
	for _, t := range triangles {
		gap := func(share float64) float64 { return distanceToTriangle(from.Lerp(to, share), t) - radius }
		if gap(0.5) > length/2 {
			continue
		}
		low, high := 0.0, 1.0
		for range rounds {
			if a, b := low+(high-low)/3, high-(high-low)/3; gap(a) < gap(b) {
				high = b
			} else {
				low = a
			}
		}
		if gap(high) > 0 {
			continue
		}
		low = 0
		for range rounds {
			if middle := (low + high) / 2; gap(middle) > 0 {
				low = middle
			} else {
				high = middle
			}
		}
		first = min(first, high*length)
	}
	return first
}

// distanceOf gives a miss an infinite distance, as the references do.
func distanceOf(hit geom.Hit, ok bool) float64 {
	if !ok {
		return math.Inf(1)
	}
	return hit.Distance
}

func near(a, b, tolerance float64) bool { return a == b || math.Abs(a-b) <= tolerance }

func same(a, b geom.Vec) bool { return a.Dist(b) <= 1e-6 }
