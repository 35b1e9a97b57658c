package anatomy

import (
	"slices"

	"camon/geom"
	"camon/scene/internal/model"
	"camon/scene/internal/spatial"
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
	toJoint := spatial.Undo(s.anatomy.Rest.Transform(&s.anatomy.Nodes[node]))
	return anchor{node, toJoint.Mul(frame)}
}

// measureHead boxes the skull, with what is worn on it and what sticks out a
// little, as a jaw or an ear does. A plait does not count, nor do the brim and the crown of a large hat.
func (s *skeleton) measureHead(body geom.Quat) {
	const reach = 0.25 // of the skull's size, on each side
	a, head := s.anatomy, s.head.node
	skull, points, skinned := geom.EmptyBounds(), []geom.Vec{}, []geom.Vec{}
	for _, v := range s.flesh {
		if joint := s.joint(v); a.Holds(head, joint) {
			point := body.Inverse().Rotate(a.Rest.Position(v))
			if points = append(points, point); joint == head || !v.Skinned() {
				skull = skull.With(point)
			}
			if v.Skinned() {
				skinned = append(skinned, point)
			}
		}
	}
	// What is fixed to a skin is worn, unless the skin is only the neck under it.
	if skin := s.skinOfHead(body); !skin.Empty() && 2*skin.Size().Y > skull.Size().Y {
		const thick = 0.1 // of the skin's size, which a helmet adds on each side
		worn := skin.Size().Mul(thick)
		s.hatted, points, skull = true, skinned, geom.Bounds{Min: skull.Min.Max(skin.Min.Sub(worn)), Max: skull.Max.Min(skin.Max.Add(worn))}
	}
	bounds, margin := skull.With(body.Inverse().Rotate(s.at(head))), skull.Size().Mul(reach)
	for _, p := range points {
		if skull.Empty() || p.Max(skull.Min.Sub(margin)).Min(skull.Max.Add(margin)) == p {
			bounds = bounds.With(p)
		}
	}
	s.head, s.headHalf = s.attach(head, spatial.Rigid(body.Rotate(bounds.Center()), body)), bounds.Size().Mul(0.5)
	s.neck = s.attach(a.Nodes[head].Parent, spatial.Rigid(s.at(head), body))
}

// skinOfHead returns the bounds, along the body's axes, of the skin on a head that also carries something rigid. They are empty for any other.
func (s *skeleton) skinOfHead(body geom.Quat) geom.Bounds {
	a, skin := s.anatomy, geom.EmptyBounds()
	if !slices.ContainsFunc(s.flesh, func(v model.Vertex) bool { return !v.Skinned() && a.Holds(s.head.node, s.joint(v)) }) {
		return skin
	}
	for v := range model.Vertices(s.Parts) {
		if v.Skinned() && s.joint(v) == s.head.node {
			skin = skin.With(body.Inverse().Rotate(a.Rest.Position(v)))
		}
	}
	return skin
}

// divide sorts the flesh into regions, by where it is along the spine and on which limb.
func (s *skeleton) divide(up geom.Vec) {
	const bust = 0.5 // of the way from the hips to the head
	a, hips := s.anatomy, s.at(s.hips.node)
	spine := s.at(s.head.node).Sub(hips)
	s.bust = s.attach(s.hips.node, spatial.Rigid(hips.AddScaled(spine, bust), geom.Quat{W: 1}))
	upright := spatial.NearestAxis(spine).Direction().Dot(up) > 0
	for _, v := range s.flesh {
		offset, joint := a.Rest.Position(v).Sub(hips), s.joint(v)
		along, aboveHips := offset.Dot(spine)/spine.Dot(spine), s.branch(joint) > s.hips.node
		if along >= 0 && (aboveHips && s.nearSpine(joint) || a.Holds(joint, s.hips.node)) {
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
	for !s.anatomy.Holds(node, s.head.node) {
		node = s.anatomy.Nodes[node].Parent
	}
	return node
}

// nearSpine reports whether a joint is of the trunk, the neck or an upper arm.
// The head has a box of its own.
func (s *skeleton) nearSpine(joint int) bool {
	const farthest = 2 // joints from the spine: a collar bone, and an arm
	if s.anatomy.Holds(s.head.node, joint) {
		return false
	}
	for count, branch := 0, s.branch(joint); joint != branch; joint = s.anatomy.Nodes[joint].Parent {
		if count++; count > farthest || s.name(joint).has(forearmWords...) {
			return false
		}
	}
	return true
}
