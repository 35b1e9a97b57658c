package world

import (
	"math"
	"slices"
	"testing"

	"camon/cmd/camon-demo/internal/game/walker"
	"camon/geom"
	"camon/scene"
)

func block(center, half geom.Vec) []geom.Triangle {
	return geom.Box{Center: center, Half: half}.Triangles()
}

// globe returns a ball from a latitude up, in radians.
func globe(radius, from float64) (triangles []geom.Triangle) {
	const steps = 16
	at := func(i, j int) geom.Vec {
		return geom.Direction(2*math.Pi*float64(i)/steps, from+(math.Pi/2-from)*float64(j)/steps).Mul(radius)
	}
	for i := range steps {
		for j := range steps {
			triangles = append(triangles, geom.Triangle{A: at(i, j), B: at(i+1, j), C: at(i+1, j+1)}, geom.Triangle{A: at(i, j), B: at(i+1, j+1), C: at(i, j+1)})
		}
	}
	return triangles
}

func inward(triangles []geom.Triangle) []geom.Triangle {
	for i, t := range triangles {
		triangles[i].A, triangles[i].B = t.B, t.A
	}
	return triangles
}

func startIn(underSky bool, parts ...[]geom.Triangle) (start geom.Vec, lowest float64) {
	w := &World{Scene: &scene.Scene{}, Leader: &Leader{}, Hero: &Hero{shape: walker.Shape{Radius: 0.3, Height: 1.8, Step: 0.35}}, underSky: underSky}
	w.Scene.AddLevel(scene.NewModel(scene.Shape{Triangles: slices.Concat(parts...)}))
	place, lowest := w.findStart()
	return place.Feet, lowest
}

func TestStartsInTheYardAndNotOnItsSky(t *testing.T) {
	v := geom.V
	yard := slices.Concat(block(v(0, -0.25, 0), v(30, 0.25, 30)), block(v(5, 2, 7), v(2.5, 2, 2.5)))
	box := inward(block(geom.Vec{}, v(200, 200, 200)))
	for name, level := range map[string][][]geom.Triangle{
		"a box":                  {yard, box},
		"a small box":            {yard, inward(block(geom.Vec{}, v(35, 35, 35)))},
		"a vast box, off centre": {yard, inward(block(v(900, 0, 700), v(5000, 5000, 5000)))},
		"a ball":                 {yard, inward(globe(200, -math.Pi/2))},
		"a dome":                 {yard, globe(3000, 0)},
		"a ball in a box":        {yard, box, inward(globe(150, -math.Pi/2))},
		"ground through the box": {block(v(0, -0.25, 0), v(300, 0.25, 300)), box},
		"a statue with no floor": {block(v(0, 1, 0), v(0.5, 1, 0.5)), box},
	} {
		if start, lowest := startIn(true, level...); math.Abs(start.Y) > 0.02 || start.Len() > 43 || lowest < -1 {
			t.Errorf("%s: starts at %.2f, in a level that ends at a height of %g", name, start, lowest)
		}
	}
	if start, _ := startIn(false, yard, box); start.Y > -199 {
		t.Errorf("an old recording would start at %.2f, and not on the sky", start)
	}
}

func TestAHallIsNoSky(t *testing.T) {
	v := geom.V
	hall := inward(block(v(0, 5, 0), v(20, 5, 20)))
	for name, inside := range map[string][]geom.Triangle{"a stage": block(v(0, 0.5, 0), v(4, 0.5, 4)), "a lamp": block(v(0, 6, 0), v(0.5, 0.5, 0.5))} {
		if start, _ := startIn(true, hall, inside); math.Abs(start.Y) > 0.02 {
			t.Errorf("with %s: starts at %.2f", name, start)
		}
	}
}

func TestAHouseIsNoSky(t *testing.T) {
	level := [][]geom.Triangle{block(geom.V(0, -0.25, 0), geom.V(30, 0.25, 30)), block(geom.V(0, 5, 0), geom.V(6, 1, 6))}
	if _, lowest := startIn(true, level...); !math.IsInf(lowest, -1) {
		t.Error("a roof over part of the ground was taken for a sky")
	}
}
