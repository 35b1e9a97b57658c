package track_test

import (
	"math"
	"path/filepath"
	"slices"
	"testing"

	"camon/assets"
	"camon/camera"
	"camon/cmd/internal/track"
	"camon/geom"
	"camon/scene"
)

// reopen commits a .glb track that fill has written, and loads it as a level.
func reopen(t *testing.T, options track.Options, fill func(*track.Writer)) *scene.Scene {
	t.Helper()
	path := filepath.Join(t.TempDir(), "take.glb")
	w, err := track.Create(path, options)
	must(t, err)
	defer w.Discard()
	fill(w)
	must(t, w.Commit())
	model, err := scene.Load(path, scene.Options{})
	must(t, err)
	if warnings := model.Warnings(); warnings != nil {
		t.Errorf("it loads with the warnings %q", warnings)
	}
	world := new(scene.Scene)
	world.AddLevel(model)
	return world
}

func TestAnExportPlaysBackWithItsLensesAndCuts(t *testing.T) {
	const fps, cutFrame, frames = 29.97, 20, 60 // the cut is 0.7 ms after a tick
	frameAt := func(number int) track.Frame {
		f := track.Frame{Time: float64(number) / fps, Shot: "wide"}
		f.Pose = camera.Pose{Eye: geom.V(f.Time, 1, 5), Lens: camera.Lens{FOV: 60}}
		if number >= cutFrame {
			f.Shot, f.Pose.Eye.Y, f.Pose.Cut = "zoom", 50, number == cutFrame
			f.Pose.Lens = camera.Lens{FOV: 40 - 10*f.Time, Shift: [2]float64{0.1, -f.Time / 10}}
			f.Pose = f.Pose.Roll(20)
		}
		return f
	}
	world := reopen(t, track.Options{CameraPerShot: true}, func(w *track.Writer) {
		for number := range frames {
			must(t, w.AddFrame(frameAt(number)))
		}
	})
	view := world.Views()[0]
	play := func(seconds, dt float64) camera.Pose {
		world.Play(seconds)
		world.Update(dt)
		return view.Update(dt, camera.Input{})
	}
	for number := range frames {
		want := frameAt(number)
		got := play(want.Time, 1/fps)
		lensOff := geom.V(got.Lens.FOV-want.Pose.Lens.FOV, got.Lens.Shift[0]-want.Pose.Lens.Shift[0], got.Lens.Shift[1]-want.Pose.Lens.Shift[1]).Len()
		if shot, _ := view.ShotInUse(); shot != want.Shot || got.Cut != want.Pose.Cut || got.Eye.Dist(want.Pose.Eye) > 1e-5 || got.Look.Len() > 0.05*got.Eye.Len() || lensOff > 1e-4 || math.Abs(got.Lean()-want.Pose.Lean()) > 1e-3 {
			t.Fatalf("frame %d is %q, %+v, want %+v", number, shot, got, want)
		}
	}
	for tick := range 100 {
		if got := play(float64(tick)/60, 1.0/60); got.Eye.Y != 1 && got.Eye.Y != 50 || got.Cut != (tick == 41) {
			t.Fatalf("tick %d is on its way through the cut: %+v", tick, got)
		}
	}
}

// skinnedPoints returns some vertices of all that is skinned, in the world.
func skinnedPoints(in *scene.Instance) (points []geom.Vec) {
	for _, part := range in.MovingParts() {
		joints := part.AppendJoints(nil)
		for _, p := range part.Mesh.Primitives {
			for v := 0; 4*v < len(p.Joints); v += 17 {
				var sum geom.Vec
				for i := 4 * v; i < 4*v+4; i++ {
					rest := geom.V(float64(p.Positions[3*v]), float64(p.Positions[3*v+1]), float64(p.Positions[3*v+2]))
					sum = sum.AddScaled(joints[p.Joints[i]].Point(rest), float64(p.Weights[i]))
				}
				points = append(points, sum)
			}
		}
	}
	return points
}

func TestAPlayedSceneIsExportedAsItWasDrawn(t *testing.T) {
	const frames, hiddenFrom = 30, 25
	model, err := scene.LoadFS(assets.FS, "ninja.glb", scene.Options{})
	must(t, err)
	var played scene.Scene
	played.AddLevel(scene.NewModel(scene.Shape{Name: "Crate", Triangles: geom.StandingBox(geom.Vec{X: 7}, geom.V(1, 1, 1), 0).Triangles()}))
	actor := played.AddActor("Runner", model)
	actor.SetScale(2)
	var drawn [][]geom.Vec
	world := reopen(t, track.Options{}, func(w *track.Writer) {
		for frame := range frames {
			seconds := float64(frame) / 30
			actor.Pose(scene.Layer{Clip: model.Clip("run"), Time: seconds, Weight: 1})
			actor.Place(geom.V(seconds, 0, 3), geom.YawRotation(4*seconds))
			actor.SetHidden(frame >= hiddenFrom)
			played.Update(0)
			drawn = append(drawn, skinnedPoints(actor))
			w.Observe(&played)
			must(t, w.Add(seconds, camera.Pose{Eye: geom.V(0, 2, 9)}))
		}
	})
	for frame, want := range drawn {
		world.Play(float64(frame) / 30)
		world.Update(0)
		got := skinnedPoints(world.Instances()[0])
		if frame >= hiddenFrom {
			want = slices.Repeat(got[:1], len(want)) // shrunk to a point
		}
		if len(want) == 0 || !slices.EqualFunc(got, want, func(a, b geom.Vec) bool { return a.Dist(b) < 1e-3 }) {
			t.Fatalf("frame %d: %d points, from %v; want %d, from %v", frame, len(got), got[:1], len(want), want[:1])
		}
	}
	if crate, _ := world.Subject("Crate"); crate.Box.Center != geom.V(7, 0.5, 0) {
		t.Errorf("the crate is at %v", crate.Box.Center)
	}
}
