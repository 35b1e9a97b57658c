package flat

import (
	"math"
	"testing"

	"camon/geom"
)

func TestPlaceShiftAndFit(t *testing.T) {
	g := newGame(LibraryNew(), "viewer")
	g.play(2)
	placed := g.pose
	placed[PoseEye+1] += 3
	placed[PoseLook+1] += 3
	Place(g.camera, placed[:])
	if eye := g.play(1); eye.Dist(vecOf(placed[:])) > 1e-6 {
		t.Errorf("placed at %v, it is at %v", placed[:3], eye)
	}
	Shift(g.camera, []float64{7, 0, 0})
	if eye := g.play(1); eye.Dist(vecOf(placed[:]).Add(geom.V(7, 0, 0))) > 1e-6 {
		t.Errorf("shifted from %v, it is at %v", placed[:3], eye)
	}
	for _, entry := range []string{"viewer", "strategy"} {
		Switch(g.camera, g.library, entry, Cut, 0)
		g.play(1)
		Fit(g.camera, personAt(20, -9))
		if g.play(1); vecOf(g.pose[PoseLook:]).Flat().Dist(geom.V(20, 0, -9)) > 0.01 {
			t.Errorf("%s looks at %v", entry, vecOf(g.pose[PoseLook:]))
		}
	}
}

func TestRetuneTakesOnEditedXMLWithNoCut(t *testing.T) {
	g := newGame(LibraryNew(), "chase")
	g.play(30)
	for xml, distance := range map[string]float64{
		`<chase name="mine" target="@hero" distance="12"/>`:                       12,
		`<pursuit name="mine" target="@hero" minDistance="20" maxDistance="21"/>`: 20,
	} {
		LibraryAdd(g.library, "mine.xml", []byte(xml))
		Retune(g.camera, g.library, "mine")
		for range 600 {
			if g.play(1); g.pose[PoseCut] != 0 {
				t.Fatalf("%s: it cut", xml)
			}
		}
		if got := g.play(1).Flat().Len(); math.Abs(got-distance) > 1.5 {
			t.Errorf("%s: it is %.1f m away", xml, got)
		}
	}
}

func TestSeekAndPriority(t *testing.T) {
	library := LibraryNew()
	LibraryAdd(library, "game.xml", []byte(`<stack name="game"><camera profile="intro" priority="1"/><camera profile="player"/></stack>`))
	g := newGame(library, "game")
	g.play(1)
	first := g.shot()
	Seek(g.camera, 1000)
	if g.play(1); g.shot() == first {
		t.Errorf("it is still on %q", first)
	}
	StackPriority(g.camera, "player", 2)
	if g.play(1); g.shot() != "player" {
		t.Errorf("it is on %q", g.shot())
	}
}

func TestCentimetresWithZUp(t *testing.T) {
	metres, g := newGame(LibraryNew(), "player"), &game{world: WorldNew(0)}
	want := metres.play(30)
	WorldSpace(g.world, []float64{0, 0, 1, 0, 0, 0, 100})
	PutBox(Name(g.world, "@hero"), []float64{0, 0, 90, 30, 90, 20, math.Sqrt(0.5), 0, 0, math.Sqrt(0.5), 0, 0, 0}, Solid|Opaque)
	g.camera = CameraNew(g.world, metres.library, "player")
	if got := g.play(30); got.Dist(geom.V(want.X, -want.Z, want.Y).Mul(100)) > 1 || math.Abs(g.pose[PoseNear]-100*metres.pose[PoseNear]) > 1e-6 {
		t.Errorf("the pose is %v, and in metres %v", g.pose, metres.pose)
	}
	var ahead [VectorLen]float64
	if Steer(g.camera, 0, 1, ahead[:]); vecOf(ahead[:]).Dist(geom.V(0, -1, 0)) > 0.01 {
		t.Errorf("forwards is %v", ahead)
	}
}

func TestAssembledPiecesKeepTheirPlacesAndTags(t *testing.T) {
	slab := float64(MeshBegin(verticesOf(floor), nil, []int32{12, 1, Solid}))
	pieces := append(append([]float64{slab, 10}, matrixAt(0, 0, 0)...), append([]float64{slab, 20}, matrixAt(100, 5, 0)...)...)
	stage := find[*world](WorldNew(MeshAssemble(pieces))).stage
	if hit, _ := stage.Cast(geom.V(100, 9, 0), geom.V(100, -9, 0), geom.Filter{}); hit.Tag != 21 || hit.Distance != 4 {
		t.Errorf("got %+v", hit)
	}
}
