package cases_test

import (
	"fmt"
	"math"
	"testing"

	"camon/camera"
	"camon/geom"
)

// onShow returns a stage in some space with a model that is so many metres long, and a viewer of it.
func onShow(space geom.Space, metres float64, lens camera.Lens) (*camera.Stage, geom.Box, *camera.Viewer) {
	stage, place := camera.NewStage(nil), space.Place()
	box := space.StandingBox(place.Point(geom.V(3, 1, -2).Mul(metres)), geom.V(1, 0.6, 0.4).Mul(metres*place.Y.Len()), 0.3)
	stage.SetSpace(space)
	stage.Put("Model", box, geom.Vec{})
	settings := camera.DefaultViewer("Model")
	settings.Lens = lens
	return stage, box, camera.NewViewer(stage, settings)
}

// eachModel runs a test on models from a millimetre to ten kilometres, under both lenses and in two spaces.
func eachModel(t *testing.T, test func(t *testing.T, stage *camera.Stage, box geom.Box, cam *camera.Viewer)) {
	t.Helper()
	eachLens(t, func(t *testing.T, lens camera.Lens) {
		for _, metres := range []float64{1e-3, 1, 1e4} {
			for _, space := range []geom.Space{{}, {Up: geom.V(0, 0, 1), UnitsPerMetre: 100}} {
				t.Run(fmt.Sprint(metres, space), func(t *testing.T) {
					stage, box, cam := onShow(space, metres, lens)
					test(t, stage, box, cam)
				})
			}
		}
	})
}

func wantFitted(t *testing.T, pose camera.Pose, box geom.Box) {
	t.Helper()
	farthest := 0.0
	for _, corner := range box.Corners() {
		at := inFrame(pose, corner)
		farthest = max(farthest, math.Abs(at.X), math.Abs(at.Y))
	}
	atMost(t, "the error of the fit", math.Abs(farthest-0.9), 1e-6)
}

func TestViewerFitsItsSubjectAndABox(t *testing.T) {
	eachModel(t, func(t *testing.T, _ *camera.Stage, box geom.Box, cam *camera.Viewer) {
		wantFitted(t, cam.Update(0, camera.Input{}), box)
		cam.Update(0, camera.Input{LookRight: 20, Wheel: 1, DragUp: 0.3})
		wantFitted(t, cam.Update(0, camera.Input{Fit: true}), box)
		box.Half = box.Half.Mul(3)
		cam.Fit(box)
		pose := cam.Update(frame, camera.Input{})
		if wantFitted(t, pose, box); !pose.Cut {
			t.Error("a fit is no cut")
		}
	})
}

func TestViewerFitsABoxFromXMLOrASubjectThatComesLate(t *testing.T) {
	stage, box := camera.NewStage(nil), block(1, 0, 2, 5, 3, 4)
	wantFitted(t, written(t, stage, `<viewer><fitBox minX="1" maxX="5" minY="0" maxY="3" minZ="2" maxZ="4"/></viewer>`).Update(0, camera.Input{}), box)
	flat := written(t, stage, `<viewer viewHeight="1"><fitBox minX="1" maxX="5" minY="0" maxY="3" minZ="2" maxZ="4"/></viewer>`).Update(0, camera.Input{})
	if wantFitted(t, flat, box); !flat.Lens.Orthographic() {
		t.Error("the lens is not orthographic")
	}
	cam := written(t, stage, `<viewer target="Late"/>`)
	cam.Update(frame, camera.Input{})
	stage.Put("Late", box, geom.Vec{})
	wantFitted(t, cam.Update(frame, camera.Input{}), box)
}

func TestViewerOrbitsPansAndZoomsToThePointerInFullInAPause(t *testing.T) {
	eachModel(t, func(t *testing.T, stage *camera.Stage, _ geom.Box, cam *camera.Viewer) {
		cam.Pitch = 0
		before := cam.Update(0, camera.Input{})
		pose := cam.Update(0, camera.Input{LookRight: 170})
		atMost(t, "the orbit's error", math.Abs(pose.Eye.Sub(pose.Look).Angle(before.Eye.Sub(before.Look))-170*geom.Degree), 1e-6)

		from, to := geom.V(0.1, 0.2, 0), geom.V(-0.3, 0.3, 0)
		point := seenAt(t, stage, pose, from)
		pose = cam.Update(0, camera.Input{PointerX: to.X, PointerY: to.Y, DragRight: to.X - from.X, DragUp: to.Y - from.Y})
		atMost(t, "the slip in a pan", inFrame(pose, point).Dist(to), 1e-6)

		height := func(p camera.Pose) float64 { return p.Lens.HeightAt(p.Eye.Dist(point)) }
		near := cam.Update(0, camera.Input{PointerX: to.X, PointerY: to.Y, Wheel: 4})
		atMost(t, "the slip in a zoom", inFrame(near, point).Dist(to), 1e-6)
		atMost(t, "the zoom's error", math.Abs(math.Log(height(pose)/height(near))-4), 1e-6)
	})
}

func TestViewerCoastsAtAnyFrameRateUnlessInertiaIsOff(t *testing.T) {
	coast := func(text string, dt, rest float64) float64 {
		cam := written(t, nil, text)
		var let, pose camera.Pose
		for i := range int((0.5 + rest) / dt) {
			in := camera.Input{Held: true}
			if float64(i)*dt < 0.5 {
				in.LookRight = 100 * dt
			}
			let = cam.Update(dt, in)
		}
		for range int(3 / dt) {
			pose = cam.Update(dt, camera.Input{})
		}
		return pose.Eye.Flat().Angle(let.Eye.Flat()) / geom.Degree
	}
	for _, dt := range []float64{1.0 / 32, 1.0 / 256} {
		atMost(t, "the error of a throw", math.Abs(coast(`<viewer inertia="0.2"/>`, dt, 0)-20), 0.05)
		atMost(t, "the coast after the hand has stopped", coast(`<viewer inertia="0.2"/>`, dt, 0.25), 0.1)
		atMost(t, "the coast with no inertia", coast(`<viewer inertia="0"/>`, dt, 0), 1e-5)
	}
}
