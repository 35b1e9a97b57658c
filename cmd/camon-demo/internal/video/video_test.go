package video

import (
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"os"
	"os/exec"
	"path/filepath"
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
	w, err := Create(path, oddSize, 25)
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
	if err := film(filepath.Join(dir, "clip.unknown")); err == nil || !strings.Contains(err.Error(), "clip.unknown") {
		t.Errorf("got %v, want an error that names the file", err)
	}
	expectFiles(t, dir)
}
