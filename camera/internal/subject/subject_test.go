package subject_test

import (
	"math"
	"testing"

	pt "camon/camera/internal/probe/probetest"
	"camon/camera/internal/subject"
	"camon/geom"
	"camon/internal/calc"
)

const slip = 12 // m/s

func standing(feet geom.Vec) geom.Box { return pt.Person(feet, geom.Vec{}).Box }

// follow runs a track through some seconds of a box, over ground at a height, and calls a check after each tick.
func follow(seconds float64, at func(now float64) (box geom.Box, ground float64), check func(now float64, track *subject.Track)) *subject.Track {
	const headroom = 1.4
	track := new(subject.Track)
	for i := range int(math.Round(seconds/calc.Tick)) + 1 {
		now := float64(i) * calc.Tick
		box, ground := at(now)
		if track.Observe(subject.Sample{Whole: box, Part: box}, geom.TagRange{}, calc.Tick); i > 0 {
			track.Advance(1, slip)
			track.Settle(subject.Ground{Gap: max(box.Center.Y-box.Half.Y-ground, 0)}, headroom)
			check(now, track)
		}
	}
	return track
}

func TestANewSubjectsVelocityIsKnownAtOnce(t *testing.T) {
	follow(0.2, func(now float64) (geom.Box, float64) { return standing(geom.Vec{Z: 8 * now}), 0 }, func(_ float64, track *subject.Track) {
		pt.Near(t, "the speed", track.Velocity.Z, 8, 1e-6)
	})
}

func TestASmallChangeOfVelocityIsSmoothedAndALargeOneIsAJolt(t *testing.T) {
	for speed, jolt := range map[float64]float64{5: 0, 30: 30} {
		track := follow(1+calc.Tick, func(now float64) (geom.Box, float64) { return standing(geom.Vec{X: speed * max(now-1, 0)}), 0 }, func(float64, *subject.Track) {})
		pt.Near(t, "the jolt", track.Jolt.X, jolt, 1e-6)
		pt.Between(t, "the speed after a tick", track.Velocity.X, max(jolt-1e-6, speed/10), max(jolt+1e-6, speed/3))
	}
}

func TestATickBetweenTwoUpdatesIsInterpolated(t *testing.T) {
	var track subject.Track
	for _, x := range []float64{0, 1} {
		box := standing(geom.Vec{X: x})
		track.Observe(subject.Sample{Whole: box, Part: box}, geom.TagRange{}, 4*calc.Tick)
	}
	track.Advance(0.25, slip)
	pt.Near(t, "the place", track.Whole.Center.X, 0.25, 1e-9)
}

func TestATeleportIsAnOffsetAndNoVelocity(t *testing.T) {
	track := follow(1, func(now float64) (geom.Box, float64) { return standing(geom.Vec{Z: 3 * now}), 0 }, func(float64, *subject.Track) {})
	box := standing(geom.V(50, 7, 3+3*calc.Tick))
	jump := track.Observe(subject.Sample{Whole: box, Part: box}, geom.TagRange{}, calc.Tick)
	track.Advance(1, slip)
	pt.Near(t, "the error of the offset", jump.Dist(geom.V(50, 7, 0)), 0, 1e-6)
	pt.Near(t, "the error of the velocity", track.Velocity.Dist(geom.Vec{Z: 3}), 0, 1e-6)
	pt.Near(t, "the level", track.Steady().Center.Y, 7.9, 1e-6)
}

func TestTheLevelLeavesOutBobAndJumps(t *testing.T) {
	for name, c := range map[string]struct {
		height func(now float64) float64
		most   float64
	}{
		"a bob":  {func(now float64) float64 { return 0.025 * (1 - math.Cos(4*math.Pi*now)) }, 0.005},
		"a jump": {func(now float64) float64 { air := math.Mod(now, 1.5); return max(6.5*air-10*air*air, 0) }, 0.1},
	} {
		low, high := math.Inf(1), math.Inf(-1)
		follow(8, func(now float64) (geom.Box, float64) { return standing(geom.Vec{Y: c.height(now)}), 0 }, func(now float64, track *subject.Track) {
			if now > 5 {
				low, high = min(low, track.Height.SteadyY), max(high, track.Height.SteadyY)
			}
		})
		pt.Between(t, "in "+name+" the level's range", high-low, 0, c.most)
	}
}

