package judge_test

import (
	"testing"

	"camon/camera"
	"camon/cmd/internal/judge"
	"camon/geom"
	"camon/scene"
)

var ahead = camera.Pose{Eye: geom.V(0, 1, 6), Look: geom.V(0, 1, 0)}

func board() scene.Shape { return block("Board", geom.Vec{}, geom.V(2, 2, 0.01)) }

func momentOf(world *scene.Scene, tick int) judge.Moment {
	body, _ := world.Subject("Board")
	return judge.Moment{Time: float64(tick) / 60, Pose: ahead, Subjects: []judge.Subject{{Body: body, Wanted: 1, Featured: true}}}
}

func TestNoPostOrRailPassesForTheOpen(t *testing.T) {
	const thickness = 0.2 // a tenth of the board
	for step := range 19 {
		offset := float64(step) / 10
		for name, bar := range map[string]scene.Shape{
			"post": block("Bar", geom.V(offset-0.9, -1, 0.1), geom.V(thickness, 4, 0.01)),
			"rail": block("Bar", geom.V(0, offset, 0.1), geom.V(4, thickness, 0.01)),
		} {
			for kind, world := range sets(board(), bar) {
				var film judge.Film
				if film.Add(world, momentOf(world, 0)); film.Sights()[0].Visible() == 1 {
					t.Errorf("a %s %s, %.1f m along the board, hides none of it", kind, name, offset)
				}
			}
		}
	}
}

func TestAGlanceNoticesAShutterAtOnce(t *testing.T) {
	world := sets(board(), block("Shutter", geom.V(0, 0, 1), geom.V(3, 3, 0.01)))["moving"]
	var film judge.Film
	for tick := range 8 {
		open := tick/2%2 == 0
		world.Actor("Shutter").SetHidden(open)
		world.Update(0)
		if film.Add(world, momentOf(world, tick)); film.Sights()[0].Seen != open {
			t.Errorf("at tick %d, with the shutter open: %t, the sight is %+v", tick, open, film.Sights()[0])
		}
	}
}

// BenchmarkTick is what the judge adds to each frame of camon shoot.
func BenchmarkTick(b *testing.B) {
	floor := block("Floor", geom.V(0, -1, 0), geom.V(40, 1, 40))
	for name, post := range map[string]float64{"in the open": 3, "behind a post": 0} {
		world := sets(board(), floor, block("Post", geom.V(post, 0, 1), geom.V(0.3, 3, 0.3)))["still"]
		b.Run(name, func(b *testing.B) {
			var film judge.Film
			for tick := 0; b.Loop(); tick++ {
				film.Add(world, momentOf(world, tick))
			}
		})
	}
}
