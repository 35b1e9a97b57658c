package profiles_test

import (
	"fmt"
	"log"

	"camon/camera"
	"camon/geom"
	"camon/profiles"
)

// An isometric game, in which a click says where on the ground to go.
func Example_isometric() {
	ground := geom.StandingBox(geom.V(0, -1, 0), geom.V(100, 1, 100), 0)
	stage := camera.NewStage(geom.NewBVH(ground.Triangles()))
	cam, err := profiles.Shipped().Driver("isometric", stage)
	if err != nil {
		log.Fatal(err)
	}
	stage.Put("@hero", geom.StandingBox(geom.Vec{}, geom.V(0.6, 1.8, 0.4), 0), geom.Vec{})
	pose := cam.Update(1.0/60, camera.Input{})

	window := camera.Viewport{Width: 1280, Height: 720}
	origin, _ := pose.ToWindow(geom.Vec{}, window)
	for _, axis := range []geom.Vec{{X: 1}, {Y: 1}, {Z: 1}} {
		end, _ := pose.ToWindow(axis, window)
		fmt.Printf("%.0f ", geom.V(end.X-origin.X, end.Y-origin.Y, 0).Len())
	}
	fmt.Println("pixels a metre along X, Y and Z")

	click, _ := pose.ToWindow(geom.V(4, 0, -3), window)
	hit, _ := stage.Cast(pose.FromWindow(geom.V(click.X, click.Y, 0), window), pose.FromWindow(geom.V(click.X, click.Y, 500), window), geom.Filter{})
	fmt.Printf("the click is on %.1f, %.1f\n", hit.Point.X, hit.Point.Z)
	// Output:
	// 42 42 42 pixels a metre along X, Y and Z
	// the click is on 4.0, -3.0
}
