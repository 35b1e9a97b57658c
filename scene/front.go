package scene

import (
	"math"

	"camon/geom"
)

// stance finds how the body lies at rest, in the axes that level gives.
func (s *skeleton) stance(level geom.Quat, found stance, said told) stance {
	toLevel := level.Inverse()
	if up := s.legs(toLevel); up != geom.Up() {
		found.up, found.evidence = up, FromSkeleton
	}
	found.obey(told{up: said.up})
	for node := s.hips.node; node != none; node = s.model.nodes[node].parent {
		if t := s.model.travels()[node]; node >= s.top && t.leads(s.size/2) {
			found.face(toLevel.Rotate(t.net), FromTravel)
		}
	}
	const agreed = 0.5 // what is left of the votes where they conflict
	if votes := s.votes(level.Rotate(found.up)); votes.Len() > agreed {
		found.face(toLevel.Rotate(votes), FromSkeleton)
	}
	found.obey(said)
	return found
}

// legs returns the axis that leads from the feet to the hips, unless the body
// is upright from the hips on, as one is that sits.
func (s *skeleton) legs(toLevel geom.Quat) geom.Vec {
	var legs geom.Vec
	for _, foot := range s.named(footWords...) {
		legs = legs.Add(s.at(s.hips.node).Sub(s.at(foot)))
	}
	if s.head.node == none || !(legs.Len() > slight*s.size) || nearestAxis(toLevel.Rotate(s.at(s.head.node).Sub(s.at(s.hips.node)))) == "+y" {
		return geom.Up()
	}
	return nearestAxis(toLevel.Rotate(legs)).direction()
}

// slight is the share of a body's size under which a length says nothing.
const slight = 0.02

// votes sums the directions in the world that the skeleton gives for its front.
// Left and right count least, since riggers mix them up.
func (s *skeleton) votes(up geom.Vec) (sum geom.Vec) {
	const forSides, forOthers = 1, 1.6
	vote := func(direction geom.Vec, weight float64) {
		if direction = flatten(direction, up); direction.Len() > slight*s.size {
			sum = sum.AddScaled(direction.Unit(), weight)
		}
	}
	from := func(origin func(node int) int, wanted ...string) (offsets geom.Vec) {
		for _, node := range s.named(wanted...) {
			offsets = offsets.Add(s.at(node).Sub(s.at(origin(node))))
		}
		return offsets
	}
	mirror := math.Copysign(1, s.model.rest.frame(&s.model.nodes[s.hips.node]).Determinant())
	vote(s.leftward().Cross(up).Mul(mirror), forSides)
	vote(from(func(toe int) int { return s.model.nodes[toe].parent }, toeWords...), forOthers)
	if head := s.head.node; head != none {
		vote(from(func(int) int { return head }, faceWords...), forSides)
		if spine := s.at(head).Sub(s.at(s.hips.node)); flatten(spine, up).Len() > math.Abs(spine.Dot(up)) {
			vote(spine, forOthers) // it goes on all fours
		}
	}
	return sum
}

// leftward sums the ways from each right limb's first joint to its twin.
func (s *skeleton) leftward() (sum geom.Vec) {
	type limb struct {
		sign float64
		name string
	}
	seen := map[limb]int{}
	for node := s.first; node < s.end; node++ {
		sign, name := s.name(node).side()
		if sign == 0 {
			continue
		}
		if twin, ok := seen[limb{-sign, name}]; ok {
			sum = sum.AddScaled(s.at(node).Sub(s.at(twin)), sign)
		}
		seen[limb{sign, name}] = node
		node = s.model.nodes[node].end - 1
	}
	return sum
}

// walksLying reports whether a body has a gait in which it is no more upright
// than at rest. Then the whole file is on its side.
func (s *skeleton) walksLying() bool {
	gait := s.model.Clip("walk")
	if gait == nil {
		gait = s.model.Clip("run")
	}
	p := newPose(s.model)
	p.blend([]Layer{{Clip: gait, Weight: 1}}, 1, len(p.local))
	p.settle()
	return gait != nil && nearestAxis(s.hips.frame(&p).Y) != "+y"
}
