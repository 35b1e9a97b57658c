package anatomy

import (
	"slices"

	"camon/geom"
	"camon/scene/internal/model"
	"camon/scene/internal/spatial"
)

// limb is a box round the flesh of one bone, in its frame.
type limb struct {
	bone   int
	bounds geom.Bounds
}

// measureLimbs boxes what hides things. An edge between two bones is shared at
// its middle, so that no gap is left between their boxes. A hat has a box of its own, which leaves the air under its brim.
func (s *skeleton) measureLimbs() {
	a := s.anatomy
	first := a.FirstBone(s.First)
	limbs, toBones := []limb{}, []geom.Affine{}
	for bone := first; bone < a.FirstBone(s.End); bone++ {
		toBone := spatial.Undo(a.Rest.World[bone])
		limbs, toBones = append(limbs, limb{bone, geom.EmptyBounds()}), append(toBones, toBone)
	}
	hat := limb{bounds: geom.EmptyBounds()}
	for corners := range model.OpaqueTriangles(s.Parts) {
		var points [3]geom.Vec
		var owners [3]int
		for i, v := range corners {
			points[i], owners[i] = a.Rest.Position(v), max(a.Nodes[s.joint(v)].Bone-first, 0)
		}
		if s.hatted && !corners[0].Skinned() && first+owners[0] == a.Nodes[s.head.node].Bone {
			for _, point := range points {
				hat = limb{first + owners[0], hat.bounds.With(toBones[owners[0]].Point(point))}
			}
			continue
		}
		for i, owner := range owners {
			for k, point := range points {
				if k == i || owners[k] != owner {
					limbs[owner].bounds = limbs[owner].bounds.With(toBones[owner].Point(point.Lerp(points[i], 0.5)))
				}
			}
		}
	}
	const small = 0.1 // of the body: fingers go with their hand
	for i, l := range slices.Backward(limbs) {
		parent := a.Bones[l.bone].Parent - first
		if parent >= 0 && !limbs[parent].bounds.Empty() && spatial.Longest(l.bounds.Placed(a.Rest.World[l.bone]).With(a.Rest.World[first+parent].Origin).Size()) < small*s.size {
			limbs[parent].bounds, limbs[i].bounds = limbs[parent].bounds.Union(l.bounds.Placed(toBones[parent].Mul(a.Rest.World[l.bone]))), geom.EmptyBounds()
		}
	}
	s.limbs = slices.DeleteFunc(append(limbs, hat), func(l limb) bool { return l.bounds.Empty() })
}
