package anatomy

import (
	"camon/geom"
	"camon/scene/internal/model"
)

// Part returns the box round a named portion of a node's subject, as Scene.Part describes.
func (p *Posed) Part(node int, name string, gaze bool) (geom.Box, bool) {
	shape, whole := p.anatomy.shape(node), name == "" || name == "whole"
	switch {
	case shape.isHead && (whole || name == "head"):
		return p.Figures[shape.lead].part(p.pose, "head", gaze)
	case whole:
		return p.Box(node), true
	case shape.lead != none:
		box, ok := p.Figures[shape.lead].part(p.pose, name, gaze)
		return relabelled(box, shape.turn), ok
	case name == "head" && shape.head != none:
		box := p.Box(shape.head)
		if !gaze {
			box.Rotation = p.Box(node).Rotation
		}
		return box, true
	}
	return geom.Box{}, false
}

func (f *Figure) part(p *model.Pose, name string, gaze bool) (box geom.Box, ok bool) {
	toBody, ok := f.Transform.Inverse()
	if !ok || f.head.node == none {
		return box, false
	}
	trunk, turner := f.posture.trunk(), f.neck
	switch name {
	case "head":
		head := f.posture.head(f.character, toBody.Point(f.head.frame(p).Origin))
		box, turner = geom.Bounds{Min: f.headHalf.Mul(-1), Max: f.headHalf}.Box(f.Transform.Mul(head)), f.head
	case "shoulders":
		box = f.posture.bounds(shoulders).Box(f.Transform.Mul(trunk))
	case "torso":
		box = f.posture.bounds(torso).Box(f.Transform.Mul(trunk))
	case "legs":
		box, turner = f.posture.bounds(legs).Box(f.Transform), f.hips
	default:
		return box, false
	}
	if gaze {
		box.Rotation = turner.frame(p).Rotation()
	}
	return box, true
}

// findHead returns the node of that name within a subject that has no skeleton, or none.
func (a *Anatomy) findHead(index int) int {
	for _, head := range a.heads() {
		if head > index && a.Holds(index, head) {
			return head
		}
	}
	return none
}

// listHeads returns the nodes whose names end in "head", and that have meshes.
// A head light is not one.
func (a *Anatomy) listHeads() (nodes []int) {
	for i := range a.Nodes {
		if first, end := a.PartRange(i); first < end && model.HasWord(a.Nodes[i].Name, "head") {
			if name := wordsOf(a.Nodes[i].Name); name[len(name)-1] == "head" {
				nodes = append(nodes, i)
			}
		}
	}
	return nodes
}
