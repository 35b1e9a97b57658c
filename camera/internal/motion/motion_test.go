package motion_test

import (
	"math"
	"testing"

	"camon/camera/internal/motion"
	"camon/camera/internal/probe"
	pt "camon/camera/internal/probe/probetest"
	"camon/geom"
	"camon/internal/calc"
)

const (
	own  = 24.0 // m/s²
	jolt = 60.0
)

var (
	pace = motion.Pace{Rate: 3.4, Nod: 1, Speed: 16, Braking: 0.7 * own, Holding: own, Orbit: 2.3, Yaw: 2.3, Zoom: 2.2}
	wall = pt.Block(-50, 0, 10, 50, 5, 10.2)
)

// trip is an eye in a level, and the worst that it has done.
type trip struct {
	motion.Mover
	level            *probe.Level
	hardest, fastest float64
}

func start(level *probe.Level, at geom.Vec) *trip {
	t := &trip{level: level}
	t.Reserve(1)
	t.At = at
	return t
}

// run moves for some seconds. Before each tick a function fills in the course.
func (t *trip) run(seconds float64, steer func(now float64, c *motion.Course)) {
	for i := range int(math.Round(seconds / calc.Tick)) {
		course := motion.Course{Acceleration: own, Steps: 1, Floor: math.Inf(-1)}
		steer(float64(i+1)*calc.Tick, &course)
		before := t.Velocity
		t.Move(t.level, &course)
		t.hardest, t.fastest = max(t.hardest, t.Velocity.Dist(before)/calc.Tick), max(t.fastest, t.Velocity.Len())
	}
}

func (t *trip) straightTo(goal geom.Vec) motion.Field {
	return motion.Straight(goal.Sub(t.At), geom.Vec{}, pace)
}

func TestRK4IsOfTheFourthOrder(t *testing.T) {
	miss := func(steps int) float64 {
		x, v, h := geom.Vec{X: 1}, geom.Vec{}, 1/float64(steps)
		for i := range steps {
			x, v = motion.RK4(x, v, float64(i)*h, h, func(x, _ geom.Vec, t float64) geom.Vec { return geom.Vec{X: t - x.X} })
		}
		return math.Abs(x.X - (math.Cos(1) - math.Sin(1) + 1))
	}
	pt.Between(t, "the gain from halving the step", miss(8)/miss(16), 13, 19)
}

func TestAStraightFieldArrivesWithinItsLimitsAndDoesNotOvershoot(t *testing.T) {
	level, _ := pt.New()
	eye, goal := start(level, geom.V(0, 2, 0)), geom.V(40, 2, 0)
	eye.run(7, func(_ float64, c *motion.Course) {
		c.Field = eye.straightTo(goal)
		pt.Between(t, "x", eye.At.X, 0, goal.X+1e-3)
	})
	pt.Near(t, "the way left", eye.At.Dist(goal), 0, 1e-3)
	pt.Near(t, "the top speed", eye.fastest, pace.Speed, 0.1)
	pt.Near(t, "the top acceleration", eye.hardest, own, 0.01)
}

func TestARoundFieldKeepsItsDistanceAndItsPitch(t *testing.T) {
	level, _ := pt.New()
	pivot, goal := geom.Vec{Y: 1}, geom.Orbit{Yaw: 3, Pitch: 0.3, Distance: 6}
	eye := start(level, pivot.Add(geom.Orbit{Pitch: 0.3, Distance: 6}.Offset()))
	eye.run(5, func(_ float64, c *motion.Course) {
		at := geom.OrbitOf(eye.At.Sub(pivot))
		c.Field = motion.Round(at, goal, geom.Vec{}, geom.Vec{}, pace)
		if math.Abs(at.Distance-6) > 0.35 || math.Abs(at.Pitch-0.3) > 0.05 {
			t.Fatalf("strays to %+v", at)
		}
	})
	pt.Near(t, "the way left", eye.At.Dist(pivot.Add(goal.Offset())), 0, 0.01)
}

func TestNodSlowsThePitchAlone(t *testing.T) {
	own := func(nod float64) geom.Vec {
		p := pace
		p.Nod = nod
		return motion.Round(geom.Orbit{Distance: 4}, geom.Orbit{Yaw: 0.1, Pitch: 0.1, Distance: 4}, geom.Vec{}, geom.Vec{}, p).Own
	}
	pt.Near(t, "the share of the rise", own(0.5).Y/own(1).Y, 0.5, 1e-6)
	pt.Near(t, "the share of the turn", own(0.5).X/own(1).X, 1, 1e-6)
}

func TestAnEyeThatIsSentThroughAWallStopsSoftlyAtItsClearance(t *testing.T) {
	for travelling, gap := range map[bool]float64{false: pt.Clearance, true: pt.PassageRadius} {
		level, _ := pt.New(wall)
		eye := start(level, geom.V(0, 2, -20))
		eye.run(7, func(_ float64, c *motion.Course) {
			c.Field, c.Travelling = eye.straightTo(geom.V(0, 2, 30)), travelling
		})
		pt.Near(t, "the gap", 10-eye.At.Z, gap, 0.005)
		pt.Between(t, "the top acceleration", eye.hardest, 0, jolt)
	}
}

