// Package filming plans a camera's path behind a guide whose whole walk is known.
package filming

import (
	"math"
	"slices"

	"camon/geom"
)

// Slice is the time between two planned views, in seconds.
const Slice = 0.1

// Subject is the guide in one slice.
type Subject struct {
	Anchor geom.Vec // the point of the guide that the camera looks at
	Yaw    float64
}

// Brief is the shot that is wanted.
type Brief struct {
	Distance float64 // from the anchor, in metres
	Lazy     float64 // radians that the aim may lag the guide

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
	subjects []Subject
	views    []View
	rooms    []float64 // the clearance that each sight line is known to have
}

// At returns the anchor and the view at a time.
func (t *Track) At(time float64) (anchor geom.Vec, view View) {
	last := len(t.views) - 1
	whole, s := math.Modf(min(max(time/Slice, 0), float64(last)))
	r := 1 - s
	for k, weight := range [...]float64{r * r * r, 4 - 3*s*s*(1+r), 4 - 3*r*r*(1+s), s * s * s} {
		i := min(max(int(whole)+k-1, 0), last)
		anchor, view = anchor.AddScaled(t.subjects[i].Anchor, weight/6), view.addScaled(t.views[i], weight/6)
	}
	return anchor, view
}

// Cramped returns the first time at which no view had room, and for how long in all.
func (t *Track) Cramped() (first, seconds float64) {
	for i, room := range slices.Backward(t.rooms) {
		if room == 0 {
			first, seconds = float64(i)*Slice, seconds+Slice
		}
	}
	return first, seconds
}
