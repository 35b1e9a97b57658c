package released_test

import (
	"fmt"
	"log"

	"camon/assets"
	"camon/scene"
)

func Example_assets() {
	level, err := scene.LoadFS(assets.FS, "level.glb", scene.Options{})
	if err != nil {
		log.Fatal(err)
	}
	var world scene.Scene
	world.AddLevel(level)
	start, _ := world.Locate("Start")
	fmt.Println(start.Origin)
	// Output: {0 0 12}
}
