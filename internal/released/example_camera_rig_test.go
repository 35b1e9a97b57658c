package released_test

import (
	"fmt"
	"math"

	"camon/camera"
	"camon/geom"
)

// carousel circles its subject. It knows nothing of walls.
type carousel struct{ radius, height, secondsPerTurn float64 }

func (c carousel) Wish(s *camera.Situation) camera.Wish {
	wish := s.Lead.Behind(c.radius, c.height)
	wish.Spin = 2 * math.Pi / c.secondsPerTurn
	wish.Orbit.Yaw = wish.Spin * s.Seconds
	return wish
}

// A rig of one's own only says where it would like to be. This one comes in to pass a wall.
func Example_cameraBehavior() {
	wall := geom.StandingBox(geom.V(0, 0, -3), geom.V(40, 6, 1), 0)
	stage := camera.NewStage(geom.NewBVH(wall.Triangles()))
	stage.Put("Hero", geom.StandingBox(geom.Vec{}, geom.V(0.6, 1.8, 0.4), 0), geom.Vec{})
	rig := camera.NewRig(stage, carousel{radius: 5, height: 2, secondsPerTurn: 12}, camera.Role{Name: "Hero"})

	nearest, hidden := math.Inf(1), 0.0
	for range 12 * 60 {
		eye := rig.Update(1.0/60, camera.Input{}).Eye
		nearest, hidden = min(nearest, wall.Closest(eye).Dist(eye)), max(hidden, rig.Status().Hidden)
	}
	fmt.Println("clear of the wall:", nearest > 0.1, "in sight:", hidden < 0.5)
	// Output: clear of the wall: true in sight: true
}
