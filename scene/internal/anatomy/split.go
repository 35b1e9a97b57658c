package anatomy

import (
	"camon/geom"
	"camon/scene/internal/model"
	"camon/scene/internal/spatial"
)

// Split returns the model without a node, and that node on the origin and facing +Z, with
// the position and the yaw in radians that put it back.
func (a *Anatomy) Split(named int) (level, actor *model.Model, position geom.Vec, yaw float64) {
	top := named
	taken := a.TakenWith(top)
	if c := a.Nodes[top].Character; c != none {
		top = a.characters[c].Stand
	} else if first, _ := a.Span(top); first != top {
		top = a.Nodes[first].Parent
	}
	frame := a.Rest.Transform(&a.Nodes[top])
	yaw = spatial.Upright(frame.Rotation()).Rotate(geom.Vec{Z: 1}).Yaw()
	if s := a.shape(named); s.orientation.Front != "+z" || s.orientation.Evidence == FromSkeleton {
		yaw = a.restingFront(named).Yaw()
	}
	toActor, _ := spatial.Rigid(frame.Origin, geom.YawRotation(yaw)).Inverse()
	left := make([]bool, len(taken))
	for i := range left {
		left[i] = !taken[i]
	}
	return a.Subset(left, geom.Identity(), none), a.Subset(taken, toActor, top), frame.Origin, yaw
}

// restingFront returns the way that a node's subject faces in the rest pose.
func (a *Anatomy) restingFront(index int) geom.Vec {
	s := a.shape(index)
	if c := max(s.lead, a.Nodes[index].Character); c != none {
		return a.characters[c].frame(&a.Rest).Z
	}
	return a.Rest.Transform(&a.Nodes[index]).Rotation().Mul(s.turn).Rotate(geom.Vec{Z: 1})
}
