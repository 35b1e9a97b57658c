package released_test

import (
	"fmt"

	"camon/camera"
	"camon/geom"
)

// A chase camera draws back over four seconds, in someone's hands.
func Example_cameraScript() {
	stage := camera.NewStage(nil)
	stage.Put("Hero", geom.StandingBox(geom.Vec{}, geom.V(0.6, 1.8, 0.4), 0), geom.Vec{})

	chase := camera.NewChase(stage, camera.DefaultChase("Hero"))
	chase.Carrier().SetScript(camera.Script{
		Changes: []camera.Change{{Set: func(m float64) { chase.Distance = m }, From: 3, To: 9, Seconds: 4}},
	})
	sway := camera.Handheld()
	rig := camera.WithEffects(stage, chase, &sway)

	pose := rig.Update(0, camera.Input{})
	for frame := 0; frame <= 4*24; frame++ {
		if frame%(2*24) == 0 {
			fmt.Printf("%d s: %.1f m behind\n", frame/24, -pose.Eye.Z)
		}
		pose = rig.Update(1.0/24, camera.Input{})
	}
	// Output:
	// 0 s: 3.0 m behind
	// 2 s: 6.0 m behind
	// 4 s: 9.0 m behind
}
