package scene

import "camon/geom"

// Part returns the box round the "head", "shoulders", "torso" or "legs" of a
// subject, without what it carries. The box is calm and faces as the body does,
// or with gaze as the part itself does. It reports false where no joint tells
// where that is. Of a head or another joint, "whole" or "" is that joint.
func (s *Scene) Part(subject, part string, gaze bool) (geom.Box, bool) {
	found, ok := s.find(subject, 0)
	if !ok {
		return geom.Box{}, false
	}
	in := found.in
	shape, whole := in.model.shape(found.node), part == "" || part == "whole"
	switch {
	case shape.isHead && (whole || part == "head"):
		return in.figures[shape.lead].part(&in.pose, "head", gaze)
	case whole:
		return in.box(found.node), true
	case shape.lead != none:
		box, ok := in.figures[shape.lead].part(&in.pose, part, gaze)
		return relabelled(box, shape.turn), ok
	case part == "head" && shape.head != none:
		box := in.box(shape.head)
		if !gaze {
			box.Rotation = in.box(found.node).Rotation
		}
		return box, true
	}
	return geom.Box{}, false
}

func (f *figure) part(p *pose, name string, gaze bool) (box geom.Box, ok bool) {
	toBody, ok := f.frame.Inverse()
	if !ok || f.head.node == none {
		return box, false
	}
	trunk, turner := f.posture.trunk(), f.neck
	switch name {
	case "head":
		head := f.posture.head(f.character, toBody.Point(f.head.frame(p).Origin))
		box, turner = geom.Bounds{Min: f.headHalf.Mul(-1), Max: f.headHalf}.Box(f.frame.Mul(head)), f.head
	case "shoulders":
		box = f.posture.bounds(shoulders).Box(f.frame.Mul(trunk))
	case "torso":
		box = f.posture.bounds(torso).Box(f.frame.Mul(trunk))
	case "legs":
		box, turner = f.posture.bounds(legs).Box(f.frame), f.hips
	default:
		return box, false
	}
	if gaze {
		box.Rotation = rotationOf(turner.frame(p))
	}
	return box, true
}

// findHead returns the node of that name within a subject that has no skeleton, or none.
func (m *Model) findHead(index int) int {
	for _, head := range m.heads() {
		if head > index && m.holds(index, head) {
			return head
		}
	}
	return none
}

// listHeads returns the nodes whose names end in "head", and that have meshes.
// A head light is not one.
func (m *Model) listHeads() (nodes []int) {
	for i := range m.nodes {
		if first, end := m.partRange(i); first < end && hasWord(m.nodes[i].name, "head") {
			if name := wordsOf(m.nodes[i].name); name[len(name)-1] == "head" {
				nodes = append(nodes, i)
			}
		}
	}
	return nodes
}
