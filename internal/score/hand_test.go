package score_test

import (
	"testing"

	"camon/camera"
	"camon/geom"
	"camon/internal/score"
)

// armFrame is a spring arm and its hero in one frame. Angles are in degrees.
type armFrame struct{ yaw, asked, length, heroX float64 }

func playHand(obstacles []geom.Triangle, change func(frame int, f *armFrame)) *score.Hand {
	const fps = 60
	stage := camera.NewStage(geom.NewBVH(obstacles))
	hand, f := &score.Hand{World: stage, Hero: "Hero"}, armFrame{length: 4}
	for frame := range 20 {
		f.asked = 0
		change(frame, &f)
		box := geom.StandingBox(geom.Vec{X: f.heroX}, geom.V(0.6, 1.8, 0.4), 0)
		stage.Put("Hero", box, geom.Vec{})
		pose := camera.Pose{Eye: box.Center.AddScaled(geom.Heading(f.yaw*geom.Degree), -f.length), Look: box.Center}
		hand.Add(1.0/fps, pose, camera.Input{OrbitRight: f.asked * fps})
	}
	return hand
}

func TestAHandCountsOnlyTheCamerasOwnJolts(t *testing.T) {
	for name, c := range map[string]struct {
		jump  armFrame // in one frame
		jolts bool
	}{
		"a flick":                          {armFrame{yaw: 30, asked: 30}, false},
		"a flick that shortens the arm":    {armFrame{yaw: 30, asked: 30, length: -2}, false},
		"the hero's dash":                  {armFrame{heroX: 0.2}, false},
		"a flick that springs the arm out": {armFrame{yaw: 3, asked: 3, length: 2}, true},
		"a flick that overshoots":          {armFrame{yaw: 32, asked: 30}, true},
		"a turn that nobody asked for":     {armFrame{yaw: 2}, true},
		"an arm that snaps in":             {armFrame{length: -2}, true},
	} {
		hand := playHand(nil, func(frame int, f *armFrame) {
			if frame == 10 {
				*f = armFrame{c.jump.yaw, c.jump.asked, f.length + c.jump.length, c.jump.heroX}
			}
		})
		if hand.Jolts > 0 != c.jolts || hand.Seen != hand.Frames {
			t.Errorf("%s: %v", name, hand.Summary)
		}
	}
}

func TestAHandSeesANearHeroButNotThroughAWall(t *testing.T) {
	near := func(_ int, f *armFrame) { f.length = 0.5 }
	if hand := playHand(nil, near); hand.Seen != hand.Frames || hand.Clipped > 0 {
		t.Errorf("in the open: %v", hand.Summary)
	}
	wall := geom.StandingBox(geom.Vec{Z: -0.3}, geom.V(9, 9, 0.02), 0)
	if hand := playHand(wall.Triangles(), near); hand.Seen > 0 {
		t.Errorf("behind a wall: %v", hand.Summary)
	}
}
