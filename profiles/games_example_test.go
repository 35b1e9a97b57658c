package profiles_test

import (
	"fmt"
	"log"

	"camon/camera"
	"camon/geom"
	"camon/profiles"
)

const frameTime = 1.0 / 60

// field returns a stage of open ground, with the hero at its origin.
func field() *camera.Stage {
	ground := geom.StandingBox(geom.V(0, -1, 0), geom.V(400, 1, 400), 0)
	stage := camera.NewStage(geom.NewBVH(ground.Triangles()))
	stage.Put("@hero", geom.StandingBox(geom.Vec{}, geom.V(0.6, 1.8, 0.4), 0), geom.Vec{})
	return stage
}

func shippedCamera(name string, stage *camera.Stage) camera.Driver {
	cam, err := profiles.Shipped().Driver(name, stage)
	if err != nil {
		log.Fatal(err)
	}
	return cam
}

// runFor updates a camera for some seconds, and returns its last pose.
func runFor(cam camera.Driver, seconds float64, in camera.Input) (pose camera.Pose) {
	for range int(seconds / frameTime) {
		pose = cam.Update(frameTime, in)
	}
	return pose
}

// A shooter, in which taking aim keeps the point under the crosshair.
func Example_shooter() {
	stage := field()
	stage.Put("Wall", geom.StandingBox(geom.V(0, 0, 15), geom.V(40, 10, 1), 0), geom.Vec{})
	cam := camera.NewStack(stage, camera.StackSettings{
		Cameras: []camera.StackCamera{
			{Name: "player", Driver: shippedCamera("player", stage)},
			{Name: "aim", Driver: shippedCamera("aim", stage), Priority: 1, State: "aiming"},
		},
		Blends: []camera.StackBlend{{To: "aim", Seconds: 0.25}},
	})
	runFor(cam, 1, camera.Input{})
	cam.Update(frameTime, camera.Input{LookUp: 15}) // from the ground to the wall
	runFor(cam, 1, camera.Input{})
	mark := cam.Status().Crosshair

	cam.SetState("aiming", true)
	runFor(cam, 1, camera.Input{})
	name, _ := cam.ShotInUse()
	fmt.Println(name, "is on the same mark:", cam.Status().Crosshair.Dist(mark) < 0.1)
	// Output: aim is on the same mark: true
}

// Locking on takes the camera behind the hero as he faces his foe.
func Example_lockOn() {
	stage := field()
	free, locked := shippedCamera("player", stage), shippedCamera("lock-on", stage)
	cam := camera.NewDirector(stage, free, locked)
	cam.Switch(free, camera.Cut)
	runFor(cam, 1, camera.Input{})

	stage.Put("@target", geom.StandingBox(geom.V(6, 0, 0), geom.V(0.6, 1.8, 0.4), 0), geom.Vec{})
	cam.Switch(locked, camera.Move)
	_, _, forward := runFor(cam, 3, camera.Input{}).Axes()
	fmt.Printf("the view heads %.0f° from +Z\n", forward.Yaw()/geom.Degree)
	// Output: the view heads 90° from +Z
}

// The driver of a lorry sees the road over its roof.
func Example_vehicle() {
	stage := field()
	cam := shippedCamera("vehicle", stage)
	var lorry geom.Box
	var pose camera.Pose
	velocity := geom.V(0, 0, 20)
	for frame := range 120 {
		lorry = geom.StandingBox(velocity.Mul(float64(frame)*frameTime), geom.V(2.5, 4, 10), 0)
		stage.Put("@hero", lorry, velocity)
		pose = cam.Update(frameTime, camera.Input{})
	}
	_, hidden := lorry.Cast(pose.Eye, geom.V(0, 0, lorry.Center.Z+lorry.Half.Z+25))
	fmt.Println("the road 25 m ahead is hidden:", hidden)
	// Output: the road 25 m ahead is hidden: false
}

// When gravity turns, the picture and the stick turn with it.
func Example_gravity() {
	stage := camera.NewStage(nil)
	hero := geom.StandingBox(geom.Vec{}, geom.V(0.6, 1.8, 0.4), 0)
	stage.Put("@hero", hero, geom.Vec{})
	cam := shippedCamera("player", stage)
	runFor(cam, 1, camera.Input{})

	hero.Rotation = geom.AxisAngle(geom.V(0, 0, 1), -90*geom.Degree)
	up := hero.Rotation.Rotate(geom.Up())
	stage.Put("@hero", hero, geom.Vec{})
	pose := runFor(cam, 3, camera.Input{Up: up})
	steering := camera.Steering{Up: up}
	fmt.Printf("up is %.0f along X, and right on the stick is %.0f along Y\n", up.X, steering.Direction(pose, 1, 0).Y)
	// Output: up is 1 along X, and right on the stick is 1 along Y
}

// A camera from above keeps its height, and lists the roof for the game to fade.
func Example_topDown() {
	stage := field()
	stage.Put("Roof", geom.StandingBox(geom.V(0, 3, 0), geom.V(12, 0.2, 12), 0), geom.Vec{})
	roof, _ := stage.Subject("Roof")
	cam, err := profiles.Shipped().Driver("top-down", stage)
	if err != nil {
		log.Fatal(err)
	}
	pose := runFor(cam, 2, camera.Input{})
	fmt.Println("the eye is over the roof:", pose.Eye.Y > 3.2)
	for _, occluder := range cam.Status().Occluders {
		if occluder.Tag == roof.Tags.First {
			fmt.Printf("whose opacity is %.1f\n", 1-occluder.Weight)
		}
	}
	// Output:
	// the eye is over the roof: true
	// whose opacity is 0.0
}
