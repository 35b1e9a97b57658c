package released_test

import (
	"fmt"

	"camon/camera"
	"camon/geom"
)

func Example_cameraStagePutPiece() {
	var stage camera.Stage
	deck := geom.NewBVH(geom.StandingBox(geom.Vec{}, geom.V(2, 0.2, 2), 0).Triangles())
	for _, height := range []float64{0, 1.5} { // a frame each
		stage.PutPiece("Lift", deck, geom.TRS(geom.V(0, height, 0), geom.Quat{}, geom.V(1, 1, 1)), geom.Sliding(geom.V(0, 2, 0)))
	}
	hit, _ := stage.Cast(geom.V(0, 3, 0), geom.Vec{}, geom.Filter{})
	fmt.Printf("the deck is at %.1f m, and rises at %.0f m/s\n", hit.Point.Y, hit.Velocity.Y)
	// Output: the deck is at 1.7 m, and rises at 2 m/s
}
