package cases_test

import (
	"fmt"
	"math"
	"testing"

	"camon/geom"
)

func railed(attributes string, nodes ...geom.Vec) string {
	xml := `<profile><subject name="Hero"><visibility/><projectionSize size="0.4"/></subject><rail ` + attributes + `>`
	for _, n := range nodes {
		xml += fmt.Sprintf(`<node x="%g" y="%g" z="%g"/>`, n.X, n.Y, n.Z)
	}
	return xml + `</rail></profile>`
}

func TestARailGoesRoundToItsOtherArmWhenTheHeroCrossesToIt(t *testing.T) {
	s := newSet(t)
	s.stand(geom.V(-7, 0, 9), math.Pi/2)
	s.use(s.authored(railed("", geom.V(-10, 2, 12), geom.V(-10, 2, 0), geom.V(0, 2, -9), geom.V(10, 2, 0), geom.V(10, 2, 12))))
	s.walk(geom.Vec{X: 3.5}, math.Pi/2)
	s.run(4)
	s.stand(s.feet, math.Pi/2)
	s.run(10)
	atMost(t, "the distance", s.offset().Len(), 6)
	s.wantSmooth()
	s.wantAlwaysSeen()
}

func TestAHeroWhoRunsAlongARailIsLetByAndStaysInFrame(t *testing.T) {
	for _, place := range []string{"", `at="0.5"`} {
		for _, c := range []struct{ height, aside, speed float64 }{{1.5, 0, 4}, {1, 0, 6}, {1.6, 0.3, 2}, {2.2, 0, 4}, {0.5, -0.2, 5}} {
			t.Run(fmt.Sprint(place, c), func(t *testing.T) {
				s := newSet(t)
				s.stand(geom.V(0, 0, -14), 0)
				s.use(s.authored(railed(place, geom.V(c.aside, c.height, -8), geom.V(c.aside, c.height, 8))))
				s.walk(geom.Vec{Z: c.speed}, 0)
				s.run(32 / c.speed)
				s.wantSmooth()
				s.wantAlwaysSeen()
				s.run(4)
				atMost(t, "the gap to the rail afterwards", math.Hypot(s.pose.Eye.X-c.aside, s.pose.Eye.Y-c.height), 0.01)
			})
		}
	}
}

func TestADollyKeepsUpWithASprinterAndStopsSoftlyAtItsEnd(t *testing.T) {
	s := newSet(t)
	s.use(s.authored(railed("", geom.V(4, 2, -5), geom.V(4, 2, 50))))
	s.walk(geom.Vec{Z: 8}, 0)
	s.run(5)
	atMost(t, "the distance", s.offset().Len(), 6)
	s.run(4)
	s.wantSmooth()
}
