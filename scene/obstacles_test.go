package scene_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"camon/geom"
	"camon/internal/gltf"
	"camon/scene"
)

func randomVec(r *rand.Rand, size float64) geom.Vec {
	return geom.V(r.Float64()*2-1, r.Float64()*2-1, r.Float64()*2-1).Mul(size)
}

// busyFile has things that stand, slide, turn, grow, squash and morph, some of them mirrored.
func busyFile(r *rand.Rand) file {
	f := newFile()
	morphing := f.addMesh(cube(geom.Vec{}, unit))
	f.Meshes[*morphing].Primitives[0].Targets = []map[string]int{{"POSITION": f.AddFloats(gltf.Vec3, cube(geom.Vec{}, geom.Vec{Y: 1}), gltf.ForVertices)}}
	for i := range 18 {
		top := box("", randomVec(r, 6), randomVec(r, 1))
		top.Rotation = quadruple(geom.AxisAngle(randomVec(r, 1).Unit(), r.Float64()*3))
		n := f.AddRoot(top)
		f.AddChild(n, box("", randomVec(r, 2), randomVec(r, 1)))
		switch i % 6 {
		case 0:
			f.animate("", n, gltf.Translation, -4, 0, 1, 4, 2, 0)
		case 1:
			f.animate("", n, gltf.Rotation, turn(geom.V(0.6, 0, 0.8), 170)...)
		case 2:
			f.animate("", n, gltf.Scale, 0, 0, 0, 1, 2, 1)
		case 3:
			f.animate("", n, gltf.Scale, 1, 2, -1, 2, 0.3, 1)
		case 4:
			f.Nodes[n].Mesh = morphing
			f.animate("", n, gltf.Weights, 0, 1)
		}
	}
	return f
}

func TestQueriesMatchTheTrianglesThatAreDrawn(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	s, level := busyFile(r).level(t)
	actor := s.AddActor("Crate", scene.NewModel(scene.Shape{Triangles: geom.StandingBox(geom.Vec{}, personSize, 1).Triangles()}))
	hits := 0
	for step := 1; step <= 7; step++ {
		actor.Place(randomVec(r, 4), geom.YawRotation(r.Float64()))
		actor.SetScale(1 + r.Float64())
		if step == 4 {
			level.Place(geom.V(1, 0, 1), geom.YawRotation(2))
		}
		playTo(s, float64(step)/7)
		all := geom.NewBVH(drawn(slices.Concat(level.StaticParts(), level.MovingParts(), actor.MovingParts())))
		for range 300 {
			from, to, radius := randomVec(r, 8), randomVec(r, 8), r.Float64()
			for name, ask := range map[string]func(geom.Obstacles) (geom.Hit, bool){
				"Cast":    func(o geom.Obstacles) (geom.Hit, bool) { return o.Cast(from, to, geom.Filter{}) },
				"Sweep":   func(o geom.Obstacles) (geom.Hit, bool) { return o.Sweep(from, to, radius, geom.Filter{}) },
				"Nearest": func(o geom.Obstacles) (geom.Hit, bool) { return o.Nearest(from, 3*radius, geom.Filter{}) },
			} {
				got, found := ask(s)
				want, exists := ask(all)
				if found != exists || math.Abs(got.Distance-want.Distance) > 1e-3 || want.Distance > 0 && got.Normal.Dist(want.Normal) > 0.02 {
					t.Fatalf("%s from %v to %v: got %+v, want %+v", name, from, to, got, want)
				}
				if found {
					hits++
				}
			}
		}
	}
	if hits < 1000 {
		t.Errorf("only %d queries hit", hits)
	}
}

func TestMirroredNodesKeepTheirOutside(t *testing.T) {
	f := newFile()
	f.AddRoot(box("", geom.Vec{}, geom.V(-1, 1, 1)))
	f.animate("", f.AddRoot(box("", geom.Vec{Y: 5}, geom.V(1, -1, 1))), gltf.Rotation, turn(geom.Up(), 90)...)
	s, _ := f.level(t)
	for _, y := range []float64{0, 5} {
		if hit, ok := s.Cast(geom.V(0.1, y, 5), geom.Vec{Y: y}, geom.Filter{}); !ok || hit.Behind {
			t.Errorf("got %+v", hit)
		}
	}
}

