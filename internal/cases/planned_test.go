package cases_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"runtime"
	"slices"
	"testing"

	"camon/apf"
	"camon/camera"
	"camon/geom"
	"camon/internal/scenario"
	"camon/internal/score"
	"camon/internal/seeded"
)

// known returns a scenario as a take, and the stage that it plays on.
func known(t testing.TB, name string, seed uint64, seconds float64, terms ...apf.Term) (camera.Take, *camera.Stage) {
	t.Helper()
	s, err := scenario.New(name, seed, seconds)
	if err != nil {
		t.Fatal(err)
	}
	stage := camera.NewStage(s.Obstacles)
	s.Profile.Subjects[0].Name, s.Profile.Subjects[0].Terms = hero, terms
	return camera.Take{
		Ticks: s.Frames, Driver: func() (camera.Driver, error) { return apf.New(stage, s.Profile) },
		Play: func(tick int) camera.Input {
			stage.Put(hero, s.Actors[0].Box(tick), geom.Vec{})
			for _, other := range s.Actors[1:] {
				stage.Put(other.Name, other.Box(tick), geom.Vec{})
			}
			return camera.Input{}
		},
	}, stage
}

func planned(t testing.TB, take camera.Take) []camera.Pose {
	t.Helper()
	poses, err := camera.Plan(context.Background(), take)
	if err != nil {
		t.Fatal(err)
	}
	return poses
}

func filmedLive(t testing.TB, take camera.Take) []camera.Pose {
	t.Helper()
	take.Play(0)
	driver, err := take.Driver()
	if err != nil {
		t.Fatal(err)
	}
	poses := make([]camera.Pose, take.Ticks)
	for tick := range poses {
		poses[tick] = driver.Update(frame*float64(min(tick, 1)), take.Play(tick))
	}
	return poses
}

func judged(take camera.Take, stage *camera.Stage, poses []camera.Pose, wants ...score.Want) score.Summary {
	judge := score.Take{World: stage, Wants: wants}
	for tick := range take.Ticks {
		take.Play(tick)
		judge.Add(frame, poses[tick])
	}
	return judge.Summary
}

func TestAPlannedRunIsCalmerAndBetterPlacedThanALiveOneAndNeverClipsOrJolts(t *testing.T) {
	var angle, liveAngle float64
	aside := &score.Angle{Horizontal: 150, Vertical: 20}
	for suffix, wants := range map[string][]score.Want{
		"":   {{Name: hero, Angle: &score.Angle{Horizontal: 180, Vertical: 15}}},
		"-2": {{Name: hero, Angle: aside}, {Name: "Subject2", Angle: aside}},
	} {
		for _, name := range []string{"forest" + suffix, "house" + suffix, "maze" + suffix} {
			var all, live score.Summary
			for _, seed := range seeded.Seeds(3) {
				take, stage := known(t, name, seed, 15)
				got := judged(take, stage, planned(t, take), wants...)
				if got.Clipped+got.Jolts+got.Cuts > 0 || got.LongestLoss > 0.2*float64(len(wants)) {
					t.Errorf("%s, seed %d: %v", name, seed, got)
				}
				all.Merge(got)
				live.Merge(judged(take, stage, filmedLive(t, take), wants...))
			}
			atMost(t, "in the "+name+", the shake ÷ the live camera's", all.Shake()/live.Shake(), 0.5)
			angle, liveAngle = angle+all.AngleError(), liveAngle+live.AngleError()
		}
	}
	atMost(t, "the error in angle ÷ the live camera's", angle/liveAngle, 1)
}

