package operator

import (
	"math"

	"camon/geom"
)

const (
	placeYaws    = 18
	placeCramped = 2.0 // metres of detour that each metre nearer to the subject is worth
)

// placePitches are tried besides the wanted one.
var placePitches = [...]float64{15 * geom.Degree, 45 * geom.Degree, 75 * geom.Degree}

// bestPlace returns the clear place nearest to a wanted one that sees the lead,
// or the wanted one and false if there is none.
func (o *Operator) bestPlace(wanted geom.Vec) (geom.Vec, bool) {
	if o.goal.Stationed || o.Lead == nil {
		place := o.pushedClear(wanted)
		if free := o.isClear(place); free || o.Lead == nil {
			return place, free
		}
	}
	from := o.Lead.Center
	offset := wanted.Sub(from)
	best, least := wanted, math.Inf(1)
	try := func(far geom.Vec) {
		place := o.level.farthest(from, far, o.clearance())
		cost := place.Dist(wanted) + placeCramped*place.Dist(far)
		if cost < least && o.isClear(place) && !o.level.hides(from, place) {
			best, least = place, cost
		}
	}
	try(wanted)
	for i := 0; i < placeYaws && least > 0; i++ {
		yaw := offset.Yaw() + 2*math.Pi*float64(i)/placeYaws
		try(from.AddScaled(geom.Direction(yaw, offset.Pitch()), offset.Len()))
		for _, pitch := range placePitches {
			try(from.AddScaled(geom.Direction(yaw, pitch), offset.Len()))
		}
	}
	return best, !math.IsInf(least, 1)
}

// pushedClear moves a place off the surfaces that it touches.
func (o *Operator) pushedClear(place geom.Vec) geom.Vec {
	const corner = 3 // surfaces
	for range corner {
		hit, ok := o.level.nearest(place, o.girth(), o.level.solid())
		if !ok {
			break
		}
		place = hit.Point.AddScaled(hit.Normal, o.clearance())
	}
	return place
}

// isClear reports whether the near rectangle has room at a place, outside every
// solid and every subject.
func (o *Operator) isClear(place geom.Vec) bool {
	if _, touches := o.level.nearest(place, o.optics.guard(), o.level.solid()); touches {
		return false
	}
	if track := o.subjectAt(place); track != nil && !o.level.admits(track) {
		return false
	}
	// Triangles have no inside, but one sees only their backs from within a solid.
	const thickest = 50 // m
	for _, way := range latticeSteps {
		if hit, ok := o.level.cast(place, place.AddScaled(way, thickest), o.level.scenery()); !ok || !hit.Behind && way.Y == 0 {
			return true
		}
	}
	// Unless the subject is in there too: then it is a room with its walls inside out.
	return o.Lead != nil && o.level.passes(o.Lead.Center, place, 0, o.level.scenery())
}

// subjectAt returns a subject that the near rectangle would touch at a place, or nil.
func (o *Operator) subjectAt(place geom.Vec) *Track {
	for i := range o.Tracks {
		if track := &o.Tracks[i]; track.Present && track.Whole.Closest(place).Dist(place) < o.optics.guard() {
			return track
		}
	}
	return nil
}
