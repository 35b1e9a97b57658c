package scene

import (
	"math"

	"camon/geom"
)

// rightNormals mends a fault of early Blender exporters, which turned a skinned
// mesh's positions by its node's rotation but not its normals. A face is then
// lit as if it looked at the sky.
func (l *loader) rightNormals() {
	const askew, sound = 0.6, 0.8 // mean cosines between normals and their faces
	seen := map[*Mesh]bool{nil: true}
	for i := range l.model.nodes {
		n := &l.model.nodes[i]
		if n.skin == nil || seen[n.mesh] {
			continue
		}
		seen[n.mesh] = true
		turn := rotationOf(l.model.rest.frame(n))
		if agreement(n.mesh, geom.Quat{W: 1}) > askew || !(agreement(n.mesh, turn) > sound) {
			continue
		}
		for _, p := range n.mesh.Primitives {
			p.Normals = l.turned(p.Normals, turn)
			for k := range p.Targets {
				p.Targets[k].Normals = l.turned(p.Targets[k].Normals, turn)
			}
		}
	}
}

// agreement returns the mean cosine between some of a mesh's faces and their
// normals after a turn, or NaN if it has none.
func agreement(mesh *Mesh, turn geom.Quat) float64 {
	const stride = 7 // triangles
	sum, count := 0.0, 0
	for _, p := range mesh.Primitives {
		for i := 0; i < 3*p.triangleCount() && p.Normals != nil; i += 3 * stride {
			a, b, c := p.position(p.Indices[i], nil), p.position(p.Indices[i+1], nil), p.position(p.Indices[i+2], nil)
			sum += b.Sub(a).Cross(c.Sub(a)).Unit().Dot(turn.Rotate(vecAt(p.Normals, int(p.Indices[i]))))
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
		v := turn.Rotate(vecAt(vectors, i))
		result = append(result, float32(v.X), float32(v.Y), float32(v.Z))
	}
	return result
}
