// Package space shows a game's world in the camera's own space: metres, with +Y up.
// "In" is from the game's space to that, and "out" is back.
package space

import "camon/geom"

// What a world may answer, besides its queries. They are camera.Subjects, Anatomy and Spatial.
type (
	subjects interface {
		Subject(name string) (geom.Body, bool)
	}
	anatomy interface {
		Part(subject, part string, gaze bool) (geom.Box, bool)
	}
	spatial interface{ Space() geom.Space }
)

// Of returns the space that a world says it has, or glTF's.
func Of(world any) geom.Space {
	if w, ok := world.(spatial); ok {
		return w.Space()
	}
	return geom.Space{}
}

// World is a game's world, in the camera's own space.
type World struct {
	game     geom.Obstacles
	subjects subjects
	anatomy  anatomy
	spatial  spatial

	said     geom.Space // by the world, of late
	space    geom.Space // likewise, when the camera started
	frame    frame
	in, out  geom.Affine
	rotation geom.Quat // inwards
	plain    bool
	units    float64 // of the game's in a metre
}

// New returns the view of a world.
func New(game geom.Obstacles) *World {
	w := &World{game: game}
	w.subjects, _ = game.(subjects)
	w.anatomy, _ = game.(anatomy)
	w.spatial, _ = game.(spatial)
	w.said = Of(game)
	w.space = w.said
	w.derive()
	return w
}

// Refresh asks the world for its space again, and reports whether that has changed by more than its up.
func (w *World) Refresh() (changed bool) {
	if w.spatial == nil {
		return false
	}
	was := w.said
	if w.said = w.spatial.Space(); w.said == was {
		return false
	}
	if was.Up = w.said.Up; was.Place() == w.said.Place() {
		return false
	}
	w.space, w.frame = w.said, frame{}
	w.derive()
	return true
}

func (w *World) derive() {
	if w.out = w.space.Place(); w.frame != (frame{}) {
		w.out = geom.TRS(w.frame.Origin, w.frame.Turn, geom.V(1, 1, 1)).Mul(w.out)
	}
	w.in, _ = w.out.Inverse() // a space's place always has one
	w.rotation, w.units = w.in.Rotation(), w.space.Place().Y.Len()
	w.plain = w.space == geom.Space{} && w.frame == frame{}
}

// Plain reports whether the two spaces are one, so that nothing need be converted.
func (w *World) Plain() bool { return w.plain }

// Obstacles returns what answers queries in the camera's space, at the least cost.
func (w *World) Obstacles() geom.Obstacles {
	if w.Plain() {
		return w.game
	}
	return w
}

// Units returns how many of the game's make a metre.
func (w *World) Units() float64 { return w.units }

// In converts a place.
func (w *World) In(place geom.Vec) geom.Vec {
	if w.plain {
		return place
	}
	return w.in.Point(place)
}

// Out undoes [World.In].
func (w *World) Out(place geom.Vec) geom.Vec {
	if w.plain {
		return place
	}
	return w.out.Point(place)
}

// WayIn converts an offset or a velocity.
func (w *World) WayIn(way geom.Vec) geom.Vec {
	if w.plain {
		return way
	}
	return w.in.Vector(way)
}

// WayOut undoes [World.WayIn].
func (w *World) WayOut(way geom.Vec) geom.Vec {
	if w.plain {
		return way
	}
	return w.out.Vector(way)
}

// DirectionIn converts a direction, which keeps its length.
func (w *World) DirectionIn(v geom.Vec) geom.Vec { return w.WayIn(v).Mul(w.units) }

// DirectionOut undoes [World.DirectionIn].
func (w *World) DirectionOut(v geom.Vec) geom.Vec { return w.WayOut(v).Mul(1 / w.units) }

func (w *World) boxIn(b geom.Box) geom.Box {
	if w.Plain() {
		return b
	}
	return geom.Box{Center: w.In(b.Center), Half: b.Half.Mul(1 / w.units), Rotation: w.rotation.Mul(b.Rotation)}
}

func (w *World) hitIn(hit geom.Hit, found bool) (geom.Hit, bool) {
	hit.Point, hit.Normal, hit.Velocity, hit.Distance = w.In(hit.Point), w.DirectionIn(hit.Normal), w.WayIn(hit.Velocity), hit.Distance/w.units
	return hit, found
}

// Subject implements camera.Subjects.
func (w *World) Subject(name string) (geom.Body, bool) {
	body, found := w.subjects.Subject(name)
	body.Box = w.boxIn(body.Box)
	return body, found
}

// Part implements camera.Anatomy.
func (w *World) Part(subject, part string, gaze bool) (box geom.Box, found bool) {
	if w.anatomy != nil {
		box, found = w.anatomy.Part(subject, part, gaze)
	}
	return w.boxIn(box), found
}

// Cast implements [geom.Obstacles].
func (w *World) Cast(from, to geom.Vec, filter geom.Filter) (geom.Hit, bool) {
	return w.hitIn(w.game.Cast(w.Out(from), w.Out(to), filter))
}

// Sweep implements [geom.Obstacles].
func (w *World) Sweep(from, to geom.Vec, radius float64, filter geom.Filter) (geom.Hit, bool) {
	return w.hitIn(w.game.Sweep(w.Out(from), w.Out(to), radius*w.units, filter))
}

// Nearest implements [geom.Obstacles].
func (w *World) Nearest(p geom.Vec, reach float64, filter geom.Filter) (geom.Hit, bool) {
	return w.hitIn(w.game.Nearest(w.Out(p), reach*w.units, filter))
}

// Same reports whether another view has the camera's space in the same place.
func (w *World) Same(other *World) bool { return w.out == other.out }
