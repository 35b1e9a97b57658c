package route_test

import (
	"testing"

	"camon/camera/internal/probe"
	"camon/camera/internal/route"
	"camon/geom"
)

func TestTheWayAcrossAPairsLineRisesOverTheNearerOne(t *testing.T) {
	person := func(z float64) *probe.Target {
		return &probe.Target{Box: geom.StandingBox(geom.V(0, 0, z), geom.V(0.6, 1.8, 0.4), 0)}
	}
	at := func(degrees float64) geom.Orbit { return geom.Orbit{Yaw: degrees * geom.Degree, Distance: 5} }
	pivot := geom.V(0, 0.9, 0)
	for _, apart := range []float64{2, 3, 6} {
		near, far := person(apart/2), person(-apart/2)
		eye := at(0)
		eye.Pitch = route.Over(far, near, pivot, eye, at(60))
		if _, covered := near.Box.Cast(pivot.Add(eye.Offset()), far.Box.Center); covered {
			t.Errorf("%v m apart, the farther one is covered from %.0f° up", apart, eye.Pitch/geom.Degree)
		}
		if pitch := route.Over(far, near, pivot, at(70), at(120)); pitch != 0 {
			t.Errorf("%v m apart, it rises by %v far from their line", apart, pitch)
		}
		if pitch := route.Over(far, near, pivot, at(15), at(15)); pitch != 0 {
			t.Errorf("%v m apart, it rises by %v at its goal", apart, pitch)
		}
	}
}
