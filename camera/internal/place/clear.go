package place

import (
	"math"

	"camon/camera/internal/shot"
	"camon/camera/internal/vantage"
	"camon/geom"
)

// IsClear reports whether the near rectangle has room at a place, outside every solid and every subject.
func (b *Brief) IsClear(place geom.Vec) bool {
	level := b.Level
	if b.Bumps(place, level.CollisionRadius) || level.Touches(place) {
		return false
	}
	// If the lead is in there too, it is a room with its walls inside out.
	return !level.Enclosed(place) || b.Lead != nil && level.Passes(b.Lead.Box.Center, place, 0, level.Scenery())
}

// Clear returns a clear place near a wanted one: that place, pushed off what it touches, or else
// the nearest that sees the lead. The first may be blind for an anchored eye. It reports false if it finds none.
func (b *Brief) Clear(wanted geom.Vec, mount shot.Mount) (geom.Vec, bool) {
	if place := b.Level.PushedClear(wanted); b.IsClear(place) && (b.Lead == nil || mount.Anchored || !b.Level.Hides(place, b.Lead.Box.Center)) {
		return place, true
	}
	if b.Lead == nil {
		return wanted, false
	}
	// The same search, for a wish to be at the wanted place.
	field, guess := b.starting(), geom.OrbitOf(wanted.Sub(b.Lead.Box.Center))
	field.Judge, field.Entered = nil, nil
	field.Wish = shot.Wish{Pivot: b.Lead.Box.Center, Guess: guess, Pitches: geom.Around(0, math.Pi/2), Bounds: b.unlessBuried(b.Wish.Bounds)}
	var search vantage.Search
	if spot := search.Solve(field, vantage.Bearing{Yaw: guess.Yaw, Pitch: guess.Pitch}); !spot.Blind {
		return spot.Place, true
	}
	return wanted, false
}

// unlessBuried returns some bounds, or none if the eye has no room in them: keeping out of walls comes first.
func (b *Brief) unlessBuried(bounds geom.Box) geom.Box {
	const side = 3 // places tried along each axis
	for i := 0; i < side*side*side && bounds.Half != (geom.Vec{}); i++ {
		if b.IsClear(bounds.Point(geom.V(float64(i%side-1), float64(i/side%side-1), float64(i/side/side-1)))) {
			return bounds
		}
	}
	return geom.Box{}
}
