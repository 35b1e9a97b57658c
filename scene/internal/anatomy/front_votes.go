package anatomy

import (
	"math"
	"slices"

	"camon/geom"
	"camon/scene/internal/spatial"
)

// poll is what a skeleton says of its front. Directions are level units in the
// world, and zero where it says nothing.
type poll struct {
	*skeleton
	up, own geom.Vec // the latter is the front by the file's axes
	pairs   []twins

	sides, toes, face, spine geom.Vec
}

func (s *skeleton) poll(up, own geom.Vec) poll {
	const long = 0.1 // of the size: the least spine of one that goes on all fours
	p := poll{skeleton: s, up: up, own: own, pairs: s.twins()}
	level := func(offset geom.Vec, least float64) geom.Vec {
		if offset = spatial.Flatten(offset, up); offset.Len() > least*s.size {
			return offset.Unit()
		}
		return geom.Vec{}
	}
	mirror := math.Copysign(1, s.anatomy.Rest.Transform(&s.anatomy.Nodes[s.hips.node]).Determinant())
	p.sides = leftwardOf(steadiest(p.pairs)).Cross(up).Mul(mirror).Unit()
	for _, toe := range s.named(toeWords...) {
		if foot := s.anatomy.Nodes[toe].Parent; foot >= s.First && !s.anatomy.Holds(foot, s.hips.node) {
			p.toes = p.toes.Add(s.at(toe).Sub(s.at(foot)))
		}
	}
	p.toes = level(p.toes, slight)
	if head := s.head.node; head != none {
		for _, feature := range s.named(faceWords...) {
			p.face = p.face.Add(s.at(feature).Sub(s.at(head)))
		}
		p.face = level(p.face, slight)
		// What only tops a body, as a turret does, need not be at its front.
		named := s.name(head).has(headWords...) || len(s.named("neck")) > 0
		if spine := s.at(head).Sub(s.at(s.hips.node)); named && spatial.Flatten(spine, up).Len() > math.Abs(spine.Dot(up)) {
			p.spine = level(spine, long)
		}
	}
	return p
}

// front reports false unless the evidence is firm enough to overrule the file's axes.
func (p poll) front() (geom.Vec, bool) {
	if votes, _ := p.count(p.sides); votes != 0 && p.symmetric() {
		return p.sides.Mul(math.Copysign(1, votes)), true
	}
	for _, line := range [...]geom.Vec{p.own, p.own.Cross(p.up)} {
		if votes, firm := p.count(line); firm {
			return line.Mul(math.Copysign(1, votes)), true
		}
	}
	// A stride skews left and right, but never swaps them.
	back := p.own.Mul(-1)
	return back, p.sidesSay(back) && p.toes.Dot(back) >= 0 && p.spine.Dot(back) >= 0
}

// count sums the votes for a direction, less those for its opposite: 0 if they
// conflict. They are firm if two kinds agree, or the spine or several pairs lie square to it.
// Left and right count little, since riggers mix them up, and so does a face, which can look aside.
func (p poll) count(line geom.Vec) (votes float64, firm bool) {
	const light, heavy, agreed = 1, 1.6, 0.5
	across := 0.0
	for _, cue := range [...]struct {
		direction geom.Vec
		weight    float64
	}{{p.sides, light}, {p.face, light}, {p.toes, heavy}, {p.spine, heavy}} {
		if along := cue.direction.Dot(line); math.Abs(along) > math.Sqrt2/2 {
			votes += math.Copysign(cue.weight, along)
		} else if cue.direction != (geom.Vec{}) && cue.weight == heavy {
			across += cue.weight
		}
	}
	if math.Abs(votes) < agreed+across {
		return 0, false
	}
	steady := steadiest(p.pairs)
	square := len(steady) > 1 && steady[0].planted && allAlong(steady, line.Cross(p.up), snap)
	return votes, math.Abs(votes) >= 2*light || square || math.Abs(p.spine.Dot(line)) > math.Cos(snap)
}

// sidesSay reports whether every steady pair has its left on the left of a front.
func (p poll) sidesSay(front geom.Vec) bool {
	steady := steadiest(p.pairs)
	left := p.up.Cross(front)
	first := leftwardOf(steady).Dot(left)
	return p.sides.Dot(front) > 0 && !slices.ContainsFunc(steady, func(t twins) bool {
		return t.leftward.Dot(left)*math.Copysign(1, first) < slight*p.size
	})
}

// symmetric reports whether the two sides mirror each other, as in no stride. Off
// the file's axes a few pairs can by chance, so the trunk must be turned that way too.
func (p poll) symmetric() bool {
	const mirrored, square, tighter, many = 8 * geom.Degree, 3 * geom.Degree, 0.97, 4
	if !allAlong(p.pairs, p.sides.Cross(p.up), mirrored) {
		return false
	}
	off := math.Mod(p.sides.Angle(p.own), math.Pi/2)
	return min(off, math.Pi/2-off) < square || len(p.pairs) >= many || p.footprint(p.sides, p.up) < tighter*p.footprint(p.own, p.up)
}
