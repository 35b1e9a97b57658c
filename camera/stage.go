package camera

import (
	"slices"

	"camon/geom"
)

// Stage is a ready-made [World]: a level, and named boxes that move about in
// it. Each box is a subject, and is solid and opaque to the cameras that film
// the others. Cameras on several goroutines can share a stage while nothing is
// put on it or removed.
type Stage struct {
	level  geom.Obstacles
	actors []actor
	issued geom.Tag
}

type actor struct {
	name     string
	tag      geom.Tag
	box      geom.Box
	velocity geom.Vec
	radius   float64
}

// firstActorTag leaves the tags below it to the level.
const firstActorTag geom.Tag = 1 << 31

// NewStage returns a stage with no one on it. A nil level is empty space.
func NewStage(level geom.Obstacles) *Stage {
	if level == nil {
		level = geom.NewBVH(nil)
	}
	return &Stage{level: level}
}

// Put adds a named box or moves it. Its velocity, in m/s, lets cameras that
// film others get out of its way in time.
func (s *Stage) Put(name string, box geom.Box, velocity geom.Vec) {
	i := s.find(name)
	if i < 0 {
		i = len(s.actors)
		s.actors = append(s.actors, actor{name: name, tag: firstActorTag + s.issued})
		s.issued++
	}
	if !velocity.Finite() {
		velocity = geom.Vec{}
	}
	s.actors[i].box, s.actors[i].velocity, s.actors[i].radius = box, velocity, box.Half.Len()
}

// Remove takes a named box off the stage.
func (s *Stage) Remove(name string) {
	if i := s.find(name); i >= 0 {
		s.actors = slices.Delete(s.actors, i, i+1)
	}
}

// Subject returns a named box.
func (s *Stage) Subject(name string) (geom.Body, bool) {
	i := s.find(name)
	if i < 0 {
		return geom.Body{}, false
	}
	a := &s.actors[i]
	return geom.Body{Box: a.box, Tags: geom.TagRange{First: a.tag, End: a.tag + 1}}, true
}

func (s *Stage) find(name string) int {
	for i := range s.actors {
		if s.actors[i].name == name {
			return i
		}
	}
	return -1
}

// Cast implements [geom.Obstacles].
func (s *Stage) Cast(from, to geom.Vec, filter geom.Filter) (geom.Hit, bool) {
	hit, ok := s.level.Cast(from, to, filter)
	return s.nearer(hit, ok, from, to, 0, filter, func(box geom.Box) (geom.Hit, bool) { return box.Cast(from, to) })
}

// Sweep implements [geom.Obstacles].
func (s *Stage) Sweep(from, to geom.Vec, radius float64, filter geom.Filter) (geom.Hit, bool) {
	hit, ok := s.level.Sweep(from, to, radius, filter)
	return s.nearer(hit, ok, from, to, radius, filter, func(box geom.Box) (geom.Hit, bool) { return box.Sweep(from, to, radius) })
}

// Nearest implements [geom.Obstacles].
func (s *Stage) Nearest(p geom.Vec, reach float64, filter geom.Filter) (geom.Hit, bool) {
	hit, ok := s.level.Nearest(p, reach, filter)
	return s.nearer(hit, ok, p, p, reach, filter, func(box geom.Box) (geom.Hit, bool) {
		hit := box.Nearest(p)
		return hit, hit.Distance <= reach
	})
}

// nearer improves on the level's answer with the boxes that lie within reach of a segment.
func (s *Stage) nearer(best geom.Hit, found bool, from, to geom.Vec, reach float64, filter geom.Filter,
	query func(geom.Box) (geom.Hit, bool),
) (geom.Hit, bool) {
	middle := from.Lerp(to, 0.5)
	reach += middle.Dist(to)
	for i := range s.actors {
		a := &s.actors[i]
		offset, within := a.box.Center.Sub(middle), reach+a.radius
		if !(offset.Dot(offset) <= within*within) || !filter.Takes(a.tag, geom.Solid|geom.Opaque) {
			continue
		}
		if hit, ok := query(a.box); ok && (!found || hit.Distance < best.Distance) {
			best, found = hit, true
			best.Velocity = a.velocity
		}
	}
	return best, found
}
