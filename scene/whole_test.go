package scene_test

import (
	"math"
	"slices"
	"testing"

	"camon/geom"
	"camon/internal/testflat"
	"camon/scene"
)

func block(x, y, z, width, height, depth float64) geom.Box {
	return geom.StandingBox(geom.V(x, y, z), geom.V(width, height, depth), 0)
}

func sceneOfBlocks(boxes []geom.Box) *scene.Scene {
	var shapes []scene.Shape
	for _, b := range boxes {
		shapes = append(shapes, scene.Shape{Triangles: b.Triangles()})
	}
	s := new(scene.Scene)
	s.AddLevel(scene.NewModel(shapes...))
	return s
}

func TestAModelIsToldFromAPlace(t *testing.T) {
	chair := []geom.Box{block(0, 0.4, 0, 0.5, 0.04, 0.5), block(0, 0, -0.23, 0.5, 1, 0.04), block(0, 0, 0.23, 0.04, 0.4, 0.04)}
	cabinet := []geom.Box{block(0, 0, 0, 0.8, 0.002, 0.5), block(0, 0.9, 0, 0.8, 0.02, 0.5),
		block(-0.4, 0, 0, 0.02, 0.9, 0.5), block(0.4, 0, 0, 0.02, 0.9, 0.5), block(0, 0, -0.25, 0.8, 0.9, 0.02), block(0, 0, 0.25, 0.8, 0.9, 0.02)}
	var storeys []geom.Box
	for i := range 30 {
		storeys = append(storeys, block(0, 3*float64(i), 0, 80, 0.2, 80))
	}
	room := []geom.Box{block(0, -0.1, 0, 4, 0.1, 3), block(-2, 0, 0, 0.1, 2.5, 3), block(2, 0, 0, 0.1, 2.5, 3), block(0, 0, -1.5, 4, 2.5, 0.1), block(0, 0, 1.5, 4, 2.5, 0.1)}
	onABlock := []geom.Box{block(0, -8, 0, 100, 7.8, 100)}
	for _, b := range slices.Concat(testflat.Shell()...) {
		onABlock = append(onABlock, b.Box(geom.Identity()))
	}
	for name, c := range map[string]struct {
		boxes []geom.Box
		model bool
	}{
		"a vase":                    {[]geom.Box{block(0, 0, 0, 0.1, 0.2, 0.1)}, true},
		"a bus":                     {[]geom.Box{block(0, 0, 0, 2.5, 3, 12)}, true},
		"a car in centimetres":      {[]geom.Box{block(0, 20, 0, 180, 70, 420), block(0, 90, 0, 160, 50, 200)}, true},
		"a small room":              {room, false},
		"a yard":                    {[]geom.Box{block(0, -0.1, 0, 12, 0.1, 12), block(0, 0, 0, 1, 6, 1)}, false},
		"a lorry":                   {[]geom.Box{block(0, 0, 0, 2.5, 1, 9), block(0, 1, 0, 2.5, 2.6, 7)}, true},
		"a pavilion":                {[]geom.Box{block(0, 0, 0, 5, 0.1, 5), block(0, 3, 0, 5, 2, 5)}, false},
		"a room in millimetres":     {scaled(room, 1000), false},
		"a chair in centimetres":    {scaled(chair, 100), true},
		"a chair in millimetres":    {scaled(chair, 1000), true},
		"a cabinet in millimetres":  {scaled(cabinet, 1000), true},
		"a keyboard in millimetres": {[]geom.Box{block(0, 0, 0, 440, 8, 140), block(0, 7, 0, 400, 4, 120)}, true},
		"a tower block":             {storeys, false},
		"a mug in millimetres":      {[]geom.Box{block(0, 0, 0, 80, 3, 80), block(-40, 0, 0, 3, 95, 80), block(40, 0, 0, 3, 95, 80), block(0, 0, 40, 80, 95, 3), block(0, 0, -40, 80, 95, 3)}, true},
		"a city":                    {[]geom.Box{block(0, -1, 0, 500, 1, 500), block(0, 0, 0, 40, 200, 40)}, false},
		"a house on a thick site":   {onABlock, false},
		"nothing":                   {nil, false},
	} {
		if sceneOfBlocks(c.boxes).IsModel() != c.model {
			t.Errorf("%s: IsModel should be %v", name, c.model)
		}
	}
}

