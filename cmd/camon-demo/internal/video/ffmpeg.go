package video

import (
	"bytes"
	"fmt"
	"image"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
)

// encoder pipes raw frames to ffmpeg, which writes in a folder of its own until
// the video is whole.
type encoder struct {
	path, draft string
	size        image.Point
	process     *exec.Cmd
	frames      io.WriteCloser
	complaints  bytes.Buffer
}

func startEncoder(program, path string, size image.Point, fps int) (Writer, error) {
	folder, err := os.MkdirTemp(filepath.Dir(path), ".camon-video-")
	if err != nil {
		return nil, fmt.Errorf("cannot write %s: %w", path, err)
	}
	name := "video" + strings.ToLower(filepath.Ext(path))
	e := &encoder{path: path, draft: filepath.Join(folder, name), size: size}
	e.process = exec.Command(program, "-loglevel", "error",
		"-f", "rawvideo", "-pixel_format", "rgba", "-video_size", fmt.Sprintf("%dx%d", size.X, size.Y),
		"-framerate", strconv.Itoa(fps), "-i", "-", "-vf", filterFor(name), name)
	e.process.Dir = folder
	e.process.Stderr = &e.complaints
	if e.frames, err = e.process.StdinPipe(); err == nil {
		err = e.process.Start()
	}
	if err != nil {
		_ = os.RemoveAll(folder)
		return nil, fmt.Errorf("cannot start ffmpeg: %w", err)
	}
	return e, nil
}

// filterFor gives a GIF a palette of its own colours, undithered to keep it small, and
// other formats the even size and the 4:2:0 colour that players expect.
func filterFor(name string) string {
	if filepath.Ext(name) == ".gif" {
		return "split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=none"
	}
	return "pad=ceil(iw/2)*2:ceil(ih/2)*2,format=yuv420p"
}

func (e *encoder) Name() string { return e.path }

func (e *encoder) Add(frame *image.RGBA) error {
	if size := frame.Rect.Size(); size != e.size {
		return fmt.Errorf("%s: a frame of %v in a video of %v", e.path, size, e.size)
	}
	if _, err := e.frames.Write(frame.Pix); err != nil {
		_ = e.finish()
		return e.failure(err)
	}
	return nil
}

func (e *encoder) Commit() error {
	if err := e.finish(); err != nil {
		return e.failure(err)
	}
	defer e.Discard()
	return os.Rename(e.draft, e.path)
}

func (e *encoder) Discard() {
	if e.process.ProcessState == nil {
		_ = e.process.Process.Kill()
		_ = e.finish()
	}
	_ = os.RemoveAll(filepath.Dir(e.draft))
}

func (e *encoder) finish() error {
	_ = e.frames.Close()
	return e.process.Wait()
}

// failure prefers ffmpeg's own first complaint to a broken pipe or an exit status.
func (e *encoder) failure(err error) error {
	if complaint, _, _ := strings.Cut(e.complaints.String(), "\n"); complaint != "" {
		return fmt.Errorf("ffmpeg cannot write %s: %s", e.path, strings.TrimSpace(complaint))
	}
	return fmt.Errorf("ffmpeg cannot write %s: %w", e.path, err)
}
