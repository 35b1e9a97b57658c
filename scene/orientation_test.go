package scene_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"camon/geom"
	"camon/internal/gltf"
	"camon/scene"
)

func wantOrientation(t *testing.T, s *scene.Scene, name string, forward geom.Vec, evidence scene.Evidence) {
	t.Helper()
	wantVec(t, name+"'s facing", body(t, s, name).Box.Forward(), forward)
	if got, _ := s.Orientation(name); got.Evidence != evidence {
		t.Errorf("%s is %v, want it from %q", name, got, evidence)
	}
}

func renamed(joints []joint, names *strings.Replacer) []joint {
	for i := range joints {
		joints[i].name, joints[i].parent = names.Replace(joints[i].name), names.Replace(joints[i].parent)
	}
	return joints
}

func TestSkeletonTellsTheFront(t *testing.T) {
	for rig, names := range map[string]*strings.Replacer{
		"all the signs":  strings.NewReplacer(),
		"sides alone":    strings.NewReplacer("RightToeBase", "x", "LeftFoot", "Bip01 L Calf", "RightFoot", "Bip01 R Calf"),
		"suffixes":       strings.NewReplacer("RightToeBase", "x", "LeftFoot", "shin.l", "RightFoot", "shin.r"),
		"sides mixed up": strings.NewReplacer("Left", "Right", "Right", "Left"),
	} {
		for _, degrees := range []float64{0, 90, 180, 270, 45} {
			t.Run(fmt.Sprint(rig, degrees), func(t *testing.T) {
				f := newFile()
				f.addRig(renamed(knight(), names), geom.YawRotation(degrees*geom.Degree))
				s, level := f.level(t)
				wantOrientation(t, s, "Rig", geom.Heading(degrees*geom.Degree), scene.FromSkeleton)
				found, _ := s.Orientation("Body")
				split, _ := level.Model().Split("Rig")
				s.AddActor("Actor", split.Actor)
				wantVec(t, "the facing of what is split off", body(t, s, "Actor").Box.Forward(), ahead)
				if degrees != 45 && (found.Notice("Rig") == "") != (degrees == 0) {
					t.Errorf("the notice is %q", found.Notice("Rig"))
				}
			})
		}
	}
}

func TestMirroredCharacterStillFacesForwards(t *testing.T) {
	f := newFile()
	f.addRig(renamed(knight(), strings.NewReplacer("RightToeBase", "x")), geom.Quat{})
	f.Nodes[0].Scale = &[3]float64{-1, 1, 1}
	s, _ := f.level(t)
	wantOrientation(t, s, "Rig", ahead, scene.FromSkeleton)
}

func TestOneWhoWalksLyingIsInAFileOnItsSide(t *testing.T) {
	for clip, up := range map[string]geom.Vec{"walk": {Z: 1}, "sleep": {Y: 1}} {
		f := newFile()
		f.perform(clip, 1, motion{node: f.addRig(knight(), pitched(90))["LeftFoot"], turn: pitched})
		s, _ := f.level(t)
		wantVec(t, "up, in "+clip, body(t, s, "Rig").Box.Rotation.Rotate(geom.Up()), up)
	}
}