func scaled(boxes []geom.Box, factor float64) (larger []geom.Box) {
	for _, b := range boxes {
		larger = append(larger, geom.Box{Center: b.Center.Mul(factor), Half: b.Half.Mul(factor), Rotation: b.Rotation})
	}
	return larger
}

func TestAGroundPlaneIsToldFromABaseAndFromGround(t *testing.T) {
	vase, plane := block(0, 0, 0, 0.1, 0.2, 0.1), block(0, -0.001, 0, 20, 0.001, 20)
	for name, c := range map[string]struct {
		boxes []geom.Box
		want  string
	}{
		"a vase on a plane":       {[]geom.Box{vase, plane}, "#1"},
		"a vase on a small plane": {[]geom.Box{vase, block(0, -0.001, 0, 1, 0.001, 1)}, "#1"},
		"a car in centimetres":    {scaled([]geom.Box{plane, block(0, 0, 0, 1.8, 1.2, 4.2)}, 100), "#0"},
		"a vase on a plinth":      {[]geom.Box{vase, block(0, -0.05, 0, 0.3, 0.05, 0.3)}, ""},
		"a pole on a thin foot":   {[]geom.Box{block(0, 0, 0, 0.02, 1.6, 0.02), block(0, 0, 0, 0.3, 0.002, 0.3)}, ""},
		"a table's top":           {[]geom.Box{block(0, 0, 0, 0.1, 0.7, 0.1), block(0, 0.7, 0, 1.5, 0.01, 1.5)}, ""},
		"a rug with a label":      {[]geom.Box{block(0, 0, 0, 2, 0.005, 3), block(0, 0.005, 0, 0.1, 0.001, 0.1)}, ""},
		"crates in a yard":        {[]geom.Box{plane, block(-3, 0, -3, 1, 1, 1), block(3, 0, 3, 1, 1, 1)}, ""},
		"a plane alone":           {[]geom.Box{plane}, ""},
	} {
		if got, _ := sceneOfBlocks(c.boxes).GroundPlane(); got != c.want {
			t.Errorf("%s: the ground plane is %q, want %q", name, got, c.want)
		}
	}
}

func TestLandOnAThickBlockIsAPlaceAndADomeIsNot(t *testing.T) {
	const side, squares = 200.0, 40
	hills := func(x, z float64) float64 { return 4 + 4*math.Sin(x/15)*math.Cos(z/11) }
	dome := func(x, z float64) float64 { return 20 - (x*x+z*z)/1000 }
	for name, height := range map[string]func(x, z float64) float64{"hills": hills, "a dome": dome} {
		triangles := block(0, -10, 0, side, 10, side).Triangles()
		corner := func(i, j int) geom.Vec {
			x, z := side*(float64(i)/squares-0.5), side*(float64(j)/squares-0.5)
			return geom.V(x, height(x, z), z)
		}
		for square := range squares * squares {
			i, j := square%squares, square/squares
			triangles = append(triangles, geom.Triangle{A: corner(i, j), B: corner(i, j+1), C: corner(i+1, j)}, geom.Triangle{A: corner(i+1, j), B: corner(i, j+1), C: corner(i+1, j+1)})
		}
		var s scene.Scene
		if s.AddLevel(scene.NewModel(scene.Shape{Triangles: triangles})); s.IsModel() != (name == "a dome") {
			t.Errorf("%s: IsModel is %v", name, s.IsModel())
		}
	}
}
