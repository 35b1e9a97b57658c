package render

import (
	"image"
	"image/color"
	"math"
	"testing"

	"camon/geom"
)

// sketch returns shapes in front of a black wall, which is 1 m behind the origin.
func sketch(r *Renderer, shapes *Shapes) *image.RGBA {
	world := levelScene()
	addActor(world, "Wall", plainSquare([4]float32{3: 1}), geom.V(0, 0, -1)).SetScale(10)
	world.Update(0)
	return shoot(r, View{Scene: world, Pose: headOn, Shapes: shapes})
}

func TestShapesCoverTheirArea(t *testing.T) {
	left, right := geom.V(-1, 0, 0), geom.V(1, 0, 0)
	eachQuality(t, func(t *testing.T, r *Renderer) {
		for name, test := range map[string]struct {
			area float64
			draw func(*Shapes)
		}{
			"line":            {60 * 4, func(s *Shapes) { s.Line(left, right, 4, white) }},
			"nearer line":     {120 * 4, func(s *Shapes) { s.Line(geom.V(-1, 0, 1), geom.V(1, 0, 1), 4, white) }},
			"HiDPI line":      {60 * 8, func(s *Shapes) { s.Reset(2); s.Line(left, right, 4, white) }},
			"line past me":    {50 * 4, func(s *Shapes) { s.Line(right, geom.V(1, 0, 9), 4, white) }},
			"line behind me":  {0, func(s *Shapes) { s.Line(geom.V(0, 0, 3), geom.V(1, 0, 9), 4, white) }},
			"line to nowhere": {0, func(s *Shapes) { s.Line(left, geom.V(math.NaN(), 0, 0), 4, white) }},
			"arrow":           {40*4 + 20*8, func(s *Shapes) { s.Arrow(left, right, 4, white) }},
			"path":            {90 * 2, func(s *Shapes) { s.Path([]geom.Vec{left, right, geom.V(1, 1, 0)}, 2, white) }},
			"triangle":        {60 * 30 / 2, func(s *Shapes) { s.Triangle(right, left, geom.Up(), white) }},
			"sphere":          {0.73 * math.Pi * 15 * 15, func(s *Shapes) { s.Sphere(geom.Vec{}, 0.5, white) }},
		} {
			var shapes Shapes
			test.draw(&shapes)
			if got, _ := ink(sketch(r, &shapes)); math.Abs(got-test.area) > 0.08*test.area {
				t.Errorf("%s covers %.0f pixels, want %.0f", name, got, test.area)
			}
		}
	})
}

func TestHiddenShapesShowAsMuchAsAsked(t *testing.T) {
	r := open(t, Low)
	for _, through := range []float64{0, 0.4, 1} {
		shapes := Shapes{Through: through}
		shapes.Box(geom.Box{Center: geom.V(0, 2, -3), Half: geom.V(1, 1, 1)}, 6, red)
		wantColor(t, "an edge behind the wall", sketch(r, &shapes).At(80, 15), color.NRGBA{R: uint8(255 * through), A: 255})
	}
}

func TestGridBlendsItsSamples(t *testing.T) {
	samples := image.NewNRGBA(image.Rect(3, 3, 5, 5))
	samples.SetNRGBA(3, 3, red)
	samples.SetNRGBA(4, 3, red)
	samples.SetNRGBA(3, 4, color.NRGBA{B: 255, A: 128})
	samples.SetNRGBA(4, 4, color.NRGBA{B: 255, A: 128})
	var shapes Shapes
	shapes.Grid(geom.V(-1, 1, 0), geom.V(2, 0, 0), geom.V(0, -2, 0), samples)
	picture := sketch(open(t, Low), &shapes)
	wantColor(t, "a quarter of the way down", picture.At(80, 45), color.NRGBA{R: 189, B: 33, A: 255})
	wantColor(t, "outside", picture.At(80, 95), black)
}
