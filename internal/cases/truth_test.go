package cases_test

import (
	"math"
	"testing"

	"camon/camera"
	"camon/director"
	"camon/geom"
)

func TestAfterACutThePlayersOwnTurnStillSteers(t *testing.T) {
	each(t, []kind{player, shoulder, inDirector(player)}, func(t *testing.T, k kind) {
		s := newSet(t)
		s.play(k)
		var steering camera.Steering
		var way geom.Vec
		hold := func() { way = steering.Direction(s.pose, 0, 1) }
		s.run(0.1, hold)
		s.stand(geom.V(50, 0, 0), 0)
		s.run(0.5, hold)
		atLeast(t, "the cuts", float64(s.Cuts), 1)
		s.steer(camera.Input{TurnRight: 180}, 1, hold)
		s.run(0.5, hold)
		atMost(t, "the degrees from the view to the held key", way.Angle(s.forward().Flat())/geom.Degree, 0.01)
	})
}

func inDirector(k kind) kind {
	return kind{k.name + " in a director", func(w camera.World, lens camera.Lens) camera.Rig {
		shots := camera.NewDirector(w)
		shots.Switch(k.make(w, lens), camera.Cut)
		return shots
	}}
}

func TestAHitchLosesNoneOfATurn(t *testing.T) {
	inSequence := kind{"sequence", func(w camera.World, lens camera.Lens) camera.Rig {
		return camera.NewSequence(w, []camera.Shot{{Driver: player.make(w, lens), Seconds: 9}})
	}}
	asCandidate := kind{"candidate", func(w camera.World, lens camera.Lens) camera.Rig {
		rig := func(w camera.World) (camera.Rig, error) { return chase.make(w, lens), nil }
		d, err := director.New(w, director.Settings{Hero: hero, Candidates: []director.Candidate{{Rig: rig}}})
		if err != nil {
			panic(err)
		}
		return d
	}}
	each(t, []kind{player, shoulder, chase, free, firstPerson, inDirector(player), inSequence, asCandidate, kicked}, func(t *testing.T, k kind) {
		for _, hitch := range []float64{0.5, 3} {
			s := newSet(t)
			s.play(k)
			before := s.forward().Yaw()
			s.input.TurnRight = 90 / hitch
			s.step(hitch)
			about(t, "the turn", geom.WrapAngle(before-s.forward().Yaw())/geom.Degree, 90, 0.5)
		}
	})
}

func TestAPoseIsFlaggedAsACutOnlyIfThePictureJumps(t *testing.T) {
	each(t, onArm, func(t *testing.T, k kind) {
		for _, behind := range []float64{0.8, 1.2, 2, 2.6} {
			s := newSet(t)
			s.play(k)
			for i := range 200 {
				was := s.pose.Eye
				s.Put("Runner", geom.StandingBox(geom.V(-4+4*frame*float64(i), 0, -behind), personSize, math.Pi/2), geom.V(4, 0, 0))
				if s.step(frame); s.pose.Cut {
					atLeast(t, "the jump at a cut", s.pose.Eye.Dist(was), 0.05)
				}
			}
		}
	})
	t.Run("to the same picture", func(t *testing.T) {
		shots, pose := camera.NewDirector(nil), camera.Pose{Eye: geom.V(0, 2, 5)}
		for i, lens := range []camera.Lens{{}, {}, {FOV: 30}} {
			pose.Lens = lens
			shots.Switch(camera.Still(pose), camera.Cut)
			if got, want := shots.Update(frame, camera.Input{}).Cut, i == 2; got != want {
				t.Errorf("switch %d: Cut is %v", i, got)
			}
		}
	})
}

func TestANilEffectIsNone(t *testing.T) {
	s := newSet(t)
	plain, rig := chase.make(s.Stage, camera.Lens{}), camera.WithEffects(s.Stage, chase.make(s.Stage, camera.Lens{}), nil, (*camera.Shake)(nil))
	rig.Reset()
	if got, want := rig.Update(frame, camera.Input{}), plain.Update(frame, camera.Input{}); got != want {
		t.Errorf("the pose is %v, want %v", got, want)
	}
	if err := rig.Restore(rig.Save()); err != nil {
		t.Error(err)
	}
}
