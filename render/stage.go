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
	levels     []level // what the scenery was made of
	revision   int
	generation int // counts revisions, across scenes
	scenery    *scenery
	stillPoses int // rows of the pose table that belong to the scenery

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
	s.store.keep(s.instances)
	if levels := levelsOf(s.instances); s.scenery == nil || !slices.Equal(levels, s.levels) {
		if s.scenery != nil {
			s.scenery.close()
		}
		s.levels, s.poses = levels, poseTable{}
		s.scenery = newScenery(levels, &s.poses, s.store)
		s.stillPoses = len(s.poses.rows)
	}
	s.moving, s.bounds = nil, s.scenery.tree.bounds
	s.generation++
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
	s.follow(nil)
	s.table.close()
}
