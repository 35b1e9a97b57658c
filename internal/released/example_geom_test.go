package released_test

import (
	"fmt"
	"slices"

	"camon/geom"
)

func Example_geomBVH() {
	wall := geom.StandingBox(geom.V(0, 0, -3), geom.V(10, 3, 1), 0)
	level := geom.NewBVH(wall.Triangles())
	head, eye := geom.V(0, 1.6, 0), geom.V(0, 1.6, -4)

	if hit, ok := level.Cast(head, eye, geom.Filter{}); ok {
		fmt.Printf("sight ends after %.1f m\n", hit.Distance)
	}
	if hit, ok := level.Sweep(head, eye, 0.2, geom.Filter{}); ok {
		fmt.Printf("the camera can back off %.1f m\n", hit.Distance)
	}
	if _, ok := level.Nearest(head, 1, geom.Filter{}); !ok {
		fmt.Println("nothing is within 1 m")
	}
	// Output:
	// sight ends after 2.5 m
	// the camera can back off 2.3 m
	// nothing is within 1 m
}

func Example_geomNewTaggedBVH() {
	pane := geom.StandingBox(geom.V(0, 0, 2), geom.V(2, 2, 0.01), 0).Triangles()
	glass := slices.Repeat([]geom.Surface{{Layers: geom.Solid}}, len(pane))
	level := geom.NewTaggedBVH(pane, glass)

	from, to := geom.V(0, 1, 0), geom.V(0, 1, 4)
	_, hides := level.Cast(from, to, geom.Filter{Layers: geom.Opaque})
	_, stops := level.Cast(from, to, geom.Filter{Layers: geom.Solid})
	fmt.Println("hides:", hides, "stops:", stops)
	// Output: hides: false stops: true
}

func Example_geomBoxNearest() {
	guard := geom.StandingBox(geom.V(0, 0, 0), geom.V(0.6, 1.8, 0.4), 90*geom.Degree)
	fmt.Printf("%.1f m\n", guard.Nearest(geom.V(2, 1, 0)).Distance)
	// Output: 1.8 m
}