func TestTravelTellsTheFrontOfWhatHasNoSkeleton(t *testing.T) {
	car, person := geom.V(2, 0.7, 1), personSize.Mul(0.5)
	along := func(way geom.Vec, seconds float64) func(float64) geom.Vec {
		return func(t float64) geom.Vec { return way.Mul(between(t, 0, seconds)) }
	}
	for name, c := range map[string]struct {
		half     geom.Vec
		at       func(float64) geom.Vec
		turn     func(float64) geom.Quat
		forward  geom.Vec
		evidence scene.Evidence
	}{
		"a walker":   {person, along(geom.Vec{Z: -9}, 4), nil, geom.Vec{Z: -1}, scene.FromTravel},
		"a car":      {car, along(geom.Vec{X: 20}, 4), nil, geom.Vec{X: 1}, scene.FromTravel},
		"on a bend":  {car, func(t float64) geom.Vec { return geom.Heading(2 * t).Mul(9) }, func(t float64) geom.Quat { return geom.YawRotation(2 * t) }, geom.Vec{X: 1}, scene.FromTravel},
		"a dodge":    {person, along(geom.Vec{Z: -5}, 0.3), nil, ahead, scene.FromNode},
		"a strafe":   {person, along(geom.Vec{X: 9}, 4), nil, ahead, scene.FromNode},
		"a nudge":    {car, along(geom.Vec{X: 3}, 4), nil, ahead, scene.FromNode},
		"a lift":     {car, along(geom.Vec{Y: 30}, 4), nil, ahead, scene.FromNode},
		"to and fro": {car, func(t float64) geom.Vec { return geom.Vec{X: 20 * math.Sin(t)} }, nil, ahead, scene.FromNode},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFile()
			mover := f.AddRoot(gltf.Node{Name: "Mover"})
			f.AddChild(mover, box("Mesh", geom.Vec{}, c.half))
			motions := []motion{{node: mover, at: c.at}}
			if c.turn != nil {
				motions = append(motions, motion{node: mover, turn: c.turn})
			}
			f.perform("take", 4, motions...)
			s, _ := f.level(t)
			wantOrientation(t, s, "Mover", c.forward, c.evidence)
			wantOrientation(t, s, "Mesh", c.forward, c.evidence)
		})
	}
}

func TestUnskinnedSubjectStandsUpUnderATurnedRoot(t *testing.T) {
	f := newFile()
	f.AddChild(f.AddRoot(gltf.Node{Rotation: quadruple(pitched(-90))}), box("Statue", geom.Vec{Z: 0.9}, geom.V(0.3, 0.2, 0.9)))
	s, _ := f.level(t)
	wantBox(t, s, "Statue", geom.Vec{Y: 0.9}, personSize, ahead)
	wantOrientation(t, s, "Statue", ahead, scene.FromWorld)
}

func TestUserOverrulesWhatIsFound(t *testing.T) {
	f := newFile()
	f.addRig(knight(), geom.Quat{})
	cart := box("Cart", geom.Vec{}, geom.V(1, 2, 3))
	cart.Rotation, cart.Extras = quadruple(geom.YawRotation(math.Pi/2)), []byte(`{"camon.front": "−Z"}`)
	f.AddRoot(cart)
	f.AddRoot(box("Rocket", geom.Vec{}, geom.V(1, 2, 3)))
	var s scene.Scene
	s.AddLevel(f.load(t, scene.Options{Front: []string{"x", "rock*=-y"}, Up: []string{"Rocket=z"}}))
	wantOrientation(t, &s, "Rig", geom.Vec{X: 1}, scene.FromUser)
	wantOrientation(t, &s, "Cart", geom.Vec{X: -1}, scene.FromUser)
	wantBox(t, &s, "Rocket", geom.Vec{}, geom.V(2, 6, 4), geom.Vec{Y: -1})
	for entry, want := range map[string]string{"north": "not one of", "Cart=+y": `"Cart": the front cannot be +y`} {
		if _, err := loadBytes(f.bytes(t), scene.Options{Front: []string{entry}}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", entry, err)
		}
	}
}

func TestDeepTurnedNodesAreBoxedNearlyExactly(t *testing.T) {
	f := newFile()
	parent := f.AddRoot(gltf.Node{Name: "Top"})
	for i := range 40 {
		parent = f.AddChild(parent, gltf.Node{Mesh: new(0), Translation: [3]float64{2, 0, 0}, Rotation: quadruple(geom.AxisAngle(geom.V(1, 2, float64(i)).Unit(), 0.2))})
	}
	s, level := f.level(t)
	want := boundsOf(drawn(level.StaticParts()))
	wantBox(t, s, "Top", want.Center(), want.Size(), ahead)
	wantVec(t, "the model's size", level.Model().Bounds().Size(), want.Size())
}
