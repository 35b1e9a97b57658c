package scene_test

import (
	"testing"

	"camon/geom"
	"camon/scene"
)

func TestAModelIsToldFromAPlace(t *testing.T) {
	block := func(x, y, z, width, height, depth float64) geom.Box {
		return geom.StandingBox(geom.V(x, y, z), geom.V(width, height, depth), 0)
	}
	room := []geom.Box{block(0, -0.1, 0, 4, 0.1, 3), block(-2, 0, 0, 0.1, 2.5, 3), block(2, 0, 0, 0.1, 2.5, 3), block(0, 0, -1.5, 4, 2.5, 0.1), block(0, 0, 1.5, 4, 2.5, 0.1)}
	for name, c := range map[string]struct {
		boxes []geom.Box
		model bool
	}{
		"a vase":                {[]geom.Box{block(0, 0, 0, 0.1, 0.2, 0.1)}, true},
		"a bus":                 {[]geom.Box{block(0, 0, 0, 2.5, 3, 12)}, true},
		"a car in centimetres":  {[]geom.Box{block(0, 20, 0, 180, 70, 420), block(0, 90, 0, 160, 50, 200)}, true},
		"a small room":          {room, false},
		"a yard":                {[]geom.Box{block(0, -0.1, 0, 12, 0.1, 12), block(0, 0, 0, 1, 6, 1)}, false},
		"a lorry":               {[]geom.Box{block(0, 0, 0, 2.5, 1, 9), block(0, 1, 0, 2.5, 2.6, 7)}, true},
		"a pavilion":            {[]geom.Box{block(0, 0, 0, 5, 0.1, 5), block(0, 3, 0, 5, 2, 5)}, false},
		"a room in millimetres": {scaled(room, 1000), false},
		"nothing":               {nil, false},
	} {
		var shapes []scene.Shape
		for _, b := range c.boxes {
			shapes = append(shapes, scene.Shape{Triangles: b.Triangles()})
		}
		var s scene.Scene
		if s.AddLevel(scene.NewModel(shapes...)); s.IsModel() != c.model {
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
