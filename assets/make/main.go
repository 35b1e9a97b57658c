// Make models the demo's level and characters, and writes them as .glb files
// into the present folder. Run it with `go generate ./assets`.
package main

import (
	"log"

	"camon/assets/internal/cast"
	"camon/assets/internal/level"
	"camon/internal/atomicfile"
	"camon/internal/gltf"
)

type file struct {
	name    string
	content *gltf.Builder
}

func files() []file {
	return []file{
		{"level.glb", level.Temple().GLTF()},
		{"playground.glb", level.Playground().GLTF()},
		{"dojo.glb", level.Dojo().GLTF()},
		{"ninja.glb", cast.Ninja().GLTF()},
		{"robot.glb", cast.Robot().GLTF()},
		{"guide.glb", cast.Guide().GLTF()},
	}
}

func main() {
	log.SetFlags(0)
	for _, f := range files() {
		if err := atomicfile.Write(f.name, f.content.WriteGLB); err != nil {
			log.Fatal(err)
		}
	}
}
