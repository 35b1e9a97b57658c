package track

import (
	"math"
	"slices"

	"camon/geom"
	"camon/internal/gltf"
)

// nodePath is the keys of a node that can change its size too.
type nodePath struct {
	keys
	scales []float32
	node   int
	pivot  geom.Vec // the node's origin, in the frame that it is given
}

// addFrame drops any shear, which a key cannot hold.
func (p *nodePath) addFrame(frame geom.Affine) {
	p.add(frame.Point(p.pivot), frame.Rotation())
	p.scales = appendVec(p.scales, geom.V(math.Copysign(frame.X.Len(), frame.Determinant()), frame.Y.Len(), frame.Z.Len()))
}

// animate rests the node at its first key, and adds a channel for each property that changes.
func (p *nodePath) animate(b *gltf.Builder, a *gltf.Animation, times []float32) {
	node := &b.Nodes[p.node]
	p.rest(node)
	node.Scale = &[3]float64{float64(p.scales[0]), float64(p.scales[1]), float64(p.scales[2])}
	for _, channel := range []struct {
		path   gltf.Path
		values []float32
	}{{gltf.Translation, p.positions}, {gltf.Rotation, p.rotations}, {gltf.Scale, p.scales}} {
		if varies(channel.values, channel.path.Type().Width()) {
			b.AddChannel(a, p.node, channel.path, gltf.Linear, times, channel.values)
		}
	}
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
