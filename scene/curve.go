package scene

import (
	"math"
	"slices"

	"camon/geom"
	"camon/internal/gltf"
)

// property is what a channel drives.
type property int

const (
	translation property = iota
	rotation
	scale
	morph
	invisibility // 0 or 1
	fieldOfView
	nearPlane
	aspectRatio
	properties
)

type channel struct {
	curve
	node     int
	property property
}

// curve is keys of some numbers each. A cubic one has three sets for each key:
// the tangent coming in, the value, and the tangent going out.
type curve struct {
	times, values []float32
	width         int
	step, cubic   bool
}

func newCurve(times, values []float32, how gltf.Interpolation) curve {
	c := curve{times, values, len(values) / len(times), how == gltf.Step, how == gltf.CubicSpline}
	if c.cubic {
		c.width /= 3
	}
	return c
}

// locate returns the last key at or before a time, and the share of the way to
// the next. Before the first key and after the last, the curve holds.
func (c *curve) locate(seconds float64) (key int, share float64) {
	// Comparing as the file does makes a time that is on a key take nothing from the next.
	t, last := float32(seconds), len(c.times)-1
	if !(t > c.times[0]) {
		return 0, 0
	}
	if t >= c.times[last] {
		return last, 0
	}
	// Most curves are sampled evenly, so a guess saves the search.
	start := float64(c.times[0])
	key = min(int((seconds-start)/(float64(c.times[last])-start)*float64(last)+0.01), last-1)
	if !(c.times[key] <= t && t < c.times[key+1]) {
		after, _ := slices.BinarySearch(c.times, math.Nextafter32(t, math.MaxFloat32))
		key = after - 1
	}
	if c.step || t == c.times[key] {
		return key, 0
	}
	return key, (seconds - float64(c.times[key])) / c.span(key)
}

func (c *curve) span(key int) float64 { return float64(c.times[key+1]) - float64(c.times[key]) }

// number returns component k at a place that locate gave.
func (c *curve) number(key int, s float64, k int) float64 {
	at := func(set int) float64 { return float64(c.values[set*c.width+k]) }
	switch {
	case !c.cubic && s == 0:
		return at(key)
	case !c.cubic:
		return at(key) + s*(at(key+1)-at(key))
	case s == 0:
		return at(3*key + 1)
	}
	from, leaving, arriving, to, r := at(3*key+1), at(3*key+2), at(3*key+3), at(3*key+4), 1-s
	return from + s*s*(3-2*s)*(to-from) + c.span(key)*s*r*(r*leaving-s*arriving)
}

func (c *curve) vec(key int, s float64) geom.Vec {
	return geom.V(c.number(key, s, 0), c.number(key, s, 1), c.number(key, s, 2))
}

func (c *curve) quat(key int, s float64) geom.Quat {
	switch {
	case c.cubic:
		v := c.vec(key, s)
		return geom.Quat{X: v.X, Y: v.Y, Z: v.Z, W: c.number(key, s, 3)}.Unit()
	case s == 0:
		return quatAt(c.values, key)
	}
	return quatAt(c.values, key).Slerp(quatAt(c.values, key+1), s)
}

// without returns a curve of points less an even drift from its first key to its last.
func (c *curve) without(drift geom.Vec) curve {
	result := *c
	length := c.times[len(c.times)-1] - c.times[0]
	if length == 0 {
		return result
	}
	result.values = slices.Clone(c.values)
	sets := len(c.values) / c.width / len(c.times)
	for set := range len(c.values) / c.width {
		share := 1 / length // a tangent loses the drift's speed
		if set%sets == sets/2 {
			share *= c.times[set/sets] - c.times[0]
		}
		for k, d := range [...]float64{drift.X, drift.Y, drift.Z} {
			result.values[set*c.width+k] -= share * float32(d)
		}
	}
	return result
}

// negated takes a curve for one of truths, and returns 1 where it is 0 and 0 elsewhere.
func (c *curve) negated() curve {
	result := curve{times: c.times, values: make([]float32, len(c.times)), width: 1, step: true}
	for key := range c.times {
		if c.number(key, 0, 0) == 0 {
			result.values[key] = 1
		}
	}
	return result
}

// holds reports whether the channel keeps a node as it is at rest.
func (c *channel) holds(n *node) bool {
	const tolerance = 1e-6 // float32's rounding, as a share of the value
	near := func(a, b geom.Vec) bool { return a.Dist(b) <= tolerance*b.Len() }
	for i := range 2*len(c.times) - 1 {
		key, s := i/2, float64(i%2)/4 // each key and, for the tangents, a place after it
		switch c.property {
		case translation:
			if !near(c.vec(key, s), n.rest.translation) {
				return false
			}
		case scale:
			if !near(c.vec(key, s), n.rest.scale) {
				return false
			}
		case rotation:
			if 1-math.Abs(c.quat(key, s).Dot(n.rest.rotation)) > tolerance*tolerance {
				return false
			}
		default:
			return false
		}
	}
	return true
}
