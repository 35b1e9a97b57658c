package tour_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"camon/camera"
	"camon/geom"
	"camon/internal/score"
	"camon/tour"
	"camon/tour/internal/testlevel"
)

// take sums up a played tour.
type take struct {
	hidden, clipped, jolts int
	offAxis, offRange      float64 // means, in degrees from behind and metres from the wanted distance
	swing, turn            float64 // totals, in degrees round the guide and of the view
	roughest               float64 // the eye's greatest acceleration, in m/s²
}

func film(s site, planned *tour.Tour, hand func(time float64) camera.Input) (k take) {
	player := planned.Play(s.walls)
	last := player.Update(0, camera.Input{})
	var velocity, offset geom.Vec
	judge := score.Take{World: camera.NewStage(nil)}
	for !player.Done() {
		in := hand(player.Time())
		pose := player.Update(frame, in)
		guide := planned.Guide(player.Time())
		chest, now := guide.Feet.Add(geom.Up()), pose.Eye.Sub(last.Eye).Mul(1/frame)
		if _, hidden := s.walls.Cast(pose.Eye, chest, geom.Filter{}); hidden {
			k.hidden++
		}
		_, touches := s.walls.Nearest(pose.Eye, 0.115, geom.Filter{})
		if _, crossed := s.walls.Cast(last.Eye, pose.Eye, geom.Filter{}); crossed || touches || !pose.Eye.Finite() {
			k.clipped++
		}
		k.roughest = max(k.roughest, now.Dist(velocity)/frame)
		if judge.Steered = in != (camera.Input{}); judge.Add(frame, pose).Jolt {
			k.jolts++
		}
		share, toEye := frame/planned.Duration(), pose.Eye.Sub(chest)
		k.offAxis += share * toEye.Flat().Angle(geom.Heading(guide.Yaw*geom.Degree).Mul(-1)) / geom.Degree
		k.offRange += share * math.Abs(toEye.Len()-3.3)
		k.swing += toEye.Angle(offset) / geom.Degree
		k.turn += pose.Look.Sub(pose.Eye).Angle(last.Look.Sub(last.Eye)) / geom.Degree
		last, velocity, offset = pose, now, toEye
	}
	return k
}

func handsOff(float64) camera.Input { return camera.Input{} }

func TestPlannedCameraNeverLosesClipsOrJolts(t *testing.T) {
	for name, c := range map[string]struct {
		level testlevel.Level
		stops []geom.Vec
	}{
		"forest":        {testlevel.Forest(30, 30, 1), []geom.Vec{{X: 4, Z: 4}, {X: 25, Z: 6}, {X: 8, Z: 22}, {X: 26, Z: 27}}},
		"doubling back": {testlevel.Corridors(4), []geom.Vec{{X: 6, Z: 3.6}, {X: 1, Z: 1}, {X: 1, Z: 8.6}}},
		"up stairs":     {testlevel.Hall(), []geom.Vec{{X: 6, Z: 12}, {X: 6, Y: testlevel.Gallery, Z: 12}}},
		"down stairs":   {testlevel.Hall(), []geom.Vec{{X: 6, Y: testlevel.Gallery, Z: 12}, {X: 6, Z: 12}}},
	} {
		s := survey(t, c.level)
		planned := s.tour(t, request(tour.Settings{}, c.stops[0], c.stops[1:]...))
		if k := film(s, planned, handsOff); k.hidden+k.clipped+k.jolts > 0 || k.offAxis > 45 || k.offRange > 0.6 {
			t.Errorf("%s: %+v", name, k)
		}
	}
}

func TestOpensAtRestBehindTheGuideAtTheWantedSize(t *testing.T) {
	s := survey(t, testlevel.Yard(30, 10))
	for _, size := range []float64{0.25, 0.5} {
		settings := tour.DefaultSettings()
		settings.Camera.Size = size
		planned := s.tour(t, request(settings, geom.V(10, 0, 5), geom.V(25, 0, 5)))
		pose, view := planned.Pose(0), camera.Viewport{Width: 16.0 / 9, Height: 1}
		head, _ := pose.ToWindow(geom.V(9.8, 1.8, 5), view)
		heel, _ := pose.ToWindow(geom.V(9.8, 0, 5), view)
		if math.Abs((heel.Y-head.Y)/size-1) > 0.08 || math.Abs(pose.Eye.Z-5) > 0.01 || pose.Eye.X > 10 {
			t.Errorf("from %v the guide fills %.2f of the frame, want %g", pose.Eye, heel.Y-head.Y, size)
		}
		if moved := planned.Pose(frame).Eye.Dist(pose.Eye); moved > 1e-4 {
			t.Errorf("the eye moves %g m in the first frame", moved)
		}
	}
}

