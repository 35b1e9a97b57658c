package released_test

import (
	"fmt"

	"camon/camera"
	"camon/geom"
)

// A chase camera comes in when its hero backs towards a wall.
func Example_camera() {
	wall := geom.StandingBox(geom.V(0, 0, -6), geom.V(40, 6, 1), 0)
	stage := camera.NewStage(geom.NewBVH(wall.Triangles()))
	chase := camera.NewChase(stage, camera.DefaultChase("Hero"))

	const dt = 1.0 / 60
	feet, velocity := geom.Vec{}, geom.V(0, 0, -1)
	var pose camera.Pose
	for range 240 {
		feet = feet.AddScaled(velocity, dt)
		stage.Put("Hero", geom.StandingBox(feet, geom.V(0.6, 1.8, 0.4), 0), velocity)
		pose = chase.Update(dt, camera.Input{})
	}
	fmt.Println("on his side of the wall:", pose.Eye.Z > -5.5, "hidden:", chase.Status().Hidden)
	// Output: on his side of the wall: true hidden: 0
}

// The camera travels from one rig to the next, or cuts.
func Example_cameraDirector() {
	stage := camera.NewStage(nil)
	stage.Put("Hero", geom.StandingBox(geom.Vec{}, geom.V(0.6, 1.8, 0.4), 0), geom.Vec{})
	director := camera.NewDirector(stage)
	director.Switch(camera.NewChase(stage, camera.DefaultChase("Hero")), camera.Cut)
	fmt.Printf("chase at z = %.0f\n", director.Update(0, camera.Input{}).Eye.Z)

	director.Switch(camera.NewFixed(stage, camera.DefaultFixed("Hero", geom.V(6, 3, 8))), camera.Move)
	var pose camera.Pose
	for range 300 {
		pose = director.Update(1.0/60, camera.Input{})
	}
	fmt.Printf("fixed at z = %.0f\n", pose.Eye.Z)
	// Output:
	// chase at z = -4
	// fixed at z = 8
}

func Example_cameraPoseToWindow() {
	pose := camera.Pose{Eye: geom.V(0, 0, 5), Lens: camera.Lens{FOV: 90}}
	window := camera.Viewport{Width: 800, Height: 600}
	pixel, _ := pose.ToWindow(geom.V(1, 2, 0), window)
	fmt.Printf("pixel %.0f, %.0f\n", pixel.X, pixel.Y)
	point := pose.FromWindow(pixel, window)
	fmt.Printf("point %.0f, %.0f\n", point.X, point.Y)
	// Output:
	// pixel 460, 180
	// point 1, 2
}
