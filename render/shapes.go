package render

import (
	"image"
	"image/color"
	"math"

	"camon/geom"
)

// Shapes collects debug drawing in the world, for a [View]. Shapes are unlit,
// and may be translucent: later ones cover earlier ones. Line widths are in
// logical pixels, whatever the distance. The zero value is empty, at scale 1.
// Shapes need no OpenGL context.
type Shapes struct {
	// Through is how strongly shapes show where the scene hides them, from 0,
	// not at all, to 1, as if they were in front.
	Through float64

	density float64 // framebuffer pixels to a logical one; 0 stands for 1
	shapes  []shape
}

type shapeKind uint8

const (
	lineShape     shapeKind = iota // from points[0] to points[1], size pixels wide
	arrowShape                     // the same, with a head at points[1]
	sphereShape                    // at points[0], of radius size
	triangleShape                  // with a colour at each point
)

type shape struct {
	kind   shapeKind
	size   float64
	points [3]geom.Vec
	colors [3]color.RGBA
}

// Reset removes every shape. scale is as for [Canvas.Reset].
func (s *Shapes) Reset(scale float64) {
	s.density = scale
	s.shapes = s.shapes[:0]
}

// Line draws a segment.
func (s *Shapes) Line(from, to geom.Vec, width float64, ink color.NRGBA) {
	s.add(lineShape, from, to, s.pixels(width), ink)
}

// Path draws lines through the points.
func (s *Shapes) Path(points []geom.Vec, width float64, ink color.NRGBA) {
	for i := 1; i < len(points); i++ {
		s.Line(points[i-1], points[i], width, ink)
	}
}

// Box draws the twelve edges of a box.
func (s *Shapes) Box(box geom.Box, width float64, ink color.NRGBA) {
	corners := box.Corners()
	for i, corner := range corners {
		for _, axis := range [3]int{1, 2, 4} {
			if i&axis == 0 {
				s.Line(corner, corners[i|axis], width, ink)
			}
		}
	}
}

// Arrow draws a line with a head at to.
func (s *Shapes) Arrow(from, to geom.Vec, width float64, ink color.NRGBA) {
	s.add(arrowShape, from, to, s.pixels(width), ink)
}

// Sphere draws a shaded ball whose radius is in metres.
func (s *Shapes) Sphere(center geom.Vec, radius float64, ink color.NRGBA) {
	s.add(sphereShape, center, center, radius, ink)
}

// Triangle fills a triangle, which shows from both sides.
func (s *Shapes) Triangle(a, b, c geom.Vec, ink color.NRGBA) {
	solid := premultiply(ink, 1)
	s.shapes = append(s.shapes, shape{kind: triangleShape, points: [3]geom.Vec{a, b, c}, colors: [3]color.RGBA{solid, solid, solid}})
}

// Grid fills a parallelogram with colours that blend from one pixel of samples
// to the next. The first pixel lies at corner, the last of its row at
// corner + across, and the last of its column at corner + down. Each pixel
// costs two triangles, so it suits up to about a hundred on a side.
func (s *Shapes) Grid(corner, across, down geom.Vec, samples *image.NRGBA) {
	if samples == nil {
		return
	}
	first, cells := samples.Rect.Min, samples.Rect.Size().Sub(image.Pt(1, 1))
	halves := [2][3]image.Point{{{0, 0}, {1, 0}, {1, 1}}, {{0, 0}, {1, 1}, {0, 1}}}
	for row := range cells.Y {
		for column := range cells.X {
			for _, half := range halves {
				t := shape{kind: triangleShape}
				for i, step := range half {
					x, y := column+step.X, row+step.Y
					t.points[i] = corner.AddScaled(across, float64(x)/float64(cells.X)).AddScaled(down, float64(y)/float64(cells.Y))
					t.colors[i] = premultiply(samples.NRGBAAt(first.X+x, first.Y+y), 1)
				}
				if t.colors != [3]color.RGBA{} {
					s.shapes = append(s.shapes, t)
				}
			}
		}
	}
}

func (s *Shapes) add(kind shapeKind, from, to geom.Vec, size float64, ink color.NRGBA) {
	if from.Finite() && to.Finite() && size > 0 && !math.IsInf(size, 0) {
		s.shapes = append(s.shapes, shape{kind, size, [3]geom.Vec{from, to}, [3]color.RGBA{premultiply(ink, 1)}})
	}
}

func (s *Shapes) pixels(width float64) float64 {
	if s.density > 0 {
		return width * s.density
	}
	return width
}
