package spline_test

import (
	"math"
	"testing"

	pt "camon/camera/internal/probe/probetest"
	"camon/camera/internal/spline"
	"camon/geom"
)

func TestACurveGoesThroughUnevenPointsAtAnEvenPaceWithoutOvershoot(t *testing.T) {
	const step = 0.01
	points := []geom.Vec{{}, {X: 10}, {X: 10}, {X: 10.3, Z: 0.3}, {X: 10.3, Z: 8}}
	var c spline.Curve
	c.Fit(points, false)
	met := 0
	for along := 0.0; along < c.Length()+step; along += step {
		at := c.At(along)
		for met < len(points) && at.Dist(points[met]) < step {
			met++
		}
		if pace := at.Dist(c.At(along+step)) / step; along+step < c.Length() && math.Abs(pace-1) > 0.02 || at.X > 10.7 || at.Z < -0.5 {
			t.Fatalf("after %.2f m it is at %.2f, at a pace of %.3f", along, at, pace)
		}
	}
	pt.Near(t, "the points met", float64(met), float64(len(points)), 0)
}

func TestAClosedCurveWrapsTheShortWay(t *testing.T) {
	var ring []geom.Vec
	for i := range 12 {
		ring = append(ring, geom.Heading(math.Pi*float64(i)/6))
	}
	var c spline.Curve
	c.Fit(ring, true)
	pt.Near(t, "the length", c.Length(), 2*math.Pi, 0.02)
	pt.Near(t, "the gap after a lap", c.At(1+c.Length()).Dist(c.At(1)), 0, 1e-6)
	pt.Near(t, "the way back past the start", c.Way(0.5, c.Length()-0.5), -1, 1e-9)
}
