package released_test

import (
	"fmt"
	"log"
	"math"

	"camon/apf"
	"camon/camera"
	"camon/director"
	"camon/geom"
)

// One close-up serves whoever speaks.
func Example_director() {
	var stage camera.Stage
	person := geom.V(0.6, 1.8, 0.4)
	stage.Put("Guard", geom.StandingBox(geom.Vec{}, person, 0), geom.Vec{})
	stage.Put("Thief", geom.StandingBox(geom.V(0, 0, 2), person, math.Pi), geom.Vec{})

	closeUp := apf.Profile{Subjects: []apf.Subject{{
		Name: director.Focus, Part: apf.Head, ViewAngle: &apf.ViewAngle{Horizontal: 30}, ProjectionSize: &apf.ProjectionSize{Size: 0.5},
	}}}
	d, err := director.New(&stage, director.Settings{
		Hero: "Guard", Target: "Thief",
		Candidates: []director.Candidate{{Name: "close-up", Rig: director.Profile(closeUp)}},
	})
	if err != nil {
		log.Fatal(err)
	}
	for frame := range 300 {
		if frame == 180 {
			d.Focus("Thief")
		}
		if pose := d.Update(1.0/60, camera.Input{}); pose.Cut {
			fmt.Printf("within half a second: %v, %s, %v\n", frame >= 180 && frame < 210, d.LastCut().Shot, d.LastCut().Reason)
		}
	}
	// Output: within half a second: true, close-up, on a cue
}
