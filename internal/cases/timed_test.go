package cases_test

import (
	"fmt"
	"math"
	"testing"

	"camon/camera"
	"camon/geom"
)

// timedMove is a second of one shot, and then a move of some seconds to another.
func timedMove(from, to, subject string, seconds float64) string {
	return fmt.Sprintf(`<sequence><shot profile=%q hero="Hero" seconds="1"/>
		<shot profile=%q hero=%q target=%[3]q seconds="60" moveSeconds="%g"/></sequence>`, from, to, subject, seconds)
}

func TestAMoveBetweenShotsArrivesAtRestOnTime(t *testing.T) {
	atRates(t, func(t *testing.T, dt float64) {
		s := newSet(t)
		s.use(s.authored(timedMove("chase", "medium", hero, 3)))
		s.film(1, dt)
		s.wantArrival(3, dt)
		s.wantSmooth()
		s.wantAlwaysSeen()
	})
}

func TestAMoveToAShot1KmAwayTakesItsTimeOrCuts(t *testing.T) {
	far := func(xml string, boxes ...geom.Box) *set {
		s := newSet(t, boxes...)
		s.Put("Far", geom.StandingBox(geom.V(700, 0, 700), personSize, 2), geom.Vec{})
		s.use(s.authored(xml))
		s.run(1)
		return s
	}
	there := func(s *set, cuts int) {
		t.Helper()
		atMost(t, "the distance to the far subject", s.pose.Eye.Dist(geom.V(700, 1, 700)), 5)
		if s.wantClear(); s.Cuts != cuts {
			t.Errorf("%d cuts, want %d", s.Cuts, cuts)
		}
	}
	for _, hills := range [][]geom.Box{nil, {block(-200, 0, 300, 900, 40, 340)}} {
		s := far(timedMove("chase", "chase", "Far", 4), hills...)
		s.wantArrival(4, frame)
		there(s, 0)
	}
	sealed := far(timedMove("chase", "chase", "Far", 4), room(690, 690, 710, 710)...)
	sealed.run(4)
	there(sealed, 1)
	untimed := far(`<sequence><shot profile="chase" hero="Hero" seconds="1"/><shot profile="chase" hero="Far" seconds="9"/></sequence>`)
	untimed.run(0.1)
	there(untimed, 1)
}

func TestATimedMoveGoesThroughADoor(t *testing.T) {
	s := newSet(t, append(room(-6, -6, 18, 6), block(6, 0, -6, 6.2, 3, 3), block(6, 0, 4.2, 6.2, 3, 6), block(6, 2.1, 3, 6.2, 3, 4.2))...)
	s.Put("Next", geom.StandingBox(geom.V(12, 0, 0), personSize, 0), geom.Vec{})
	s.use(s.authored(timedMove("chase", "chase", "Next", 6)))
	s.run(1)
	s.wantArrival(6, frame)
	s.wantSmooth()
	atMost(t, "the error of the eye's place", math.Abs(s.pose.Eye.X-12), 0.01)
}

func TestATimedMoveKeepsUpWithARunner(t *testing.T) {
	for _, from := range []string{"chase", "fixed", "rising", "first-person"} {
		t.Run(from, func(t *testing.T) {
			s := newSet(t)
			body, _ := s.Subject(hero)
			if from == "first-person" { // it starts inside him
				s.Ignore, s.Wants = []geom.TagRange{body.Tags}, nil
			}
			s.use(s.authored(timedMove(from, "left-profile", hero, 2) +
				`<chase name="rising"><change of="height" to="3.2" easing="linear"/></chase>`))
			s.walk(geom.Vec{Z: 4}, 0)
			s.run(3)
			due := s.offset()
			s.run(1)
			atMost(t, "the way that was left", s.offset().Dist(due), 0.02)
			s.wantSmooth()
		})
	}
}

func TestSomethingThatShutsTheWayOfATimedMoveMakesItCut(t *testing.T) {
	s := newSet(t)
	director := s.direct(camera.Pose{Eye: geom.V(-10, 2, -4), Look: geom.V(-10, 2, 0)})
	director.MoveTo(camera.Still{Eye: geom.V(10, 2, -4), Look: geom.V(10, 2, 0)}, 3)
	s.run(0.5)
	s.Put("Gate", block(0, 0, -20, 0.2, 9, 20), geom.Vec{})
	s.run(2.5)
	if s.wantClear(); s.Cuts != 1 || s.pose.Eye.X != 10 {
		t.Errorf("the eye is at %v after %d cuts", s.pose.Eye, s.Cuts)
	}
}
