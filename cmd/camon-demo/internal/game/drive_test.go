package game_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"testing"

	"camon/cmd/camon-demo/internal/game"
	"camon/geom"
	"camon/internal/score"
)

var seed = flag.Uint64("seed", 1, "the seed of the random drives")

const followProfile = "follow-behind"

// film is a scored drive. It keeps the first few faults, to say where to look.
type film struct {
	*roamer
	take                score.Take
	clipped, lost, jolt []string
}

// drive roams a level for some minutes: under the follow profile, or with the
// camera worked at random. No frame may be clipped, which takes in NaN too.
func drive(t *testing.T, o game.Options, minutes int, fiddle bool) *film {
	t.Helper()
	if testing.Short() {
		t.Skip("a drive takes some seconds")
	}
	t.Parallel()
	o.Camera, o.WaitForPlans = followProfile, true
	g := start(t, o)
	f := &film{roamer: newRoamer(t, g, *seed), take: score.Take{World: g.Scene()}}
	if !fiddle {
		f.take.Wants = []score.Want{{Name: "@hero"}}
	}
	user := fiddler{random: rand.New(rand.NewPCG(*seed, 2))}
	f.take.Add(0, g.Pose())
	for step := 1; step <= minutes*60*game.Rate; step++ {
		var in game.Input
		if fiddle {
			in = user.input()
		}
		f.step(in)
		f.take.Steered = in.Camera.Moves() // the user's drag starts and stops at once
		f.judge(step)
	}
	t.Logf("seed %d: %.0f m, %.0f m of it upwards, within %.0f m; %v", *seed, f.travelled, f.climbed, f.visited.Size(), f.take.Summary)
	if testing.Verbose() && len(f.jolt) > 0 {
		t.Logf("jolts at %s", f.jolt)
	}
	if f.take.Clipped > 0 {
		t.Errorf("%d clipped frames, at %s", f.take.Clipped, f.clipped)
	}
	if least := 60 * float64(minutes); f.travelled < least {
		t.Errorf("the hero got stuck at %.1f, after %.0f m", g.Row().Hero, f.travelled)
	}
	return f
}

func (f *film) judge(step int) {
	const kept = 8
	f.take.Ignore = nil
	if body, _ := f.game.Scene().Subject("@hero"); f.game.HeroActor().Hidden() || f.game.HeroOpacity() == 0 {
		f.take.Ignore = []geom.TagRange{body.Tags}
	}
	last := f.take.Summary
	frame := f.take.Add(game.Tick, f.game.Pose())
	note := func(faults *[]string, isFault bool, count int) {
		if row := f.game.Row(); isFault && len(*faults) < kept && count >= len(*faults)*len(*faults)*len(*faults) {
			*faults = append(*faults, fmt.Sprintf("\nstep %d, %s %q, hero %.2f, eye %.2f", step, row.Mode, f.game.Status().Profile, row.Hero, row.Pose.Eye))
		}
	}
	note(&f.clipped, frame.Clipped, last.Clipped)
	note(&f.lost, !frame.Seen, last.Frames-last.Seen)
	note(&f.jolt, frame.Jolt, last.Jolts)
}

func (f *film) wantSeen(percent float64) {
	f.t.Helper()
	if seen := f.take.Percent(f.take.Seen); seen < percent {
		f.t.Errorf("seen in %.2f%% of frames, want %v%%; lost at %s", seen, percent, f.lost)
	}
}

func (f *film) wantRounds() {
	f.t.Helper()
	if f.rounds < 2 {
		f.t.Errorf("went round all the places only %d times", f.rounds)
	}
}

func TestDriveDemoUnderTheFollowProfile(t *testing.T) {
	f := drive(t, game.Options{}, 10, false)
	f.wantSeen(99.5)
	f.wantRounds()
}

func TestDriveDemoWithRandomCameras(t *testing.T) { drive(t, game.Options{}, 10, true).wantRounds() }

func TestDriveLevelsWithStairs(t *testing.T) {
	const least = 10 // m
	for _, level := range []string{"recast-dungeon.gltf", "tower.glb"} {
		for name, fiddle := range map[string]bool{"follow": false, "random": true} {
			t.Run(level+"/"+name, func(t *testing.T) {
				if f := drive(t, game.Options{Level: shared(t, "levels/"+level)}, 10, fiddle); f.climbed < least {
					t.Errorf("climbed only %.1f m", f.climbed)
				}
			})
		}
	}
}

func TestDriveOtherHeroes(t *testing.T) {
	levels := map[string]string{"room": "godot-room.glb", "town": "truck-town/town_model.gltf"}
	heroes := map[string]string{"Fox": "Fox.glb", "Mannequiny": "mannequiny.glb", "RobotExpressive": "RobotExpressive.glb"}
	for place, level := range levels {
		for hero, file := range heroes {
			t.Run(place+"/"+hero, func(t *testing.T) {
				f := drive(t, game.Options{Level: shared(t, "levels/"+level), Hero: shared(t, "gltf/"+hero+"/"+file)}, 1, false)
				f.wantSeen(99.5)
				if idle, _, run := f.game.HeroActor().Model().Gaits(); idle == nil || run == nil {
					t.Error("its idle or its run was not found") // Mannequiny has no walk
				}
			})
		}
	}
}

// The paper's Listings 2 and 3, on patrols that pass each other and turn round.
func TestRobotsOfATwoShotDoNotHideEachOther(t *testing.T) {
	for _, profile := range []string{"two-shot", "two-shot-free"} {
		g := start(t, game.Options{Camera: profile})
		take := score.Take{World: g.Scene(), Wants: []score.Want{{Name: "WalkingRobot1"}, {Name: "WalkingRobot2"}}}
		take.Add(0, g.Pose())
		for range 120 * game.Rate {
			send(g)
			take.Add(game.Tick, g.Pose())
		}
		covered := take.Percent(take.Covered)
		if t.Logf("%s: covered in %.2f%% of frames; %v", profile, covered, take.Summary); covered > 3 || take.Clipped > 0 {
			t.Errorf("%s: over the bar of 3%%, or clipped", profile)
		}
	}
}
