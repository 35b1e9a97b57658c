package flat

import (
	"math"
	"testing"

	"camon/geom"
)

// poorPhysics has no nearest point, and its sweep sticks wherever it starts in touch, with a useless normal.
func poorPhysics(t *testing.T, level *geom.BVH) Query {
	t.Helper()
	return func(q *[QueryLen]float64, answer *[HitLen]float64) bool {
		from, to, radius := vecOf(q[QueryFrom:]), vecOf(q[QueryTo:]), q[QueryRadius]
		if q[QueryKind] == QueryNearest {
			t.Fatal("it was asked for the nearest point")
		}
		hit, found := level.Sweep(from, to, radius, geom.Filter{})
		if _, touches := level.Nearest(from, radius, geom.Filter{}); touches && radius > 0 {
			hit, found = geom.Hit{Normal: from.Sub(to)}, true
		}
		answer[HitDistance] = hit.Distance
		putVec(answer[HitPoint:], hit.Point)
		putVec(answer[HitNormal:], hit.Normal)
		return found
	}
}

// yard is a floor, a wall whose face is at x = 2, and a thin post.
func yard() *geom.BVH {
	triangles := append(floor.Triangles(), geom.StandingBox(geom.V(2.5, 0, 0), geom.V(1, 9, 70), 0).Triangles()...)
	return geom.NewBVH(append(triangles, geom.StandingBox(geom.V(-5, 0, 0), geom.V(0.05, 9, 0.05), 0).Triangles()...))
}

func TestAStuckSweepSlidesAndLeaves(t *testing.T) {
	level := yard()
	host, from := &hostLevel{ask: poorPhysics(t, level)}, geom.V(0, 0.19, 0)
	for _, way := range []geom.Vec{{Z: 5}, {Y: 5}, {Y: -1}, {X: 5}, {Z: 5, Y: -0.1}} {
		got, found := host.Sweep(from, from.Add(way), 0.2, geom.Filter{})
		if want, ok := level.Sweep(from, from.Add(way), 0.2, geom.Filter{}); found != ok || ok && math.Abs(got.Distance-want.Distance) > 1e-6 {
			t.Errorf("along %v: got %v %v, want %v %v", way, got, found, want, ok)
		}
	}
}

func TestAMissingNearestPointIsFeltFor(t *testing.T) {
	level := yard()
	host := &hostLevel{ask: poorPhysics(t, level)}
	for _, p := range []geom.Vec{{Y: 0.3}, {X: 1.9, Y: 0.4}, {X: -4.7, Y: 3, Z: 0.2}, {X: -4.9, Y: 3, Z: 0.06}, {Y: 4}} {
		got, found := host.Nearest(p, 1, geom.Filter{})
		if want, ok := level.Nearest(p, 1, geom.Filter{}); found != ok || ok && math.Abs(got.Distance-want.Distance) > 0.1*want.Distance {
			t.Errorf("at %v: got %v %v, want %v %v", p, got, found, want, ok)
		}
	}
}

func TestACameraFollowsAlongAWallOnPoorPhysics(t *testing.T) {
	world := WorldFromHost(poorPhysics(t, yard()), false)
	hero, camera := Name(world, "@hero"), CameraNew(world, LibraryNew(), "player")
	input, pose := make([]float64, InputLen), make([]float64, PoseLen)
	input[InputLookRight] = 1
	for frame := range 600 {
		z := float64(frame) / 30
		PutBox(hero, personAt(1.2, z), Solid|Opaque)
		Update(camera, 1.0/60, input, pose)
		if eye := vecOf(pose); eye.X > 2-pose[PoseNear] || eye.Y < pose[PoseNear] || math.Abs(eye.Z-z) > 8 || frame > 0 && pose[PoseCut] != 0 {
			t.Fatalf("frame %d has the pose %v", frame, pose)
		}
	}
}
