package track_test

import (
	"bytes"
	"encoding/csv"
	"errors"
	"io"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"camon/camera"
	"camon/cmd/internal/track"
	"camon/geom"
	"camon/internal/gltf"
	"camon/scene"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Scripts read this form, so it must not change.
func TestCSVFormat(t *testing.T) {
	var out bytes.Buffer
	c := track.NewCSV(&out, "mode", "hero_x")
	must(t, c.Add(0, camera.Pose{Eye: geom.V(1.5, -1e-9, -3), Look: geom.V(0.00000049, 1e12, 0.99999999)}, track.Text("chase"), track.Number(-0.25)))
	must(t, c.Add(1.0/60, camera.Pose{Up: geom.Vec{X: 1}, Lens: camera.Lens{FOV: 40}, Cut: true}, track.Text(`=a,"b"`), track.Number(10)))
	want := `t,eye_x,eye_y,eye_z,look_x,look_y,look_z,up_x,up_y,up_z,fov,cut,mode,hero_x
0,1.5,0,-3,0.0000005,1000000000000,1,0,1,0,60,0,chase,-0.25
0.0166667,0,0,0,0,0,0,1,0,0,40,1,"'=a,""b""",10
`
	if out.String() != want {
		t.Errorf("got\n%s", &out)
	}
	if c.Add(1, camera.Pose{}) == nil || c.Add(1, camera.Pose{Eye: geom.Vec{X: math.NaN()}}, track.Number(0), track.Number(0)) == nil {
		t.Error("a short row and a NaN should be refused")
	}
}

func TestCSVReadsBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		v, text := rapid.Float64Range(-1e7, 1e7).Draw(t, "v"), "a"+rapid.StringMatching(`[^\r]*`).Draw(t, "text")
		var out bytes.Buffer
		if err := track.NewCSV(&out, "v", "text").Add(0, camera.Pose{}, track.Number(v), track.Text(text)); err != nil {
			t.Fatal(err)
		}
		rows, err := csv.NewReader(&out).ReadAll()
		if err != nil {
			t.Fatal(err)
		}
		if got, _ := strconv.ParseFloat(rows[1][12], 64); math.Abs(got-v) > 1e-7 || rows[1][13] != text {
			t.Fatalf("got %q", rows[1][12:])
		}
	})
}

func TestARowAllocatesNothing(t *testing.T) {
	c := track.NewCSV(io.Discard, "mode")
	if n := testing.AllocsPerRun(20, func() { _ = c.Add(1.5, camera.Pose{Eye: geom.V(1, 2, 3)}, track.Text("chase")) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func TestFramesFollowOnePathAtAnyRate(t *testing.T) {
	const cutTick = 31
	for _, fps := range []float64{7, 24, 29.97, 60, 144} {
		asked, cuts := 0, 0
		step := func(tick int) track.Frame {
			if tick != asked {
				t.Fatalf("asked for tick %d, want %d", tick, asked)
			}
			asked++
			eye := geom.Vec{X: float64(tick)}
			if tick >= cutTick {
				eye.Y = 100
			}
			return track.Frame{Pose: camera.Pose{Eye: eye, Look: eye.Add(geom.Vec{Z: 1}), Cut: tick == cutTick || tick == 0}}
		}
		var previous camera.Pose
		for frame := range track.Frames(fps, step) {
			seconds, pose := frame.Time, frame.Pose
			want := geom.Vec{X: seconds * track.TickRate}
			if want.X >= cutTick-1e-9 {
				want.Y = 100
			} else {
				want.X = min(want.X, cutTick-1)
			}
			if pose.Eye.Dist(want) > 1e-6 || pose.Cut != (pose.Eye.Y != previous.Eye.Y) || float64(asked) > seconds*track.TickRate+2 {
				t.Fatalf("%g fps at %g s: got %+v after %d ticks, want %v", fps, seconds, pose, asked, want)
			}
			if previous = pose; pose.Cut {
				cuts++
			}
			if seconds > 1 {
				break
			}
		}
		if cuts != 1 {
			t.Errorf("%g fps: %d cuts", fps, cuts)
		}
	}
}

// orbit goes round twice in two seconds, with a cut to a longer lens and a greater height halfway.
func orbit(frame int) (float64, camera.Pose) {
	seconds := float64(frame) / 30
	pose := camera.Pose{Eye: geom.Heading(2 * math.Pi * seconds).Mul(5), Cut: frame == 30}
	if frame >= 30 {
		pose.Eye.Y, pose.Lens.FOV = 9, 30
	}
	return seconds, pose
}

func export(t *testing.T, options track.Options) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "take.GLB")
	w, err := track.Create(path, options)
	must(t, err)
	defer w.Discard()
	for frame := range 61 {
		w.Mark(geom.Vec{X: float64(frame)}, 90)
		must(t, w.Add(orbit(frame)))
	}
	must(t, w.Commit())
	return path
}

func TestGLBHoldsTheSceneAndTheCamera(t *testing.T) {
	crate := scene.Shape{Name: "Crate", Triangles: geom.StandingBox(geom.Vec{X: 7}, geom.V(1, 1, 1), 0).Triangles()}
	first := export(t, track.Options{Shapes: []scene.Shape{crate}, Marker: "Guide"})
	second := export(t, track.Options{Scene: first, Clips: []int{0}})
	model, err := scene.Load(second, scene.Options{})
	must(t, err)
	var world scene.Scene
	world.AddLevel(model)
	views := world.Views()
	if body, _ := world.Subject("Crate"); body.Box.Center != geom.V(7, 0.5, 0) || len(views) != 2 || views[0].Name != "CamOn2" || views[1].Name != "CamOn" || len(model.Clips()) != 2 {
		t.Fatalf("got %+v, the views %v and %d clips", body, views, len(model.Clips()))
	}
	for frame := range 61 {
		seconds, want := orbit(frame)
		world.Play(seconds)
		world.Update(0)
		got := views[1].Pose()
		guide, _ := world.Locate("Guide")
		if got.Eye.Dist(want.Eye) > 1e-5 || math.Abs(got.Rotation().Dot(want.Rotation())) < 1-1e-9 || math.Abs(guide.Origin.X-float64(frame)) > 1e-4 {
			t.Fatalf("frame %d is %+v with the guide at %v, want %+v", frame, got, guide.Origin, want)
		}
	}
	world.Play(0.998)
	if world.Update(0); views[1].Pose().Eye.Y != 0 {
		t.Error("the camera flies through the cut")
	}
	file, err := gltf.Open(second)
	must(t, err)
	if !slices.Equal(file.ExtensionsUsed, []string{"KHR_animation_pointer"}) || file.ExtensionsRequired != nil {
		t.Errorf("the zoom uses %q and requires %q", file.ExtensionsUsed, file.ExtensionsRequired)
	}
}

func TestNothingIsLost(t *testing.T) {
	path := export(t, track.Options{})
	before, _ := os.ReadFile(path)
	if _, err := track.Create(path+".txt", track.Options{}); !errors.Is(err, track.ErrFormat) {
		t.Errorf("got %v", err)
	}
	w, err := track.Create(path, track.Options{})
	must(t, err)
	must(t, w.Add(orbit(0)))
	w.Discard()
	after, _ := os.ReadFile(path)
	if entries, _ := os.ReadDir(filepath.Dir(path)); len(entries) != 1 || !bytes.Equal(before, after) {
		t.Errorf("a discarded track left %v", entries)
	}
}