func TestAnEyeThatIsPressedIntoACornerKeepsClearOfBothWalls(t *testing.T) {
	level, _ := pt.New(wall, pt.Block(2, 0, -50, 2.2, 5, 10))
	eye := start(level, geom.V(0, 2, 5))
	eye.run(5, func(_ float64, c *motion.Course) { c.Field = eye.straightTo(geom.V(4, 2, 14)) })
	eye.run(2, func(_ float64, c *motion.Course) {
		c.Field = eye.straightTo(geom.V(4, 2, 14))
		pt.Near(t, "the error", eye.At.Dist(geom.V(2-pt.Clearance, 2, 10-pt.Clearance)), 0, 0.01)
	})
}

func TestTheGuardStopsAnEyeThatNoBarrierCould(t *testing.T) {
	level, _ := pt.New(wall)
	eye := start(level, geom.V(0, 2, 9))
	eye.Velocity = geom.V(30, 0, 200)
	eye.run(calc.Tick, func(_ float64, c *motion.Course) { c.Field = eye.straightTo(eye.At) })
	pt.Near(t, "the gap", 10-eye.At.Z, pt.CollisionRadius, 0.01)
	pt.Near(t, "the way slid along the wall", eye.At.X, 30*calc.Tick, 0.02)
	pt.Near(t, "the speed into it", eye.Velocity.Z, 0, 1e-6)
}

func TestBoundsAndAFloorAreMetSoftly(t *testing.T) {
	level, _ := pt.New()
	eye := start(level, geom.V(0, 30, 0))
	eye.run(5, func(_ float64, c *motion.Course) {
		c.Field, c.Floor, c.Bounds = eye.straightTo(geom.V(40, 1, 0)), 20, pt.Block(-9, 0, -9, 9, 40, 9)
	})
	pt.Near(t, "x", eye.At.X, 9, 0.001)
	pt.Near(t, "the height", eye.At.Y, 20, 0.15) // a floor is only foreseen, and nothing pushes back
	pt.Between(t, "the top acceleration", eye.hardest, 0, jolt)
}

func TestAWalkerLiftsTheEyeOverHimAndCannotPinItToAWall(t *testing.T) {
	level, stage := pt.New(wall)
	home := geom.V(0, 1.5, 8.5)
	eye := start(level, home)
	eye.run(3.1, func(now float64, c *motion.Course) {
		if c.Field = eye.straightTo(home); level.Touches(eye.At) {
			t.Fatalf("caught at %.2f after %.2f s", eye.At, now)
		}
		walker := pt.Person(geom.Vec{Z: 5 + 1.5*now}, geom.Vec{Z: 1.5})
		stage.Put("Walker", walker.Box, walker.Velocity)
	})
	pt.Between(t, "the height", eye.At.Y, 1.8+pt.CollisionRadius, 3)
}

func TestTheEyeSwingsBeforeAnEdgeHidesItsSubject(t *testing.T) {
	hidden := func(watching bool) (ticks int) {
		level, _ := pt.New(pt.Block(1, 0, -2, 30, 5, 0)) // he walks behind this
		eye := start(level, geom.V(-1, 1.5, -3))
		eye.run(3, func(now float64, c *motion.Course) {
			hero := pt.Person(geom.V(2*now-1, 0, 1), geom.Vec{X: 2})
			if c.Field = eye.straightTo(geom.V(-1, 1.5, -3)); watching {
				c.Watched, c.Reach = []probe.Target{*hero}, 2
			}
			if level.Hides(eye.At, hero.Box.Center) {
				ticks++
			}
		})
		pt.Between(t, "the top acceleration", eye.hardest, 0, jolt)
		return ticks
	}
	if with, without := hidden(true), hidden(false); with > 0 || without < 60 {
		t.Errorf("hidden for %d ticks, and for %d if it does not watch", with, without)
	}
}

func TestAStillLineOfSightIsLeftAloneHoweverNearAnEdge(t *testing.T) {
	level, _ := pt.New(pt.Block(0.1, 0, 2, 5, 5, 2.2))
	home := geom.V(0, 0.9, 4)
	eye := start(level, home)
	eye.run(1, func(_ float64, c *motion.Course) {
		c.Field, c.Watched = eye.straightTo(home), []probe.Target{*pt.Person(geom.Vec{}, geom.Vec{})}
	})
	pt.Near(t, "the move", eye.At.Dist(home), 0, 1e-9)
}

func TestASprintIsRememberedForSomeSeconds(t *testing.T) {
	level, _ := pt.New()
	eye := start(level, geom.V(0, 2, 0))
	after := func(speed, seconds float64) float64 {
		eye.run(seconds, func(_ float64, c *motion.Course) { c.Field = motion.Straight(geom.Vec{}, geom.Vec{X: speed}, pace) })
		return eye.Sprint()
	}
	pt.Near(t, "after a run, the sprint", after(4, 1), 0, 0)
	pt.Near(t, "in a sprint, it", after(7, 1), 1, 0)
	pt.Near(t, "after a second's stop, it", after(0, 1), 1, 0)
	pt.Near(t, "after a long stop, it", after(0, 4), 0, 0)
}

