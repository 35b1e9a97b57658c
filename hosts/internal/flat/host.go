package flat

import (
	"fmt"
	"math"
	"slices"

	"camon/geom"
)

// Query is camon_query.
type Query func(query *[QueryLen]float64, hit *[HitLen]float64) bool

// hostLevel is a host's physics as [geom.Obstacles]. It makes up for what engines lack.
type hostLevel struct {
	ask        Query
	hasNearest bool
	query      [QueryLen]float64
	answer     [HitLen]float64
	fault      string // of a bad answer, which counted as no hit
}

// forget and report stand round an update, so that a bad answer does not leave it half done.
func (h *hostLevel) forget() {
	if h != nil {
		h.fault = ""
	}
}

func (h *hostLevel) report() {
	if h != nil && h.fault != "" {
		Refuse(BadNumber, "%s", h.fault)
	}
}

func (h *hostLevel) put(kind float64, from, to geom.Vec, radius float64, filter geom.Filter) (geom.Hit, bool) {
	h.query[QueryKind], h.query[QueryRadius], h.query[QueryLayers] = kind, radius, float64(filter.Layers)
	putVec(h.query[QueryFrom:], from)
	putVec(h.query[QueryTo:], to)
	b := h.answer[:]
	if clear(b); !h.ask(&h.query, &h.answer) {
		return geom.Hit{}, false
	}
	if slices.ContainsFunc(b, func(x float64) bool { return !finite(x) }) || b[HitTag] < 0 || b[HitTag] > lastTag {
		h.fault = fmt.Sprintf("the host answered the query %v with the hit %v", h.query, b)
		return geom.Hit{}, false
	}
	return geom.Hit{
		Distance: max(b[HitDistance], 0), Point: vecOf(b[HitPoint:]), Normal: vecOf(b[HitNormal:]).Unit(),
		Velocity: vecOf(b[HitVelocity:]), Tag: geom.Tag(b[HitTag]), Behind: b[HitBehind] != 0,
	}, true
}

// Cast implements [geom.Obstacles].
func (h *hostLevel) Cast(from, to geom.Vec, filter geom.Filter) (geom.Hit, bool) {
	if from == to {
		return geom.Hit{}, false
	}
	return h.put(QueryCast, from, to, 0, filter)
}

// Sweep implements [geom.Obstacles]. Where the host's sphere sticks at its start, and is not
// moving nearer to what it touches, a thinner one that is clear there goes in its place.
func (h *hostLevel) Sweep(from, to geom.Vec, radius float64, filter geom.Filter) (geom.Hit, bool) {
	const (
		thinner = 0.95 // of the room that there is
		sliding = 1e-6 // sine of the angle into a surface under which a way runs along it
		tries   = 4
	)
	if radius <= 0 || from == to {
		return h.Cast(from, to, filter)
	}
	hit, found := h.put(QuerySweep, from, to, radius, filter)
	if !found || hit.Distance > 0 {
		return hit, found
	}
	// A stuck hit's point and normal mean nothing in some engines.
	way, room := to.Sub(from).Unit(), radius
	if touched, ok := h.Nearest(from, radius/thinner, filter); ok {
		if room = min(touched.Distance, radius); touched.Normal.Dot(way) < -sliding {
			touched.Distance = 0
			return touched, true
		}
	}
	thin := room * thinner
	for try := 1; hit.Distance == 0; try++ {
		if try == tries || thin == 0 {
			thin = 0
			hit, found = h.Cast(from, to, filter)
			break
		}
		if hit, found = h.put(QuerySweep, from, to, thin, filter); !found {
			break
		} else if hit.Distance == 0 {
			thin /= 2
		}
	}
	if found { // the whole sphere would have met that surface sooner
		hit.Distance = max(hit.Distance-(radius-thin)/max(-hit.Normal.Dot(way), sliding), 0)
	}
	return hit, found
}

// Nearest implements [geom.Obstacles].
func (h *hostLevel) Nearest(p geom.Vec, reach float64, filter geom.Filter) (geom.Hit, bool) {
	const farthest = 1e6 // units; no engine takes infinity
	if reach = min(reach, farthest); h.hasNearest {
		return h.put(QueryNearest, p, p, reach, filter)
	}
	return h.feel(p, reach, filter)
}

// feelers are the ways to a cube's six faces and then its eight corners.
var feelers = func() []geom.Vec {
	ways := []geom.Vec{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}, {Z: 1}, {Z: -1}}
	for _, corner := range (geom.Box{Half: geom.V(1, 1, 1)}).Corners() {
		ways = append(ways, corner.Mul(1/math.Sqrt(3)))
	}
	return ways
}()

// feel looks for the nearest point with rays, which find walls, and with spheres, which
// find posts and edges between the rays. A ray square on to the best face makes it exact.
func (h *hostLevel) feel(p geom.Vec, reach float64, filter geom.Filter) (best geom.Hit, found bool) {
	const (
		girth   = 0.5 // of a sphere, as a share of the reach
		shrinks = 6
	)
	var face geom.Vec
	best.Distance = reach
	offer := func(hit geom.Hit, ok bool) {
		if distance := hit.Point.Dist(p); ok && distance <= best.Distance {
			best, found, face = hit, true, hit.Normal
			if best.Distance = distance; distance > 0 {
				best.Normal = p.Sub(hit.Point).Unit()
			}
		}
	}
	for _, way := range feelers[:6] {
		offer(h.Cast(p, p.AddScaled(way, best.Distance), filter))
	}
	for i, shrunk := 0, 0; i < len(feelers) && shrunk < shrinks && best.Distance > 0; i++ {
		reach = min(reach, best.Distance)
		hit, ok := h.put(QuerySweep, p, p.AddScaled(feelers[i], reach), girth*reach, filter)
		if ok && hit.Distance == 0 { // something is within the sphere
			reach, shrunk, i = girth*reach, shrunk+1, i-1
			continue
		}
		offer(hit, ok)
	}
	if found {
		offer(h.Cast(p, p.AddScaled(face, -best.Distance), filter))
	}
	return best, found
}
