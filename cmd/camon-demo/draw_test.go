package main

import (
	"bytes"
	"context"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"camon/camera"
	"camon/cmd/internal/output"
	"camon/cmd/internal/picture"
	"camon/cmd/internal/track"
	"camon/geom"
)

// slidingFilm goes to an empty folder on a server with no display. In its film, a red
// triangle slides from the left of the picture to the right in 2 s.
func slidingFilm(t *testing.T) picture.Film {
	t.Helper()
	if runtime.GOOS != "linux" {
		t.Skip("only Linux draws without a display")
	}
	self, err := os.Executable()
	must(t, err)
	programs := t.TempDir()
	must(t, os.Symlink(self, filepath.Join(programs, "camon-demo")))
	t.Setenv("PATH", programs+":"+os.Getenv("PATH"))
	t.Setenv(asDemo, "1")
	t.Setenv("DISPLAY", "")
	t.Chdir(t.TempDir())

	data, err := binary.Append(nil, binary.LittleEndian, []float32{-1, -1, 0, 1, -1, 0, 0, 1, 0, 0, 2, -2, 0, 0, 2, 0, 0})
	must(t, err)
	film := picture.Film{Stage: picture.Stage{Scene: filepath.Join(programs, "slide.gltf"), Clips: []int{0}}, FPS: 2.5}
	must(t, os.WriteFile(film.Scene, fmt.Appendf(nil, `{"asset":{"version":"2.0"},"scenes":[{"nodes":[0]}],"nodes":[{"mesh":0}],
		"meshes":[{"primitives":[{"attributes":{"POSITION":0},"material":0}]}],
		"materials":[{"pbrMetallicRoughness":{"baseColorFactor":[1,0,0,1]},"extensions":{"KHR_materials_unlit":{}}}],
		"animations":[{"samplers":[{"input":1,"output":2}],"channels":[{"sampler":0,"target":{"node":0,"path":"translation"}}]}],
		"accessors":[{"bufferView":0,"componentType":5126,"count":3,"type":"VEC3"},
			{"bufferView":0,"byteOffset":36,"componentType":5126,"count":2,"type":"SCALAR"},
			{"bufferView":0,"byteOffset":44,"componentType":5126,"count":2,"type":"VEC3"}],
		"bufferViews":[{"buffer":0,"byteLength":68}],
		"buffers":[{"byteLength":68,"uri":"data:application/octet-stream;base64,%s"}]}`, base64.StdEncoding.EncodeToString(data)), 0o600))
	for frame := range 6 {
		film.Frames = append(film.Frames, track.Frame{Time: float64(frame) / film.FPS, Pose: camera.Pose{Eye: geom.V(0, 0, 6)}})
	}
	return film
}

// redAt returns how far across a part of a picture its red lies, from 0 to 1.
func redAt(frame image.Image, part image.Rectangle) float64 {
	sum, count := 0.0, 0.0
	for y := part.Min.Y; y < part.Max.Y; y++ {
		for x := part.Min.X; x < part.Max.X; x++ {
			if r, g, _, _ := frame.At(x, y).RGBA(); r > 0xc000 && g < 0x4000 {
				sum, count = sum+float64(x-part.Min.X), count+1
			}
		}
	}
	return sum / count / float64(part.Dx())
}

func TestStillsShowTheirOwnMomentsWithNoDisplay(t *testing.T) {
	film, drawn := slidingFilm(t), 0
	film.Progress = func(int, int) { drawn++ }
	must(t, picture.Ready(t.Context()))
	end := film.Frames[len(film.Frames)-1]
	must(t, film.WriteStills(t.Context(), film.Size(160),
		picture.Still{Path: "end.png", View: picture.View{Time: end.Time, Pose: end.Pose}}, picture.Still{Path: "start.jpg", View: picture.View{Pose: end.Pose}}))
	for path, onLeft := range map[string]bool{"start.jpg": true, "end.png": false} {
		data, err := os.ReadFile(path)
		must(t, err)
		still, _, err := image.Decode(bytes.NewReader(data))
		must(t, err)
		if at := redAt(still, still.Bounds()); !(onLeft && at < 0.4 || !onLeft && at > 0.6) || still.Bounds().Size() != image.Pt(160, 90) {
			t.Errorf("%s is %v, with the triangle %.2f of the way across", path, still.Bounds(), at)
		}
	}
	if drawn != 2 {
		t.Errorf("it drew %d frames for two stills", drawn)
	}
}

func TestASheetHasEachShotInOrder(t *testing.T) {
	film := slidingFilm(t)
	film.Shots = []picture.Shot{{Name: "first", End: 0.4}, {Name: "second", Reason: "it leaves", Start: 0.4, End: 2, Still: 2}}
	sheet, err := film.Sheet(t.Context())
	must(t, err)
	left, right := sheet.Rect, sheet.Rect
	left.Max.X, right.Min.X = sheet.Rect.Dx()/2, sheet.Rect.Dx()/2
	if first, second := redAt(sheet, left), redAt(sheet, right); !(first < 0.4 && second > 0.6) {
		t.Errorf("the triangle is %.2f and %.2f of the way across the two pictures", first, second)
	}
}

func TestAVideoHasEveryFrameAtTheFilmsRate(t *testing.T) {
	if _, err := exec.LookPath("ffprobe"); err != nil {
		t.Skip("ffmpeg is not installed")
	}
	film := slidingFilm(t)
	out, err := film.Video(t.Context(), "film.mp4", film.Size(64))
	must(t, err)
	defer out.Discard()
	must(t, out.Commit())
	facts, err := exec.CommandContext(t.Context(), "ffprobe", strings.Fields("-v error -show_entries stream=r_frame_rate,nb_frames -of csv=p=0 film.mp4")...).Output()
	if must(t, err); strings.TrimSpace(string(facts)) != "5/2,6" {
		t.Errorf("its rate and its frames are %s", facts)
	}
}

func TestAnInterruptedDrawingLeavesNothing(t *testing.T) {
	film := slidingFilm(t)
	for name, draw := range map[string]func(context.Context) error{
		"video": func(ctx context.Context) error {
			_, err := film.Video(ctx, "film.mp4", film.Size(64))
			return err
		},
		"stills": func(ctx context.Context) error {
			return film.WriteStills(ctx, film.Size(64), picture.Still{Path: "a.png"}, picture.Still{Path: "b.png"})
		},
	} {
		ctx, cancel := context.WithCancel(t.Context())
		film.Progress = func(int, int) { cancel() }
		err := draw(ctx)
		if left, _ := os.ReadDir("."); !errors.Is(err, output.ErrInterrupted) || len(left) > 0 {
			t.Errorf("%s: %v, and it left %v", name, err, left)
		}
	}
}

func TestWhatDrawingLacksIsNamed(t *testing.T) {
	slidingFilm(t)
	for _, c := range []struct{ variable, want string }{{"__EGL_VENDOR_LIBRARY_DIRS", "libegl-mesa0"}, {"PATH", "camon-demo"}} {
		t.Setenv(c.variable, t.TempDir())
		if err := picture.Ready(t.Context()); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("with an empty %s: %v, want %s named", c.variable, err, c.want)
		}
	}
}
