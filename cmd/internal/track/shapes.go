package track

import (
	"camon/internal/gltf"
	"camon/scene"
)

// buildShapes makes a file of the scene that shapes would give.
func buildShapes(shapes []scene.Shape) *gltf.Builder {
	b := gltf.NewBuilder()
	var meshes meshStore
	for _, part := range new(scene.Scene).AddLevel(scene.NewModel(shapes...)).StaticParts() {
		mesh, origin := meshes.add(b, part), part.World().Origin
		b.AddRoot(gltf.Node{Name: part.Mesh.Name, Mesh: &mesh, Translation: [3]float64{origin.X, origin.Y, origin.Z}})
	}
	return b
}
