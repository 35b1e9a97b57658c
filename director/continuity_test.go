package director_test

import (
	"math"
	"slices"
	"testing"

	"camon/apf"
	"camon/camera"
	"camon/director"
	"camon/geom"
	"camon/internal/score"
	"camon/internal/seeded"
)

// sideOfTalk returns the side of x = 0 on which the whole film is, and fails if there is none.
func sideOfTalk(t *testing.T, f *film) float64 {
	t.Helper()
	side := math.Copysign(1, f.poses[0].Eye.X)
	if i := slices.IndexFunc(f.poses, func(p camera.Pose) bool { return p.Eye.X*side <= 0 }); i >= 0 {
		t.Fatalf("it crosses the line at %.2f s, among %v", float64(i)*frame, f.shots())
	}
	return side
}

func TestATalkStaysOnOneSideOfTheLine(t *testing.T) {
	f := newTalk(t)
	f.talk(20)
	sideOfTalk(t, f)
	for _, name := range []string{"talk-two-shot", "talk-shoulder:@hero", "talk-shoulder:@target", "talk-close-up:@hero", "talk-close-up:@target"} {
		if !slices.Contains(f.shots(), name) {
			t.Errorf("%s is not among %v", name, f.shots())
		}
	}
}

func TestTheSideWithMoreRoomIsPicked(t *testing.T) {
	for _, wall := range []float64{-2.5, 2.5} {
		f := newTalk(t, block(wall-0.1, 0, -10, wall+0.1, 4, 10))
		if f.talk(4); sideOfTalk(t, f)*wall > 0 {
			t.Errorf("it films from the side of the wall at x = %g", wall)
		}
	}
}

func TestACameraThatCannotBeMirroredIsNotCutToAcrossTheLine(t *testing.T) {
	f := newFilm(t)
	f.stand(director.Target, geom.V(0, 0, 1.8), math.Pi)
	f.directed(director.Settings{Target: director.Target, Candidates: []director.Candidate{
		post("left", geom.V(5, 2, 5)), post("also left", geom.V(4, 2, -4)), post("right", geom.V(-4, 2, 0)),
	}}).wait(40)
	if sideOfTalk(t, f); len(f.cuts) < 5 {
		t.Errorf("the shots are %v", f.shots())
	}
}

func TestOnlyAMoveThatIsSeenCrossesTheLine(t *testing.T) {
	f := newTalk(t)
	f.wait(0)
	side, crossings := math.Copysign(1, f.poses[0].Eye.X), 0
	// The target walks round and round the hero, so that the line sweeps over the tripods.
	for angle := 0.0; angle < 8*math.Pi; angle += 0.8 * frame {
		f.stand(director.Target, geom.Heading(angle).Mul(1.8), angle+math.Pi)
		f.wait(frame)
		pose := f.poses[len(f.poses)-1]
		if out := geom.Heading(angle).Cross(pose.Eye).Y; out*side < -0.05 {
			if side, crossings = -side, crossings+1; pose.Cut {
				t.Errorf("the cut at %.2f s crosses the line", f.now)
			}
		}
	}
	if crossings == 0 || len(f.cuts) < 6 {
		t.Errorf("it crosses %d times in %v", crossings, f.shots())
	}
}

func TestARunnerKeepsHisDirectionOnScreen(t *testing.T) {
	f := newFilm(t).among(shot("right", 90, 0.5), shot("left", -50, 0.7), shot("far left", -120, 0.3))
	f.play(60, geom.V(0, 0, 3))
	if len(f.cuts) < 10 {
		t.Fatalf("the shots are %v", f.shots())
	}
	for _, c := range f.cuts[1:] {
		before, _, _ := c.before.Axes()
		after, _, _ := c.after.Axes()
		if before.Z*after.Z <= 0 {
			t.Errorf("he turns round on screen at %.2f s, in the cut to %s", c.at, c.Shot)
		}
	}
}

