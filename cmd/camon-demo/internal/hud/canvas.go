// Package hud lays out the demo's overlay: the status cards, help, framing
// guides, the map and the slider panel. It draws through [Canvas], so it needs
// no window. Positions are in points from the top left corner.
package hud

import (
	"image"
	"image/color"
)

// Canvas is what the overlay draws on. Text is placed by the top left of its line.
type Canvas interface {
	Text(x, y, size float64, text string, c color.NRGBA) float64
	BoldText(x, y, size float64, text string, c color.NRGBA) float64
	TextWidth(size float64, text string) float64
	BoldWidth(size float64, text string) float64
	Panel(x, y, w, h, radius float64, c color.NRGBA)
	Outline(x, y, w, h, radius, width float64, c color.NRGBA)
	Line(x0, y0, x1, y1, width float64, c color.NRGBA)
	Circle(x, y, radius float64, c color.NRGBA)
	Triangle(x0, y0, x1, y1, x2, y2 float64, c color.NRGBA)
	Image(picture *image.RGBA, x, y, w, h float64)
}

// The overlay is laid out for at least this many points, and shrinks to fit a smaller window.
const leastWidth, leastHeight = 1120, 630

// Scale returns the pixels in a point, for a framebuffer on a display of the given scale.
func Scale(pixels image.Point, displayScale float64) float64 {
	return min(displayScale, float64(pixels.X)/leastWidth, float64(pixels.Y)/leastHeight)
}

// Point is a place on the canvas.
type Point struct{ X, Y float64 }

// Add returns p moved by q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Rect is a rectangle on the canvas.
type Rect struct{ X, Y, W, H float64 }

// Contains reports whether p lies in r.
func (r Rect) Contains(p Point) bool {
	return p.X >= r.X && p.X <= r.right() && p.Y >= r.Y && p.Y <= r.bottom()
}

func (r Rect) right() float64  { return r.X + r.W }
func (r Rect) bottom() float64 { return r.Y + r.H }
func (r Rect) center() Point   { return Point{r.X + r.W/2, r.Y + r.H/2} }

func (r Rect) overlaps(q Rect) bool {
	return r.X < q.right() && q.X < r.right() && r.Y < q.bottom() && q.Y < r.bottom()
}

func (r Rect) inset(by float64) Rect { return Rect{r.X + by, r.Y + by, r.W - 2*by, r.H - 2*by} }

func centered(at Point, w, h float64) Rect { return Rect{at.X - w/2, at.Y - h/2, w, h} }

// Pointer is the mouse in one frame.
type Pointer struct {
	At      Point
	Down    bool    // the left button is held
	Presses []Point // where it went down since the last frame
	Grip    Point   // where it last was while held
	Wheel   float64 // notches away from the user
}
