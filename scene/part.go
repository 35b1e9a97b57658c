package scene

import "camon/geom"

// Part is one mesh to draw. It stays valid for as long as its instance does,
// and its methods answer for the latest [Scene.Update].
type Part struct {
	Mesh *Mesh

	in   *Instance
	part *part
}

// StaticParts returns what stays as it is until [Scene.Revision] changes. An
// actor has none. The slice is the instance's own.
func (in *Instance) StaticParts() []Part { return in.static }

// MovingParts returns what can move, bend or morph from frame to frame. The
// slice is the instance's own.
func (in *Instance) MovingParts() []Part { return in.moving }

func (in *Instance) listParts() {
	for i := range in.model.parts {
		p, list := &in.model.parts[i], &in.moving
		if !in.actor && p.bone == 0 && p.owner == none {
			list = &in.static
		}
		*list = append(*list, Part{p.mesh, in, p})
	}
}

// World returns the transform from the mesh's frame to the world. Where its
// determinant is negative, front faces run clockwise. While a clip makes the
// part invisible, this and its joints shrink it to a point.
func (p Part) World() geom.Affine {
	return p.unlessVeiled(p.in.pose.world[p.part.bone].Mul(p.part.placement))
}

func (p Part) unlessVeiled(transform geom.Affine) geom.Affine {
	if p.in.pose.veiled[p.part.bone] {
		return geom.Affine{Origin: p.in.pose.world[p.part.bone].Origin}
	}
	return transform
}

// Skinned reports whether the part has joints. They take the place of World for
// its primitives that have [Primitive.Joints].
func (p Part) Skinned() bool { return p.part.skin != nil }

// AppendJoints appends the transforms from the mesh's frame to the world that
// [Primitive.Joints] refer to: none, if the part is not skinned.
func (p Part) AppendJoints(joints []geom.Affine) []geom.Affine {
	for i := 0; p.Skinned() && i < len(p.Mesh.jointBounds); i++ {
		joints = append(joints, p.unlessVeiled(p.part.joint(&p.in.pose, i)))
	}
	return joints
}

// Weights returns the weight of each morph target, or nothing. A static part
// can have them too. The slice is the instance's own.
func (p Part) Weights() []float32 { return p.in.pose.weightsOf(p.part.node) }

// Bounds returns bounds in the world that hold the part, for culling.
func (p Part) Bounds() geom.Bounds { return p.part.bounds(&p.in.pose) }

func (p *part) joint(pose *pose, i int) geom.Affine {
	return pose.world[pose.model.nodes[p.skin.joints[i]].bone].Mul(p.skin.inverseBind[i])
}

func (p *part) bounds(pose *pose) geom.Bounds {
	if p.skin == nil {
		return boundsIn(pose.world[p.bone].Mul(p.placement), p.mesh.Bounds)
	}
	bounds := geom.EmptyBounds()
	for i, moved := range p.mesh.jointBounds {
		bounds = bounds.Union(boundsIn(p.joint(pose, i), moved))
	}
	return bounds
}
