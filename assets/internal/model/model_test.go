package model_test

import (
	"math"
	"testing"

	"camon/assets/internal/model"
	"camon/geom"
)

func TestSolidsFaceOutwardsHoweverTheyAreMade(t *testing.T) {
	var grey model.Color
	block := model.Block(1, 2, 1, 4, grey)
	for name, c := range map[string]struct {
		solid  model.Mesh
		volume float64
	}{
		"block":            {block, 6},
		"lofted downwards": {model.Block(1, 2, 4, 1, grey), 6},
		"mirrored":         {block.Rotated(10, 20, 30).Moved(5, 0, 0).Mirrored(), 6},
		"pyramid":          {model.Loft(model.Square(), model.Disc(0, 1, grey), model.Disc(3, 0, grey)), 4},
		"level beam":       {model.Beam(geom.Vec{}, geom.V(3, 0, 4), 1, 2, grey), 10},
		"upright beam":     {model.Beam(geom.V(1, 5, 1), geom.V(1, 0, 1), 1, 2, grey), 10},
	} {
		if got := c.solid.Volume(); math.Abs(got-c.volume) > 1e-9 {
			t.Errorf("%s holds %v, want %v", name, got, c.volume)
		}
	}
}

func TestSmoothNormalsFollowAStretchedMirroredBall(t *testing.T) {
	axes := geom.V(-2, 1, 0.5)
	for _, face := range model.Ball(32, 16, model.Color{}).Smoothed().Scaled(axes.X, axes.Y, axes.Z) {
		for _, v := range face.Corners {
			want := geom.V(v.At.X/(axes.X*axes.X), v.At.Y/(axes.Y*axes.Y), v.At.Z/(axes.Z*axes.Z))
			if off := v.Normal.Angle(want) / geom.Degree; off > 2 {
				t.Fatalf("the normal at %.2f is %.1f° off", v.At, off)
			}
		}
	}
}
