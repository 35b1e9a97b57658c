// Package film films a seeded level with several cameras, and writes down every pose exactly.
package film

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"

	"camon/camera"
	"camon/geom"
	"camon/profiles"
	"camon/tour"
)

const (
	seed   = 1
	frames = 900
)

// Lines returns a line for each frame of each film, which starts with the film's name.
func Lines(ctx context.Context) ([]string, error) {
	level := newLevel(rand.New(rand.NewPCG(seed, 0)))
	var lines []string
	for _, take := range []struct {
		name   string
		driver func(camera.World) (camera.Driver, error)
		played bool
	}{
		{"player", shipped("player"), true},
		{"two-shot", shipped("two-shot"), false},
		{"auto", shipped("auto"), false},
		{"sequence", sequence, false},
		{"tour", func(world camera.World) (camera.Driver, error) { return guidedTour(ctx, level, world) }, true},
	} {
		stage := camera.NewStage(geom.NewBVH(level))
		cast(stage, 0)
		driver, err := take.driver(stage)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", take.name, err)
		}
		poses := shoot(stage, driver, take.played)
		if status, ok := driver.(camera.Rig); ok && status.Status().Missing != "" || poses[0].Eye == poses[frames-1].Eye {
			return nil, fmt.Errorf("%s films nothing", take.name)
		}
		for frame, pose := range poses {
			// Go prints the shortest decimal that reads back as the same bits.
			lines = append(lines, fmt.Sprintf("%s %d %#v", take.name, frame, pose))
		}
	}
	return append(lines, functionLines()...), nil
}

// shoot runs a driver at an uneven frame rate, with a restless player's input or with none.
func shoot(stage *camera.Stage, driver camera.Driver, played bool) []camera.Pose {
	random := rand.New(rand.NewPCG(seed, 1))
	poses, now, in := make([]camera.Pose, frames), 0.0, camera.Input{}
	for frame := range poses {
		if played && frame%40 == 0 {
			if in = (camera.Input{}); frame%120 == 0 {
				in = camera.Input{TurnRight: within(random, 200), TurnUp: within(random, 40), Dolly: within(random, 0.5)}
			}
		}
		dt := 1 / (60 + within(random, 30))
		now += dt
		cast(stage, now)
		poses[frame] = driver.Update(dt, in)
	}
	return poses
}

func shipped(name string) func(camera.World) (camera.Driver, error) {
	return func(world camera.World) (camera.Driver, error) { return profiles.Shipped().Driver(name, world) }
}

// sequence blends through rigs and profiles, each shaken and knocked.
func sequence(world camera.World) (camera.Driver, error) {
	var shots []camera.Shot
	for _, name := range []string{"chase", "dolly-zoom", "pursuit", "over-the-shoulder", "crane", "follow"} {
		rig, err := profiles.Shipped().Driver(name, world)
		if err != nil {
			return nil, err
		}
		sway, knock := camera.Handheld(), camera.DefaultImpulse()
		knock.Push, knock.Start = geom.V(1, -1, 0), 1
		shots = append(shots, camera.Shot{Driver: camera.WithEffects(world, rig, &sway, &knock), Seconds: 2.5, MoveSeconds: float64(len(shots) % 2)})
	}
	return camera.NewSequence(world, shots), nil
}

func guidedTour(ctx context.Context, level []geom.Triangle, walls geom.Obstacles) (camera.Driver, error) {
	plan, err := tour.NewPlan(ctx, level, tour.PlanSettings{})
	if err != nil {
		return nil, err
	}
	planned, err := tour.New(ctx, plan, geom.NewBVH(level), tour.Request{Start: onRing(0), Stops: []tour.Stop{{Name: "across", At: onRing(math.Pi)}}})
	if err != nil {
		return nil, err
	}
	return planned.Play(walls), nil
}
