package render

import (
	"image"

	"github.com/go-gl/mathgl/mgl64"

	"camon/geom"
)

// viewpoint is a camera, or the sun, ready to draw from. The GPU is given
// positions relative to it, so that single precision is enough anywhere.
type viewpoint struct {
	position           geom.Vec
	right, up, forward geom.Vec
	toClip             mgl64.Mat4  // from positions relative to the viewpoint
	size               image.Point // pixels
}

func (v *viewpoint) perspective() bool { return v.toClip.At(3, 3) == 0 }
