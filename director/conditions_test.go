package director_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"camon/director"
	"camon/geom"
)

func TestAHighPriorityHoldsUntilItCannotSee(t *testing.T) {
	favourite := post("favourite", geom.V(0, 2, 6))
	favourite.Priority = 10
	f := newFilm(t).among(shot("wide", 135, 0.2), favourite, shot("side", 90, 0.5))
	f.wait(30)
	f.expect("favourite", director.Opening)
	f.Put("Lorry", block(-3, 0, 3, 3, 3, 4), geom.Vec{})
	if f.wait(0.2); f.LastCut().Reason != director.Sight {
		t.Fatalf("behind the lorry it shows %+v", f.LastCut())
	}
	f.Remove("Lorry")
	if f.wait(5); f.LastCut().Shot != "favourite" {
		t.Errorf("the shots are %v", f.shots())
	}
}

func TestASmallPriorityWinsMoreOfTheFilm(t *testing.T) {
	uses := func(priority float64) int {
		candidates := fourShots()
		candidates[1].Priority = priority
		f := newFilm(t).among(candidates...)
		f.wait(100)
		return len(slices.DeleteFunc(f.shots(), func(name string) bool { return name != "side" }))
	}
	if less, plain, more := uses(-0.3), uses(0), uses(0.3); less == 0 || less >= plain || plain >= more {
		t.Errorf("the shot is used %d, %d and %d times", less, plain, more)
	}
}

func TestAZoneHasItsShotWhileTheHeroIsInIt(t *testing.T) {
	mat := block(-2, 0, 10, 2, 0.01, 20)
	for name, when := range map[string]director.Conditions{"a subject": {Zone: "Mat", Margin: 1}, "an area": {Area: block(-2, 0, 9.6, 2, 2, 20.4)}} {
		t.Run(name, func(t *testing.T) {
			inside := shot("inside", 90, 0.5)
			inside.When, inside.Priority = when, 10
			f := newFilm(t).among(shot("outside", 180, 0.5), inside)
			f.Put("Mat", mat, geom.Vec{})
			f.play(15, geom.V(0, 0, 2))
			f.expect("outside", director.Zone)
			if len(f.cuts) != 3 || f.cuts[1].Reason != director.Zone || math.Abs(f.cuts[1].hero.Z-9.6) > 0.15 || math.Abs(f.cuts[2].hero.Z-20.9) > 0.2 {
				t.Errorf("the cuts are %+v", f.cuts)
			}
		})
	}
}

func TestTheEdgeOfAZoneDoesNotFlicker(t *testing.T) {
	inside := shot("inside", 90, 0.5)
	inside.When.Area, inside.Priority = block(-5, 0, 0.1, 5, 2, 5), 10
	f := newFilm(t).among(shot("outside", 180, 0.5), inside)
	for range 5 {
		f.play(2, geom.V(0, 0, 0.1))
		f.play(2, geom.V(0, 0, -0.1))
	}
	if len(f.cuts) != 2 {
		t.Errorf("the shots are %v", f.shots())
	}
}

func TestSpeedsChooseTheShot(t *testing.T) {
	slow, fast := shot("slow", 90, 0.7), shot("fast", 180, 0.4)
	slow.When.MaxSpeed, fast.When.MinSpeed = 2, 2
	f := newFilm(t).among(fast, slow)
	f.play(10, geom.V(0, 0, 1))
	f.expect("slow", director.Opening)
	f.play(10, geom.V(0, 0, 4))
	f.expect("fast", director.Speed)
	f.wait(1.5)
	f.expect("slow", director.Speed)
}

func TestTheFramesShapeChoosesTheShot(t *testing.T) {
	wide, tall := shot("wide", 90, 0.5), shot("tall", 180, 0.5)
	wide.When.Shape, tall.When.Shape = director.Wide, director.Tall
	f := newFilm(t).among(tall, wide)
	f.wait(10)
	f.expect("wide", director.Opening)
	f.input.Aspect = 9.0 / 16
	f.wait(10)
	f.expect("tall", director.Framing)
}

func TestACueCutsToTheSpeakerOnItsFrame(t *testing.T) {
	f := newTalk(t)
	f.Focus(director.Hero)
	for _, speaker := range []string{director.Target, director.Hero, director.Target} {
		f.wait(director.DefaultShortest + 0.1)
		f.Focus(speaker)
		f.wait(frame)
		if c := f.LastCut(); !strings.HasSuffix(c.Shot, ":"+speaker) || c.Reason != director.Cue || c.Age != 0 {
			t.Errorf("as %s begins to speak it shows %+v", speaker, c)
		}
	}
}

func TestSilenceIsNoCue(t *testing.T) {
	f := newTalk(t)
	f.Focus(director.Hero)
	f.wait(director.DefaultShortest + 0.1)
	f.Focus("")
	if f.wait(0.5); len(f.cuts) > 1 {
		t.Errorf("the shots are %v", f.shots())
	}
}

func TestOneCandidateFilmsWhoeverHasTheFloor(t *testing.T) {
	f := newFilm(t).among(shotOf(director.Focus, "speaker", 20, 0.8))
	places := map[string]geom.Vec{"Ann": {X: 6}, "Bo": {X: -6}, "": {}}
	f.stand("Ann", places["Ann"], -math.Pi/2)
	f.stand("Bo", places["Bo"], math.Pi/2)
	f.wait(2)
	for _, name := range []string{"Ann", "Bo", "Ann", ""} {
		f.Focus(name)
		f.wait(2)
		c := f.cuts[len(f.cuts)-1]
		if c.Reason != director.Cue || c.after.Look.Flat().Dist(places[name]) > 0.3 {
			t.Errorf("with the floor given to %q it looks at %.1f, %v", name, c.after.Look, c.Reason)
		}
	}
}

func TestAShotOfSomeoneWhoIsNotThereIsPassedOver(t *testing.T) {
	ghost := shotOf("Ghost", "ghost", 0, 0.5)
	ghost.Priority = 10
	f := newFilm(t).among(ghost, shot("hero", 90, 0.5))
	f.wait(10)
	f.expect("hero", director.Opening)
	f.stand("Ghost", geom.V(10, 0, 0), 0)
	if f.wait(1); f.LastCut().Shot != "ghost" {
		t.Fatalf("the shots are %v", f.shots())
	}
	f.Remove("Ghost")
	if f.wait(2); f.LastCut().Shot != "hero" {
		t.Errorf("the shots are %v", f.shots())
	}
}
