package track_test

import (
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"camon/camera"
	"camon/cmd/internal/track"
	"camon/geom"
)

func TestAnExportKeepsAnOrthographicLens(t *testing.T) {
	const fps, frames, cutFrame, turnFrame = 30.0, 60, 20, 50
	frameAt := func(number int) track.Frame {
		f := track.Frame{Time: float64(number) / fps, Shot: "wide", Pose: camera.Pose{Eye: geom.V(0, 9, 9), Lens: camera.Lens{FOV: 50}}}
		if number >= cutFrame {
			f.Shot, f.Pose.Cut = "plan", number == cutFrame
		}
		if number >= cutFrame && number < turnFrame {
			f.Pose.Lens = camera.Lens{Height: 10 + f.Time}
		} else if number >= turnFrame {
			f.Shot = "back"
		}
		return f
	}
	world := reopen(t, track.Options{CameraPerShot: true}, func(w *track.Writer) {
		for number := range frames {
			must(t, w.AddFrame(frameAt(number)))
		}
	})
	whole, own := world.Views()[0], world.Views()[2]
	for number := range frames {
		want := frameAt(number)
		world.Play(want.Time)
		world.Update(0)
		if got := whole.Pose().Lens; math.Abs(got.HeightAt(1)-want.Pose.Lens.HeightAt(1)) > 1e-4 {
			t.Fatalf("frame %d has %+v, want %+v", number, got, want.Pose.Lens)
		}
		if got := own.Pose().Lens; want.Shot == "plan" && (math.Abs(got.Height-want.Pose.Lens.Height) > 1e-4 || math.Abs(own.Aspect()-camera.DefaultAspect) > 1e-4) {
			t.Fatalf("frame %d has %+v at %g in its shot's own camera, want %+v", number, got, own.Aspect(), want.Pose.Lens)
		}
	}
}

func TestATableEndsWithTheViewsHeight(t *testing.T) {
	path := filepath.Join(t.TempDir(), "take.csv")
	w, err := track.Create(path, track.Options{Edited: true})
	must(t, err)
	must(t, w.AddFrame(track.Frame{Shot: "plan", Pose: camera.Pose{Eye: geom.V(0, 0, 5), Lens: camera.Lens{Height: 10}}}))
	must(t, w.Commit())
	text, err := os.ReadFile(path)
	must(t, err)
	if want := ",fov,cut,shift_x,shift_y,shot,view_height\n0,0,0,5,0,0,0,0,1,0,90,0,0,0,plan,10\n"; !strings.HasSuffix(string(text), want) {
		t.Errorf("it is %q, and should end in %q", text, want)
	}
}
