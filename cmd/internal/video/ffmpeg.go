package video

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"camon/internal/atomicfile"
)

// encoder pipes raw frames to ffmpeg, which writes in a folder of its own until
// the video is whole.
type encoder struct {
	path, draft string
	size        image.Point
	process     *exec.Cmd
	secondPass  *exec.Cmd // nil for most formats
	frames      io.WriteCloser
	complaints  bytes.Buffer
}

func startEncoder(ctx context.Context, path string, size image.Point, fps float64) (*encoder, error) {
	final, err := atomicfile.Destination(path)
	if err != nil {
		return nil, err
	}
	folder, err := os.MkdirTemp(filepath.Dir(final), ".camon-video-")
	if err != nil {
		return nil, atomicfile.Failure(path, err)
	}
	name := "camon-draft" + ending(path)
	e := &encoder{path: path, draft: filepath.Join(folder, name), size: size}
	first, second := passes(name)
	e.process = e.command(ctx, append([]string{
		"-f", "rawvideo", "-pixel_format", "rgba", "-video_size", fmt.Sprintf("%dx%d", size.X, size.Y),
		"-framerate", fmt.Sprint(fps), "-i", "-",
	}, first...))
	if second != nil {
		e.secondPass = e.command(ctx, second)
	}
	if e.frames, err = e.process.StdinPipe(); err == nil {
		err = e.process.Start()
	}
	if err != nil {
		_ = os.RemoveAll(folder)
		return nil, fmt.Errorf("cannot start ffmpeg: %w", err)
	}
	return e, nil
}

func (e *encoder) command(ctx context.Context, args []string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, "ffmpeg", append([]string{"-loglevel", "error"}, args...)...)
	cmd.Dir, cmd.Stderr = filepath.Dir(e.draft), &e.complaints
	return cmd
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

// Commit copies the draft, because a rename would drop the old file's mode, or a link to it.
func (e *encoder) Commit(companions ...*atomicfile.File) error {
	defer e.Discard()
	err := e.finish()
	if err == nil && e.secondPass != nil {
		err = e.secondPass.Run()
	}
	if err != nil {
		return e.failure(err)
	}
	draft, err := os.Open(e.draft)
	if err != nil {
		return atomicfile.Failure(e.path, err)
	}
	defer draft.Close()
	file, err := atomicfile.Create(e.path)
	if err != nil {
		return err
	}
	defer file.Discard()
	if _, err := io.Copy(file, draft); err != nil {
		return err
	}
	return atomicfile.Commit(append(companions, file)...)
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
	if complaint, _, _ := strings.Cut(e.complaints.String(), "\n"); strings.Contains(complaint, "output format") {
		return fmt.Errorf("%s: ffmpeg knows no video format by that ending; try .mp4", e.path)
	} else if complaint != "" {
		return fmt.Errorf("ffmpeg cannot write %s: %s", e.path, strings.ReplaceAll(strings.TrimSpace(complaint), filepath.Base(e.draft), e.path))
	}
	return fmt.Errorf("ffmpeg cannot write %s: %w", e.path, err)
}