func TestEachWeightGetsWhatItAsks(t *testing.T) {
	s := survey(t, testlevel.Corridors(4))
	with := func(change func(*tour.Camera)) take {
		settings := tour.DefaultSettings()
		change(&settings.Camera)
		return film(s, s.tour(t, request(settings, geom.V(6, 0, 3.6), geom.V(3, 0, 1), geom.V(3, 0, 8.6))), handsOff)
	}
	usual := with(func(*tour.Camera) {})
	if k := with(func(c *tour.Camera) { c.TrackingWeight = 20 }); k.offAxis >= usual.offAxis {
		t.Errorf("tracking: %+v against %+v", k, usual)
	}
	if k := with(func(c *tour.Camera) { c.DistanceWeight = 20 }); k.offRange >= usual.offRange {
		t.Errorf("distance: %+v against %+v", k, usual)
	}
	if k := with(func(c *tour.Camera) { c.MovementWeight = 20 }); k.swing >= usual.swing {
		t.Errorf("movement: %+v against %+v", k, usual)
	}
	if k := with(func(c *tour.Camera) { c.LazyAngle = 20 }); k.turn >= 0.9*usual.turn || k.swing != usual.swing {
		t.Errorf("lazy angle: %+v against %+v", k, usual)
	}
}

func TestBestFirstBaselineKeepsTheGuideInSight(t *testing.T) {
	s, settings := survey(t, testlevel.Corridors(2)), tour.DefaultSettings()
	settings.Camera.Search = tour.BestFirst
	if k := film(s, s.tour(t, request(settings, geom.V(5, 0, 1), geom.V(2, 0, 3.6))), handsOff); k.hidden+k.clipped > 0 {
		t.Errorf("%+v", k)
	}
}

func TestLookingRoundEasesBack(t *testing.T) {
	s := survey(t, testlevel.Yard(40, 20))
	planned := s.tour(t, request(tour.Settings{}, geom.V(8, 0, 10), geom.V(34, 0, 10)))
	for name, in := range map[string]camera.Input{
		"orbit": {OrbitRight: 60}, "rise": {OrbitUp: 30}, "dolly": {Dolly: 0.5}, "pan": {TurnRight: 60}, "tilt": {TurnUp: 30},
	} {
		player, pose := planned.Play(s.walls), camera.Pose{}
		for player.Time() < 1 {
			pose = player.Update(frame, in)
		}
		plan := planned.Pose(player.Time())
		right, up, forward := plan.Axes()
		eye, look := pose.Eye.Sub(plan.Eye), pose.Look.Sub(plan.Look)
		if moved := map[string]float64{"orbit": eye.Dot(right), "rise": eye.Dot(up), "dolly": eye.Dot(forward), "pan": look.Dot(right), "tilt": look.Dot(up)}[name]; moved < 1 {
			t.Errorf("%s: moved %.2f m the way that was asked", name, moved)
		}
		for player.Time() < 8 {
			pose = player.Update(frame, camera.Input{})
		}
		if plan := planned.Pose(player.Time()); pose.Eye.Dist(plan.Eye)+pose.Look.Dist(plan.Look) > 0.01 {
			t.Errorf("%s: still at %+v, with the plan at %+v", name, pose, plan)
		}
	}
}

func TestLookingRoundNeitherClipsNorJolts(t *testing.T) {
	for name, level := range map[string]testlevel.Level{"corridors": testlevel.Corridors(4), "forest": testlevel.Forest(12, 10, 3)} {
		s, r := survey(t, level), rand.New(rand.NewPCG(1, 2))
		planned := s.tour(t, request(tour.Settings{}, geom.V(4, 0, 1), geom.V(11, 0, 1), geom.V(1, 0, 8.6), geom.V(11, 0, 8.6)))
		var in camera.Input
		k := film(s, planned, func(time float64) camera.Input {
			if r.IntN(60) == 0 {
				in = camera.Input{OrbitRight: r.NormFloat64() * 60, OrbitUp: r.NormFloat64() * 30, Dolly: r.NormFloat64() / 2}
			}
			if math.Mod(time, 10) > 4 {
				return camera.Input{}
			}
			return in
		})
		if k.clipped+k.hidden+k.jolts > 0 {
			t.Errorf("%s: %+v", name, k)
		}
	}
}

func TestPlayerIgnoresNonsenseAndAllocatesNothing(t *testing.T) {
	s := survey(t, testlevel.Yard(20, 10))
	planned := s.tour(t, request(tour.Settings{}, geom.V(6, 0, 5), geom.V(18, 0, 5)))
	player := planned.Play(s.walls)
	for _, dt := range []float64{math.NaN(), -1, math.Inf(1)} {
		if pose := player.Update(dt, camera.Input{TurnRight: math.Inf(1), TurnUp: math.NaN()}); !pose.Eye.Finite() || !pose.Look.Finite() {
			t.Errorf("dt %g gives %+v", dt, pose)
		}
	}
	if player.Time() != 0.25 {
		t.Errorf("played %g s", player.Time())
	}
	if n := testing.AllocsPerRun(100, func() {
		player.Update(frame, camera.Input{TurnRight: 20})
		planned.Guide(player.Time())
	}); n > 0 {
		t.Errorf("a frame allocates %g times", n)
	}
}

func TestStepsDoNotHideTheLegsOnTheWayDown(t *testing.T) {
	s := survey(t, testlevel.Hall())
	planned := s.tour(t, request(tour.Settings{}, geom.V(1, testlevel.Gallery, 12), geom.V(1, 0, 1)))
	for time := 0.0; time < planned.Duration(); time += 0.1 {
		shin := planned.Guide(time).Feet.Add(geom.V(0, 0.25, 0))
		if _, hidden := s.walls.Cast(planned.Pose(time).Eye, shin, geom.Filter{}); hidden {
			t.Fatalf("hidden at %.1f s", time)
		}
	}
}
