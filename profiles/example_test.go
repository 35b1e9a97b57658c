package profiles_test

import (
	"fmt"
	"log"

	"camon/camera"
	"camon/geom"
	"camon/profiles"
)

// A shipped profile follows the player of a game.
func Example() {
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
	fmt.Printf("%.0f m behind him\n", feet.Z-pose.Eye.Z)
	// Output: 4 m behind him
}

// A game's own file replaces a shipped entry of the same name.
func ExampleLibrary_Add() {
	library := profiles.Shipped()
	if _, err := library.Add(profiles.File{Name: "mine.xml", Data: []byte(`<follow fov="35,5"/>`)}); err != nil {
		log.Fatal(err)
	}
	canonical, _ := library.XML("follow")
	fmt.Printf("%s", canonical)

	_, err := library.Add(profiles.File{Name: "typo.xml", Data: []byte(`<chase distence="7"/>`)})
	fmt.Println(err)
	// Output:
	// <camon version="1">
	//   <follow transition="move" listed="true" target="@hero" fov="35.5" aimTightness="0.15"/>
	// </camon>
	// typo.xml:1:8: unknown attribute distence of <chase>; the nearest known is distance
}
