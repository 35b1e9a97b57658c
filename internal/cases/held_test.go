package cases_test

import (
	"fmt"
	"math"
	"testing"

	"camon/camera"
	"camon/geom"
	"camon/internal/seeded"
)

const fromTheSide = `<subject name="Hero"><visibility/><viewAngle horizontal="-90" vertical="10"/><projectionSize size="0.5"/></subject>`

func TestLockedOffNeverMoves(t *testing.T) {
	for _, lock := range []string{"eye", "all"} {
		t.Run(lock, func(t *testing.T) {
			s := newSet(t, block(2.5, 0, -9, 2.7, 3, 9))
			s.use(s.authored(`<profile lock="` + lock + `">` + fromTheSide + `</profile>`))
			first := s.pose
			s.wantSeenNow()
			s.walk(geom.Vec{Z: 2}, 0)
			turned := 0.0
			s.steer(camera.Input{OrbitRight: 30, Dolly: 1}, 3, func() {
				atMost(t, "the eye's move", s.pose.Eye.Dist(first.Eye), 0)
				turned = s.pose.Look.Sub(s.pose.Eye).Angle(first.Look.Sub(first.Eye))
			})
			if lock == "all" {
				atMost(t, "the aim's turn", turned, 1e-12)
			} else {
				s.wantAlwaysSeen()
			}
		})
	}
}

func TestALockedShotIsMovedIntoAtItsOwnPlace(t *testing.T) {
	const locked = `<profile name="locked" lock="all">` + fromTheSide + `</profile>`
	alone, s := newSet(t), newSet(t)
	alone.use(alone.authored(locked))
	s.use(s.authored(`<sequence><shot profile="chase" hero="Hero" seconds="1"/><shot profile="locked" seconds="5"/></sequence>` + locked))
	s.run(6)
	atMost(t, "the gap to its place", s.pose.Eye.Dist(alone.pose.Eye), 0.05)
	s.wantSmooth()
}

func TestALockedEyeGivesWayAndGoesBack(t *testing.T) {
	s := newSet(t)
	s.use(s.authored(`<profile lock="eye">` + fromTheSide + `</profile>`))
	first := s.pose.Eye
	s.run(9, func() {
		s.Put("Walker", geom.StandingBox(first.Flat().Add(geom.Vec{Z: 1.5*s.now - 4}), personSize, 0), geom.Vec{Z: 1.5})
	})
	s.wantSmooth()
	atMost(t, "the gap to its place", s.pose.Eye.Dist(first), 1e-9)
}

// railSet has a rail through named nodes on a circle round the origin, and returns how far the eye is off that.
func railSet(t *testing.T, attributes, held string, boxes ...geom.Box) (s *set, off func() float64) {
	const radius, height, count = 6.0, 1.5, 24
	s = newSet(t, boxes...)
	world, nodes := markers{s.Stage, map[string]geom.Vec{}}, ""
	for i := range count {
		name := fmt.Sprint("Node", i)
		world.at[name] = geom.Heading(2 * math.Pi * float64(i) / count).Mul(radius).Add(geom.Vec{Y: height})
		nodes += `<node name="` + name + `"/>`
	}
	s.use(s.authoredIn(world, `<profile>`+fromTheSide+`<rail closed="true" `+attributes+`>`+nodes+`</rail>`+held+`</profile>`))
	return s, func() float64 { return math.Hypot(s.pose.Eye.Flat().Len()-radius, s.pose.Eye.Y-height) }
}

// markers is a stage with named places that are in nobody's way.
type markers struct {
	*camera.Stage
	at map[string]geom.Vec
}

func (m markers) Subject(name string) (geom.Body, bool) {
	if at, ok := m.at[name]; ok {
		return geom.Body{Box: geom.Box{Center: at}}, true
	}
	return m.Stage.Subject(name)
}

func TestRailWhereTimePicksThePlace(t *testing.T) {
	atRates(t, func(t *testing.T, dt float64) {
		s, off := railSet(t, `at="0"`, `<change of="at" to="0.5" seconds="4.5" easing="linear"/>`)
		var speeds extremes
		s.film(4.5, dt, speeds.add, func(float64) { atMost(t, "the gap to the rail", off(), 0.002) })
		atMost(t, "the gap to the far side", s.pose.Eye.Dist(geom.V(0, 1.5, -6)), 1e-6)
		atMost(t, "the variation of the speed", speeds.variation(), 0.002)
		s.wantAlwaysSeen()
	})
}

