package scene_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"runtime"
	"testing"

	"camon/geom"
	"camon/internal/gltf"
	"camon/scene"
)

const bushTriangles = 2000

// addBush adds a mesh of small triangles within a metre of its origin.
func (f file) addBush(r *rand.Rand) *int {
	var positions []float32
	for range bushTriangles {
		at := randomVec(r, 0.8)
		for range 3 {
			p := at.Add(randomVec(r, 0.2))
			positions = append(positions, float32(p.X), float32(p.Y), float32(p.Z))
		}
	}
	return f.addMesh(positions)
}

// hedge is a row of turned and stretched bushes, 3 m apart along X. The third is flat.
func hedge(r *rand.Rand, bushes int) file {
	f := newFile()
	bush := f.addBush(r)
	for i := range bushes {
		n := box(fmt.Sprint("Bush", i), geom.Vec{X: 3 * float64(i)}, geom.V(1, math.Abs(float64(i%5-2))/2, -0.7))
		n.Mesh, n.Rotation = bush, quadruple(geom.YawRotation(float64(i)))
		f.AddRoot(n)
	}
	return f
}

func allocatedBy(do func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	do()
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc
}

func TestSharedMeshesAreHitWhereTheyAreDrawn(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	s, level := hedge(r, 30).level(t)
	filmed, _ := s.Subject("Bush1")
	level.Place(geom.V(0, 0.3, 0), geom.YawRotation(0.02))
	s.Update(0)
	parts := level.StaticParts()
	want, hits := geom.NewBVH(append(drawn(parts[:1]), drawn(parts[2:8])...)), 0
	for range 1000 {
		from, to := randomVec(r, 1).Times(geom.V(7, 2, 2)).Add(geom.Vec{X: 6}), randomVec(r, 2).Add(geom.Vec{X: 6})
		got, found := s.Sweep(from, to, 0.05, geom.Filter{Ignore: []geom.TagRange{filmed.Tags}})
		if hit, exists := want.Sweep(from, to, 0.05, geom.Filter{}); found != exists || math.Abs(got.Distance-hit.Distance) > 1e-4 {
			t.Fatalf("from %v to %v: got %+v, want %+v", from, to, got, hit)
		}
		if found {
			hits++
		}
	}
	if hits < 100 {
		t.Errorf("only %d sweeps hit", hits)
	}
}

func TestAMeshIsStoredOnceHoweverItIsPlaced(t *testing.T) {
	const bushes, bytesATriangle = 200, 100 // less than any copy of them takes
	f := newFile()
	bush := f.addBush(rand.New(rand.NewPCG(1, 2)))
	for i := range bushes {
		f.AddRoot(gltf.Node{Mesh: bush, Translation: [3]float64{3 * float64(i), 0, 0}})
	}
	var s scene.Scene
	model := f.load(t, scene.Options{})
	if got := allocatedBy(func() { s.AddLevel(model) }); got > bushes*bushTriangles*bytesATriangle/10 {
		t.Errorf("the first level took %d bytes", got)
	}
	if got := allocatedBy(func() {
		s.AddLevel(model).Place(geom.V(0, 0, 9), geom.YawRotation(1))
		s.AddActor("Hedge", model).SetScale(2)
		s.Update(0)
	}); got > bushTriangles*bytesATriangle {
		t.Errorf("another level and an actor took %d bytes", got)
	}
}

func TestSquashingRebuildsNothing(t *testing.T) {
	f := newFile()
	f.animate("", f.AddRoot(box("", geom.Vec{}, unit)), gltf.Scale, 1, 1, 1, 1, 3, 1)
	s, _ := f.level(t)
	const dt = 0.01
	seconds := 0.0
	if n := testing.AllocsPerRun(49, func() { seconds += dt; s.Play(seconds); s.Update(dt) }); n != 0 {
		t.Errorf("%v allocations a frame", n)
	}
	hit, _ := s.Nearest(geom.V(0.1, 5, 0), 9, geom.Filter{})
	wantVec(t, "the top", hit.Point, geom.V(0.1, 2, 0))
	wantVec(t, "its velocity", hit.Velocity, geom.V(0, 2, 0))
}
