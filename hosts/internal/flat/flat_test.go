package flat

import (
	"math"
	"runtime"
	"strings"
	"testing"

	"camon/geom"
	"camon/internal/alloctest"
)

func verticesOf(boxes ...geom.Box) (vertices []float32) {
	for _, box := range boxes {
		for _, t := range box.Triangles() {
			for _, v := range []geom.Vec{t.A, t.B, t.C} {
				vertices = append(vertices, float32(v.X), float32(v.Y), float32(v.Z))
			}
		}
	}
	return vertices
}

func matrixAt(x, y, z float64) []float64 {
	return []float64{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, x, y, z, 1}
}

func personAt(x, z float64) []float64 {
	return []float64{x, 0.9, z, 0.3, 0.9, 0.2, 0, 0, 0, 1, 0, 0, 0}
}

func textOf(give func([]byte) int32) string {
	text := make([]byte, give(nil))
	give(text)
	return string(text)
}

var floor = geom.StandingBox(geom.V(0, -1, 0), geom.V(80, 1, 80), 0)

// game is a hero on a floor, and a camera.
type game struct {
	mesh, world, hero, library, camera int32
	pose                               [PoseLen]float64
}

func newGame(library int32, entry string) *game {
	g := &game{mesh: MeshNew(verticesOf(floor), nil, nil), library: library}
	g.world = WorldNew(g.mesh)
	g.hero, g.camera = Name(g.world, "@hero"), CameraNew(g.world, library, entry)
	PutBox(g.hero, personAt(0, 0), Solid|Opaque)
	return g
}

func (g *game) play(frames int) geom.Vec {
	for range frames {
		Update(g.camera, 1.0/60, nil, g.pose[:])
	}
	return vecOf(g.pose[PoseEye:])
}

func (g *game) shot() string { return textOf(func(b []byte) int32 { return Shot(g.camera, b) }) }

func TestEveryShippedEntryPlaysAndIsRestored(t *testing.T) {
	library := LibraryNew()
	for entry := range strings.SplitSeq(textOf(func(b []byte) int32 { return LibraryNames(library, b) }), "\n") {
		g := newGame(library, entry)
		for i, subject := range strings.Fields(textOf(func(b []byte) int32 { return LibrarySubjects(library, entry, b) })) {
			PutBox(Name(g.world, subject), personAt(2*float64(i), 1), Solid|Opaque)
		}
		g.play(20)
		state := textOf(func(b []byte) int32 { return Save(g.camera, b) })
		want := g.play(20)
		Restore(g.camera, []byte(state))
		if got := g.play(20); got != want || !got.Finite() || got == (geom.Vec{}) || g.pose[PoseHeight] == 0 && entry == "isometric" {
			t.Errorf("%s: the pose is %v, and the eye was %v", entry, g.pose, want)
		}
	}
}

func TestBadCallsAreRefusedWithTheirCause(t *testing.T) {
	g, other := newGame(LibraryNew(), "player"), newGame(LibraryNew(), "player")
	want := other.play(5)
	freed := WorldNew(0)
	orphan := Name(freed, "x")
	Free(freed)
	WorldNew(0) // takes its slot
	nan, triangle := math.NaN(), make([]float32, 9)
	for cause, c := range map[string]struct {
		code int32
		call func()
	}{
		"has been freed":             {BadHandle, func() { Free(freed) }},
		"been freed":                 {BadHandle, func() { Remove(orphan) }},
		"-5 is not a handle":         {BadHandle, func() { Reset(-5) }},
		"a world, and not a camera":  {BadHandle, func() { Reset(g.world) }},
		"of another world":           {BadHandle, func() { Cast(g.camera, other.hero, 0) }},
		"pose has 3 numbers":         {BadLength, func() { Update(g.camera, 1, nil, g.pose[:3]) }},
		"no multiple of 9":           {BadLength, func() { MeshNew(triangle[:6], nil, nil) }},
		"dt is -1":                   {BadNumber, func() { Update(g.camera, -1, nil, g.pose[:]) }},
		"input[25] is NaN":           {BadNumber, func() { Update(g.camera, 1, append(make([]float64, InputLen-1), nan), g.pose[:]) }},
		"box[2] is +Inf":             {BadNumber, func() { PutBox(g.hero, personAt(0, math.Inf(1)), 0) }},
		"layers is 4":                {BadNumber, func() { PutBox(g.hero, personAt(5, 5), 4) }},
		"indices[2] is 3":            {BadNumber, func() { MeshNew(triangle, []uint32{0, 1, 3}, nil) }},
		"vertex 2":                   {BadNumber, func() { MeshNew(append(triangle[:8:8], float32(nan)), nil, nil) }},
		"count of triangles is 2":    {BadNumber, func() { MeshNew(triangle, nil, []int32{2, 0, 0}) }},
		"column by column":           {BadNumber, func() { PutMesh(g.hero, g.mesh, make([]float64, MatrixLen), 0) }},
		"transition is 3":            {BadNumber, func() { Switch(g.camera, g.library, "auto", 3, 0) }},
		"playr":                      {BadProfile, func() { Switch(g.camera, g.library, "playr", Cut, 0) }},
		"a.xml:3:":                   {BadProfile, func() { LibraryAdd(g.library, "a.xml", []byte("\n\n<oops/>")) }},
		"state":                      {BadState, func() { Restore(g.camera, []byte("rubbish")) }},
		`"player" is not a stack`:    {BadRequest, func() { StackState(g.camera, "aiming", 1) }},
		`"player" is not a sequence`: {BadRequest, func() { Seek(g.camera, 1) }},
	} {
		func() {
			defer func() {
				if err := Caught(recover()); err.Code != c.code || !strings.Contains(err.Cause, cause) {
					t.Errorf("got %d %q, want %d %q", err.Code, err, c.code, cause)
				}
			}()
			c.call()
		}()
	}
	if got := g.play(5); got != want {
		t.Errorf("the refused calls moved the eye from %v to %v", want, got)
	}
}

