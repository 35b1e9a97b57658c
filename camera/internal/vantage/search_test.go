package vantage_test

import (
	"math"
	"testing"

	pt "camon/camera/internal/probe/probetest"
	"camon/camera/internal/vantage"
	"camon/geom"
)

// landscape is a potential of the bearing alone, which counts how often it is asked.
type landscape struct {
	height func(vantage.Bearing) float64
	tries  int
}

func (l *landscape) Try(b vantage.Bearing, _ float64) vantage.Spot {
	l.tries++
	return vantage.Spot{Bearing: b, Potential: l.height(b)}
}

func bowl(low vantage.Bearing) func(vantage.Bearing) float64 {
	return func(b vantage.Bearing) float64 {
		way := geom.V(geom.WrapAngle(b.Yaw-low.Yaw), b.Pitch-low.Pitch, b.Stretch-low.Stretch)
		return way.Dot(way)
	}
}

// twoValleys has one at yaw 0, and one that is lower by some depth on the far side of a ridge.
func twoValleys(depth float64) *landscape {
	near, far := bowl(vantage.Bearing{}), bowl(vantage.Bearing{Yaw: math.Pi})
	return &landscape{height: func(b vantage.Bearing) float64 { return min(2+near(b), 2-depth+far(b)) }}
}

var usual = vantage.Effort{Near: 3, Far: 2}

func settle(s *vantage.Search, field vantage.Field, effort vantage.Effort) vantage.Spot {
	for range 100 {
		s.Step(field, vantage.Bearing{}, effort)
	}
	return s.Spot
}

func TestAGuessThatCannotBeBetteredCostsOneTry(t *testing.T) {
	var s vantage.Search
	field := &landscape{height: bowl(vantage.Bearing{})}
	if s.Step(field, vantage.Bearing{}, usual); field.tries != 1 || !s.AtGuess {
		t.Errorf("%d tries gave %+v", field.tries, s)
	}
}

func TestInAStillFieldThePotentialOnlyFallsAndThenStops(t *testing.T) {
	var s vantage.Search
	field := &landscape{height: bowl(vantage.Bearing{Yaw: 1.1, Pitch: 0.5, Stretch: -0.4})}
	last := vantage.Spot{Potential: math.Inf(1)}
	for i := range 200 {
		field.tries = 0
		spot := s.Step(field, vantage.Bearing{}, usual)
		if spot.Potential > last.Potential || i > 60 && spot != last || field.tries > 2+usual.Near+usual.Far {
			t.Fatalf("search %d took %d tries, from %+v to %+v", i, field.tries, last, spot)
		}
		last = spot
	}
	pt.Between(t, "the potential", last.Potential, 0, 3*vantage.Margin)
}

func TestAFallOfLessThanTheMarginMovesNothing(t *testing.T) {
	var s vantage.Search
	if settle(&s, &landscape{height: func(b vantage.Bearing) float64 { return 1 - vantage.Margin/2*math.Sin(b.Yaw) }}, usual); !s.AtGuess {
		t.Errorf("moved to %+v", s.Spot)
	}
}

func TestAFarValleyIsTakenOnlyIfItIsWorthTheWay(t *testing.T) {
	for depth, yaw := range map[float64]float64{0.2: math.Pi, 0.05: 0} {
		if spot := settle(new(vantage.Search), twoValleys(depth), usual); math.Abs(geom.WrapAngle(spot.Yaw-yaw)) > 0.1 {
			t.Errorf("for a gain of %v it ends at %+v", depth, spot)
		}
	}
}

func TestAFarVantageIsKeptUntilTheGuessIsClearlyBetter(t *testing.T) {
	var s vantage.Search
	settle(&s, twoValleys(1), usual)
	if settle(&s, twoValleys(-0.05), usual); s.AtGuess {
		t.Error("went back for a trifle")
	}
	if settle(&s, twoValleys(-1), usual); !s.AtGuess {
		t.Errorf("stayed at %+v", s.Spot)
	}
}

func TestSolveFindsANarrowGapAtOnce(t *testing.T) {
	for yaw := 0.5; yaw < 6; yaw += 0.5 {
		near := bowl(vantage.Bearing{Yaw: yaw})
		field := &landscape{height: func(b vantage.Bearing) float64 { return min(10*near(b), 0.3) }}
		pt.Between(t, "the potential", new(vantage.Search).Solve(field, vantage.Bearing{}).Potential, 0, 0.02)
	}
}

func TestAValleyThatRunsAslantIsFollowedDown(t *testing.T) {
	// As under a ceiling, where the eye can go round only if it also comes down.
	field := &landscape{height: func(b vantage.Bearing) float64 {
		return (b.Yaw-0.3)*(b.Yaw-0.3) + 10*math.Abs(b.Pitch+0.7*b.Yaw) + b.Stretch*b.Stretch
	}}
	pt.Near(t, "the yaw", settle(new(vantage.Search), field, vantage.Effort{Near: 3}).Yaw, 0.3, 0.07)
}
