// Package filming plans a camera's path behind a guide whose whole walk is known.
package filming

import (
	"iter"
	"math"

	"camon/geom"
)

// Slice is the time between two planned views, in seconds.
const Slice = 0.1

// Moment is the guide in one slice.
type Moment struct {
	Anchor geom.Vec // the point of the guide that the camera looks at
	Yaw    float64
}

// Brief is the shot that is wanted.
type Brief struct {
	Distance    float64 // from the anchor, in metres
	Height, FOV float64 // of the guide, in metres; in degrees
	Lazy        float64 // radians that the aim may lag the guide
	Loop        bool    // the last view is to be the first

	// The weights of staying behind the guide, of keeping the distance, and of keeping still.
	Tracking, Range, Movement float64
}

// View is a place of the camera round the anchor, and its aim.
type View struct {
	Bearing, Pitch float64 // of the way from the anchor to the eye, in radians; the bearing is never wrapped
	Distance       float64
	Lag            float64 // of the aim behind the bearing
}

// Offset returns the vector from the anchor to the eye.
func (v View) Offset() geom.Vec { return geom.Direction(v.Bearing, v.Pitch).Mul(v.Distance) }

func (v View) addScaled(w View, s float64) View {
	return View{v.Bearing + s*w.Bearing, v.Pitch + s*w.Pitch, v.Distance + s*w.Distance, v.Lag + s*w.Lag}
}

func (v View) lerp(w View, s float64) View { return v.addScaled(w.addScaled(v, -1), s) }

// Track is a planned camera: the control points of a cubic B-spline, one a slice.
type Track struct {
	moments []Moment
	views   []View
	rooms   []float64 // the clearance that each sight line is known to have
}

// At returns the anchor and the view at a time.
func (t *Track) At(time float64) (anchor geom.Vec, view View) {
	for i, weight := range Spline(time, len(t.views)) {
		anchor, view = anchor.AddScaled(t.moments[i].Anchor, weight), view.addScaled(t.views[i], weight)
	}
	return anchor, view
}

// Spline yields the four slices, of so many, that a cubic B-spline blends at a time, and their weights.
func Spline(time float64, slices int) iter.Seq2[int, float64] {
	return func(yield func(int, float64) bool) {
		whole, s := math.Modf(min(max(time/Slice, 0), float64(slices-1)))
		r := 1 - s
		for k, weight := range [...]float64{r * r * r, 4 - 3*s*s*(1+r), 4 - 3*r*r*(1+s), s * s * s} {
			if !yield(min(max(int(whole)+k-1, 0), slices-1), weight/6) {
				return
			}
		}
	}
}

// Cramped reports whether no view had room in a slice.
func (t *Track) Cramped(slice int) bool { return t.rooms[slice] == 0 }
