package released_test

import (
	"fmt"
	"log"

	"camon/apf"
	"camon/camera"
	"camon/geom"
)

// The camera holds a shot of a hero who runs past a pillar.
func Example_apf() {
	pillar := geom.StandingBox(geom.V(-2, 0, 6), geom.V(1, 4, 1), 0)
	stage := camera.NewStage(geom.NewBVH(pillar.Triangles()))
	cam, err := apf.New(stage, apf.Profile{Subjects: []apf.Subject{{
		Name:           "Hero",
		Visibility:     &apf.Visibility{Fraction: 1},
		ProjectionSize: &apf.ProjectionSize{Size: 0.5},
		ViewAngle:      &apf.ViewAngle{Horizontal: 90, Vertical: 15},
	}}})
	if err != nil {
		log.Fatal(err)
	}

	const dt = 1.0 / 60
	feet, velocity := geom.Vec{}, geom.V(0, 0, 3)
	for range 600 {
		feet = feet.AddScaled(velocity, dt)
		stage.Put("Hero", geom.StandingBox(feet, geom.V(0.6, 1.8, 0.4), 0), velocity)
		cam.Update(dt, camera.Input{})
	}
	for _, reading := range cam.Readings() {
		fmt.Println(reading.Kind, reading.Wanted, reading.Met)
	}
	// Output:
	// visibility 1 true
	// size 0.5 true
	// horizontal angle 90 true
	// vertical angle 15 true
}

// A picture becomes a profile, which gives it again wherever the subject goes.
func Example_apfCapture() {
	hero := geom.StandingBox(geom.Vec{}, geom.V(0.6, 1.8, 0.4), 0)
	profile, err := apf.Capture(camera.Pose{Eye: geom.V(-4, 0.9, 0), Look: hero.Center}, 0, "Hero", hero)
	if err != nil {
		log.Fatal(err)
	}
	subject := profile.Subjects[0]
	fmt.Printf("from %g°, at size %.2f\n", subject.ViewAngle.Horizontal, subject.ProjectionSize.Size)
	// Output: from 90°, at size 0.42
}
