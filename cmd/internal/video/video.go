// Package video writes frames as a video through ffmpeg, or as numbered PNG files.
package video

import (
	"context"
	"fmt"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"

	"camon/internal/atomicfile"
)

// Writer takes the frames of one video.
type Writer interface {
	// Add appends a frame.
	Add(frame *image.RGBA) error
	// Commit finishes the video. It and its companions all take their places, or none does.
	Commit(companions ...*atomicfile.File) error
	// Discard drops an unfinished video. After Commit it does nothing.
	Discard()
	// Name says where the frames go.
	Name() string
}

// Create starts a video in the format that path's extension names. If that is
// .png, or there is no ffmpeg on the PATH, the frames go to numbered PNG files
// beside path: clip-00001.png and so on for clip.mp4.
func Create(ctx context.Context, path string, size image.Point, fps float64) (Writer, error) {
	if isEncoded(path) {
		e, err := startEncoder(ctx, path, size, fps)
		if err != nil {
			return nil, err
		}
		return e, nil
	}
	return &numberedFiles{stem: stem(path)}, nil
}

// Check finds out whether [Create] can write such a video, by encoding one frame. It leaves no file.
func Check(ctx context.Context, path string, size image.Point, fps float64) error {
	if !isEncoded(path) {
		return nil
	}
	trial, err := startEncoder(ctx, path, size, fps)
	if err != nil {
		return err
	}
	defer trial.Discard()
	if err := trial.Add(image.NewRGBA(image.Rectangle{Max: size})); err != nil {
		return err
	}
	if err := trial.finish(); err != nil {
		return trial.failure(err)
	}
	return nil
}

// Files lists the first file that [Create] would write, and all others that it could replace or remove.
func Files(path string) []string {
	if path == "" || isEncoded(path) {
		return []string{path}
	}
	files := []string{frameFile(stem(path), 1)}
	entries, _ := os.ReadDir(filepath.Dir(path)) // writing the first file says what is wrong
	for _, entry := range entries {
		digits := stem(entry.Name()[strings.LastIndex(entry.Name(), "-")+1:])
		number, _ := strconv.Atoi(digits)
		if file := frameFile(stem(path), number); number > 1 && strings.EqualFold(filepath.Base(file), entry.Name()) {
			files = append(files, file)
		}
	}
	return files
}

func isEncoded(path string) bool {
	_, err := exec.LookPath("ffmpeg")
	return err == nil && ending(path) != ".png"
}

func stem(path string) string { return strings.TrimSuffix(path, filepath.Ext(path)) }

func frameFile(stem string, number int) string { return fmt.Sprintf("%s-%05d.png", stem, number) }

// numberedFiles is a series of pictures, which takes the place of an older one only when it is whole.
type numberedFiles struct {
	stem   string
	frames []*atomicfile.File
}

func (n *numberedFiles) Add(frame *image.RGBA) error {
	file, err := atomicfile.Create(frameFile(n.stem, len(n.frames)+1))
	if err != nil {
		return err
	}
	n.frames = append(n.frames, file)
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	if err := encoder.Encode(file, frame); err != nil {
		return err
	}
	return file.Close()
}

// Commit also removes the frames of a longer series, which would play on after this one's.
// It stops at a gap in the numbers: a file past that, such as clip-20240131.png, is no frame.
func (n *numberedFiles) Commit(companions ...*atomicfile.File) error {
	if err := atomicfile.Commit(append(companions, n.frames...)...); err != nil {
		return err
	}
	for number := len(n.frames) + 1; ; number++ {
		stale := frameFile(n.stem, number)
		if info, err := os.Stat(stale); err != nil || !info.Mode().IsRegular() {
			return nil //nolint:nilerr // the older series ends here
		}
		if err := os.Remove(stale); err != nil {
			return fmt.Errorf("%s is written, but frames of an older series follow it: %w", n.Name(), err)
		}
	}
}

func (n *numberedFiles) Discard() {
	for _, frame := range n.frames {
		frame.Discard()
	}
}

func (n *numberedFiles) Name() string { return n.stem + "-NNNNN.png" }
