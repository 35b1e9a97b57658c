package cases_test

import (
	"math"
	"testing"

	"camon/camera"
	"camon/geom"
)

const gravity = 20.0 // m/s², as games have it

var following = []kind{field, chase, player}

func TestAJumpLeavesTheEyeOnTheGround(t *testing.T) {
	const height = 1.2
	each(t, following, func(t *testing.T, k kind) {
		s := newSet(t)
		s.path = func(now float64) (geom.Vec, float64) {
			air := math.Mod(max(now-3, 0), 1.5)
			return geom.V(0, max(math.Sqrt(2*gravity*height)*air-gravity*air*air/2, 0), 4*now), 0
		}
		s.start(k)
		s.run(2.9)
		var eye, nod spread
		s.run(8, func() {
			eye.add(geom.Vec{Y: s.pose.Eye.Y})
			nod.add(geom.Vec{Y: s.forward().Pitch() / geom.Degree})
		})
		atMost(t, "the eye's bob ÷ the jump", eye.size()/height, 0.3)
		atMost(t, "the nod in degrees", nod.size(), 5)
		s.wantSmooth()
		s.wantAlwaysSeen()
	})
}

func TestHighJumpsInARowNeitherSinkTheEyeNorThrowItUp(t *testing.T) {
	const height = 1.4
	s := newSet(t)
	s.path = func(now float64) (geom.Vec, float64) {
		air := math.Mod(max(now-3, 0), 1.5)
		return geom.V(0, max(math.Sqrt(2*gravity*height)*air-gravity*air*air/2, 0), 4*now), 0
	}
	s.use(controller(s.Stage, behind(0.5)))
	s.run(2.9)
	rest := s.pose.Eye.Y
	var nod spread
	s.run(8, func() {
		atMost(t, "how far the eye has sunk", rest-s.pose.Eye.Y, 0.1)
		nod.add(geom.Vec{Y: s.forward().Pitch() / geom.Degree})
	})
	atMost(t, "the nod in degrees", nod.size(), 7)
}

func TestAFallIsFollowedAndItsLandingForeseen(t *testing.T) {
	const height = 25.0
	each(t, []kind{field, chase}, func(t *testing.T, k kind) {
		s := newSet(t, block(-20, 0, -20, 20, height, 8))
		s.stand(geom.Vec{Y: height}, 0)
		s.path = func(now float64) (geom.Vec, float64) {
			air := max(now-8.3/4, 0)
			return geom.V(0, max(height-gravity*air*air/2, 0), 4*now), 0
		}
		s.play(k)
		s.run(7, func() {
			atMost(t, "the eye's way under 0.8 m", 0.8-s.pose.Eye.Y, 0)
			atMost(t, "the distance", s.offset().Len(), 9)
		})
		s.wantSmooth()
		s.wantAlwaysSeen()
	})
}

func TestAFallNeverTurnsThePlayersViewAndHeIsSoonWholeAgain(t *testing.T) {
	for _, height := range []float64{4, 12, 25} {
		s := newSet(t, block(-20, 0, -20, 20, height, 8))
		s.stand(geom.Vec{Y: height}, 0)
		s.path = func(now float64) (geom.Vec, float64) {
			air := max(now-8.3/4, 0)
			return geom.V(0, max(height-gravity*air*air/2, 0), 4*now), 0
		}
		s.play(player)
		view, turned, lowest := s.forward(), 0.0, height
		s.run(7, func() { turned, lowest = max(turned, s.forward().Angle(view)/geom.Degree), min(lowest, s.pose.Eye.Y) })
		atMost(t, "the degrees that the view turns", turned, 0.01)
		atLeast(t, "the eye's least height", lowest, 0.6)
		atMost(t, "the longest loss of sight", s.LongestLoss, 1) // by then he is an arm's length from the cliff
		about(t, "the cuts and clipped frames", float64(s.Cuts+s.Clipped), 0, 0)
	}
}

func TestADashAtTheCameraNeitherHitsNorLosesIt(t *testing.T) {
	each(t, following, func(t *testing.T, k kind) {
		for _, yaw := range []float64{90, 180, 195} {
			s := newSet(t)
			s.play(k)
			s.dash(geom.Heading(yaw*geom.Degree).Mul(20), 0)
			s.run(0.25)
			s.stand(s.feet, 0)
			s.run(2)
			s.wantClear()
			s.wantAlwaysSeen()
		}
	})
}

