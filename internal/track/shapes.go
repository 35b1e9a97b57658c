package track

import (
	"camon/internal/gltf"
	"camon/scene"
)

// buildShapes makes a file of the scene that shapes would give.
func buildShapes(shapes []scene.Shape) *gltf.Builder {
	b := gltf.NewBuilder()
	materials := map[*scene.Material]int{}
	for _, part := range new(scene.Scene).AddLevel(scene.NewModel(shapes...)).StaticParts() {
		p, origin := part.Mesh.Primitives[0], part.World().Origin
		if _, ok := materials[p.Material]; !ok {
			c := p.Material.BaseColor
			color := [4]float64{float64(c[0]), float64(c[1]), float64(c[2]), 1}
			materials[p.Material] = gltf.Append(&b.Materials, gltf.Material{PBR: gltf.PBR{BaseColorFactor: &color, MetallicFactor: new(0.0)}})
		}
		mesh := gltf.Append(&b.Meshes, gltf.Mesh{Primitives: []gltf.Primitive{{
			Attributes: map[string]int{"POSITION": b.AddFloats(gltf.Vec3, p.Positions, gltf.ForVertices)},
			Material:   new(materials[p.Material]),
		}}})
		b.AddRoot(gltf.Node{Name: part.Mesh.Name, Mesh: &mesh, Translation: [3]float64{origin.X, origin.Y, origin.Z}})
	}
	return b
}
