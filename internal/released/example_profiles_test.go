package released_test

import (
	"fmt"
	"log"
	"strings"

	"camon/camera"
	"camon/geom"
	"camon/profiles"
)

// A shipped profile follows the player of a game.
func Example_profiles() {
	stage := camera.NewStage(nil)
	cam, err := profiles.Shipped().Driver("follow-behind", stage)
	if err != nil {
		log.Fatal(err)
	}

	const dt = 1.0 / 60
	feet, velocity := geom.Vec{}, geom.Vec{Z: 2}
	var pose camera.Pose
	for range 300 {
		feet.Z += velocity.Z * dt
		stage.Put("@hero", geom.StandingBox(feet, geom.Vec{X: 0.6, Y: 1.8, Z: 0.4}, 0), velocity)
		pose = cam.Update(dt, camera.Input{})
	}
	behind := feet.Z - pose.Eye.Z
	fmt.Println("a few metres behind him:", behind > 2 && behind < 8)
	// Output: a few metres behind him: true
}

// A game's own file replaces a shipped entry of the same name.
func Example_profilesLibraryAdd() {
	library := profiles.Shipped()
	if _, err := library.Add(profiles.File{Name: "mine.xml", Data: []byte(`<follow fov="35,5"/>`)}); err != nil {
		log.Fatal(err)
	}
	canonical, _ := library.XML("follow")
	fmt.Println(strings.Contains(string(canonical), `fov="35.5"`))

	_, err := library.Add(profiles.File{Name: "typo.xml", Data: []byte(`<chase distence="7"/>`)})
	fmt.Println(strings.HasPrefix(err.Error(), "typo.xml:1:8:"), strings.Contains(err.Error(), "distance"))
	// Output:
	// true
	// true true
}
