package render

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/go-gl/gl/v3.3-core/gl"
)

// Quality chooses between looks and speed.
type Quality uint8

// The qualities.
const (
	Auto Quality = iota // Low on a software renderer, and High elsewhere
	Low                 // for software renderers and weak GPUs
	High                // adds softer and farther shadows, ambient occlusion and gloss on scenery
)

// String returns "auto", "low" or "high".
func (q Quality) String() string {
	switch q {
	case Low:
		return "low"
	case High:
		return "high"
	default:
		return "auto"
	}
}

// Device describes what draws.
type Device struct {
	Name    string // as the driver gives it
	MaxSize int    // of a frame's or a texture's side, in pixels

	software bool // it draws on the CPU
}

// openDevice loads OpenGL's functions from the current context.
func openDevice() (Device, error) {
	if err := gl.Init(); err != nil {
		return Device{}, fmt.Errorf("OpenGL 3.3 is needed, and the driver lacks %w", err)
	}
	version := gl.GetString(gl.VERSION)
	if version == nil {
		return Device{}, errors.New("no OpenGL context is current on this thread")
	}
	name := gl.GoStr(gl.GetString(gl.RENDERER))
	if slices.Compare([]int{glInteger(gl.MAJOR_VERSION), glInteger(gl.MINOR_VERSION)}, []int{3, 3}) < 0 {
		return Device{}, fmt.Errorf("OpenGL 3.3 is needed, and %s has %s", name, gl.GoStr(version))
	}
	return Device{name, min(glInteger(gl.MAX_TEXTURE_SIZE), glInteger(gl.MAX_RENDERBUFFER_SIZE)), isSoftware(name)}, nil
}

func isSoftware(name string) bool {
	marks := []string{"llvmpipe", "softpipe", "swrast", "swiftshader", "software", "basic render", "gdi generic"}
	return slices.ContainsFunc(marks, func(mark string) bool { return strings.Contains(strings.ToLower(name), mark) })
}

func glInteger(name uint32) int {
	var value int32
	gl.GetIntegerv(name, &value)
	return int(value)
}
