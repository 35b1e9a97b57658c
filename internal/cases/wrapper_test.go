package cases_test

import (
	"testing"

	"camon/camera"
	"camon/director"
)

// wrapper is a user's own rig round one of ours. It has the methods of a Rig, and no others.
type wrapper struct{ camera.Rig }

// savingWrapper passes on the saves too.
type savingWrapper struct {
	camera.Rig
	camera.Saver
}

func TestAWrapperIsAShot(t *testing.T) {
	each(t, shippedKinds(), func(t *testing.T, k kind) {
		p := newTroupe(courtyard())
		shots := func(middle camera.Rig) camera.Rig { return threeShots(p.Stage, middle, camera.Cut) }
		const frames = 75
		bare, wrapped := p.film(shots(k.make(p.Stage, camera.Lens{})), 0, frames), p.film(shots(wrapper{k.make(p.Stage, camera.Lens{})}), 0, frames)
		for i := 0; i < frames && !t.Failed(); i++ {
			const tolerance = 0.1 // m; a bare rig is also told how far into a frame its shot opened
			atMost(t, "the gap to the bare rig's eye", wrapped[i].Eye.Dist(bare[i].Eye), tolerance)
		}
	})
}

// directorOf returns a director of two shipped shots, of which the second is wrapped.
func directorOf(t *testing.T, world camera.World, wrap func(camera.Rig) camera.Rig) *director.Director {
	t.Helper()
	d, err := director.New(world, director.Settings{Pace: 2, Candidates: []director.Candidate{
		{Name: "bare", Rig: func(w camera.World) (camera.Rig, error) { return shippedLibrary().Driver("auto-wide", w) }},
		{Name: "wrapped", Rig: func(w camera.World) (camera.Rig, error) {
			return wrap(entryKind("auto-ahead").make(w, camera.Lens{})), nil
		}},
	}})
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func wrapPlainly(rig camera.Rig) camera.Rig { return wrapper{rig} }

func TestAWrapperIsADirectorsCandidate(t *testing.T) {
	p := newTroupe(nil)
	d, shown := directorOf(t, p.Stage, wrapPlainly), map[string]int{}
	for i := range 1000 {
		pose := p.play(d, i)
		body, _ := p.Subject("@hero")
		if at, ahead := pose.ToWindow(body.Box.Center, camera.Viewport{Width: 3, Height: 2}); !ahead || at.X < 0 || at.X > 3 || at.Y < 0 || at.Y > 2 {
			t.Fatalf("in frame %d the hero is out of the picture", i)
		}
		name, _ := d.ShotInUse()
		shown[name]++
	}
	if shown["bare"] == 0 || shown["wrapped"] == 0 {
		t.Errorf("the frames of each shot are %v", shown)
	}
}

func TestAWrapperThatSavesIsRolledBack(t *testing.T) {
	wrap := func(rig camera.Rig) camera.Rig { return savingWrapper{rig, saver(t, rig)} }
	t.Run("as a shot", func(t *testing.T) {
		p := newTroupe(courtyard())
		p.wantRollbacks(t, threeShots(p.Stage, wrap(entryKind("follow-behind").make(p.Stage, camera.Lens{})), camera.Move))
	})
	t.Run("as a candidate", func(t *testing.T) {
		p := newTroupe(courtyard())
		p.wantRollbacks(t, directorOf(t, p.Stage, wrap))
	})
}

func TestRestoringThroughAWrapperThatCannotSaveIsAnError(t *testing.T) {
	wrapped := func(w camera.World) camera.Rig { return wrapper{entryKind("follow-behind").make(w, camera.Lens{})} }
	for name, owner := range map[string]func(*testing.T, camera.World) camera.Rig{
		"camera.Director": func(_ *testing.T, w camera.World) camera.Rig {
			d := camera.NewDirector(w)
			d.Switch(wrapped(w), camera.Cut)
			return d
		},
		"Sequence":          func(_ *testing.T, w camera.World) camera.Rig { return threeShots(w, wrapped(w), camera.Cut) },
		"Effects":           func(_ *testing.T, w camera.World) camera.Rig { return camera.WithEffects(w, wrapped(w), kick{10}) },
		"director.Director": func(t *testing.T, w camera.World) camera.Rig { return directorOf(t, w, wrapPlainly) },
	} {
		t.Run(name, func(t *testing.T) {
			p := newTroupe(courtyard())
			rig := owner(t, p.Stage)
			p.film(rig, 0, 70)
			state := saver(t, rig).Save()
			if p.film(rig, 70, 90); saver(t, rig).Restore(state) == nil {
				t.Error("the state was taken, though the wrapper's rig cannot be taken back")
			}
		})
	}
}
