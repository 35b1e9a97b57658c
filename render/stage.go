package render

import (
	"slices"

	"github.com/go-gl/gl/v3.3-core/gl"

	"camon/geom"
	"camon/scene"
)

// stage follows one scene, and holds it as items.
type stage struct {
	store *store

	instances  []*scene.Instance
	revision   int
	generation int // counts revisions, across scenes
	scenery    *scenery
	stillPoses int // rows of the pose table that belong to the scenery

	next *Preload // nil if no other scene is on its way

	moving []item
	poses  poseTable
	table  table
	bounds geom.Bounds // of all that has been drawn in this generation
}

// follow brings the stage up to date with a scene, which may be nil.
func (s *stage) follow(world *scene.Scene) {
	var instances []*scene.Instance
	revision := 0
	if world != nil {
		instances, revision = world.Instances(), world.Revision()
	}
	if s.scenery == nil || revision != s.revision || !slices.Equal(instances, s.instances) {
		s.instances, s.revision = slices.Clone(instances), revision
		s.revise()
	}
	s.moving, s.poses.rows = s.moving[:0], s.poses.rows[:s.stillPoses]
	for _, in := range instances {
		if in.Hidden() {
			continue
		}
		for _, part := range in.MovingParts() {
			if b := part.Bounds(); b.Min.Finite() && b.Max.Finite() {
				s.moving = s.poses.appendItems(s.moving, in, part, part.Mesh.Primitives, s.store)
				s.bounds = s.bounds.Union(b)
			}
		}
	}
	if len(s.poses.rows) > 0 {
		s.table.fill(poseUnit, s.poses.rows, gl.STREAM_DRAW)
	}
}

// revise frees what has left the scene, and arranges the scenery anew unless
// only actors have come or gone.
func (s *stage) revise() {
	if levels := levelsOf(s.instances); s.scenery == nil || !slices.Equal(levels, s.scenery.levels) {
		if s.scenery != nil {
			s.scenery.close()
		}
		s.poses = poseTable{}
		s.scenery = newScenery(s.layOut(levels), &s.poses, s.store)
		s.stillPoses = len(s.poses.rows)
	}
	if s.next != nil && slices.ContainsFunc(s.next.instances, func(in *scene.Instance) bool { return slices.Contains(s.instances, in) }) {
		s.expect(nil) // it has come, and has changed since it was laid out
	}
	kept := s.instances
	if s.next != nil {
		kept = slices.Concat(kept, s.next.instances)
	}
	s.store.keep(kept)
	s.moving, s.bounds = nil, s.scenery.tree.bounds
	s.generation++
}

// layOut takes the layout that was preloaded, if it is of these levels.
func (s *stage) layOut(levels []level) *layout {
	if s.next == nil || len(levels) == 0 || !slices.Equal(levels, s.next.layout.levels) {
		return newLayout(levels)
	}
	ready := s.next.layout
	s.next.layout = newLayout(nil)
	s.expect(nil)
	return ready
}

// expect drops any other preload than the given one.
func (s *stage) expect(next *Preload) {
	if s.next != nil && s.next != next {
		s.next.layout.close()
		*s.next = Preload{layout: newLayout(nil)}
	}
	s.next = next
}

// appendSeen appends the items, still or moving, that a viewpoint may see.
func (s *stage) appendSeen(seen []*item, from *viewpoint) []*item {
	for i := range s.moving {
		if from.sees(s.moving[i].bounds) {
			seen = append(seen, &s.moving[i])
		}
	}
	return s.scenery.tree.appendSeen(seen, from)
}

func (s *stage) close() {
	s.expect(nil)
	s.follow(nil)
	s.table.close()
}