func TestADoorThatShutsIsSlippedThroughOrCutPast(t *testing.T) {
	each(t, append([]kind{pursuit}, following...), func(t *testing.T, k kind) {
		for _, seconds := range []float64{0.3, 1, 3} {
			s := newSet(t, block(-6, 0, 8, -1, 3, 8.2), block(1, 0, 8, 6, 3, 8.2), block(-6, 3, 8, 6, 3.2, 20),
				block(-6.2, 0, 8, -6, 3, 20), block(6, 0, 8, 6.2, 3, 20), block(-6, 0, 20, 6, 3, 20.2))
			s.play(k)
			s.walk(geom.V(0, 0, 3), 0)
			open := 1.0
			s.run(5.5, func() {
				was := open
				if s.feet.Z > 8.7 {
					open = max(open-frame/seconds, 0)
				}
				s.Put("Door", block(-1-2*open, 0, 8.05, 1-2*open, 3, 8.15), geom.V(2*(was-open)/frame, 0, 0))
			})
			s.wantSeenNow()
			// A view that is the player's cannot nod to a hero who is close, and his eye is reeled in before it is cut.
			loss, jolts := 0.2, 0
			if k.name == player.name {
				loss, jolts = 0.5, 4
			}
			atMost(t, "the longest loss of sight", s.LongestLoss, loss)
			if s.Clipped > 0 || s.Jolts > jolts || s.Cuts > 1 {
				t.Errorf("shut in %v s: %v", seconds, s.Summary)
			}
		}
	})
}

func TestGeometryThatAppearsRoundTheEyeIsLeftInThatFrame(t *testing.T) {
	each(t, append([]kind{player}, outside...), func(t *testing.T, k kind) {
		for _, half := range []float64{0.1, 0.5, 2} {
			for _, dt := range []float64{frame, 1.0 / 144} {
				s := newSet(t)
				s.Closed = true
				s.play(k)
				s.step(dt)
				rock := geom.Box{Center: s.pose.Eye.Add(geom.V(0.03, 0.02, 0)), Half: geom.V(half, half, half)}
				s.Put("Rock", rock, geom.Vec{})
				for range 30 {
					was := s.pose
					if s.step(dt); rock.Dist(s.pose.Eye) < 1.4*s.pose.Lens.Near || s.pose.Eye.Dist(was.Eye) > 0.3 && !s.pose.Cut {
						t.Fatalf("with a rock of %v m at %.0f fps the eye went from %.2f to %.2f, cut %v", 2*half, 1/dt, was.Eye, s.pose.Eye, s.pose.Cut)
					}
				}
			}
		}
	})
}

func TestAShotAKilometreAwayIsCutTo(t *testing.T) {
	each(t, []kind{field, chase, fixed, player, {name: "still"}}, func(t *testing.T, k kind) {
		s := newSet(t)
		director := s.direct(camera.Pose{Eye: geom.V(900, 5, 450)})
		var to camera.Driver = camera.Still{Eye: geom.V(0, 2, -4), Look: s.middle()}
		if k.make != nil {
			to = k.make(s.Stage, camera.Lens{})
		}
		director.Switch(to, camera.Move)
		s.run(0.1)
		atMost(t, "the distance", s.offset().Len(), 6)
		about(t, "the cuts", float64(s.Cuts), 1, 0)
	})
}

type kick struct{ degrees float64 }

func (k kick) Apply(pose camera.Pose, _ float64) camera.Pose { return pose.Zoom(-k.degrees) }

func TestTheShotDoesNotAnswerAKickOfTheLens(t *testing.T) {
	each(t, following, func(t *testing.T, k kind) {
		s := newSet(t)
		kicked := camera.WithEffects(s.Stage, s.play(k))
		s.use(kicked)
		before := s.pose
		kicked.List = append(kicked.List, kick{20})
		s.run(3)
		about(t, "the field of view", s.pose.Lens.FOV, before.Lens.FOV+20, 1e-9)
		atMost(t, "the eye's move", s.pose.Eye.Dist(before.Eye), 1e-3)
	})
}
