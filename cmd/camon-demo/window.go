package main

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"log"
	"os"
	"runtime"
	"strings"

	"github.com/go-gl/glfw/v3.3/glfw"

	"camon/cmd/camon-demo/internal/game"
)

// GLFW and OpenGL may only be called from the thread that the program starts on.
func init() { runtime.LockOSThread() }

// window is the demo's one window, with a current OpenGL 3.3 core context.
type window struct {
	*glfw.Window
	title    string
	windowed image.Rectangle // where it was before it filled the screen
}

// openWindow opens a window. An exact one has as many pixels as its size says
// on any display, which pictures and videos need; any other grows with the
// display's scale, as far as there is room.
func openWindow(size image.Point, exact, visible bool) (*window, error) {
	if cause, err := platformError(glfw.Init); err != nil || cause != "" && !glfwStarted() {
		return nil, fmt.Errorf("cannot open a display (%s); `camon shoot` films without one", reason(err, cause))
	}
	setWindowHints(exact)
	var handle *glfw.Window
	cause, err := platformError(func() (err error) {
		handle, err = glfw.CreateWindow(size.X, size.Y, "CamOn", nil, nil)
		return err
	})
	if handle == nil {
		glfw.Terminate()
		return nil, fmt.Errorf("cannot open a window with OpenGL 3.3, which the demo needs (%s)", reason(err, cause))
	}
	handle.MakeContextCurrent()
	w := &window{Window: handle}
	if !exact {
		w.fitWorkArea(size)
	}
	if visible {
		w.Show()
	}
	return w, nil
}

func setWindowHints(exact bool) {
	scaled := glfw.True
	if exact {
		scaled = glfw.False
	}
	glfw.WindowHint(glfw.ContextVersionMajor, 3)
	glfw.WindowHint(glfw.ContextVersionMinor, 3)
	glfw.WindowHint(glfw.OpenGLProfile, glfw.OpenGLCoreProfile)
	glfw.WindowHint(glfw.OpenGLForwardCompatible, glfw.True) // macOS gives no core profile without it
	glfw.WindowHint(glfw.Visible, glfw.False)                // until it has its size
	glfw.WindowHint(glfw.ScaleToMonitor, scaled)
	glfw.WindowHint(glfw.CocoaRetinaFramebuffer, scaled)
	glfw.WindowHintString(glfw.X11ClassName, "CamOn")
}

// platformError runs a GLFW call and returns what it logged: the Go binding
// logs the failures of the platform, and returns nil for them.
func platformError(call func() error) (string, error) {
	var logged bytes.Buffer
	log.SetFlags(0)
	log.SetOutput(&logged)
	defer log.SetOutput(os.Stderr)
	err := call()
	return strings.TrimPrefix(strings.TrimSpace(logged.String()), "PlatformError: "), err
}

// glfwStarted tells a failed start from one that only logged a complaint. The
// binding has no way to ask but a call that panics.
func glfwStarted() (started bool) {
	defer func() { started = recover() == nil }()
	glfw.DefaultWindowHints()
	return true
}

func reason(err error, logged string) string {
	if failure, ok := errors.AsType[*glfw.Error](err); ok {
		return failure.Desc
	}
	return logged
}

func (w *window) close() {
	w.Destroy()
	glfw.Terminate()
}

// pixels returns the size of the framebuffer.
func (w *window) pixels() image.Point {
	return image.Pt(w.GetFramebufferSize())
}

// minimised reports whether there is nothing to draw on.
func (w *window) minimised() bool {
	size := w.pixels()
	return size.X == 0 || size.Y == 0 || w.GetAttrib(glfw.Iconified) == glfw.True
}

// cursorScale returns the framebuffer's pixels in one unit of the cursor's
// position, which is 2 on a Retina display.
func (w *window) cursorScale() float64 {
	width, _ := w.GetSize()
	return float64(w.pixels().X) / float64(max(width, 1))
}

// entitle names the camera in the title bar.
func (w *window) entitle(status game.Status) {
	title := "CamOn: " + string(status.Mode)
	if status.Profile != "" && status.Profile != string(status.Mode) {
		title += ", " + status.Profile
	}
	if status.SpringArm {
		title += " (spring arm)"
	} else if status.Paper {
		title += " (2009 paper)"
	}
	if status.Paused {
		title += " (paused)"
	}
	if title != w.title {
		w.title = title
		w.SetTitle(title)
	}
}

func (w *window) toggleFullScreen() {
	if w.GetMonitor() != nil {
		w.SetMonitor(nil, w.windowed.Min.X, w.windowed.Min.Y, w.windowed.Dx(), w.windowed.Dy(), glfw.DontCare)
	} else if monitor := glfw.GetPrimaryMonitor(); monitor != nil {
		w.windowed = image.Rectangle{Max: image.Pt(w.GetSize())}.Add(image.Pt(w.GetPos()))
		mode := monitor.GetVideoMode()
		w.SetMonitor(monitor, 0, 0, mode.Width, mode.Height, mode.RefreshRate)
	}
}
