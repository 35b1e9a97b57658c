package cases_test

import (
	"fmt"
	"testing"

	"camon/camera"
	"camon/geom"
)

func TestAShippedCameraSavedAtAnyTickRestoresBitForBit(t *testing.T) {
	const frames, replayed = 90, 25
	eachShipped(t, func(t *testing.T, k kind) {
		p := newTroupe(courtyard())
		rig := k.make(p.Stage, camera.Lens{})
		states, poses := p.filmSaving(t, rig, 0, frames)
		for _, from := range []int{0, 1 + p.IntN(frames-replayed)} {
			for _, into := range []camera.Rig{rig, k.make(p.Stage, camera.Lens{})} {
				if err := p.resumes(t, into, states[from], from, poses[from:][:replayed]); err != nil {
					t.Fatalf("restored at frame %d (into the same rig: %v): %v", from, into == rig, err)
				}
			}
		}
		for _, from := range p.Perm(frames) { // each state, over what some other has left behind
			if err := p.resumes(t, rig, states[from], from, poses[from:][:1]); err != nil {
				t.Fatalf("restored at frame %d: %v", from, err)
			}
		}
	})
}

// lockedRig is a shot of the hero from a tripod.
func lockedRig(t *testing.T, world camera.World) camera.Rig {
	t.Helper()
	const locked = `<profile lock="all"><subject name="@hero"><viewAngle horizontal="60" vertical="20"/><projectionSize size="0.3"/></subject></profile>`
	return (&set{t: t}).authoredIn(world, locked)
}

func TestASaveInABlendRestoresBitForBit(t *testing.T) {
	const before, frames, replayed = 15, 45, 12
	blends := map[string]func(*camera.Director, camera.Driver){
		"Switch": func(d *camera.Director, to camera.Driver) { d.Switch(to, camera.Move) },
		"MoveTo": func(d *camera.Director, to camera.Driver) { d.MoveTo(to, 0.7) },
	}
	type maker func(camera.World) camera.Driver
	each(t, shippedKinds(), func(t *testing.T, k kind) {
		own := func(w camera.World) camera.Driver { return k.make(w, camera.Lens{}) }
		for ends, pair := range map[string][2]maker{
			"from chase":      {func(w camera.World) camera.Driver { return entryKind("chase").make(w, camera.Lens{}) }, own},
			"to a locked rig": {own, func(w camera.World) camera.Driver { return lockedRig(t, w) }},
			"to a still":      {own, func(camera.World) camera.Driver { return camera.Still{Eye: geom.V(-2, 2, -6), Look: geom.V(0, 1, 0)} }},
		} {
			for how, blend := range blends {
				p := newTroupe(courtyard())
				director, fresh := camera.NewDirector(p.Stage), camera.NewDirector(p.Stage)
				director.Switch(pair[0](p.Stage), camera.Cut)
				p.film(director, 0, before)
				blend(director, pair[1](p.Stage))
				states, poses := p.filmSaving(t, director, before, before+frames)
				fresh.Switch(pair[1](p.Stage), camera.Cut)
				for _, at := range []int{1 + p.IntN(frames-replayed), 0} {
					for _, into := range []*camera.Director{director, fresh} {
						if err := p.resumes(t, into, states[at], before+at, poses[at:][:replayed]); err != nil {
							t.Fatalf("%s %s, restored %d frames in (into the same director: %v): %v", how, ends, at, into == director, err)
						}
					}
				}
			}
		}
	})
}

// threeShots plays a camera for four seconds, between two others of a second each.
func threeShots(world camera.World, middle camera.Driver, how camera.Transition) *camera.Sequence {
	return camera.NewSequence(world, []camera.Shot{
		{Driver: entryKind("chase").make(world, camera.Lens{}), Seconds: 1},
		{Driver: middle, Seconds: 4, Transition: how},
		{Driver: entryKind("pursuit").make(world, camera.Lens{}), Seconds: 1, Transition: how},
	})
}

// wantRollbacks plays a sequence of [threeShots] to its end, and then again from within each shot.
func (p *troupe) wantRollbacks(t *testing.T, sequence camera.Rig) {
	t.Helper()
	const frames = 280
	var poses []camera.Pose
	var states [][]byte
	starts := []int{1 + p.IntN(45), 55 + p.IntN(190), 255, frames}
	poses = p.film(sequence, 0, starts[0])
	for i, from := range starts[:3] {
		states = append(states, saver(t, sequence).Save())
		poses = append(poses, p.film(sequence, from, starts[i+1])...)
	}
	for i, state := range states {
		if err := p.resumes(t, sequence, state, starts[i], poses[starts[i]:]); err != nil {
			t.Fatalf("rolled back to frame %d: %v", starts[i], err)
		}
	}
}

func TestARollbackPastAShotsBoundaryPlaysTheSame(t *testing.T) {
	each(t, shippedKinds(), func(t *testing.T, k kind) {
		for _, how := range []camera.Transition{camera.Cut, camera.Move} {
			t.Run(fmt.Sprint(how), func(t *testing.T) {
				p := newTroupe(courtyard())
				p.wantRollbacks(t, threeShots(p.Stage, k.make(p.Stage, camera.Lens{}), how))
			})
		}
	})
}

func TestADirectorPutsTheDriverThatItOwnsBackOnAir(t *testing.T) {
	p := newTroupe(courtyard())
	first, second := entryKind("player").make(p.Stage, camera.Lens{}), entryKind("chase").make(p.Stage, camera.Lens{})
	shots := camera.NewDirector(p.Stage, first, second)
	shots.Switch(first, camera.Cut)
	p.film(shots, 0, 40)
	state := shots.Save()
	poses := p.film(shots, 40, 60)
	shots.MoveTo(second, 1)
	p.film(shots, 60, 80)
	if err := p.resumes(t, shots, state, 40, poses); err != nil {
		t.Error(err)
	}
}
