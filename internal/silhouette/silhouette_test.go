package silhouette_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"camon/geom"
	"camon/internal/silhouette"
)

func TestAFittedThingTouchesTwoOppositeSidesOfTheFrameAndCrossesNone(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		var points silhouette.Points
		for range 12 + random.IntN(20) {
			points = append(points, geom.V(5*random.Float64(), random.Float64(), 2*random.Float64()))
		}
		view := geom.NewFrame(geom.Vec{}, 7*random.Float64(), random.Float64()-0.5, [2]float64{0.05 + random.Float64()/10, 0.05 + random.Float64()/10})
		target := points.Centre(&view, points[0])
		eye := target.AddScaled(view.Forward, -points.Distance(&view, target))
		low, high := geom.V(1, 1, 0), geom.V(-1, -1, 0)
		for _, point := range points {
			at := view.Local(point.Sub(eye))
			at = geom.V(at.X/at.Z/view.Tan[0], at.Y/at.Z/view.Tan[1], 0)
			low, high = low.Min(at), high.Max(at)
		}
		if size := high.Sub(low); math.Abs(max(size.X, size.Y)-2) > 1e-6 || max(high.X, high.Y, -low.X, -low.Y) > 1+1e-6 {
			t.Fatalf("%v takes from %v to %v", points, low, high)
		}
	}
}
