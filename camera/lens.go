package camera

import (
	"cmp"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"camon/geom"
	"camon/internal/calc"
	"camon/internal/lensrange"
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

	// Height is the metres of the view from bottom to top, within [MinHeight] and [MaxHeight]. Over 0 it
	// makes the lens orthographic: its lines of sight are parallel, and FOV is not used.
	Height float64

	// Near is the distance to the near plane in metres. The camera keeps that
	// whole rectangle out of walls, so a large value bars it from narrow
	// places. Zero means [DefaultNear], or less for a shot from under 1 m.
	//
	// An orthographic rectangle is as large as the picture. The camera keeps the eye out of
	// walls, and stands back until the rectangle is above its subject by half the Height.
	// Scenery that is higher, or that is nearer because the eye cannot stand back, is cut open.
	Near float64

	// Shift slides the picture across the line of view without turning the
	// camera, so that upright walls stay upright: to the right by a share of
	// its width, and upwards by a share of its height, each within ±[MaxShift].
	Shift [2]float64

	// Roll is the lean to the right that a shot asks for, in degrees within
	// ±180. A driver leans [Pose.Up] by it, so a renderer needs only that.
	Roll float64
}

// MaxShift is the most that a [Lens] is shifted: it puts the line of view on the picture's edge.
const MaxShift = 0.5

// The bounds of an orthographic [Lens], in metres.
const (
	MinHeight = 1e-3
	MaxHeight = 1e6
)

// Orthographic reports whether the lens's lines of sight are parallel.
func (l Lens) Orthographic() bool { return l.Height > 0 }

// HeightAt returns the metres of the view from bottom to top, at a depth.
func (l Lens) HeightAt(depth float64) float64 {
	if l.Orthographic() {
		return l.Height
	}
	return 2 * depth * math.Tan(l.orDefault().FOV*geom.Degree/2)
}

// FullFrame is the height of a 36 × 24 mm sensor, in millimetres.
const FullFrame = 24.0

// FOVOf returns the vertical field of view, in degrees, of a focal length on a
// sensor of some height. Both are in millimetres.
func FOVOf(focalLength, sensorHeight float64) float64 {
	return 2 * math.Atan2(sensorHeight/2, focalLength) / geom.Degree
}

// FocalLength undoes [FOVOf] for the lens's field of view.
func (l Lens) FocalLength(sensorHeight float64) float64 {
	return sensorHeight / 2 / math.Tan(l.orDefault().FOV*geom.Degree/2)
}

func (l Lens) orDefault() Lens {
	l.FOV, l.Near = cmp.Or(l.FOV, DefaultFOV), cmp.Or(l.Near, DefaultNear)
	return l
}

// Perspective returns the perspective lens that shows as much at a depth, as nearly as a field of view can.
func (l Lens) Perspective(depth float64) Lens {
	if l.Orthographic() {
		l.FOV, l.Height = min(max(FOVOf(depth, l.Height), lensrange.MinFOV), lensrange.MaxFOV), 0
	}
	return l
}

// like returns the lens that has another's projection, and shows as much as this one at a depth.
func (l Lens) like(other Lens, depth float64) Lens {
	if !other.Orthographic() {
		return l.Perspective(depth)
	}
	l.Height = l.HeightAt(depth)
	return l
}

// blend returns the lens a share s of the way to another. Between the two projections it is
// in perspective, and what lies at a depth keeps its size as the projection changes.
func (l Lens) blend(to Lens, s, depth float64) Lens {
	if l, to = l.orDefault(), to.orDefault(); l.Orthographic() != to.Orthographic() && s > 0 && s < 1 {
		l, to = l.Perspective(depth), to.Perspective(depth)
	}
	mix := func(from, to float64) float64 { return calc.Mix(from, to, s) }
	return Lens{
		FOV: mix(l.FOV, to.FOV), Height: mix(l.Height, to.Height), Near: mix(l.Near, to.Near),
		Shift: [2]float64{mix(l.Shift[0], to.Shift[0]), mix(l.Shift[1], to.Shift[1])},
		Roll:  math.Remainder(l.Roll+s*math.Remainder(to.Roll-l.Roll, 360), 360),
	}
}

// Frustum returns the volume that the lens sees, out to far metres, in
// a frame of the given width ÷ height.
func (l Lens) Frustum(aspect, far float64) Frustum {
	l = l.orDefault()
	top := l.HeightAt(l.Near) / 2
	right := top * cmp.Or(aspect, DefaultAspect)
	x, y := 2*right*l.Shift[0], 2*top*l.Shift[1]
	return Frustum{Left: x - right, Right: x + right, Bottom: y - top, Top: y + top, Near: l.Near, Far: far, Orthographic: l.Orthographic()}
}

// Frustum is a viewing volume: the edges of its near rectangle, and the
// distances to its two planes, all in metres. Edges that are not symmetric give
// an off-centre projection, as for a shifted lens or one tile of a large picture.
type Frustum struct {
	Left, Right, Bottom, Top float64
	Near, Far                float64
	Orthographic             bool // it is a box, and not a pyramid
}

// Matrix returns the projection from eye space to OpenGL's clip space.
func (f Frustum) Matrix() mgl64.Mat4 {
	if f.Orthographic {
		return mgl64.Ortho(f.Left, f.Right, f.Bottom, f.Top, f.Near, f.Far)
	}
	return mgl64.Frustum(f.Left, f.Right, f.Bottom, f.Top, f.Near, f.Far)
}
