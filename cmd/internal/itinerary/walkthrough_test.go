package itinerary_test

import (
	"errors"
	"io/fs"
	"math"
	"strings"
	"testing"

	"github.com/spf13/pflag"

	"camon/camera"
	"camon/cmd/internal/itinerary"
	"camon/geom"
	"camon/internal/score"
	"camon/scene"
)

const (
	frame  = 1.0 / 60
	levels = "../../../../shared/data/levels/"
)

func load(t *testing.T, path string) *scene.Scene {
	t.Helper()
	model, err := scene.Load(path, scene.Options{NoTextures: true, Use: scene.AsBuilding})
	if errors.Is(err, fs.ErrNotExist) && strings.HasPrefix(path, levels) {
		t.Skipf("there is no %s", path)
	} else if err != nil {
		t.Fatal(err)
	}
	world := new(scene.Scene)
	world.AddLevel(model)
	return world
}

func plan(t *testing.T, world *scene.Scene, line string) (*itinerary.Planned, error) {
	t.Helper()
	var flags itinerary.Flags
	set := pflag.NewFlagSet("", pflag.ContinueOnError)
	flags.Declare(set)
	if err := set.Parse(strings.Fields(line)); err != nil {
		t.Fatal(err)
	}
	words, err := flags.Words()
	if err != nil {
		t.Fatal(err)
	}
	it, err := words.Read(world)
	if err != nil {
		t.Fatal(err)
	}
	return it.Plan(t.Context(), world.SolidTriangles(), world.Static(), func(float64) {})
}

// walled reports whether over two thirds of a picture's width is wall within a metre.
func walled(obstacles geom.Obstacles, pose camera.Pose) bool {
	const rays, reach = 15, 1.0
	right, _, forward := pose.Axes()
	f, near := pose.Lens.Frustum(camera.DefaultAspect, 0), 0
	for i := range rays {
		way := forward.AddScaled(right, f.Right/f.Near*(2*float64(i)/(rays-1)-1))
		if _, hit := obstacles.Cast(pose.Eye, pose.Eye.AddScaled(way.Unit(), reach), geom.Filter{}); hit {
			near++
		}
	}
	return 3*near > 2*rays
}

func TestWalkthroughsOfRealLevels(t *testing.T) {
	for _, path := range []string{"../../../assets/level.glb", levels + "dream-apartment.glb", levels + "recast-dungeon.gltf"} {
		t.Run(path[strings.LastIndex(path, "/")+1:], func(t *testing.T) {
			world := load(t, path)
			planned, err := plan(t, world, "--style walkthrough")
			if err != nil {
				t.Fatal(err)
			}
			player, take := planned.Play(world.Static()), score.Take{World: world}
			const nearlyStill = 0.2                        // m/s
			var wall, still, metres, turn, fastest float64 // the last two in degrees, and degrees a second
			for last := planned.Pose(0); !player.Done(); {
				pose := player.Update(frame, camera.Input{})
				if take.Add(frame, pose); walled(world.Static(), pose) {
					wall += frame
				}
				if metres += pose.Eye.Dist(last.Eye); pose.Eye.Dist(last.Eye) < nearlyStill*frame {
					still += frame
				}
				angle := pose.Look.Sub(pose.Eye).Angle(last.Look.Sub(last.Eye)) / geom.Degree
				turn, fastest, last = turn+angle, math.Max(fastest, angle/frame), pose
			}
			t.Logf("%d stops in %.0f s show %.1f%%; turns %.0f°, at up to %.0f°/s; %.1f s of wall; %d clipped, %d jolts",
				len(planned.Visits()), planned.Duration(), 100*planned.Shown, turn, fastest, wall, take.Clipped, take.Jolts)
			t.Logf("%.2f m/s, and nearly still for %.0f%%", metres/planned.Duration(), 100*still/planned.Duration())
			if planned.Seen(world.Static()) < 0.9 || still > planned.Duration()/3 || take.Clipped+take.Jolts > 0 || fastest > 40 || wall > 0.05*planned.Duration() || len(planned.Notes) > 0 {
				t.Errorf("falls short; notes %q", planned.Notes)
			}
		})
	}
}

func TestTheTowerAsksForASmallerGuide(t *testing.T) {
	world := load(t, levels+"tower.glb")
	planned, err := plan(t, world, "")
	if err != nil {
		t.Fatal(err)
	}
	if notes := strings.Join(planned.Notes, "\n"); !strings.Contains(notes, "needs a smaller guide: --height 0.") {
		t.Errorf("notes %q", notes)
	}
}
