// Package video writes frames as a video through ffmpeg, or as numbered PNG files.
package video

import (
	"fmt"
	"image"
	"image/png"
	"io"
	"os/exec"
	"path/filepath"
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
func Create(path string, size image.Point, fps int) (Writer, error) {
	extension := filepath.Ext(path)
	if program, err := exec.LookPath("ffmpeg"); err == nil && !strings.EqualFold(extension, ".png") {
		return startEncoder(program, path, size, fps)
	}
	return &numberedFiles{stem: strings.TrimSuffix(path, extension)}, nil
}

type numberedFiles struct {
	stem  string
	count int
}

func (n *numberedFiles) Add(frame *image.RGBA) error {
	n.count++
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	return atomicfile.Write(fmt.Sprintf("%s-%05d.png", n.stem, n.count), func(w io.Writer) error {
		return encoder.Encode(w, frame)
	})
}

func (n *numberedFiles) Commit() error { return nil }

// Discard keeps the files, each of which is whole.
func (n *numberedFiles) Discard() {}

func (n *numberedFiles) Name() string { return n.stem + "-NNNNN.png" }