func TestHitsCarryTheSurfacesVelocity(t *testing.T) {
	f := newFile()
	f.animate("", f.AddRoot(box("", geom.Vec{}, geom.V(2, 1, 0.1))), gltf.Rotation, turn(geom.Up(), 1/geom.Degree)...)
	person := newFile()
	person.addPerson()
	s, _ := f.level(t)
	walker := s.AddActor("Walker", person.load(t, scene.Options{}))
	velocityAt := func(p geom.Vec) geom.Vec {
		hit, _ := s.Nearest(p, 1, geom.Filter{})
		return hit.Velocity
	}
	const dt = 1e-5
	for step, want := range []geom.Vec{{}, {X: 3}} { // an actor that has just been added comes from nowhere
		walker.Place(geom.Vec{X: 10 + 3*dt*float64(step)}, geom.Quat{})
		s.Play(dt * float64(step))
		s.Update(dt)
		wantVec(t, "the walker's velocity", velocityAt(geom.V(10, 1, 0.5)), want)
	}
	wantVec(t, "the door's velocity", velocityAt(geom.V(1.5, 0, 0.5)), geom.V(0.1, 0, -1.5))
	s.Update(dt)
	wantVec(t, "the velocity at rest", velocityAt(geom.V(10, 1, 0.5)), geom.Vec{})
}

// crowd returns a level of boxes in which a hero moves, and an actor.
func crowd(t testing.TB, boxes int) (*scene.Scene, func(seconds float64)) {
	f := newFile()
	for i := range boxes {
		f.AddRoot(box("", geom.V(float64(i%300)*4, 1, float64(i/300)*4), unit))
	}
	hero := f.AddRoot(gltf.Node{Name: "Hero"})
	f.AddChild(hero, box("", geom.Vec{Y: 0.9}, personSize.Mul(0.5)))
	f.animate("", hero, gltf.Translation, 0, 0, -2, 20, 0, -2)
	f.animate("", hero, gltf.Rotation, turn(geom.Up(), 90)...)
	person := newFile()
	person.animate("walk", person.addPerson(), gltf.Translation, 0, 0, -100, 0, 0, -110)
	s, _ := f.level(t)
	walker := s.AddActor("Walker", person.load(t, scene.Options{}))
	walk := walker.Model().Clip("walk")
	s.Alias("@hero", "Walker")
	return s, func(seconds float64) {
		s.Play(seconds)
		walker.Place(geom.V(seconds, 0, -3), geom.YawRotation(seconds))
		walker.Pose(scene.Layer{Clip: walk, Time: walk.Loop(seconds), Weight: 0.7})
		s.Update(1.0 / 60)
	}
}

func look(s *scene.Scene, ignore []geom.TagRange) (sum float64) {
	hero, _ := s.Subject("Hero")
	head, _ := s.Subject("@hero/Head")
	ignore[0] = hero.Tags
	eye, filter := hero.Box.Center.Add(geom.V(0, 1, -3)), geom.Filter{Ignore: ignore}
	cast, _ := s.Cast(eye, head.Box.Center, filter)
	sweep, _ := s.Sweep(eye, hero.Box.Center, 0.2, filter)
	nearest, _ := s.Nearest(eye, 5, filter)
	return cast.Distance + sweep.Distance + nearest.Distance
}

func TestAFrameAllocatesNothing(t *testing.T) {
	s, move := crowd(t, 10)
	seconds, ignore := 0.0, make([]geom.TagRange, 1)
	if n := testing.AllocsPerRun(50, func() { seconds += 0.02; move(seconds); look(s, ignore) }); n != 0 {
		t.Errorf("%v allocations a frame", n)
	}
}

func TestGoroutinesShareAScene(t *testing.T) {
	s, move := crowd(t, 10)
	move(0.1)
	results := make([]float64, 8)
	var group sync.WaitGroup
	for i := range results {
		group.Go(func() { results[i] = look(s, make([]geom.TagRange, 1)) })
	}
	group.Wait()
	if results[0] == 0 || slices.Min(results) != slices.Max(results) {
		t.Errorf("got %v", results)
	}
}
