package route

import (
	"math"

	"camon/camera/internal/probe"
	"camon/geom"
)

// Fan is the directions that an arm may swing to while the view stays as it is: those that
// keep its origin in the picture. A swing is in turns of the view, from the arm's home.
type Fan struct {
	view   geom.Frame
	Origin geom.Vec
	Length float64
	home   [2]float64
	spans  [2]geom.Interval
}

// NewFan returns the fan of an arm from an origin to its home. It may take a share of the room that the frame has.
func NewFan(view geom.Frame, origin, home geom.Vec, share float64) Fan {
	// Of half the frame. The origin is a head, so more of its body is lost at the bottom than at the top.
	const aside, below, above = 0.85, 0.55, 0.85
	const widest = 85 * geom.Degree
	across, up := min(share*math.Atan(view.Tan[0]), widest), min(share*math.Atan(view.Tan[1]), widest)
	f := Fan{view: view, Origin: origin, Length: home.Dist(origin), home: view.TurnsTo(origin.Sub(home))}
	f.spans = [2]geom.Interval{{Min: -aside * across, Max: aside * across}, {Min: -below * up, Max: above * up}}
	for axis, span := range f.spans {
		if f.spans[axis] = (geom.Interval{Min: min(span.Min-f.home[axis], 0), Max: max(span.Max-f.home[axis], 0)}); share == 0 {
			f.spans[axis] = geom.Interval{}
		}
	}
	return f
}

// Clamp returns the nearest swing that the fan has.
func (f *Fan) Clamp(swing [2]float64) [2]float64 {
	return [2]float64{f.spans[0].Clamp(swing[0]), f.spans[1].Clamp(swing[1])}
}

// Offset returns the arm at its full length, from its origin.
func (f *Fan) Offset(swing [2]float64) geom.Vec {
	return f.view.Turned([2]float64{f.home[0] + swing[0], f.home[1] + swing[1]}).Mul(-f.Length)
}

// Swing returns the nearest to an offset that the fan has.
func (f *Fan) Swing(offset geom.Vec) [2]float64 {
	turns := f.view.TurnsTo(offset.Mul(-1))
	return f.Clamp([2]float64{turns[0] - f.home[0], turns[1] - f.home[1]})
}

// Past returns the least swing from another that takes the arm past what has stopped it: along a wall, a floor or a ceiling, or round an edge.
func (f *Fan) Past(swing [2]float64, sight probe.Sight, origin geom.Vec) [2]float64 {
	const spare = 0.01 // m
	offset, normal := f.Offset(swing), sight.Normal
	depth := max(min(normal.Dot(origin.Sub(sight.End))-spare, f.Length), -spare)
	along := offset.AddScaled(normal, -offset.Dot(normal)).Unit()
	return f.Swing(along.Mul(math.Sqrt(f.Length*f.Length-depth*depth)).AddScaled(normal, -depth))
}
