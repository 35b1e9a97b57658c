package director

import (
	"camon/geom"
	"camon/internal/calc"
)

// figure is one person in one slice.
type figure struct {
	Present     bool
	Speaking    bool
	Whole, Head geom.Box
	Trunk       geom.Box // under the head, without what the hands hold, where the world can tell
	Tags        geom.TagRange
	Velocity    geom.Vec // on the level
	Limb        float64  // the speed of the fastest limb about the body, in m/s
}

// pace returns the speed of travel, as it would be for someone of a person's height.
func (f *figure) pace(size float64) float64 { return f.Velocity.Len() / size }

// near reports whether a head or a trunk is within some metres of a place.
func (f *figure) near(place geom.Vec, reach float64) bool {
	return f.Whole.Center.Dist(place) < f.Whole.Half.Len()+reach && min(f.Head.Dist(place), f.Trunk.Dist(place)) < reach
}

// hides reports whether a head or a trunk is between two places.
func (f *figure) hides(eye, place geom.Vec) bool {
	way, centre := place.Sub(eye).Flat(), f.Whole.Center.Sub(eye).Flat()
	if aside := centre.AddScaled(way, -calc.Clamp(centre.Dot(way)/way.Dot(way), 0, 1)); aside.Len() > f.Whole.Half.Flat().Len() {
		return false
	}
	if _, hit := f.Head.Cast(eye, place); hit {
		return true
	}
	_, hit := f.Trunk.Cast(eye, place)
	return hit
}
