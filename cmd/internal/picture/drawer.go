package picture

import (
	"bytes"
	"cmp"
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"image"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"camon/cmd/internal/output"
	"camon/internal/realpath"
)

// drawer is the program that draws.
const drawer = "camon-demo"

// Ready says whether pictures can be drawn here, and if not, what to install.
func Ready(ctx context.Context) error { return Order{}.draw(ctx, nil) }

// findDrawer looks beside the running program first, where it is of the same release.
func findDrawer() (string, error) {
	if self, err := os.Executable(); err == nil {
		if path, err := exec.LookPath(filepath.Join(filepath.Dir(realpath.Of(self)), drawer)); err == nil {
			return path, nil
		}
	}
	path, err := exec.LookPath(drawer)
	if err != nil {
		return "", fmt.Errorf("pictures are drawn by %s, which is neither beside this program nor on the PATH; put it in either place (make builds both)", drawer)
	}
	return path, nil
}

// draw hands each view's picture to take, which must not keep it.
func (o Order) draw(ctx context.Context, take func(view int, picture *image.RGBA) error) error {
	path, err := findDrawer()
	if err != nil {
		return err
	}
	var request, complaints bytes.Buffer
	if err := gob.NewEncoder(&request).Encode(o); err != nil {
		return err
	}
	running, stop := context.WithCancel(ctx)
	defer stop()
	process := exec.CommandContext(running, path, fmt.Sprintf("--%s=%d", Flag, Protocol))
	process.Stdin, process.Stderr = &request, &complaints
	pixels, err := process.StdoutPipe()
	if err == nil {
		err = process.Start()
	}
	if err != nil && ctx.Err() != nil {
		return output.ErrInterrupted
	} else if err != nil {
		return fmt.Errorf("cannot start %s: %w", path, err)
	}

	var unread, refused error
	picture := image.NewRGBA(image.Rectangle{Max: o.Size})
	for view := 0; view < len(o.Views) && unread == nil && refused == nil; view++ {
		if _, unread = io.ReadFull(pixels, picture.Pix); unread == nil {
			refused = take(view, picture)
		}
	}
	if refused != nil {
		stop()
	}
	switch err := cmp.Or(process.Wait(), unread); {
	case ctx.Err() != nil:
		return output.ErrInterrupted
	case refused != nil:
		return refused
	case err != nil:
		return drawerFailure(path, complaints.String(), err)
	}
	return nil
}

// drawerFailure prefers the drawer's own words to a driver's chatter or an exit status.
func drawerFailure(path, complaints string, err error) error {
	switch {
	case strings.Contains(complaints, "--"+Flag):
		return fmt.Errorf("%s is of another release, and cannot draw for this one; install both programs together", path)
	case strings.Contains(complaints, "error while loading shared libraries"):
		return fmt.Errorf("%s; on Debian or Ubuntu, install libgl1, libx11-6, libegl1 and libgl1-mesa-dri", strings.TrimSpace(complaints))
	}
	for line := range strings.Lines(complaints) {
		if complaint, ok := strings.CutPrefix(line, drawer+": "); ok {
			return errors.New(strings.TrimSpace(complaint))
		}
	}
	return fmt.Errorf("%s could not draw: %w", path, err)
}

// draw is [Order.draw] for the film's frames at some times.
func (f Film) draw(ctx context.Context, order Order, times []float64, take func(int, *image.RGBA) error) error {
	if len(f.Frames) == 0 {
		return errors.New("the film has no frame to draw")
	}
	return f.drawViews(ctx, order, f.viewsAt(times), take)
}

func (f Film) drawViews(ctx context.Context, order Order, views []View, take func(int, *image.RGBA) error) error {
	order.Stage, order.Views = f.Stage, views
	return order.draw(ctx, func(view int, picture *image.RGBA) error {
		if f.Progress != nil {
			f.Progress(view+1, len(views))
		}
		return take(view, picture)
	})
}