func TestTheLevelDoesNotTrailAStairAndItsStepsAreNoRise(t *testing.T) {
	const riser, rate = 0.18, 5 // steps a second
	follow(10, func(now float64) (geom.Box, float64) {
		height := riser * math.Floor(rate*(now+calc.Tick/2))
		return standing(geom.Vec{Y: height}), height
	}, func(now float64, track *subject.Track) {
		if pt.Near(t, "the rise", track.Velocity.Y, 0, 1e-9); now > 9.9 {
			pt.Near(t, "the level over the slope", track.Height.SteadyY-0.9-riser*(rate*now-0.5), 0, 0.05)
		}
	})
}

func TestTheLevelKeepsUpWithAFall(t *testing.T) {
	follow(2, func(now float64) (geom.Box, float64) { return standing(geom.Vec{Y: -10 * now * now}), -1000 }, func(_ float64, track *subject.Track) {
		pt.Near(t, "the level over the subject", track.Height.SteadyY-track.Part.Center.Y, 0, 0.7)
	})
}

func TestGroundIsFoundWithItsVelocityAndFartherInAFall(t *testing.T) {
	level, stage := pt.New()
	stage.Put("Lift", pt.Block(9, 0, -1, 11, 1, 1), geom.Vec{Y: 2})
	ground := func(feet geom.Vec, rise float64) subject.Ground {
		track := subject.Track{Sample: subject.Sample{Whole: standing(feet)}, Velocity: geom.Vec{Y: rise}}
		return track.FindGround(level)
	}
	if lift := ground(geom.V(10, 1.5, 0), 0); math.Abs(lift.Gap-0.5) > 1e-6 || lift.Platform != (geom.Vec{Y: 2}) {
		t.Errorf("over a lift: %+v", lift)
	}
	if hovering, falling := ground(geom.Vec{Y: 12}, 0), ground(geom.Vec{Y: 12}, -20); !math.IsInf(hovering.Gap, 1) || math.Abs(falling.Gap-12) > 1e-6 {
		t.Errorf("hovering: %+v; falling: %+v", hovering, falling)
	}
}

func TestABallFacesItsCourseAndAPersonHisFront(t *testing.T) {
	const course = 0.7
	ball := follow(2, func(now float64) (geom.Box, float64) {
		return geom.Box{Center: geom.Heading(course).Mul(3 * now), Half: geom.V(0.5, 0.5, 0.5), Rotation: geom.AxisAngle(geom.Heading(course+math.Pi/2), 6*now)}, -0.5
	}, func(now float64, track *subject.Track) {
		if now > 0.5 {
			pt.Near(t, "the ball's yaw", track.Facing.Yaw, course, 1e-6)
		}
	})
	pt.Near(t, "the tilt of its steady box", ball.Steady().Rotation.Rotate(geom.Up()).Angle(geom.Up()), 0, 1e-6)
	person := follow(1, func(now float64) (geom.Box, float64) {
		return geom.StandingBox(geom.Heading(course).Mul(3*now), geom.V(0.6, 1.8, 0.4), 2*now), 0
	}, func(float64, *subject.Track) {})
	if f := person.Facing; f.Tumbling || math.Abs(f.Yaw-2)+math.Abs(f.Spin-2)+math.Abs(f.Course-course) > 1e-3 {
		t.Errorf("a person who turns as he walks: %+v", f)
	}
}

func TestTheLevelComesDownWithAJumpThatItHadToFollow(t *testing.T) {
	const height = 3.0
	follow(2.1, func(now float64) (geom.Box, float64) {
		air := max(now-1, 0)
		return standing(geom.Vec{Y: max(math.Sqrt(40*height)*air-10*air*air, 0)}), 0
	}, func(now float64, track *subject.Track) {
		if now > 2.09 {
			pt.Between(t, "on landing, the level over the subject", track.Height.SteadyY-track.Part.Center.Y, 0, 0.7)
		}
	})
}

func TestAPlaneThatLoopsAndAHeadThatBowsDoNotTumble(t *testing.T) {
	const pitching = 2.0 // radians a second
	for name, place := range map[string]func(turn float64) geom.Vec{
		"a plane": func(turn float64) geom.Vec { return geom.V(0, 50-10*math.Cos(turn), 10*math.Sin(turn)) },
		"a head":  func(float64) geom.Vec { return geom.Vec{Y: 50} },
	} {
		follow(0.7, func(now float64) (geom.Box, float64) {
			return geom.Box{Center: place(pitching * now), Half: geom.V(1, 0.4, 1), Rotation: geom.AxisAngle(geom.V(-1, 0, 0), pitching*now)}, 0
		}, func(now float64, track *subject.Track) {
			if track.Facing.Tumbling {
				t.Fatalf("%s tumbles after %.2f s", name, now)
			}
		})
	}
}