func TestAStandingCameraOnTheRunnersOtherSideIsNotCutTo(t *testing.T) {
	f := newFilm(t).among(post("left", geom.V(40, 2, 0)), post("far left", geom.V(40, 2, 60)), post("right", geom.V(-40, 2, 30)))
	f.play(30, geom.V(0, 0, 2))
	if shots := f.shots(); len(shots) < 3 || slices.Contains(shots, "right") {
		t.Errorf("the shots are %v", shots)
	}
}

func TestNoJumpCut(t *testing.T) {
	for _, c := range []struct {
		turn, size float64
		allowed    bool
	}{{25, 0.4, false}, {0, 0.52, false}, {25, 0.52, false}, {35, 0.4, true}, {0, 0.65, true}} {
		f := newFilm(t).among(shot("first", 0, 0.4), shot("second", c.turn, c.size))
		if f.wait(20); (len(f.cuts) > 1) != c.allowed {
			t.Errorf("%+v: the shots are %v", c, f.shots())
		}
	}
}

func fourShots() []director.Candidate {
	return []director.Candidate{shot("front", 0, 0.7), shot("side", 90, 0.5), shot("wide", 135, 0.2), shot("back", 180, 0.5)}
}

func TestLengthsVaryRoundThePace(t *testing.T) {
	lengths := func(seed uint64) []float64 {
		f := newFilm(t).directed(director.Settings{Pace: 3, Seed: seed, Candidates: fourShots()})
		f.wait(90)
		return f.lengths()
	}
	var lows, medians, highs seeded.Sample
	for _, seed := range seeded.Seeds(30) {
		got := lengths(seed)
		if got[0] < director.DefaultShortest {
			t.Errorf("seed %d: the shots last %.1f s", seed, got)
		}
		lows, medians, highs = append(lows, got[len(got)/10]), append(medians, got[len(got)/2]), append(highs, got[len(got)*9/10])
	}
	lows.AtMost(t, "the first decile", seeded.Norm{Mean: 1.96, Deviation: 0.22})
	medians.AtLeast(t, "the median", seeded.Norm{Mean: 3, Deviation: 0.23})
	medians.AtMost(t, "the median", seeded.Norm{Mean: 3, Deviation: 0.23})
	highs.AtLeast(t, "the last decile", seeded.Norm{Mean: 4.68, Deviation: 0.52})
	seed := seeded.First()
	if got := lengths(seed); !slices.Equal(got, lengths(seed)) || slices.Equal(got, lengths(seed+1)) {
		t.Error("the seed does not decide the lengths")
	}
}

func TestNoShotIsShorterThanTheShortestHoweverFastTheTalk(t *testing.T) {
	f := newTalk(t)
	for i := range 60 {
		f.Focus([]string{director.Hero, director.Target}[i%2])
		f.wait(0.35)
	}
	if got := f.lengths(); len(got) < 8 || got[0] < director.DefaultShortest {
		t.Errorf("the shots last %.2f s", got)
	}
}

func TestItOpensWideAndUsesEveryShot(t *testing.T) {
	f := newFilm(t).among(fourShots()...)
	f.wait(0)
	f.expect("wide", director.Opening)
	f.wait(60)
	shots := f.shots()
	for i := range len(shots) - 5 {
		if used := slices.Compact(slices.Sorted(slices.Values(shots[i : i+5]))); len(used) < 4 {
			t.Fatalf("it bounces among %v in %v", used, shots)
		}
	}
}

func TestItCutsBeforeSightIsLost(t *testing.T) {
	f := newFilm(t, block(3, 0, 5, 3.3, 4, 40))
	watcher := post("post", geom.V(8, 2, 0))
	watcher.Priority = 10
	f.among(watcher, shot("behind", 180, 0.5)).take.Wants = []score.Want{{Name: director.Hero}}
	f.play(5, geom.V(0, 0, 2.5))
	if f.expect("behind", director.Sight); f.take.Seen != f.take.Frames || f.cuts[1].hero.Z < 4 {
		t.Errorf("it cuts at z = %.1f, and the wall hides him from 8: %v", f.cuts[1].hero.Z, f.take.Summary)
	}
}

