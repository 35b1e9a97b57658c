package render

import (
	"camon/geom"
	"camon/internal/graphics"
	"camon/scene"
)

// item is one mesh at one place in the world: the unit of culling.
type item struct {
	mesh   *mesh
	owner  *scene.Instance
	place  geom.Affine
	bounds geom.Bounds
	pose   [3]float32 // in the pose table: the first joint, the first morph, the count of morphs

	run   tagRun   // what it draws of the mesh
	nodes []tagRun // of a merged mesh

	pierced  bool // the view's peephole goes through it
	mirrored bool
	scenery  bool // a ceiling cuts it
	still    bool // it is a static part
}

// poseTable holds the joints and morph weights of items, as shaders/pose.glsl
// reads them.
type poseTable struct {
	rows   [][4]float32
	joints []geom.Affine // scratch
}

// appendItems appends an item for each of some of a part's primitives, and
// enters their poses in the table.
func (t *poseTable) appendItems(items []item, owner *scene.Instance, part scene.Part, primitives []*graphics.Primitive, s *store) []item {
	bounds, world, firstJoint := part.Bounds(), part.World(), len(t.rows)
	// Joints are relative to the part, which keeps them precise far from the origin.
	skin := geom.Identity()
	t.joints = part.AppendJoints(t.joints[:0])
	if len(t.joints) > 0 {
		skin = t.joints[0]
		skin.Origin = bounds.Center()
	}
	for _, joint := range t.joints {
		rows := rowsOf(joint, skin.Origin)
		t.rows = append(t.rows, rows[:]...)
	}
	for _, p := range primitives {
		it := item{mesh: s.mesh(p), owner: owner, run: tagRun{tag: part.Tag()}, place: world, bounds: bounds, scenery: owner.Name() == ""}
		if len(t.joints) > 0 && len(p.Joints) > 0 {
			it.place, it.pose[0] = skin, float32(firstJoint)
		} else {
			it.pose[0] = noJoints
		}
		it.mirrored = it.place.Determinant() < 0
		it.pose[1], it.pose[2] = t.addMorphs(it.mesh, part.Weights())
		items = append(items, it)
	}
	return items
}

// noJoints marks an item that is not skinned, though its mesh may have weights.
const noJoints = -1

// addMorphs enters the targets that have a weight.
func (t *poseTable) addMorphs(m *mesh, weights []float32) (first, count float32) {
	first = float32(len(t.rows))
	for slot, target := range m.targets {
		if target < len(weights) && weights[target] != 0 {
			t.rows = append(t.rows, [4]float32{float32(slot), weights[target]})
			count++
		}
	}
	return first, count
}

// features returns the shader variant that the item needs.
func (it *item) features() feature {
	if it.pose[0] == noJoints {
		return it.mesh.features &^ skinned
	}
	return it.mesh.features
}

// rowsOf returns the rows of a transform, to positions relative to origin.
func rowsOf(a geom.Affine, origin geom.Vec) [3][4]float32 {
	offset := a.Origin.Sub(origin)
	return [3][4]float32{
		{float32(a.X.X), float32(a.Y.X), float32(a.Z.X), float32(offset.X)},
		{float32(a.X.Y), float32(a.Y.Y), float32(a.Z.Y), float32(offset.Y)},
		{float32(a.X.Z), float32(a.Y.Z), float32(a.Z.Z), float32(offset.Z)},
	}
}
