package camera

import (
	"github.com/go-gl/mathgl/mgl64"

	"camon/geom"
)

// View returns the matrix from world space to eye space, which looks along −Z.
func (p Pose) View() mgl64.Mat4 {
	right, up, forward := p.Axes()
	row := func(axis geom.Vec) mgl64.Vec4 { return axis.Mgl().Vec4(-axis.Dot(p.Eye)) }
	return mgl64.Mat4FromRows(row(right), row(up), row(forward.Mul(-1)), mgl64.Vec4{0, 0, 0, 1})
}

// Viewport is the part of a window that shows the picture, in pixels from the
// window's top left corner.
type Viewport struct{ X, Y, Width, Height float64 }

// ToWindow returns where a point of the world is drawn: X and Y in pixels from
// the window's top left corner, and Z its depth along the view in metres. It
// reports false for a point that is not in front of the eye.
func (p Pose) ToWindow(point geom.Vec, view Viewport) (geom.Vec, bool) {
	right, up, forward := p.Axes()
	offset := point.Sub(p.Eye)
	depth := offset.Dot(forward)
	if depth <= 0 {
		return geom.Vec{}, false
	}
	scale := view.Height / p.Lens.HeightAt(depth)
	x, y := p.Lens.axisPixel(view)
	return geom.V(x+scale*offset.Dot(right), y-scale*offset.Dot(up), depth), true
}

// FromWindow undoes [Pose.ToWindow]: it returns the point of the world that
// lies under a pixel at a depth. Two depths give the pixel's line of sight, which
// passes through the eye only in perspective.
func (p Pose) FromWindow(pixel geom.Vec, view Viewport) geom.Vec {
	right, up, forward := p.Axes()
	scale := p.Lens.HeightAt(pixel.Z) / view.Height
	x, y := p.Lens.axisPixel(view)
	return p.Eye.AddScaled(forward, pixel.Z).
		AddScaled(right, scale*(pixel.X-x)).
		AddScaled(up, scale*(y-pixel.Y))
}

// axisPixel is where the line of view meets the window.
func (l Lens) axisPixel(view Viewport) (x, y float64) {
	return view.X + view.Width*(0.5-l.Shift[0]), view.Y + view.Height*(0.5+l.Shift[1])
}
