package camera

import (
	"cmp"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"camon/geom"
)

// What a zero lens and a zero aspect stand for.
const (
	DefaultFOV    = 60.0     // degrees, from the bottom of the picture to the top
	DefaultNear   = 0.1      // metres
	DefaultAspect = 16.0 / 9 // width ÷ height
)

// Lens is a camera's optics. The frame's shape belongs to the window, and
// arrives as [Input.Aspect]; how far to draw is the renderer's choice.
type Lens struct {
	// FOV is the vertical field of view in degrees, from 1 to 170. Zero means [DefaultFOV].
	FOV float64

	// Near is the distance to the near plane in metres. The camera keeps that
	// whole rectangle out of walls, so a large value bars it from narrow
	// places. Zero means [DefaultNear], or less for a shot from under 1 m.
	Near float64
}

func (l Lens) orDefault() Lens {
	return Lens{FOV: cmp.Or(l.FOV, DefaultFOV), Near: cmp.Or(l.Near, DefaultNear)}
}

// Frustum returns the centred volume that the lens sees, out to far metres, in
// a frame of the given width ÷ height.
func (l Lens) Frustum(aspect, far float64) Frustum {
	l = l.orDefault()
	top := l.Near * math.Tan(l.FOV*geom.Degree/2)
	right := top * cmp.Or(aspect, DefaultAspect)
	return Frustum{Left: -right, Right: right, Bottom: -top, Top: top, Near: l.Near, Far: far}
}

// Frustum is a viewing volume: the edges of its near rectangle, and the
// distances to its two planes, all in metres. Edges that are not symmetric give
// an off-centre projection, as for one tile of a large picture.
type Frustum struct {
	Left, Right, Bottom, Top float64
	Near, Far                float64
}

// Matrix returns the projection from eye space to OpenGL's clip space.
func (f Frustum) Matrix() mgl64.Mat4 {
	return mgl64.Frustum(f.Left, f.Right, f.Bottom, f.Top, f.Near, f.Far)
}
