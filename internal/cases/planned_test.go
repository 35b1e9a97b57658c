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

func judged(take camera.Take, stage *camera.Stage, poseAt func(tick int) camera.Pose) score.Summary {
	judge := score.Take{World: stage, Wants: []score.Want{{Name: hero}}}
	for tick := range take.Ticks {
		take.Play(tick)
		judge.Add(frame, poseAt(tick))
	}
	return judge.Summary
}

func TestAPlannedRunIsFarCalmerThanALiveOneAndNeverClipsOrJolts(t *testing.T) {
	for _, name := range []string{"forest", "house", "maze"} {
		var shake, liveShake float64
		for _, seed := range seeded.Seeds(3) {
			take, stage := known(t, name, seed, 15)
			poses := planned(t, take)
			got := judged(take, stage, func(tick int) camera.Pose { return poses[tick] })
			if got.Clipped+got.Jolts+got.Cuts > 0 || got.LongestLoss > 0.2 {
				t.Errorf("%s, seed %d: %v", name, seed, got)
			}
			driver, _ := take.Driver()
			live := judged(take, stage, func(int) camera.Pose { return driver.Update(frame, camera.Input{}) })
			shake, liveShake = shake+got.Shake(), liveShake+live.Shake()
		}
		atMost(t, "in the "+name+", the shake ÷ the live camera's", shake/liveShake, 0.5)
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