func TestAHandleNeverComesBack(t *testing.T) {
	seen := map[int32]bool{}
	for range 3 * lastGeneration {
		handle := WorldNew(0)
		if Free(handle); handle <= 0 || seen[handle] {
			t.Fatalf("got %d", handle)
		}
		seen[handle] = true
	}
}

func TestAThousandWorldsAndCamerasLeaveMemoryLevel(t *testing.T) {
	library := LibraryNew()
	large := verticesOf(make([]geom.Box, 400)...)
	heapAfter := func(games int) int64 {
		for range games {
			g, unfinished := newGame(library, "player"), MeshBegin(large, nil, nil)
			g.play(1)
			if MeshWork(unfinished) != 1 {
				t.Fatal("the mesh was built in one slice")
			}
			for _, handle := range []int32{g.mesh, g.world, g.camera, unfinished} {
				Free(handle)
			}
		}
		var stats runtime.MemStats
		runtime.Gosched()
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int64(stats.HeapAlloc)
	}
	// The last builder may still be ending. Each that leaked would hold 0.9 MB, and each camera over 2 kB.
	if before := heapAfter(10); heapAfter(1000)-before > 2<<20 {
		t.Errorf("the heap grew from %d to %d bytes", before, heapAfter(0))
	}
}

func TestAFrameAllocatesNothing(t *testing.T) {
	for _, entry := range []string{"player", "auto", "viewer"} {
		g := newGame(LibraryNew(), entry)
		lift, box, matrix := Name(g.world, "lift"), personAt(0, 0), matrixAt(0, 9, 0)
		var status [StatusLen + 4*OccluderLen]float64
		if count := alloctest.Least(func() {
			PutBox(g.hero, box, Solid)
			PutMesh(lift, g.mesh, matrix, 1.0/60)
			g.play(1)
			Status(g.camera, status[:StatusLen], status[StatusLen:])
			Steer(g.camera, 0, 1, status[:VectorLen])
		}); count > 0 {
			t.Errorf("%s: %v allocations", entry, count)
		}
	}
}

func TestOccludersAreToldByTagOrName(t *testing.T) {
	screen := verticesOf(geom.StandingBox(geom.Vec{}, geom.V(9, 9, 0.1), 0))
	for _, tag := range []int32{0, 7} {
		g := newGame(LibraryNew(), "player")
		between := g.play(10).Mul(0.5)
		bush := Name(g.world, "bush")
		PutMesh(bush, MeshNew(screen, nil, []int32{12, tag, Opaque}), matrixAt(0, 0, between.Z), 0)
		var status [StatusLen]float64
		var got [OccluderLen]float64
		g.play(5) // the camera has not yet got past it
		count := Status(g.camera, status[:], got[:])
		if tag != 0 {
			bush = 0
		}
		if count != 1 || got[OccluderTag] != float64(tag) || got[OccluderName] != float64(bush) || got[OccluderWeight] <= 0 {
			t.Errorf("tag %d: %d occluders, the first %v", tag, count, got)
		}
	}
}

func TestCastReachesARunningDirector(t *testing.T) {
	g := newGame(LibraryNew(), "auto")
	g.play(5)
	ann := Name(g.world, "Ann")
	PutBox(ann, personAt(300, 0), Solid)
	Cast(g.camera, ann, 0)
	if eye := g.play(60); eye.X < 250 {
		t.Errorf("the eye is at %v", eye)
	}
}

func TestFocusCuesACut(t *testing.T) {
	g := newGame(LibraryNew(), "dialogue")
	other := Name(g.world, "@target")
	PutBox(other, []float64{0, 0.9, 1.5, 0.3, 0.9, 0.2, 0, 1, 0, 0, 0, 0, 0}, Solid|Opaque)
	eyeWith := func(speaker int32) geom.Vec {
		Focus(g.camera, speaker)
		Reset(g.camera)
		return g.play(400)
	}
	if a, b := eyeWith(g.hero), eyeWith(other); a.Dist(b) < 0.5 {
		t.Errorf("the eye is at %v for one speaker, and %v for the other", a, b)
	}
}

func TestAStackHeedsStates(t *testing.T) {
	library := LibraryNew()
	LibraryAdd(library, "game.xml", []byte(`<stack name="game"><camera profile="player"/><camera profile="aim" priority="1" state="aiming"/></stack>`))
	g := newGame(library, "game")
	g.play(5)
	StackState(g.camera, "aiming", 1)
	if g.play(5); g.shot() != "aim" || g.pose[PoseShot] != 2 {
		t.Errorf("shot %v is %q", g.pose[PoseShot], g.shot())
	}
	Switch(g.camera, library, "top-down", Cut, 0)
	if g.play(1); g.shot() != "top-down" || g.pose[PoseCut] != 1 {
		t.Errorf("%q has the pose %v", g.shot(), g.pose)
	}
}

// BenchmarkFrame times what a host does in each frame: it moves the hero, and updates the camera.
func BenchmarkFrame(b *testing.B) {
	g := newGame(LibraryNew(), "player")
	for frame := 0; b.Loop(); frame++ {
		PutBox(g.hero, personAt(10*math.Sin(float64(frame)/200), 0), Solid|Opaque)
		g.play(1)
	}
}
