package apf_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"

	"camon/apf"
	"camon/camera"
	"camon/geom"
	"camon/internal/alloctest"
	"camon/internal/seeded"
)

var rightProfile = profileOf(apf.Subject{Name: "A", Visibility: whole, ProjectionSize: size(0.6), ViewAngle: angle(100, 45)})

// walledIn returns a yard round the origin whose only door faces away from +X.
func walledIn() *geom.BVH {
	var triangles []geom.Triangle
	for _, wall := range [][2]geom.Vec{
		{geom.V(0, -1, 0), geom.V(100, 1, 100)}, {geom.V(0, 4, 0), geom.V(12, 0.3, 12)},
		{geom.V(6, 0, 0), geom.V(0.3, 4, 12)}, {geom.V(-6, 0, 1), geom.V(0.3, 4, 10)},
		{geom.V(0, 0, 6), geom.V(12, 4, 0.3)}, {geom.V(0, 0, -6), geom.V(12, 4, 0.3)},
	} {
		triangles = append(triangles, geom.StandingBox(wall[0], wall[1], 0).Triangles()...)
	}
	return geom.NewBVH(triangles)
}

var outsideTheYard = camera.Pose{Eye: geom.V(12, 2, 0), Look: geom.V(0, 1, 0)}

func TestAnUpdateAllocatesNothing(t *testing.T) {
	pair := profileOf(rightProfile.Subjects[0], apf.Subject{
		Name: "B", Visibility: whole, ScreenPosition: &apf.ScreenPosition{X: 0.7, Y: 0.5},
		Distance: &apf.Range{Max: 9}, Height: &apf.Range{Max: 3}, Relations: []apf.Relation{{Side: apf.RightOf, Other: "A"}},
	})
	for _, profile := range []apf.Profile{rightProfile, pair} {
		s := newShootIn(t, walledIn(), profile, person(0, 0, 0), person(2, 1, 0))
		searched, routed := false, false
		allocations := alloctest.Least(func() {
			s.cam.Place(outsideTheYard)
			for tick := range 900 {
				s.cam.Update(frame, camera.Input{OrbitRight: float64(tick / 800 * 40)})
				status := s.cam.Status()
				searched, routed = searched || status.Searching, routed || len(status.Route) > 0
			}
		})
		if allocations > 0 || !searched || !routed {
			t.Errorf("%d subjects: %v allocations; searched %v, routed %v", len(profile.Subjects), allocations, searched, routed)
		}
	}
}

// Run under -race, this shows too that filming changes nothing in the world.
func TestControllersShareAWorldAndRepeatExactly(t *testing.T) {
	stage := newShootIn(t, walledIn(), rightProfile, person(0, 0, 0), person(-3, -3, 0)).Stage
	tracks := make([][]camera.Pose, 4)
	var group sync.WaitGroup
	for i := range tracks {
		cam, err := apf.New(stage, rightProfile)
		if err != nil {
			t.Fatal(err)
		}
		group.Go(func() {
			cam.Place(outsideTheYard)
			for range 600 {
				tracks[i] = append(tracks[i], cam.Update(frame, camera.Input{}))
			}
		})
	}
	group.Wait()
	for i, track := range tracks {
		if !slices.Equal(track, tracks[0]) || math.Abs(track[len(track)-1].Eye.X) > 6 {
			t.Errorf("controller %d went its own way, or never got in: it ends at %.2f", i, track[len(track)-1].Eye)
		}
	}
}

func TestTheUserGrabsItWhileItConverges(t *testing.T) {
	random := seeded.Rand(seeded.First())
	either := func(most float64) float64 { return most * (2*random.Float64() - 1) }
	for range 30 {
		s := newShoot(t, rightProfile, person(0, 0, 0))
		s.cam.Place(camera.Pose{Eye: geom.Direction(either(math.Pi), 0.2).Mul(12), Look: geom.V(0, 1, 0)})
		s.run(0.3+random.Float64(), camera.Input{})
		grab := camera.Input{OrbitRight: math.Copysign(90, either(1)), OrbitUp: either(40), TurnRight: either(60), TurnUp: either(60), Dolly: either(2)}
		s.run(0.7, grab)
		for range 60 {
			before := s.pose.Look.Sub(s.pose.Eye).Yaw()
			if s.step(grab); geom.WrapAngle(s.pose.Look.Sub(s.pose.Eye).Yaw()-before)*grab.OrbitRight <= 0 || s.picture("A").inFrame < 0.5 {
				t.Fatalf("under %+v it turned against the user, or lost the subject: %+.2f from %.2f", grab, s.picture("A"), s.pose.Eye)
			}
		}
		s.run(8, camera.Input{})
		s.wantAllMet()
		s.wantSmooth()
	}
}

