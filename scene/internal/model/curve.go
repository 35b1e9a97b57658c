package model

import (
	"math"
	"slices"

	"camon/geom"
	"camon/internal/gltf"
	"camon/internal/graphics"
)

// Property is what a channel drives.
type Property int

// The properties, in the order of loading's paths.
const (
	Translation Property = iota
	Rotation
	Scale
	Morph
	Invisibility // 0 or 1
	FieldOfView
	NearPlane
	AspectRatio
	HalfWidth // of an orthographic view
	HalfHeight
	properties
)

// Channel drives one property of one node.
type Channel struct {
	Curve
	Node     int
	Property Property
}

// Curve is keys of some numbers each. A cubic one has three sets for each key:
// the tangent coming in, the value, and the tangent going out.
type Curve struct {
	Times, values []float32
	Width         int
	step, cubic   bool
}

// NewCurve takes at least one key, with times in seconds and in order.
func NewCurve(times, values []float32, how gltf.Interpolation) Curve {
	c := Curve{times, values, len(values) / len(times), how == gltf.Step, how == gltf.CubicSpline}
	if c.cubic {
		c.Width /= 3
	}
	return c
}

// Locate returns the last key at or before a time, and the share of the way to
// the next. Before the first key and after the last, the curve holds.
func (c *Curve) Locate(seconds float64) (key int, share float64) {
	// Comparing as the file does makes a time that is on a key take nothing from the next.
	t, last := float32(seconds), len(c.Times)-1
	if !(t > c.Times[0]) {
		return 0, 0
	}
	if t >= c.Times[last] {
		return last, 0
	}
	// Most curves are sampled evenly, so a guess saves the search.
	start := float64(c.Times[0])
	key = min(int((seconds-start)/(float64(c.Times[last])-start)*float64(last)+0.01), last-1)
	if !(c.Times[key] <= t && t < c.Times[key+1]) {
		after, _ := slices.BinarySearch(c.Times, math.Nextafter32(t, math.MaxFloat32))
		key = after - 1
	}
	if c.step || t == c.Times[key] {
		return key, 0
	}
	return key, (seconds - float64(c.Times[key])) / c.Span(key)
}

// Span returns the seconds from a key to the next.
func (c *Curve) Span(key int) float64 { return float64(c.Times[key+1]) - float64(c.Times[key]) }

// number returns component k at a place that locate gave.
func (c *Curve) number(key int, s float64, k int) float64 {
	at := func(set int) float64 { return float64(c.values[set*c.Width+k]) }
	switch {
	case !c.cubic && s == 0:
		return at(key)
	case !c.cubic:
		return at(key) + s*(at(key+1)-at(key))
	case s == 0:
		return at(3*key + 1)
	}
	from, leaving, arriving, to, r := at(3*key+1), at(3*key+2), at(3*key+3), at(3*key+4), 1-s
	return from + s*s*(3-2*s)*(to-from) + c.Span(key)*s*r*(r*leaving-s*arriving)
}

// Vec returns the vector at a place that [Curve.Locate] gave.
func (c *Curve) Vec(key int, s float64) geom.Vec {
	return geom.V(c.number(key, s, 0), c.number(key, s, 1), c.number(key, s, 2))
}

// Quat returns the rotation at a place that [Curve.Locate] gave.
func (c *Curve) Quat(key int, s float64) geom.Quat {
	switch {
	case c.cubic:
		v := c.Vec(key, s)
		return geom.Quat{X: v.X, Y: v.Y, Z: v.Z, W: c.number(key, s, 3)}.Unit()
	case s == 0:
		return graphics.QuatAt(c.values, key)
	}
	return graphics.QuatAt(c.values, key).Slerp(graphics.QuatAt(c.values, key+1), s)
}

// without returns a curve of points less an even drift from its first key to its last.
func (c *Curve) without(drift geom.Vec) Curve {
	result := *c
	length := c.Times[len(c.Times)-1] - c.Times[0]
	if length == 0 {
		return result
	}
	result.values = slices.Clone(c.values)
	sets := len(c.values) / c.Width / len(c.Times)
	for set := range len(c.values) / c.Width {
		share := 1 / length // a tangent loses the drift's speed
		if set%sets == sets/2 {
			share *= c.Times[set/sets] - c.Times[0]
		}
		for k, d := range [...]float64{drift.X, drift.Y, drift.Z} {
			result.values[set*c.Width+k] -= share * float32(d)
		}
	}
	return result
}

// Negated takes a curve for one of truths, and returns 1 where it is 0 and 0 elsewhere.
func (c *Curve) Negated() Curve {
	result := Curve{Times: c.Times, values: make([]float32, len(c.Times)), Width: 1, step: true}
	for key := range c.Times {
		if c.number(key, 0, 0) == 0 {
			result.values[key] = 1
		}
	}
	return result
}

// Holds reports whether the channel keeps a node as it is at rest.
func (c *Channel) Holds(n *Node) bool {
	const tolerance = 1e-6 // float32's rounding, as a share of the value
	near := func(a, b geom.Vec) bool { return a.Dist(b) <= tolerance*b.Len() }
	for i := range 2*len(c.Times) - 1 {
		key, s := i/2, float64(i%2)/4 // each key and, for the tangents, a place after it
		switch c.Property {
		case Translation:
			if !near(c.Vec(key, s), n.Rest.Translation) {
				return false
			}
		case Scale:
			if !near(c.Vec(key, s), n.Rest.Scale) {
				return false
			}
		case Rotation:
			if 1-math.Abs(c.Quat(key, s).Dot(n.Rest.Rotation)) > tolerance*tolerance {
				return false
			}
		default:
			return false
		}
	}
	return true
}
