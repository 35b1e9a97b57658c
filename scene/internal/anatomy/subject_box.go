package anatomy

import (
	"slices"

	"camon/geom"
	"camon/scene/internal/model"
	"camon/scene/internal/spatial"
)

// markerSize is the side, in metres, of the box of a node that has no mesh.
const markerSize = 0.25

func markerBox(frame geom.Affine) geom.Box {
	return geom.Box{Center: frame.Origin, Half: geom.V(markerSize, markerSize, markerSize).Mul(0.5), Rotation: frame.Rotation()}
}

// shape is what a node's box is made of.
type shape struct {
	frame      geom.Affine   // in which it is measured, within that of the node's bone
	fixed      geom.Bounds   // of what does not move in that frame
	moving     []*model.Bone // that carry what does, characters aside
	characters []int

	lead   int  // the character that is most of it, whose frame its box takes; or none
	isHead bool // it is that character's head, and no more
	head   int  // the node of its head, if it has no character; or none

	orientation Orientation
	turn        geom.Quat // from the axes of the frame, or of the lead, to the subject's
}

// shape measures a node when it is first a subject. Goroutines that race to do
// so get the same result.
func (a *Anatomy) shape(index int) *shape {
	s := a.shapes[index].Load()
	if s == nil {
		if n := &a.Nodes[index]; n.Character != none && n.Skin == nil {
			s = a.measureJoint(index)
		} else {
			s = a.measure(index)
		}
		a.shapes[index].Store(s)
	}
	return s
}

func (a *Anatomy) measure(index int) *shape {
	const baggage = 1.5 // the most that a character's company may measure, in its own sizes
	n := &a.Nodes[index]
	s := &shape{frame: n.Offset, fixed: a.FixedBounds(index), characters: a.charactersOf(index), lead: none, head: none, turn: geom.Quat{W: 1}}
	for i, end := a.FirstBone(index+1), a.FirstBone(n.End); i < end; i++ {
		if len(a.Bones[i].Parts) > 0 {
			s.moving = append(s.moving, &a.Bones[i])
		}
	}
	frame := a.Rest.Transform(n)
	box := s.boxIn(frame, frame, &a.Rest)
	if len(s.characters) != 1 || s.soleCharacter() == none && 2*spatial.Longest(box.Half) > baggage*a.characters[s.characters[0]].size {
		s.orientation, s.turn = a.orient(index, box)
		s.head = a.findHead(index)
		return s
	}
	s.lead = s.characters[0]
	c := &a.characters[s.lead]
	if s.orientation = c.orientation; index == 0 && (c.orientation.Evidence == FromNode || c.orientation.Evidence == FromWorld) {
		s.turn = geom.YawRotation(-c.frame(&a.Rest).Z.Yaw()) // with nothing to go by, a model faces +Z
	}
	return s
}

// charactersOf returns those that have their skeleton or a skinned mesh at or below a node.
func (a *Anatomy) charactersOf(index int) (found []int) {
	for i, c := range a.characters {
		if a.Holds(index, c.First) || slices.ContainsFunc(c.Parts, func(p *model.Part) bool { return a.Holds(index, p.Index) }) {
			found = append(found, i)
		}
	}
	return found
}

// measureJoint boxes the flesh on a joint, and what hangs on it. At rest it
// faces as its character does, whichever way the joint's own axes point.
func (a *Anatomy) measureJoint(index int) *shape {
	n := &a.Nodes[index]
	c, rest := &a.characters[n.Character], a.Rest.Transform(n)
	turn := spatial.Facing(rest, c.hips.frame(&a.Rest).Rotation())
	s := &shape{frame: n.Offset.Mul(turn), fixed: geom.EmptyBounds(), lead: none, head: none, orientation: c.orientation, turn: geom.Quat{W: 1}}
	if index == c.head.node {
		s.lead, s.isHead = n.Character, true
	}
	if fromWorld, ok := rest.Mul(turn).Inverse(); ok {
		for v := range model.Vertices(c.Parts) {
			if v.Skinned() && v.Carrier(a.Model) == index || !v.Skinned() && a.Holds(index, v.Part.Index) {
				s.fixed = s.fixed.With(fromWorld.Point(a.Rest.Position(v)))
			}
		}
	}
	return s
}

// soleCharacter returns the character that is all there is to a shape, or none.
func (s *shape) soleCharacter() int {
	if len(s.characters) == 1 && s.fixed.Empty() && s.moving == nil {
		return s.characters[0]
	}
	return none
}

// boxIn returns the box along a frame, given the shape's own. Without figures it leaves the characters out.
func (s *shape) boxIn(frame, own geom.Affine, p *model.Pose, figures ...Figure) geom.Box {
	bounds := s.fixed
	if s.moving != nil || s.characters != nil {
		if fromWorld, ok := frame.Inverse(); ok {
			bounds = bounds.Placed(fromWorld.Mul(own))
			for _, b := range s.moving {
				bounds = bounds.Union(p.BoundsOf(b.Outline(), fromWorld))
			}
			for _, c := range s.characters[:min(len(s.characters), len(figures))] {
				bounds = bounds.Union(figures[c].posture.bounds(wholeBody).Placed(fromWorld.Mul(figures[c].Transform)))
			}
		}
	}
	if bounds.Empty() {
		return markerBox(frame)
	}
	return bounds.Box(frame)
}

// relabelled returns the box round a box, along its axes after a turn. A quarter turn only renames them.
func relabelled(box geom.Box, turn geom.Quat) geom.Box {
	if turn == (geom.Quat{W: 1}) {
		return box
	}
	half := geom.Bounds{Min: box.Half.Mul(-1), Max: box.Half}.Placed(spatial.Rigid(geom.Vec{}, turn.Inverse())).Max
	return geom.Box{Center: box.Center, Half: half, Rotation: box.Rotation.Mul(turn)}
}