func TestRailWhereThePotentialPicksThePlace(t *testing.T) {
	s, off := railSet(t, "", "")
	atMost(t, "the gap to the hero's left", s.pose.Eye.Dist(geom.V(6, 1.5, 0)), 0.05)
	s.path = func(now float64) (geom.Vec, float64) { return geom.Vec{}, 4.0 / 6 * min(now, 6) }
	s.run(5, func() { atMost(t, "the gap to the rail", off(), 0.002) })
	atMost(t, "the lag in degrees at 4 m/s", math.Abs(geom.WrapAngle(s.offset().Yaw()-math.Pi/2-4.0/6*s.now))/geom.Degree, 2)
	s.run(6, func() { atMost(t, "the gap to the rail", off(), 0.002) })
	atMost(t, "the speed at the end", s.film(frame, frame), 0.001)
	s.wantSmooth()
	s.wantAlwaysSeen()
}

func TestARailIsTravelledToSeeRoundAWall(t *testing.T) {
	s, off := railSet(t, "", "")
	s.Put("Screen", block(2, 0, -1.5, 2.2, 3, 1.5), geom.Vec{})
	s.run(5, func() { atMost(t, "the gap to the rail", off(), 0.002) })
	s.wantSeenNow()
	s.wantSmooth()
}

func TestARailThroughAPillarIsLeftAndRegained(t *testing.T) {
	s, off := railSet(t, `at="0"`, `<change of="at" to="0.5" seconds="8"/>`, block(5.6, 0, -0.4, 6.4, 3, 0.4))
	s.run(10)
	s.wantSmooth()
	atMost(t, "the gap to the rail", off(), 0.002)
}

func TestTheEyeKeepsToAConfiningVolume(t *testing.T) {
	const volume = `<confine><node x="-4" y="0.5" z="-5"/><node x="3" y="2.5" z="2"/></confine><shake reach="0.3"/>`
	bounds := block(-4, 0.5, -5, 3, 2.5, 2)
	for _, name := range []string{"follow-behind", "chase", "pursuit", "player", "crane", "first-person", "free"} {
		t.Run(name, func(t *testing.T) {
			var left seeded.Faults
			for _, seed := range seeded.Seeds(6) {
				random := seeded.Rand(seed)
				within := func(most float64) float64 { return most * (2*random.Float64() - 1) }
				s := newSet(t, block(-9, 0, 3, 1, 3, 3.2), block(2.7, 0, -4, 3.1, 3, -1), block(-2.5, 0, -3, -2, 3, -2.5))
				rig := s.authored(shot(name, 20, volume))
				if seed%2 == 1 {
					rig.Place(camera.Pose{Eye: geom.V(within(9), 6, within(9))})
				}
				s.use(rig)
				outside := 0.0
				inside := func() { outside = max(outside, bounds.Dist(s.pose.Eye)) }
				for range 4 {
					inside()
					s.stand(geom.V(within(12), 0, within(12)), within(3))
					s.walk(geom.V(within(4), 0, within(4)), within(3))
					s.steer(camera.Input{OrbitRight: within(200), OrbitUp: within(50), Dolly: within(1), Move: geom.V(within(9), 0, 0)}, 0.5, inside)
					s.run(3.5, inside)
				}
				left.Add(seed, !(outside <= 1e-6))
			}
			left.AtMost(t, "the eye leaves the volume", 0)
		})
	}
}

func TestAConfinedCameraDoesNotCutWhenItsSubjectLeaves(t *testing.T) {
	for _, name := range []string{"follow-behind", "chase", "pursuit"} {
		t.Run(name, func(t *testing.T) {
			s := newSet(t, block(-0.8, 0, 6, -9, 3, 6.2), block(0.8, 0, 6, 9, 3, 6.2))
			s.use(s.authored(shot(name, 20, `<confine><node x="-4" y="0.5" z="-5"/><node x="3" y="2.5" z="2"/></confine>`)))
			s.walk(geom.Vec{Z: 3}, 0)
			s.run(4)
			s.walk(geom.Vec{X: 3}, math.Pi/2)
			s.run(10)
			s.wantSmooth()
		})
	}
}

func TestWallsWinOverAVolumeOrARailThatLiesInThem(t *testing.T) {
	const nodes = `<node x="-1" y="1" z="-5"/><node x="1" y="2" z="-4"/>`
	for _, held := range []string{`<confine>` + nodes + `</confine>`, `<rail>` + nodes + `</rail>`, `<rail at="0.5">` + nodes + `</rail>`} {
		for _, name := range []string{"follow-behind", "chase", "turntable"} {
			s := newSet(t, block(-2, 0, -6, 2, 3, -3))
			s.Closed = true
			s.use(s.authored(shot(name, 9, held+`<shake/>`)))
			if s.run(5); s.Clipped > 0 {
				t.Errorf("%s with %s: %v", name, held, s.Summary)
			}
		}
	}
}
