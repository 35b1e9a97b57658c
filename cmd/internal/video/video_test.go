package video

import (
	"context"
	"errors"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
)

var (
	oddSize = image.Pt(65, 37)
	colours = []color.RGBA{{255, 0, 0, 255}, {0, 255, 0, 255}, {0, 0, 255, 255}}
)

// film writes one frame of each colour, and returns the first error.
func film(path string) error {
	w, err := Create(context.Background(), path, oddSize, Rate(path, 60.0))
	if err != nil {
		return err
	}
	defer w.Discard()
	for _, c := range colours {
		frame := image.NewRGBA(image.Rectangle{Max: oddSize})
		draw.Draw(frame, frame.Rect, image.NewUniform(c), image.Point{}, draw.Src)
		if err := w.Add(frame); err != nil {
			return err
		}
	}
	return w.Commit()
}

func expectFiles(t *testing.T, dir string, want ...string) {
	t.Helper()
	entries, _ := os.ReadDir(dir)
	var got []string
	for _, entry := range entries {
		got = append(got, entry.Name())
	}
	if !slices.Equal(got, want) {
		t.Errorf("the folder holds %q, want %q", got, want)
	}
}

func needFFmpeg(t *testing.T) {
	t.Helper()
	if _, err := exec.LookPath("ffmpeg"); err != nil {
		t.Skip("ffmpeg is not installed")
	}
}

func TestWithoutFFmpegFramesAreNumberedFiles(t *testing.T) {
	dir := t.TempDir()
	t.Setenv("PATH", dir)
	if err := film(filepath.Join(dir, "clip.mp4")); err != nil {
		t.Fatal(err)
	}
	expectFiles(t, dir, "clip-00001.png", "clip-00002.png", "clip-00003.png")
}

func TestAGIFHoldsTheFramesInOrder(t *testing.T) {
	needFFmpeg(t)
	path := filepath.Join(t.TempDir(), "clip.GIF")
	if err := film(path); err != nil {
		t.Fatal(err)
	}
	file, _ := os.Open(path)
	defer file.Close()
	got, err := gif.DecodeAll(file)
	if err != nil || len(got.Image) != len(colours) {
		t.Fatalf("got %v and %+v, want %d frames", err, got, len(colours))
	}
	for i, frame := range got.Image {
		if nearest := (color.Palette{colours[0], colours[1], colours[2]}).Index(frame.At(9, 9)); nearest != i {
			t.Errorf("frame %d has the colour of frame %d", i, nearest)
		}
		if got.Delay[i] != 2 {
			t.Errorf("frame %d lasts %d/100 s, and browsers keep time from 2", i, got.Delay[i])
		}
	}
}

func TestAnOddSizeAndAnOddNameEncode(t *testing.T) {
	needFFmpeg(t)
	dir := t.TempDir()
	if err := film(filepath.Join(dir, "-take 100%.mp4")); err != nil {
		t.Fatal(err)
	}
	expectFiles(t, dir, "-take 100%.mp4")
}

func TestAFailureNamesTheFileAndLeavesNothing(t *testing.T) {
	needFFmpeg(t)
	dir := t.TempDir()
	if err := film(filepath.Join(dir, "clip.unknown")); err == nil || !strings.Contains(err.Error(), "clip.unknown") || strings.Count(err.Error(), ".unknown") != strings.Count(err.Error(), "clip.unknown") {
		t.Errorf("got %v, want an error that names the file", err)
	}
	expectFiles(t, dir)
}

func TestAVideoIsTaggedBT709AndKeepsItsColours(t *testing.T) {
	needFFmpeg(t)
	for _, name := range []string{"clip.mp4", "clip.webm"} {
		path := filepath.Join(t.TempDir(), name)
		if err := film(path); err != nil {
			t.Fatal(err)
		}
		tags, err := exec.CommandContext(t.Context(), "ffprobe", "-v", "error", "-of", "csv=p=0",
			"-show_entries", "stream=color_range,color_space,color_transfer,color_primaries", path).Output()
		if got := strings.TrimSpace(string(tags)); err != nil || got != "tv,bt709,bt709,bt709" {
			t.Errorf("%s is tagged %q (%v)", name, got, err)
		}
		// Pure red has a luma of 16 + 219 × 0.2126 in BT.709, and of 81 in BT.601.
		planes, err := exec.CommandContext(t.Context(), "ffmpeg", "-v", "error", "-i", path, "-f", "rawvideo", "-").Output()
		if err != nil || planes[0] < 60 || planes[0] > 66 {
			t.Errorf("%s: red has a luma of %d (%v), want 63", name, planes[:min(1, len(planes))], err)
		}
	}
}

func TestAVideoKeepsTheOldFilesMode(t *testing.T) {
	needFFmpeg(t)
	path := filepath.Join(t.TempDir(), "clip.mp4")
	if err := errors.Join(os.WriteFile(path, nil, 0o600), film(path)); err != nil {
		t.Fatal(err)
	}
	if info, _ := os.Stat(path); runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
		t.Errorf("the mode is %v", info.Mode())
	}
}

func TestFilesListsTheFramesThatWouldBeReplaced(t *testing.T) {
	dir := t.TempDir()
	t.Chdir(dir)
	for _, name := range []string{"a[1]-00007.png", "a[1]-7.png", "b-00001.png"} {
		if err := os.WriteFile(name, nil, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if got, want := Files("a[1].png"), []string{"a[1]-00001.png", "a[1]-00007.png"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

// olderSeries moves into a folder that holds five frames, and a picture that is none of them.
func olderSeries(t *testing.T) (names []string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for _, number := range []int{1, 2, 3, 4, 5, 20240131} {
		names = append(names, frameFile("clip", number))
		if err := os.WriteFile(frameFile("clip", number), []byte("old"), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return names
}

func TestAShorterSeriesLeavesNoOlderFrames(t *testing.T) {
	olderSeries(t)
	if err := film("clip.png"); err != nil {
		t.Fatal(err)
	}
	expectFiles(t, ".", "clip-00001.png", "clip-00002.png", "clip-00003.png", "clip-20240131.png")
}

func TestAnUnfinishedSeriesLeavesTheOlderOneWhole(t *testing.T) {
	names := olderSeries(t)
	w, err := Create(t.Context(), "clip.png", oddSize, 60)
	if err != nil {
		t.Fatal(err)
	}
	if err := w.Add(image.NewRGBA(image.Rectangle{Max: oddSize})); err != nil {
		t.Fatal(err)
	}
	w.Discard()
	expectFiles(t, ".", names...)
	if data, _ := os.ReadFile(names[0]); string(data) != "old" {
		t.Errorf("the first frame holds %.8q", data)
	}
}

func TestACheckFindsAnUnknownFormatAndLeavesNothing(t *testing.T) {
	if _, err := exec.LookPath("ffmpeg"); err != nil {
		t.Skip("there is no ffmpeg")
	}
	folder := t.TempDir()
	for name, works := range map[string]bool{"film.mp4": true, "film.gif": true, "film.text": false} {
		if err := Check(t.Context(), filepath.Join(folder, name), image.Pt(16, 16), 30); works != (err == nil) {
			t.Errorf("%s: %v", name, err)
		}
	}
	if left, _ := os.ReadDir(folder); len(left) > 0 {
		t.Errorf("it leaves %v", left)
	}
}
