package scene

import (
	"iter"

	"camon/geom"
	"camon/internal/graphics"
	"camon/scene/internal/model"
)

// Part is one mesh to draw. It stays valid for as long as its instance does,
// and its methods answer for the latest [Scene.Update].
type Part struct {
	Mesh *graphics.Mesh

	in   *Instance
	part *model.Part
}

// StaticParts returns what stays as it is until [Scene.Revision] changes. An
// actor has none. The slice is the instance's own.
func (in *Instance) StaticParts() []Part { return in.static }

// MovingParts returns what can move, bend or morph from frame to frame. The
// slice is the instance's own.
func (in *Instance) MovingParts() []Part { return in.moving }

func (in *Instance) listParts() {
	for i := range in.model.Parts {
		p, list := &in.model.Parts[i], &in.moving
		if !in.actor && p.Bone == 0 && p.Owner == none {
			list = &in.static
		}
		*list = append(*list, Part{p.Mesh, in, p})
	}
}

// World returns the transform from the mesh's frame to the world. Where its
// determinant is negative, front faces run clockwise. While a clip makes the
// part invisible, this and its joints shrink it to a point.
func (p Part) World() geom.Affine {
	return p.unlessInvisible(p.in.pose.World[p.part.Bone].Mul(p.part.Placement))
}

func (p Part) unlessInvisible(transform geom.Affine) geom.Affine {
	if p.in.pose.Invisible[p.part.Bone] {
		return geom.Affine{Origin: p.in.pose.World[p.part.Bone].Origin}
	}
	return transform
}

// Skinned reports whether the part has joints. They take the place of World for
// its primitives that have [graphics.Primitive.Joints].
func (p Part) Skinned() bool { return p.part.Skin != nil }

// AppendJoints appends the transforms from the mesh's frame to the world that
// [graphics.Primitive.Joints] refer to: none, if the part is not skinned.
func (p Part) AppendJoints(joints []geom.Affine) []geom.Affine {
	for i := 0; p.Skinned() && i < len(p.Mesh.JointBounds); i++ {
		joints = append(joints, p.unlessInvisible(p.part.Joint(&p.in.pose, i)))
	}
	return joints
}

// Weights returns the weight of each morph target, or nothing. A static part
// can have them too. The slice is the instance's own.
func (p Part) Weights() []float32 { return p.in.pose.WeightsOf(p.part.Node) }

// Vertices yields where each vertex that the part draws is in the world, skinned and morphed.
func (p Part) Vertices() iter.Seq[geom.Vec] {
	return func(yield func(geom.Vec) bool) {
		for v := range model.Vertices(p.unlessHidden()) {
			if !yield(p.in.pose.Position(v)) {
				return
			}
		}
	}
}

// AppendOpaque appends the part's triangles that hide things, as [Part.Vertices] places them.
func (p Part) AppendOpaque(triangles []geom.Triangle) []geom.Triangle {
	at := p.in.pose.Position
	for t := range model.OpaqueTriangles(p.unlessHidden()) {
		triangles = append(triangles, geom.Triangle{A: at(t[0]), B: at(t[1]), C: at(t[2])})
	}
	return triangles
}

func (p Part) unlessHidden() []*model.Part {
	if p.in.pose.Invisible[p.part.Bone] {
		return nil
	}
	return []*model.Part{p.part}
}

// Bounds returns bounds in the world that hold the part, for culling.
func (p Part) Bounds() geom.Bounds { return p.part.Bounds(&p.in.pose) }

// Opaque reports whether one of the mesh's primitives hides what lies behind it.
func (p Part) Opaque(primitive *graphics.Primitive) bool {
	return p.part.Marks.Apply(primitive.Layers)&geom.Opaque != 0
}
