package score_test

import (
	"math"
	"testing"

	"camon/camera"
	"camon/geom"
	"camon/internal/score"
)

const dt = 1.0 / 60

// room has a 2 m cube named Cube at the origin, and a smaller one, Front, before it.
type room struct{ *geom.BVH }

func (room) Subject(name string) (geom.Body, bool) {
	box, ok := map[string]geom.Box{
		"Cube":  {Half: geom.V(1, 1, 1)},
		"Front": {Center: geom.V(0, 0, 2), Half: geom.V(0.8, 0.8, 0.1)},
	}[name]
	return geom.Body{Box: box}, ok
}

func newTake(walls ...geom.Box) *score.Take {
	var triangles []geom.Triangle
	for _, wall := range walls {
		triangles = append(triangles, wall.Triangles()...)
	}
	return &score.Take{World: room{geom.NewBVH(triangles)}, Wants: []score.Want{{Name: "Cube", Size: 0.25, Angle: &score.Angle{}}}}
}

// from looks at the origin through a 90° lens: from 5 m the cube's size is 0.25.
func from(x, y, z float64) camera.Pose {
	return camera.Pose{Eye: geom.V(x, y, z), Lens: camera.Lens{FOV: 90}}
}

func near(a, b float64) bool { return math.Abs(a-b) < 1e-6 }

func TestSizeAndAngle(t *testing.T) {
	take := newTake()
	if f := take.Add(0, from(0, 0, 5)); !f.Settled || !f.Sized || f.Clipped || !near(f.SizeError, 0) || f.Visible != 1 {
		t.Errorf("the wanted shot gave %+v", f)
	}
	if f := take.Add(0, from(-9, 0, 0)); !f.Seen || f.Sized || f.Settled || !near(f.SizeError, 0.5) || !near(f.AngleError, 90) {
		t.Errorf("a far shot from the side gave %+v", f)
	}
	take.Wants[0].Angle.Vertical = 45
	if f := take.Add(0, from(0, 4, 4)); !near(f.AngleError, 0) {
		t.Errorf("a shot from above gave %+v", f)
	}
	take.Wants[0].Angle = &score.Angle{Horizontal: 90}
	if f := take.Add(0, from(-5, 0, 0)); !f.Settled {
		t.Errorf("the right side is −X, but gave %+v", f)
	}
}

func TestSeen(t *testing.T) {
	wallUpTo := func(top float64) geom.Box { return geom.Box{Center: geom.V(0, top-5, 1.5), Half: geom.V(5, 5, 0.01)} }
	if f := newTake(wallUpTo(-0.1)).Add(0, from(0, 0, 5)); !f.Seen || !near(f.Visible, 0.6) {
		t.Errorf("a low wall gave %+v", f)
	}
	if f := newTake(wallUpTo(0.1)).Add(0, from(0, 0, 5)); f.Seen || !near(f.Visible, 0.4) {
		t.Errorf("a high wall gave %+v", f)
	}
	take := newTake()
	take.Wants = append(take.Wants, score.Want{Name: "Front"})
	if f := take.Add(0, from(0, 0, 5)); !f.Seen || f.Covered != 1 {
		t.Errorf("one subject behind another gave %+v", f)
	}
	if f := take.Add(dt, camera.Pose{Eye: geom.V(0, 0, 5), Look: geom.V(0, 0, 9)}); f.Seen {
		t.Errorf("looking away gave %+v", f)
	}
	take.Wants[1].Name = "Nobody"
	if f := take.Add(dt, from(0, 0, 5)); f.Seen || !near(take.LongestLoss, 2*dt) {
		t.Errorf("a missing subject gave %+v and %v", f, take.Summary)
	}
}

func TestClipped(t *testing.T) {
	cut := from(0, 0, 9)
	cut.Cut = true
	for name, c := range map[string]struct {
		poses []camera.Pose
		want  int
	}{
		"beside a wall":        {[]camera.Pose{from(0, 0, 8.11)}, 0},
		"near plane in a wall": {[]camera.Pose{from(0, 0, 8.09)}, 1},
		"inside a wall":        {[]camera.Pose{from(0, 0, 7)}, 1},
		"through a wall":       {[]camera.Pose{from(0, 0, 5), from(0, 0, 9)}, 1},
		"cut through a wall":   {[]camera.Pose{from(0, 0, 5), cut}, 0},
		"inside the subject":   {[]camera.Pose{from(0, 0, 0.5)}, 1},
		"not a number":         {[]camera.Pose{from(0, 0, math.NaN())}, 1},
	} {
		take := newTake(geom.Box{Center: geom.V(0, 0, 7), Half: geom.V(5, 5, 1)})
		take.Closed = true
		for _, pose := range c.poses {
			take.Add(dt, pose)
		}
		if take.Clipped != c.want {
			t.Errorf("%s: %v", name, take.Summary)
		}
	}
}

func TestJolts(t *testing.T) {
	for _, c := range []struct {
		speed, turn float64 // m/s and °/s, from rest within one frame
		want        int
	}{{0.9, 0, 0}, {1.1, 0, 1}, {0, 29, 0}, {0, 31, 1}} {
		take := newTake()
		for i := -10; i < 50; i++ {
			moving := float64(max(i, 0)) * dt
			take.Add(dt, from(0, 0, 5).Dolly(c.speed*moving, 0, 0).Pan(c.turn*moving))
		}
		if take.Jolts != c.want || !near(take.PerMinute(take.Jolts), 60*float64(c.want)) || !near(take.Shake(), c.turn) {
			t.Errorf("%+v: %v, shake %v", c, take.Summary, take.Shake())
		}
	}
}

func TestSettleTimeCountsFromTheLastDisturbance(t *testing.T) {
	take := newTake()
	take.Add(0, from(0, 0, 9))
	for _, z := range []float64{5, 9, 5, 5} {
		take.Add(1, from(0, 0, z))
	}
	if seconds, ok := take.SettleTime(); !ok || seconds != 3 || take.Percent(take.Sized) != 60 {
		t.Errorf("settled %v after %v s: %v", ok, seconds, take.Summary)
	}
}