func TestAGapInATrainIsNotTakenForAView(t *testing.T) {
	f := newFilm(t)
	glimpse := post("glimpse", geom.V(6, 2, 0))
	glimpse.Priority = 1
	f.among(shot("front", 0, 0.5), shot("back", 180, 0.5), glimpse)
	for range 30 {
		f.Put("Train", block(3, 0, -9, 4, 4, 9), geom.Vec{})
		f.wait(0.7)
		f.Remove("Train")
		f.wait(0.3)
	}
	if slices.Contains(f.shots(), "glimpse") {
		t.Errorf("the shots are %v", f.shots())
	}
}

func TestAShotOpensComposedAndAtItsSubjectsVelocity(t *testing.T) {
	velocity := geom.V(0, 0, 4)
	f := newFilm(t).among(shot("a", 90, 0.5), shot("b", 140, 0.5))
	f.play(20, velocity)
	if len(f.cuts) < 4 || f.take.Jolts > 0 {
		t.Fatalf("the shots are %v: %v", f.shots(), f.take.Summary)
	}
	for _, c := range f.cuts[1 : len(f.cuts)-1] {
		first := f.poses[c.frame+1].Eye.Sub(c.after.Eye).Mul(1 / frame)
		drift := f.poses[c.frame+60].Eye.Sub(c.after.Eye).Dist(velocity)
		if first.Dist(velocity) > 0.05 || drift > 0.05 {
			t.Errorf("%s opens at %.2f m/s, and moves %.2f m against him in its first second", c.Shot, first, drift)
		}
	}
}

func TestStillPeopleGetStillShots(t *testing.T) {
	for _, aspect := range []float64{16.0 / 9, 9.0 / 16} {
		f := newTalk(t, block(-2, 0, -10, -1.8, 3, 10), block(2.6, 0, -10, 2.8, 3, 10), block(0.9, 0, 3, 1.3, 3, 3.4))
		f.input.Aspect = aspect
		f.talk(10)
		var opening camera.Pose
		for i, pose := range f.poses {
			if i == 0 || pose.Cut {
				opening = pose
			}
			if moved := max(pose.Eye.Dist(opening.Eye), pose.Look.Dist(opening.Look)); moved > 0.01 {
				t.Fatalf("at an aspect of %.2f it has moved %.3f m by %.2f s, among %v", aspect, moved, float64(i)*frame, f.shots())
			}
		}
	}
}

func TestAShotIsNotCutWhileTheUserSteersIt(t *testing.T) {
	f := newFilm(t).among(fourShots()...)
	f.input.OrbitRight = 0.2
	if f.wait(15); len(f.cuts) > 1 {
		t.Errorf("the shots are %v", f.shots())
	}
	f.input = camera.Input{}
	if f.wait(3); len(f.cuts) < 2 {
		t.Error("it never takes the camera back")
	}
}

func TestAJumpCutBetweenOrthographicShotsGoesByTheirHeights(t *testing.T) {
	flat := func(name string, height, distance float64) director.Candidate {
		return director.Candidate{Name: name, Rig: director.Profile(apf.Profile{Lens: camera.Lens{Height: height}, Subjects: []apf.Subject{{
			Name: director.Hero, ViewAngle: &apf.ViewAngle{Vertical: 10}, Distance: &apf.Range{Min: distance, Max: distance + 1},
		}}})}
	}
	for _, c := range []struct {
		height, distance float64
		allowed          bool
	}{{4, 15, false}, {8, 5, true}} {
		f := newFilm(t).among(flat("first", 4, 5), flat("second", c.height, c.distance))
		if f.wait(20); (len(f.cuts) > 1) != c.allowed {
			t.Errorf("%+v: the shots are %v", c, f.shots())
		}
	}
}