// He weaves for 10 s, goes through a wall that no camera can follow him through, and weaves on.
func TestAPlaceThatNoPathPassesCostsOnlyTheSecondsRoundIt(t *testing.T) {
	const speed, second = 3.0, 60 // m/s; ticks
	stage := camera.NewStage(geom.NewBVH(block(-200, -200, 30, 200, 200, 30.2).Triangles()))
	take := camera.Take{
		Ticks: 24 * second, Driver: func() (camera.Driver, error) { return apf.New(stage, behind(0.4)) },
		Play: func(tick int) camera.Input {
			now := float64(tick) * frame
			stage.Put(hero, geom.StandingBox(geom.V(math.Sin(2*now), 0, speed*now), personSize, math.Atan2(2*math.Cos(2*now), speed)), geom.Vec{})
			return camera.Input{}
		},
	}
	poses, live := planned(t, take), filmedLive(t, take)
	for tick, pose := range poses {
		if (tick < 7*second || tick > 16*second) && pose.Eye == live[tick].Eye {
			t.Fatalf("tick %d is filmed live", tick)
		}
	}
	got, was := judged(take, stage, poses, score.Want{Name: hero}), judged(take, stage, live, score.Want{Name: hero})
	if got.Clipped > was.Clipped || got.Jolts > was.Jolts {
		t.Errorf("planned: %v\nlive: %v", got, was)
	}
}

func TestAPlanIsTheSameOnAnyNumberOfCores(t *testing.T) {
	take, _ := known(t, "house", 1, 5)
	one := planned(t, take)
	take.Concurrent = true
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(5))
	if !slices.Equal(one, planned(t, take)) {
		t.Error("five cores plan other poses than one")
	}
}

func TestAPlanHeedsAUsersTerms(t *testing.T) {
	take, stage := known(t, "open", 1, 8, atBearing(1), atDistance(8))
	poses := planned(t, take)
	take.Play(take.Ticks - 1)
	body, _ := stage.Subject(hero)
	offset := poses[take.Ticks-1].Eye.Sub(body.Box.Center)
	about(t, "the bearing", offset.Yaw(), 1, 0.15)
	about(t, "the logarithm of the distance", math.Log(offset.Len()/8), 0, 0.15)
}

func TestAPlanCanBeCancelledAndItsProgressOnlyRises(t *testing.T) {
	take, _ := known(t, "house", 1, 5)
	var heard []float64
	take.Progress = func(done float64) { heard = append(heard, done) }
	if planned(t, take); !slices.IsSorted(heard) || heard[len(heard)-1] < 0.9 || heard[len(heard)-1] > 1 {
		t.Errorf("the progress was %.2f", heard)
	}
	ctx, cancel := context.WithCancel(context.Background())
	take.Progress = func(float64) { cancel() }
	if _, err := camera.Plan(ctx, take); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	if _, err := camera.Plan(ctx, camera.Take{}); err == nil {
		t.Error("an empty take was planned")
	}
}

func TestEveryShippedCameraCanBePlanned(t *testing.T) {
	for _, k := range shippedKinds() {
		take, stage := known(t, "open", 1, 3)
		stage.Put(foe, geom.StandingBox(geom.V(30, 0, 30), personSize, 0), geom.Vec{})
		take.Driver = func() (camera.Driver, error) { return k.make(stage, camera.Lens{}), nil }
		for tick, pose := range planned(t, take) {
			if !pose.Eye.Finite() || !pose.Look.Finite() || pose.Eye == pose.Look {
				t.Fatalf("%s at tick %d: %+v", k.name, tick, pose)
			}
		}
	}
}

// The share of the film's length that planning takes, on one core. It is to be the same for both.
func BenchmarkPlan(b *testing.B) {
	for _, seconds := range []float64{60, 600} {
		b.Run(fmt.Sprint(seconds, "s"), func(b *testing.B) {
			take, _ := known(b, "house", 1, seconds)
			b.ReportAllocs()
			for b.Loop() {
				planned(b, take)
			}
			b.ReportMetric(100*b.Elapsed().Seconds()/float64(b.N)/seconds, "%-of-film")
		})
	}
}

func TestAShotThatStandsStillIsPlannedWhereItStands(t *testing.T) {
	stage := camera.NewStage(geom.NewBVH(block(-3, 0, -3, 0.5, 3, -2).Triangles()))
	stage.Put(hero, geom.StandingBox(geom.Vec{}, personSize, 0), geom.Vec{})
	poses := planned(t, camera.Take{
		Ticks: 60, Play: func(int) camera.Input { return camera.Input{} },
		Driver: func() (camera.Driver, error) { return apf.New(stage, behind(0.4)) },
	})
	about(t, "the way from the live camera", poses[0].Eye.Dist(controller(stage, behind(0.4)).Update(0, camera.Input{}).Eye), 0, 0)
}
