package profiles_test

import (
	"math"
	"sync"
	"testing"

	"camon/apf"
	"camon/camera"
	"camon/geom"
	"camon/profiles"
)

var person = geom.Vec{X: 0.6, Y: 1.8, Z: 0.4}

// stageFor stands all that a library films in a row.
func stageFor(library *profiles.Library) *camera.Stage {
	stage, x := camera.NewStage(nil), 0.0
	for _, name := range names(library) {
		for _, subject := range library.Subjects(name) {
			if _, ok := stage.Subject(subject); !ok {
				stage.Put(subject, geom.StandingBox(geom.Vec{X: x}, person, 0), geom.Vec{})
				x += 3
			}
		}
	}
	return stage
}

func driver(t *testing.T, library *profiles.Library, name string, world camera.World) camera.Rig {
	t.Helper()
	rig, err := library.Driver(name, world)
	if err != nil {
		t.Fatal(err)
	}
	return rig
}

func play(d camera.Driver, seconds int) (pose camera.Pose) {
	for range 60 * seconds {
		pose = d.Update(1.0/60, camera.Input{})
	}
	return pose
}

func loadFixture(t *testing.T) *profiles.Library {
	t.Helper()
	library := new(profiles.Library)
	if _, err := library.Load("testdata/version1.xml"); err != nil {
		t.Fatal(err)
	}
	return library
}

func TestEachKindFilmsThroughItsOwnLens(t *testing.T) {
	library := loadFixture(t)
	stage := stageFor(library)
	for name, fov := range map[string]float64{"everything": 41, "behind": 42, "wall": 43, "eyes": 44, "tail": 45, "watch": 46, "fly": 47, "film": 41} {
		if got := play(driver(t, library, name, stage), 1).Lens.FOV; math.Abs(got-fov) > 1e-6 {
			t.Errorf("%s has a field of view of %g, want %g", name, got, fov)
		}
	}
	if got := play(driver(t, library, "film", stage), 10).Lens.FOV; math.Abs(got-45) > 0.1 {
		t.Errorf("the sequence ends with a field of view of %g, not its last shot's", got)
	}
}

func TestRetune(t *testing.T) {
	library := loadFixture(t)
	stage := stageFor(library)
	edited := add(t, new(profiles.Library), file("f.xml", `
		<profile name="everything" fov="80"><subject name="A"><visibility/></subject></profile>
		<chase name="behind" target="A" fov="80"/><fixed name="wall" target="B" y="5" fov="80"/>
		<firstPerson name="eyes" target="C" fov="80"/><pursuit name="tail" target="D" fov="80"/>
		<follow name="watch" target="A" fov="80"/><free name="fly" target="B" fov="80"/>`))
	for _, name := range names(edited) {
		rig := driver(t, library, name, stage)
		play(rig, 1)
		for _, other := range names(edited) {
			if err := edited.Retune(other, rig); (err == nil) != (other == name) {
				t.Errorf("retuning %s as %s: %v", name, other, err)
			}
		}
		if got := play(rig, 5).Lens.FOV; math.Abs(got-80) > 0.1 {
			t.Errorf("%s has a field of view of %g after retuning", name, got)
		}
	}
}

func TestGoroutinesShareALibrary(t *testing.T) {
	library := profiles.Shipped()
	stage := stageFor(library)
	var cameras sync.WaitGroup
	for _, name := range names(library) {
		alone := play(driver(t, library, name, stage), 1)
		for range 2 {
			cameras.Go(func() {
				rig, err := library.Driver(name, stage)
				if err != nil || library.CheckSubjects(name, stage, nil) != nil || play(rig, 1) != alone {
					t.Errorf("%s films otherwise beside other cameras (%v)", name, err)
				}
			})
		}
	}
	cameras.Wait()
}

func TestASavedCaptureGivesTheViewAgain(t *testing.T) {
	stage, box := camera.NewStage(nil), geom.StandingBox(geom.Vec{X: 5}, person, 1)
	stage.Put("Fox", box, geom.Vec{})
	view := camera.Pose{Eye: geom.Vec{X: 2, Y: 2, Z: 4}, Look: geom.Vec{X: 5.5, Y: 1}, Lens: camera.Lens{FOV: 50, Shift: [2]float64{0.1, -0.05}}}.Roll(15)
	profile, err := apf.Capture(view, camera.DefaultAspect, "Fox", box)
	if err != nil {
		t.Fatal(err)
	}
	path, err := profiles.Save(t.TempDir(), profile)
	if err != nil {
		t.Fatal(err)
	}
	var library profiles.Library
	if _, err := library.Load(path); err != nil {
		t.Fatal(err)
	}
	got := play(driver(t, &library, names(&library)[0], stage), 5)
	if got.Eye.Dist(view.Eye) > 0.15 || math.Abs(got.Lean()-view.Lean()) > 0.1 || got.Lens.Shift != view.Lens.Shift {
		t.Errorf("the view is %+v, and was %+v", got, view)
	}
}
