package loading

import (
	"math"

	"camon/geom"
	"camon/internal/graphics"
)

// rightNormals mends a fault of early Blender exporters, which turned a skinned
// mesh's positions by its node's rotation but not its normals. A face is then
// lit as if it looked at the sky.
func (l *loader) rightNormals() {
	const askew, sound = 0.6, 0.8 // mean cosines between normals and their faces
	seen := map[*graphics.Mesh]bool{nil: true}
	for i := range l.model.Nodes {
		n := &l.model.Nodes[i]
		if n.Skin == nil || seen[n.Mesh] {
			continue
		}
		seen[n.Mesh] = true
		turn := l.model.Rest.Transform(n).Rotation()
		if agreement(n.Mesh, geom.Quat{W: 1}) > askew || !(agreement(n.Mesh, turn) > sound) {
			continue
		}
		for _, p := range n.Mesh.Primitives {
			p.Normals = l.turned(p.Normals, turn)
			for k := range p.Targets {
				p.Targets[k].Normals = l.turned(p.Targets[k].Normals, turn)
			}
		}
	}
}

// agreement returns the mean cosine between some of a mesh's faces and their
// normals after a turn, or NaN if it has none.
func agreement(mesh *graphics.Mesh, turn geom.Quat) float64 {
	const stride = 7 // triangles
	sum, count := 0.0, 0
	for _, p := range mesh.Primitives {
		for i := 0; i < 3*p.TriangleCount() && p.Normals != nil; i += 3 * stride {
			a, b, c := p.Position(p.Indices[i], nil), p.Position(p.Indices[i+1], nil), p.Position(p.Indices[i+2], nil)
			sum += b.Sub(a).Cross(c.Sub(a)).Unit().Dot(turn.Rotate(graphics.VecAt(p.Normals, int(p.Indices[i]))))
			count++
		}
	}
	if count == 0 {
		return math.NaN()
	}
	return sum / float64(count)
}

// turned makes a copy, since primitives share their arrays.
func (l *loader) turned(vectors []float32, turn geom.Quat) (result []float32) {
	if !l.afford(len(vectors)) {
		return nil
	}
	for i := range len(vectors) / 3 {
		v := turn.Rotate(graphics.VecAt(vectors, i))
		result = append(result, float32(v.X), float32(v.Y), float32(v.Z))
	}
	return result
}
