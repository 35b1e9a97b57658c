// Package video writes frames as a video through ffmpeg, or as numbered PNG files.
package video

import (
	"context"
	"fmt"
	"image"
	"image/png"
	"io"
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
	// Commit finishes the video.
	Commit() error
	// Discard drops an unfinished video. After Commit it does nothing.
	Discard()
	// Name says where the frames go.
	Name() string
}

// Create starts a video in the format that path's extension names. If that is
// .png, or there is no ffmpeg on the PATH, the frames go to numbered PNG files
// beside path: clip-00001.png and so on for clip.mp4.
func Create(ctx context.Context, path string, size image.Point, fps int) (Writer, error) {
	if isEncoded(path) {
		return startEncoder(ctx, path, size, fps)
	}
	return &numberedFiles{stem: stem(path)}, nil
}

// Files lists the first file that [Create] would write, and all others that it could replace.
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

type numberedFiles struct {
	stem  string
	count int
}

func (n *numberedFiles) Add(frame *image.RGBA) error {
	n.count++
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	return atomicfile.Write(frameFile(n.stem, n.count), func(w io.Writer) error {
		return encoder.Encode(w, frame)
	})
}

func (n *numberedFiles) Commit() error { return nil }

// Discard keeps the files, each of which is whole.
func (n *numberedFiles) Discard() {}

func (n *numberedFiles) Name() string { return n.stem + "-NNNNN.png" }
