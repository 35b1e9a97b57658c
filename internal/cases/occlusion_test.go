package cases_test

import (
	"math"
	"testing"

	"camon/apf"
	"camon/camera"
	"camon/geom"
	"camon/internal/score"
)

// sideOn films the hero from its right, which is −X.
func sideOn(threshold float64) apf.Profile {
	profile := behind(0.41)
	profile.Subjects[0].ViewAngle.Horizontal, profile.OcclusionThreshold = 90, threshold
	return profile
}

func TestFencePostsPassWithoutWeaving(t *testing.T) {
	var fence []geom.Box
	for z := 2.0; z < 40; z += 1.3 {
		fence = append(fence, block(-2, 0, z, -1.93, 3, z+0.07))
	}
	weave := func(threshold float64) float64 {
		s := newSet(t, fence...)
		s.use(controller(s.Stage, sideOn(threshold)))
		s.walk(geom.V(0, 0, 2), 0)
		s.run(3)
		var eye spread
		s.run(8, func() { eye.add(s.offset()) })
		s.wantSmooth()
		atMost(t, "the seconds that a post hid the subject", s.LongestLoss, 0.05)
		return eye.size()
	}
	atMost(t, "the weave in m", weave(0), 0.02)
	if got := weave(0.01); got < 0.3 {
		t.Errorf("a camera that may hide nothing moved only %.2f m for the posts", got)
	}
}

func TestPassersBy(t *testing.T) {
	each(t, trailing, func(t *testing.T, k kind) {
		cross := func(speed float64) (*set, float64) {
			s := newSet(t)
			s.start(k)
			s.run(2)
			var eye spread
			start := s.now
			s.run(8/speed+1, func() {
				feet := geom.V(-4+speed*(s.now-start), 0, -1.5)
				s.Put("Passer", geom.StandingBox(feet, geom.V(0.6, 2.2, 0.4), math.Pi/2), geom.V(speed, 0, 0))
				eye.add(s.pose.Eye)
			})
			s.wantSmooth()
			return s, eye.size()
		}
		s, moved := cross(6)
		atMost(t, "the dodge for a runner", moved, 0.02)
		atMost(t, "the seconds that a runner hid the subject", s.LongestLoss, 0.12)
		s, _ = cross(0.8)
		s.wantAlwaysSeen()
	})
}

func TestPursuitHonoursItsOcclusionThreshold(t *testing.T) {
	for threshold, wantHidden := range map[float64]bool{0.5: false, 1: true} {
		s := newSet(t, block(-1.5, 0, -2.2, 1.5, 3, -2))
		settings := camera.DefaultPursuit(hero)
		settings.OcclusionThreshold = threshold
		r := camera.NewPursuit(s.Stage, settings)
		r.Place(camera.Pose{Eye: geom.V(0, 2, -5), Look: s.middle()})
		s.use(r)
		s.run(4)
		s.wantSmooth()
		if hidden := r.Status().Hidden; (hidden > 0.5) != wantHidden {
			t.Errorf("threshold %v: %.2f of the target is hidden", threshold, hidden)
		}
	}
}

func TestFindsADoorNarrowerThanASearchCell(t *testing.T) {
	each(t, trailing, func(t *testing.T, k kind) {
		for _, at := range []float64{1, 1.2, 1.4, 1.55} {
			const width = 0.5
			s := newSet(t, append(room(-5, -5, 15, 5), block(5, 0, -5, 5.2, 3, at), block(5, 0, at+width, 5.2, 3, 5))...)
			s.place(k, geom.V(12, 1.7, -4))
			s.run(7)
			s.wantSmooth()
			s.wantSeenNow()
			atMost(t, "the distance", s.offset().Len(), 6.5)
		}
	})
}

func TestSealedSubjectInAnOpenWorldGivesOneCut(t *testing.T) {
	each(t, trailing, func(t *testing.T, k kind) {
		s := newSet(t, room(-5, -5, 5, 5)...)
		r := s.place(k, geom.V(20, 2, 0))
		s.run(5, func() { atMost(t, "the queries of a tick", float64(r.Status().Queries), 160) })
		s.wantSeenNow()
		if s.Cuts != 1 || s.Clipped+s.Jolts > 0 {
			t.Error(s.Summary)
		}
	})
}

func TestSubjectBuriedInASolidGivesNoStormOfCuts(t *testing.T) {
	s := newSet(t, block(-0.35, 0, -0.25, 0.35, 1.85, 0.25))
	s.place(field, geom.V(0, 2, -4))
	s.run(15)
	s.wantSmooth()
}

func TestGroupHiddenByAWallIsFoundFromAnotherSide(t *testing.T) {
	s := newSet(t, block(2.5, 0, -2.2, 9, 8, -2))
	s.Put("Other", geom.StandingBox(geom.V(5, 0, 0), personSize, 0), geom.Vec{})
	profile := behind(0.4)
	profile.Subjects = append(profile.Subjects, sized("Other", 0.4))
	c := controller(s.Stage, profile)
	c.Place(camera.Pose{Eye: geom.V(2, 2, -7), Look: s.middle()})
	s.use(c)
	s.run(10)
	s.wantSmooth()
	s.run(5, func() {
		for _, r := range c.Readings() {
			if r.Kind == apf.KindVisibility && r.Present < 0.6 {
				t.Fatalf("at %.1f s only %.2f of %s is visible", s.now, r.Present, r.Subject)
			}
		}
	})
}

func TestWhatLiesInsideASubjectDoesNotHideIt(t *testing.T) {
	s := newSet(t, block(-0.8, 0.1, -2, 0.8, 1.3, 2))
	s.Put(hero, block(-0.9, 0, -2.2, 0.9, 1.4, 2.2), geom.Vec{})
	profile := behind(0.35)
	profile.Subjects[0].ViewAngle.Horizontal, profile.Subjects[0].ViewAngle.Vertical = 30, 6
	c := controller(s.Stage, profile)
	s.use(c)
	s.run(1, func() { atMost(t, "the hidden share", c.Status().Hidden, 0) })
}

func TestARunnerWhoDoublesRoundAHedgeIsSoonFoundAgain(t *testing.T) {
	var all score.Summary
	for _, speed := range []float64{4, 5, 6, 7} {
		for _, radius := range []float64{0.7, 0.9, 1.2} {
			for _, thickness := range []float64{0.1, 0.3} {
				s := newSet(t, block(radius-thickness, 0, -20, radius+thickness, 5, 12))
				s.path = func(now float64) (geom.Vec, float64) {
					gone := speed * (now - 0.3*(1-math.Exp(-now/0.3)))
					turn := min(max(gone-12, 0)/radius, math.Pi)
					return geom.V(radius-radius*math.Cos(turn), 0, min(gone, 12)+radius*math.Sin(turn)-max(gone-12-math.Pi*radius, 0)), turn
				}
				s.start(field)
				s.run(12/speed + 2.5)
				all.Merge(s.Summary)
			}
		}
	}
	t.Logf("the longest loss is %.2f s", all.LongestLoss)
	atMost(t, "the frames of all 24 takes without him", float64(all.Frames-all.Seen), 345)
	atMost(t, "the faults", float64(all.Clipped+all.Jolts+all.Cuts), 0)
}