func TestSpeedAndIterationsSetThePace(t *testing.T) {
	secondsToArrive := func(speed float64, iterations int) float64 {
		profile := rightProfile
		profile.Speed, profile.Iterations = speed, iterations
		s := newShoot(t, profile, person(0, 0, 0))
		s.cam.Place(camera.Pose{Eye: geom.V(-3, 2, 2), Look: geom.V(0, 1, 0)})
		for s.step(camera.Input{}); s.angleOff("A", 100, 45) > 2 && s.take.Seconds < 30; {
			s.step(camera.Input{})
		}
		return s.take.Seconds
	}
	usual := secondsToArrive(1, 1)
	slow, fast, iterated := secondsToArrive(0.5, 1)/usual, secondsToArrive(2, 1)/usual, secondsToArrive(1, 2)/usual
	if slow < 1.7 || slow > 2.6 || fast > 0.65 || math.Abs(iterated-fast) > 0.05 {
		t.Errorf("half the speed takes %.2f times as long, twice the speed %.2f, and two iterations %.2f", slow, fast, iterated)
	}
}

func TestAProfileIsCopiedAndABadOneChangesNothing(t *testing.T) {
	mine := profileOf(apf.Subject{Name: "A", ProjectionSize: size(0.5)})
	s := newShoot(t, mine, person(0, 0, 0))
	mine.Subjects[0].ProjectionSize.Size = math.NaN()
	s.cam.Profile().Subjects[0].ProjectionSize.Size = 2
	if err := s.cam.SetProfile(mine); err == nil {
		t.Error("a size of NaN was taken")
	}
	s.run(1, camera.Input{})
	s.want("size", s.picture("A").size, 0.5, 0.01)
}

func TestValidateNamesEachFault(t *testing.T) {
	for want, profile := range map[string]apf.Profile{
		"the number of subjects is 0":           {},
		"field of view is 200":                  {Lens: camera.Lens{FOV: 200}, Subjects: rightProfile.Subjects},
		"iterations is -1":                      {Iterations: -1, Subjects: rightProfile.Subjects},
		"it has no name":                        profileOf(apf.Subject{}),
		`subject "A": part is 9`:                profileOf(apf.Subject{Name: "A", Part: 9}),
		"importance is NaN":                     profileOf(apf.Subject{Name: "A", Importance: math.NaN()}),
		"projection size is 0, and must be":     profileOf(apf.Subject{Name: "A", ProjectionSize: size(0)}),
		"vertical angle is 91":                  profileOf(apf.Subject{Name: "A", ViewAngle: angle(0, 91)}),
		"no distance is from 3 to 2":            profileOf(apf.Subject{Name: "A", Distance: &apf.Range{Min: 3, Max: 2}}),
		`names "B", which is not another`:       profileOf(apf.Subject{Name: "A", Relations: []apf.Relation{{Other: "B"}}}),
		"the tolerance of visibility is -1":     profileOf(apf.Subject{Name: "A", Visibility: &apf.Visibility{Strength: apf.Strength{Tolerance: -1}}}),
		"the weight of screen position is +Inf": profileOf(apf.Subject{Name: "A", ScreenPosition: &apf.ScreenPosition{Strength: apf.Strength{Weight: math.Inf(1)}}}),
	} {
		if _, err := apf.New(camera.NewStage(nil), profile); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// Any mix of constraints, however much they contradict each other, among walls and under a user's hand.
func TestNoValidProfileClipsOrGivesNaN(t *testing.T) {
	level := walledIn()
	for _, seed := range seeded.Seeds(150) {
		random := seeded.Rand(seed)
		s := newShootIn(t, level, anyProfile(random), person(0, 0, 0), person(2, 1, 90), person(-3, 2, 200))
		for range 4 {
			s.run(1, camera.Input{OrbitRight: 100 * random.NormFloat64(), OrbitUp: 50 * random.NormFloat64(), Dolly: random.NormFloat64()})
			s.run(1, camera.Input{})
		}
		if s.take.Clipped > 0 {
			t.Errorf("seed %d: %v", seed, s.take.Summary)
		}
	}
}

func anyProfile(random *rand.Rand) apf.Profile {
	between := func(low, high float64) float64 { return low + (high-low)*random.Float64() }
	maybe := func() bool { return random.IntN(2) == 0 }
	profile := apf.Profile{Lens: camera.Lens{FOV: between(10, 120)}, Speed: between(0.2, 3), Subjects: make([]apf.Subject, 1+random.IntN(3))}
	for i := range profile.Subjects {
		s := &profile.Subjects[i]
		s.Name, s.Part, s.Importance = string(rune('A'+i)), apf.Part(random.IntN(5)), math.Exp(between(-3, 3))
		if maybe() {
			s.Visibility = &apf.Visibility{Fraction: float64(random.IntN(5)) / 4}
		}
		if maybe() {
			s.ProjectionSize = size(math.Exp(between(-4, 2)))
		}
		if maybe() {
			s.ViewAngle = angle(between(-360, 360), between(-90, 90))
		}
		if maybe() {
			s.ScreenPosition = &apf.ScreenPosition{X: random.Float64(), Y: random.Float64(), Lead: between(0, 0.5)}
		}
		if maybe() {
			s.Distance = &apf.Range{Min: between(0, 5), Max: between(5, 10)}
		}
		if maybe() {
			s.Height = &apf.Range{Min: between(-3, 2), Max: between(2, 10)}
		}
		if i > 0 && maybe() {
			s.Relations = []apf.Relation{{Side: apf.Side(random.IntN(3)), Other: "A"}}
		}
	}
	return profile
}
