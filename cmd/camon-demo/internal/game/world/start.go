package world

import (
	"math"

	"camon/cmd/camon-demo/internal/game/walker"
	"camon/geom"
	"camon/scene"
)

const (
	greatestDip = 50.0 // m from a marked start down to the floor
	abyssDepth  = 10.0 // m under the level
	groundReach = 20.0 // m of made-up ground beyond a model
)

// placeHero stands the hero where the level had it, or else at the marker
// Start, or else on the best floor that can be found.
func (w *World) placeHero(wanted *walker.Place) {
	h := w.Hero
	if start, ok := w.Scene.Locate("Start"); ok && wanted == nil {
		wanted = &walker.Place{Feet: start.Origin, Yaw: start.Z.Yaw()}
	}
	stands := false
	if wanted != nil {
		h.start.Yaw = wanted.Yaw
		h.start.Feet, stands = h.shape.Drop(wanted.Feet, greatestDip, w.level())
	}
	lowest := math.Inf(-1)
	if !stands {
		h.start, lowest = w.findStart()
	}
	h.abyss = max(w.Scene.Bounds().Min.Y, lowest) - abyssDepth
	h.respawn()
}

// findStart also returns the lowest height of a level that has a sky round it, and otherwise −∞.
func (w *World) findStart() (start walker.Place, lowest float64) {
	bounds, shape := w.Scene.Bounds(), w.Hero.shape
	if bounds.Empty() {
		bounds = geom.Bounds{}
	}
	still := w.level()
	still.Obstacles = w.Scene.Static() // so as not to start on a lift, or on someone's head
	find := shape.FindPlace
	if w.version1 {
		find = shape.FindAnyPlace
	}
	inner, hasSky := shape.UnderSky(w.Scene.SolidTriangles())
	if hasSky = hasSky && w.underSky; hasSky {
		if place, ok := find(inner, still); ok {
			return place, inner.Min.Y
		}
	}
	place, ok := find(bounds, still)
	// What has no floor of its own may be a lamp in a hall, whose floor is not far below.
	if hasSky && (!ok || place.Feet.Y < inner.Min.Y-abyssDepth || place.Feet.Y > inner.Max.Y) {
		return w.makeGround(inner), inner.Min.Y
	}
	if !ok {
		place = w.makeGround(bounds)
	}
	return place, math.Inf(-1)
}

// makeGround puts a floor under a model that has none, and returns a place beside it.
func (w *World) makeGround(bounds geom.Bounds) walker.Place {
	if w.spectated {
		return walker.Place{Feet: bounds.Center()}
	}
	const sink, gap = 0.01, 2.0 // m under the model, so that flat ones show; m from it to the hero
	reach := max(bounds.Size().X, bounds.Size().Z)/2 + groundReach
	middle := geom.V(bounds.Center().X, bounds.Min.Y-sink, bounds.Center().Z)
	ground := geom.Box{Center: middle.Sub(geom.Up()), Half: geom.V(reach, 1, reach)}
	w.Scene.AddLevel(scene.NewModel(scene.Shape{Triangles: ground.Triangles(), Color: [3]float32{0.3, 0.32, 0.3}}))
	w.note("The scene has no floor to walk on, so it was given one")
	return walker.Place{Feet: geom.V(bounds.Max.X+gap/2, middle.Y, bounds.Max.Z+gap), Yaw: math.Pi}
}
