package released_test

import (
	"fmt"
	"math"

	"camon/camera"
	"camon/geom"
)

// swell rocks the camera from side to side, as on a deck. It knows nothing of walls.
type swell struct{ metres, period, seconds float64 }

func (s *swell) Apply(pose camera.Pose, dt float64) camera.Pose {
	const lean = 4 // degrees
	s.seconds += dt
	wave := math.Sin(2 * math.Pi * s.seconds / s.period)
	return pose.Dolly(s.metres*wave, 0, 0).Roll(lean * wave)
}

// An effect of one's own has its full swing on the open side, and stops short of a wall on the other.
func Example_cameraEffect() {
	wall := geom.StandingBox(geom.V(1.1, 0, 0), geom.V(1, 6, 40), 0) // its face is at x = 0.6
	stage := camera.NewStage(geom.NewBVH(wall.Triangles()))
	stage.Put("Hero", geom.StandingBox(geom.Vec{}, geom.V(0.6, 1.8, 0.4), 0), geom.Vec{})
	rig := camera.WithEffects(stage, camera.NewChase(stage, camera.DefaultChase("Hero")), &swell{metres: 1, period: 4})

	var left, right float64
	for range 4 * 60 {
		x := rig.Update(1.0/60, camera.Input{}).Eye.X
		left, right = max(left, x), min(right, x)
	}
	fmt.Println("full swing:", right < -0.9, "short of the wall:", left > 0.1 && left < 0.6)
	// Output: full swing: true short of the wall: true
}
