package camera

import "camon/geom"

// Stage is a ready-made [World]: a level, and named boxes and meshes that come,
// move and go in it. Each is a subject, and is in the way of the cameras that
// film the others. The zero value is empty space.
//
// No change rebuilds anything or looks at the rest of the level; [geom.Movers]
// gives the costs. What is not finite, or is absurdly large or far, is in
// nobody's way. Cameras on several goroutines can share a stage while nothing is
// put on it or removed.
type Stage struct {
	obstacles geom.Movers
	actors    map[string]*actor
	issued    geom.Tag
	space     geom.Space
}

type actor struct {
	id  geom.MoverID
	tag geom.Tag
	box geom.Box
}

// firstActorTag leaves the tags below it to the level.
const firstActorTag geom.Tag = 1 << 31

// NewStage returns a stage with no one on it. A nil level is empty space.
func NewStage(level geom.Obstacles) *Stage {
	s := &Stage{obstacles: geom.Movers{Scenery: level}}
	// A stage on a stage takes the upper half of the tags that are left, so that no two actors share one.
	if under, ok := level.(*Stage); ok && under != nil {
		s.issued, s.space = under.issued+(firstActorTag-under.issued)/2, under.space
	}
	return s
}

// orEmpty returns a world, or empty space for nil.
func orEmpty(world World) World {
	if world == nil {
		return NewStage(nil)
	}
	return world
}

// SetSpace says which way is up, and how long a unit is. Cameras that are filming turn
// smoothly to a new Up, as to [Input.Up]. A new unit starts them afresh.
func (s *Stage) SetSpace(space geom.Space) { s.space = space }

// Space implements [Spatial].
func (s *Stage) Space() geom.Space { return s.space }

// Put adds a named box or moves it. It is solid and opaque. Its velocity, in
// m/s, lets cameras that film others get out of its way in time.
func (s *Stage) Put(name string, box geom.Box, velocity geom.Vec) {
	s.PutLayered(name, box, velocity, geom.Solid|geom.Opaque)
}

// PutLayered is [Stage.Put] for a box that is only solid, as glass is, only opaque, as a
// companion may be whom the camera passes through, or neither. It is a subject all the same.
func (s *Stage) PutLayered(name string, box geom.Box, velocity geom.Vec, layers geom.Layers) {
	a := s.actor(name)
	if a.box = box; layers == 0 {
		s.obstacles.Remove(a.id)
		a.id = 0
		return
	}
	a.id = s.obstacles.PutBoxes(a.id, geom.Surface{Tag: a.tag, Layers: layers}, geom.Sliding(velocity), box)
}

// PutZone adds or moves a named box that is in nobody's way: a zone, a trigger or a marker.
func (s *Stage) PutZone(name string, box geom.Box) { s.PutLayered(name, box, geom.Vec{}, 0) }

// PutPiece adds a named mesh or moves it: a chunk of a streamed level, a door or
// a lift. Any number of pieces can share a mesh, and the place may stretch it.
// By its motion, cameras dodge it or ride it. As a subject it is the box round
// its mesh's bounds.
func (s *Stage) PutPiece(name string, mesh *geom.BVH, place geom.Affine, motion geom.Motion) {
	a := s.actor(name)
	bounds := mesh.Bounds()
	if bounds.Empty() {
		bounds = geom.Bounds{}
	}
	a.box = bounds.Box(place)
	a.id = s.obstacles.PutPiece(a.id, geom.Piece{Mesh: mesh, Place: place}, a.tag, motion)
}

// actor returns the actor of a name, which it adds if there is none.
func (s *Stage) actor(name string) *actor {
	a := s.actors[name]
	if a == nil {
		if s.actors == nil {
			s.actors = map[string]*actor{}
		}
		a = &actor{tag: firstActorTag + s.issued}
		s.actors[name] = a
		s.issued++
	}
	return a
}

// Remove takes a named box or piece off the stage.
func (s *Stage) Remove(name string) {
	if a := s.actors[name]; a != nil {
		s.obstacles.Remove(a.id)
		delete(s.actors, name)
	}
}

// Subject returns a named box, or the box round a named piece.
func (s *Stage) Subject(name string) (geom.Body, bool) {
	a := s.actors[name]
	if a == nil {
		return geom.Body{}, false
	}
	return geom.Body{Box: a.box, Tags: geom.TagRange{First: a.tag, End: a.tag + 1}}, true
}

// Cast implements [geom.Obstacles].
func (s *Stage) Cast(from, to geom.Vec, filter geom.Filter) (geom.Hit, bool) {
	return s.obstacles.Sweep(from, to, 0, filter)
}

// Sweep implements [geom.Obstacles].
func (s *Stage) Sweep(from, to geom.Vec, radius float64, filter geom.Filter) (geom.Hit, bool) {
	return s.obstacles.Sweep(from, to, radius, filter)
}

// Nearest implements [geom.Obstacles].
func (s *Stage) Nearest(p geom.Vec, reach float64, filter geom.Filter) (geom.Hit, bool) {
	return s.obstacles.Nearest(p, reach, filter)
}