func TestAFrameThatSpeedsUpHardIsKeptUpWith(t *testing.T) {
	const surge = 35.0 // m/s², which is more than the eye's own
	level, _ := pt.New()
	eye := start(level, geom.V(0, 2, 0))
	eye.run(1.5, func(now float64, c *motion.Course) {
		way := geom.V(surge*(now-calc.Tick)*now/2, 2, 0).Sub(eye.At)
		c.Field = motion.Straight(way, geom.Vec{X: surge * now}, pace)
		pt.Near(t, "the lag", way.X, 0, 0.6)
	})
}

func TestAJoltPassesOnlyWhatTheEyeLacks(t *testing.T) {
	for has, want := range map[float64]float64{0: 30, 20: 30, 40: 40, -10: 20} {
		eye := motion.Eye{Velocity: geom.Vec{X: has}}
		eye.Jolt(geom.Vec{X: 30}, geom.Vec{X: 30})
		pt.Near(t, "the speed", eye.Velocity.X, want, 1e-9)
	}
}

func TestOnlyAFastFrameCurves(t *testing.T) {
	for speed, want := range map[float64]float64{4: 0, 40: 0.5} {
		eye := motion.Eye{Carry: geom.Vec{Z: speed}, Surge: geom.Vec{X: 0.5 * speed}}
		pt.Near(t, "the rate of the bend", eye.Curving().Y, want, 1e-9)
	}
}

func TestAnEyeThatIsPutBesideAWallKeepsOnlyASpeedThatItCanLose(t *testing.T) {
	level, _ := pt.New(wall)
	eye := motion.Eye{At: geom.V(0, 2, 9.7), Velocity: geom.V(5, 0, 12)}
	eye.Settle(level)
	pt.Between(t, "the speed into the wall", eye.Velocity.Z, 0, math.Sqrt(2*jolt*(0.3-pt.CollisionRadius)))
	pt.Near(t, "the speed along it", eye.Velocity.X, 5, 1e-6)
}

func TestAnEyeThatIsThrownAtAWallBrakesForItWhereverItIsSent(t *testing.T) {
	level, _ := pt.New(wall)
	eye := start(level, geom.V(0, 2, 6.5))
	eye.Velocity = geom.Vec{Z: 16}
	eye.run(1, func(_ float64, c *motion.Course) { c.Field = eye.straightTo(geom.V(-40, 2, 6.5)) })
	pt.Between(t, "the top acceleration", eye.hardest, 0, jolt)
}

func TestFromAfarTheEyeComesInBeforeItGoesRound(t *testing.T) {
	own := motion.Round(geom.Orbit{Distance: 40}, geom.Orbit{Yaw: 3, Distance: 4}, geom.Vec{}, geom.Vec{}, pace).Own
	pt.Between(t, "the speed across ÷ the speed inwards", own.X/-own.Z, 0, 0.3)
}

func TestWhatHasComeIntoTheGuardsSpherePushesTheEyeOutAtOnce(t *testing.T) {
	level, _ := pt.New(wall)
	eye := start(level, geom.V(0, 2, 10-pt.CollisionRadius/2))
	eye.run(calc.Tick, func(_ float64, c *motion.Course) { c.Field = eye.straightTo(eye.At) })
	pt.Near(t, "the gap", 10-eye.At.Z, pt.CollisionRadius, 0.01)
}

func TestTheEyeKeepsClearOfASubjectAndWiderOfOneWhoWalks(t *testing.T) {
	gap := func(velocity geom.Vec) float64 {
		level, _ := pt.New()
		eye, body := start(level, geom.V(0, 1, -3)), motion.Body{Box: pt.Block(-50, 0, 0, 50, 2, 1), Velocity: velocity}
		eye.run(4, func(_ float64, c *motion.Course) {
			c.Field, c.Bodies = eye.straightTo(geom.V(0, 1, 0.5)), []motion.Body{body}
		})
		return -eye.At.Z
	}
	pt.Near(t, "the gap to one who stands", gap(geom.Vec{}), pt.Clearance, 0.005)
	pt.Between(t, "the gap to one who walks past", gap(geom.Vec{X: 1}), pt.Clearance+0.1, 0.5)
}

func TestTheFacesOfTheBoundsAreNotRunInto(t *testing.T) {
	level, _ := pt.New()
	eye := start(level, geom.V(0, 3, 0))
	eye.run(3, func(_ float64, c *motion.Course) {
		c.Field, c.Bounds = eye.straightTo(geom.V(40, 3, 0)), pt.Block(-9, 0, -9, 9, 9, 9)
	})
	pt.Near(t, "the speed that is left", eye.Velocity.Len(), 0, 0.01)
}
