package game_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"camon/cmd/camon-demo/internal/game"
	"camon/geom"
	"camon/internal/score"
	"camon/internal/seeded"
)

var seed = flag.Uint64("seed", 1, "the seed of the one long random play")

// spellSteps is the length of the spells that a long play is judged in. Each counts as one take.
const spellSteps = 20 * game.Rate

func norm(mean, deviation float64) seeded.Norm { return seeded.Norm{Mean: mean, Deviation: deviation} }

// flaws are how many seconds of a spell are known to have a clipped frame, a jolt, a cut, or a frame without the hero.
// A zero norm allows none.
type flaws struct{ clipped, jolted, cut, lost seeded.Norm }

// flawed counts, for each spell of a play, the seconds in which some fault shows.
type flawed struct {
	seconds seeded.Sample
	counted bool // the present second has been
}

func (f *flawed) add(step int, shows bool) {
	if step%spellSteps == 0 {
		f.seconds = append(f.seconds, 0)
	}
	if f.counted = f.counted && step%game.Rate != 0; shows && !f.counted {
		f.seconds[len(f.seconds)-1]++
		f.counted = true
	}
}

// spells keeps the faults of a play.
type spells struct {
	clipped, jolted, cut, lost flawed
	steps                      int
}

func (s *spells) add(frame score.Frame) {
	s.clipped.add(s.steps, frame.Clipped)
	s.jolted.add(s.steps, frame.Jolt)
	s.cut.add(s.steps, frame.Cut)
	s.lost.add(s.steps, !frame.Seen)
	s.steps++
}

func (s *spells) want(t *testing.T, known flaws) {
	t.Helper()
	s.clipped.seconds.AtMost(t, "seconds with a clipped frame", known.clipped)
	s.jolted.seconds.AtMost(t, "seconds with a jolt", known.jolted)
	s.cut.seconds.AtMost(t, "seconds with a cut", known.cut)
	s.lost.seconds.AtMost(t, "seconds that lose the hero", known.lost)
}

// ordersACut reports whether a step's commands may cut, which is then no cut of the camera's own.
func ordersACut(in game.Input) bool {
	return slices.ContainsFunc(in.Commands, func(c game.Command) bool { return c.Do != game.LockOn })
}

const followProfile = "follow-behind"

// film is a scored drive. It keeps the first few faults, to say where to look.
type film struct {
	*roamer
	take                score.Take
	spells              spells
	clipped, lost, jolt []string
}

// drive roams a level for some minutes: under the follow profile, or with the
// camera worked at random. No pose may be NaN.
func drive(t *testing.T, o game.Options, minutes int, fiddle bool, known flaws) *film {
	t.Helper()
	if testing.Short() {
		t.Skip("a drive takes some seconds")
	}
	t.Parallel()
	o.Camera, o.WaitForPlans = followProfile, true
	g, seed := start(t, o), seeded.First()
	f := &film{roamer: newRoamer(t, g, seed), take: score.Take{World: g.Scene()}}
	if !fiddle {
		f.take.Wants = []score.Want{{Name: "@hero"}}
	}
	user := fiddler{random: rand.New(rand.NewPCG(seed, 2))}
	f.take.Add(0, g.Pose())
	for step := 1; step <= minutes*60*game.Rate; step++ {
		var in game.Input
		if fiddle {
			in = user.input()
		}
		in = f.step(in)
		f.take.Steered = in.Camera.Moves() // the user's drag starts and stops at once
		f.judge(step, ordersACut(in))
	}
	t.Logf("seed %d: %.0f m, %.0f m of it upwards, within %.0f m; %v", seed, f.travelled, f.climbed, f.visited.Size(), f.take.Summary)
	t.Logf("clipped at %s\njolts at %s\nlost at %s", f.clipped, f.jolt, f.lost)
	f.spells.want(t, known)
	if least := 60 * float64(minutes); f.travelled < least {
		t.Errorf("the hero got stuck at %.1f, after %.0f m", g.Row().Hero, f.travelled)
	}
	return f
}

func (f *film) judge(step int, cutOrdered bool) {
	const kept = 8
	f.take.Ignore = nil
	if body, _ := f.game.Scene().Subject("@hero"); f.game.HeroActor().Hidden() || f.game.HeroOpacity() == 0 {
		f.take.Ignore = []geom.TagRange{body.Tags}
	}
	if pose := f.game.Pose(); !pose.Eye.Finite() || !pose.Look.Finite() {
		f.t.Fatalf("in step %d the pose is %+v", step, pose)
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
	frame.Cut = frame.Cut && !cutOrdered && f.game.Status().Mode != game.ModeIntro
	f.spells.add(frame)
}

func (f *film) wantRounds() {
	f.t.Helper()
	if f.rounds < 2 {
		f.t.Errorf("went round all the places only %d times", f.rounds)
	}
}

func TestDriveDemoUnderTheFollowProfile(t *testing.T) {
	drive(t, game.Options{}, 10, false, flaws{lost: norm(0.27, 0.63)}).wantRounds()
}

func TestDriveDemoWithRandomCameras(t *testing.T) {
	drive(t, game.Options{}, 10, true, flaws{clipped: norm(0.006, 0.075), jolted: norm(0.27, 0.82), cut: norm(0.32, 0.72)}).wantRounds()
}

func TestDriveLevelsWithStairs(t *testing.T) {
	const least = 10 // m
	for level, known := range map[string]map[string]flaws{
		"recast-dungeon.gltf": {
			"follow": {lost: norm(0.02, 0.21)},
			"random": {jolted: norm(0.23, 0.73), cut: norm(0.2, 0.55)},
		},
		"tower.glb": {
			"follow": {jolted: norm(0.01, 0.11), cut: norm(0.77, 0.76), lost: norm(0.28, 0.74)},
			"random": {clipped: norm(0.03, 0.32), jolted: norm(0.61, 1.3), cut: norm(0.91, 1.1)},
		},
	} {
		for name, flaws := range known {
			t.Run(level+"/"+name, func(t *testing.T) {
				if f := drive(t, game.Options{Level: shared(t, "levels/"+level)}, 10, name == "random", flaws); f.climbed < least {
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
				f := drive(t, game.Options{Level: shared(t, "levels/"+level), Hero: shared(t, "gltf/"+hero+"/"+file)}, 1, false, flaws{lost: norm(0.27, 0.63)})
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
