package profiles_test

import (
	"math"
	"testing"

	"camon/camera"
	"camon/geom"
	"camon/profiles"
)

func TestEveryKindTakesAPhotographersLens(t *testing.T) {
	const lens = ` name="shot" focalLength="35" sensorHeight="18.66" roll="12" shiftX="0.1" shiftY="-0.2"`
	fov := 2 * math.Atan(18.66/2/35) / geom.Degree
	for _, text := range []string{
		`<profile` + lens + `><subject name="@hero"><visibility/><projectionSize size="0.3"/></subject></profile>`,
		`<chase` + lens + `/>`, `<fixed` + lens + ` z="9"/>`, `<firstPerson` + lens + `/>`,
		`<pursuit` + lens + `/>`, `<follow` + lens + `/>`, `<free` + lens + `/>`,
	} {
		library := add(t, new(profiles.Library), file("f.xml", text))
		got := play(driver(t, library, "shot", stageFor(library)), 1)
		if math.Abs(got.Lens.FOV-fov) > 1e-6 || math.Abs(got.Lean()-12) > 0.01 || got.Lens.Shift != [2]float64{0.1, -0.2} {
			t.Errorf("%s gives %+v, leaning by %g°", text, got.Lens, got.Lean())
		}
	}
}

func TestASubjectKeepsItsPlaceOnScreenUnderRollAndShift(t *testing.T) {
	library := add(t, new(profiles.Library), file("f.xml", `<profile name="shot" focalLength="85" roll="-20" shiftX="0.2" shiftY="0.15">
		<subject name="A"><projectionSize size="0.2"/><screenPosition x="0.3" y="0.4"/></subject></profile>`))
	pose := play(driver(t, library, "shot", stageFor(library)), 2)
	at, _ := pose.ToWindow(geom.Vec{Y: person.Y / 2}, camera.Viewport{Width: 1920, Height: 1080})
	if x, y := at.X/1920, at.Y/1080; math.Abs(x-0.3) > 0.005 || math.Abs(y-0.4) > 0.005 {
		t.Errorf("its middle is at %.3f, %.3f", x, y)
	}
}

func TestEveryRigTakesAnOrthographicLens(t *testing.T) {
	for _, entry := range []string{
		`<chase name="flat" viewHeight="9"/>`, `<fixed name="flat" viewHeight="9"/>`, `<firstPerson name="flat" viewHeight="9"/>`,
		`<pursuit name="flat" viewHeight="9"/>`, `<follow name="flat" viewHeight="9"/>`, `<free name="flat" viewHeight="9"/>`,
		`<profile name="flat" viewHeight="9"><subject name="@hero"/><arm/></profile>`,
	} {
		library := add(t, new(profiles.Library), file("f.xml", entry))
		stage := camera.NewStage(geom.NewBVH(geom.StandingBox(geom.V(0, -1, 0), geom.V(200, 1, 200), 0).Triangles()))
		rig, err := library.Driver("flat", stage)
		if err != nil {
			t.Fatal(err)
		}
		for tick := range 240 {
			hero := geom.StandingBox(geom.V(0, 0, float64(tick)/60), geom.V(0.6, 1.8, 0.4), 0)
			stage.Put("@hero", hero, geom.V(0, 0, 1))
			pose := rig.Update(1.0/60, camera.Input{})
			at, inFront := pose.ToWindow(hero.Center, camera.Viewport{Width: 16, Height: 9})
			if pose.Lens.Height != 9 || !pose.Eye.Finite() || inFront && (at.X < 0 || at.X > 16 || at.Y < 0 || at.Y > 9) {
				t.Fatalf("%s at tick %d: the hero is at %v in %+v", entry, tick, at, pose)
			}
		}
	}
}

func TestAnOrthographicLensHasNoFieldOfView(t *testing.T) {
	for _, other := range []string{"fov", "focalLength"} {
		_, err := new(profiles.Library).Add(file("f.xml", `<chase viewHeight="9" `+other+`="35"/>`))
		wantError(t, err, "viewHeight and "+other)
	}
}
