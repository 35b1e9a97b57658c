package track

import (
	"cmp"
	"math"
	"slices"

	"camon/geom"
	"camon/internal/gltf"
)

// nodePath is the keys of a node that can change its size and shape too.
type nodePath struct {
	keys
	scales []float32
	inner  keys // of a child that completes a shear; empty until there is one
	latest factors
	node   int
	pivot  geom.Vec // the node's origin, in the frame that it is given
}

func (p *nodePath) addFrame(frame geom.Affine) {
	p.latest = factorize(frame, cmp.Or(p.latest, unmoved))
	if p.latest.inner != noTurn || p.inner.rotations != nil {
		for len(p.inner.rotations) < len(p.rotations) {
			p.inner.add(geom.Vec{}, noTurn)
		}
		p.inner.add(geom.Vec{}, p.latest.inner)
	}
	p.add(frame.Point(p.pivot), p.latest.outer)
	p.scales = appendVec(p.scales, p.latest.scale)
}

// animate rests the node at its first key, and adds a channel for each property that changes.
func (p *nodePath) animate(b *gltf.Builder, a *gltf.Animation, times []float32) {
	channel := func(node int, path gltf.Path, values []float32) {
		if varies(values, path.Type().Width()) {
			b.AddChannel(a, node, path, gltf.Linear, times, values)
		}
	}
	p.rest(&b.Nodes[p.node])
	b.Nodes[p.node].Scale = &[3]float64{float64(p.scales[0]), float64(p.scales[1]), float64(p.scales[2])}
	channel(p.node, gltf.Translation, p.positions)
	channel(p.node, gltf.Rotation, p.rotations)
	channel(p.node, gltf.Scale, p.scales)
	if p.inner.rotations != nil {
		child := handDown(b, p.node)
		p.inner.rest(&b.Nodes[child])
		channel(child, gltf.Rotation, p.inner.rotations)
	}
}

// placeStill gives a node a frame for good.
func placeStill(b *gltf.Builder, index int, frame geom.Affine) {
	f, node := factorize(frame, unmoved), &b.Nodes[index]
	rotation := func(q geom.Quat) *[4]float64 { return &[4]float64{q.X, q.Y, q.Z, q.W} }
	node.Translation = [3]float64{frame.Origin.X, frame.Origin.Y, frame.Origin.Z}
	node.Rotation, node.Scale = rotation(f.outer), &[3]float64{f.scale.X, f.scale.Y, f.scale.Z}
	if f.inner != noTurn {
		child := handDown(b, index)
		b.Nodes[child].Rotation = rotation(f.inner)
	}
}

// handDown adds a child that takes over a node's name and mesh, or its place in a skin.
func handDown(b *gltf.Builder, index int) (child int) {
	child = b.AddChild(index, gltf.Node{Name: b.Nodes[index].Name, Mesh: b.Nodes[index].Mesh})
	b.Nodes[index].Name, b.Nodes[index].Mesh = "", nil
	for _, skin := range b.Skins {
		if i := slices.Index(skin.Joints, index); i >= 0 {
			skin.Joints[i] = child
		}
	}
	return child
}

func varies(values []float32, width int) bool {
	const rounding = 1e-5
	for key := range slices.Chunk(values, width) {
		if !slices.EqualFunc(key, values[:width], func(a, b float32) bool { return math.Abs(float64(a-b)) < rounding }) {
			return true
		}
	}
	return false
}

// matrixOf returns a transform column by column.
func matrixOf(a geom.Affine) [16]float64 {
	return [16]float64{a.X.X, a.X.Y, a.X.Z, 0, a.Y.X, a.Y.Y, a.Y.Z, 0, a.Z.X, a.Z.Y, a.Z.Z, 0, a.Origin.X, a.Origin.Y, a.Origin.Z, 1}
}
