package scene

import (
	"slices"

	"camon/geom"
)

// region is a portion of a body that has bounds of its own.
type region int

const (
	wholeBody region = iota
	shoulders
	torso
	legs
	regions
)

// attach returns the anchor that has, at rest, a frame in the world.
func (s *skeleton) attach(node int, frame geom.Affine) anchor {
	toJoint := undo(s.model.rest.frame(&s.model.nodes[node]))
	return anchor{node, toJoint.Mul(frame)}
}

// measureHead boxes the skull, with what is worn on it and what sticks out a
// little, as a jaw or an ear does. A plait does not count.
func (s *skeleton) measureHead(body geom.Quat) {
	const reach = 0.25 // of the skull's size, on each side
	m, head := s.model, s.head.node
	skull, points := geom.EmptyBounds(), []geom.Vec{}
	for _, v := range s.flesh {
		if joint := s.joint(v); m.holds(head, joint) {
			point := body.Inverse().Rotate(m.rest.position(v))
			if points = append(points, point); joint == head || !v.skinned() {
				skull = skull.With(point)
			}
		}
	}
	bounds, margin := skull.With(body.Inverse().Rotate(s.at(head))), skull.Size().Mul(reach)
	for _, p := range points {
		if skull.Empty() || p.Max(skull.Min.Sub(margin)).Min(skull.Max.Add(margin)) == p {
			bounds = bounds.With(p)
		}
	}
	s.head, s.headHalf = s.attach(head, rigid(body.Rotate(bounds.Center()), body)), bounds.Size().Mul(0.5)
	s.neck = s.attach(m.nodes[head].parent, rigid(s.at(head), body))
}

// divide sorts the flesh into regions, by where it is along the spine and on which limb.
func (s *skeleton) divide(up geom.Vec) {
	const bust = 0.5 // of the way from the hips to the head
	m, hips := s.model, s.at(s.hips.node)
	spine := s.at(s.head.node).Sub(hips)
	s.bust = s.attach(s.hips.node, rigid(hips.AddScaled(spine, bust), geom.Quat{W: 1}))
	upright := nearestAxis(spine).direction().Dot(up) > 0
	for _, v := range s.flesh {
		offset, joint := m.rest.position(v).Sub(hips), s.joint(v)
		along, aboveHips := offset.Dot(spine)/spine.Dot(spine), s.branch(joint) > s.hips.node
		if along >= 0 && (aboveHips && s.nearSpine(joint) || m.holds(joint, s.hips.node)) {
			s.regions[torso] = append(s.regions[torso], v)
			if along >= bust {
				s.regions[shoulders] = append(s.regions[shoulders], v)
			}
		}
		if offset.Dot(up) < 0 && (!upright || !aboveHips) {
			s.regions[legs] = append(s.regions[legs], v)
		}
	}
}

// branch returns the joint at which the way to a node leaves the way to the head.
func (s *skeleton) branch(node int) int {
	for !s.model.holds(node, s.head.node) {
		node = s.model.nodes[node].parent
	}
	return node
}

// nearSpine reports whether a joint is of the trunk, the neck or an upper arm.
// The head has a box of its own.
func (s *skeleton) nearSpine(joint int) bool {
	const farthest = 2 // joints from the spine: a collar bone, and an arm
	if s.model.holds(s.head.node, joint) {
		return false
	}
	for count, branch := 0, s.branch(joint); joint != branch; joint = s.model.nodes[joint].parent {
		if count++; count > farthest || s.name(joint).has(forearmWords...) {
			return false
		}
	}
	return true
}

// limb is a box round the flesh of one bone, in its frame.
type limb struct {
	bone   int
	bounds geom.Bounds
}

// measureLimbs boxes what hides things. An edge between two bones is shared at
// its middle, so that no gap is left between their boxes.
func (s *skeleton) measureLimbs() {
	m := s.model
	first := m.firstBone(s.first)
	limbs, toBones := []limb{}, []geom.Affine{}
	for bone := first; bone < m.firstBone(s.end); bone++ {
		toBone := undo(m.rest.world[bone])
		limbs, toBones = append(limbs, limb{bone, geom.EmptyBounds()}), append(toBones, toBone)
	}
	for corners := range opaqueTriangles(s.parts) {
		var points [3]geom.Vec
		var owners [3]int
		for i, v := range corners {
			points[i], owners[i] = m.rest.position(v), max(m.nodes[s.joint(v)].bone-first, 0)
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
		parent := m.bones[l.bone].parent - first
		if parent >= 0 && !limbs[parent].bounds.Empty() && longest(l.bounds.Placed(m.rest.world[l.bone]).With(m.rest.world[first+parent].Origin).Size()) < small*s.size {
			limbs[parent].bounds, limbs[i].bounds = limbs[parent].bounds.Union(l.bounds.Placed(toBones[parent].Mul(m.rest.world[l.bone]))), geom.EmptyBounds()
		}
	}
	s.limbs = slices.DeleteFunc(limbs, func(l limb) bool { return l.bounds.Empty() })
}
