package plot

import (
	"image"
	"image/color"
	"math"
	"strconv"

	"golang.org/x/image/font"
	"golang.org/x/image/font/basicfont"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"

	"camon/geom"
	"camon/tour/internal/floor"
	"camon/tour/internal/route"
)

// Sizes in pixels.
const (
	skeletonRadius = 1.3
	cameraWidth    = 2.0
	routeWidth     = 3.5
	markerRadius   = 11.0
)

var (
	skeletonColour = color.RGBA{0x7d, 0x96, 0x82, 0xff}
	routeColour    = color.RGBA{0x17, 0x6b, 0xd1, 0xff}
	cameraColour   = color.RGBA{0xe8, 0x62, 0x1c, 0xff}
	startColour    = color.RGBA{0x1d, 0x8f, 0x4e, 0xff}
)

// DrawTour adds the floor's skeleton, the camera's path, the route and its numbered stops.
func (s *Sheet) DrawTour(line, eyes, stops []geom.Vec) {
	s.fill(skeletonColour, s.skeleton)
	s.fill(cameraColour, func(r *vector.Rasterizer) { s.stroke(r, eyes, cameraWidth) })
	s.fill(routeColour, func(r *vector.Rasterizer) { s.stroke(r, line, routeWidth) })
	s.fill(startColour, func(r *vector.Rasterizer) { s.disc(r, line[0], markerRadius) })
	s.label(line[0], "S")
	s.fill(routeColour, func(r *vector.Rasterizer) {
		for _, p := range stops {
			s.disc(r, p, markerRadius)
		}
	})
	for i, p := range stops {
		s.label(p, strconv.Itoa(i+1))
	}
}

func (s *Sheet) fill(colour color.RGBA, shapes func(*vector.Rasterizer)) {
	r := vector.NewRasterizer(s.Image.Rect.Dx(), s.Image.Rect.Dy())
	shapes(r)
	r.Draw(s.Image, s.Image.Rect, image.NewUniform(colour), image.Point{})
}

func (s *Sheet) skeleton(r *vector.Rasterizer) {
	for n := range floor.Node(s.grid.Len()) {
		if !s.grid.Connected(s.from.Node, n) || !route.OnSkeleton(s.grid, n) {
			continue
		}
		p := s.grid.Position(n)
		if shown, _ := s.grid.Under(geom.V(p.X, s.corner.Y, p.Z), s.from.Node); shown == n {
			s.disc(r, p, skeletonRadius)
		}
	}
}

func (s *Sheet) stroke(r *vector.Rasterizer, line []geom.Vec, width float64) {
	for i := 1; i < len(line); i++ {
		a, b := line[i-1], line[i]
		side := b.Sub(a).Cross(geom.Up()).Unit().Mul(width / 2 / s.scale)
		s.polygon(r, a.Add(side), b.Add(side), b.Sub(side), a.Sub(side))
	}
}

func (s *Sheet) disc(r *vector.Rasterizer, centre geom.Vec, radius float64) {
	var corners [20]geom.Vec
	for i := range corners {
		corners[i] = centre.AddScaled(geom.Heading(2*math.Pi*float64(i)/float64(len(corners))), radius/s.scale)
	}
	s.polygon(r, corners[:]...)
}

// polygon adds a shape, squeezed into the picture.
func (s *Sheet) polygon(r *vector.Rasterizer, corners ...geom.Vec) {
	add := r.MoveTo
	for _, p := range corners {
		x, y := s.Pixel(p)
		add(float32(min(max(x, 0), float64(s.Image.Rect.Dx()))), float32(min(max(y, 0), float64(s.Image.Rect.Dy()))))
		add = r.LineTo
	}
	r.ClosePath()
}

func (s *Sheet) label(at geom.Vec, text string) {
	face := basicfont.Face7x13
	x, y := s.Pixel(at)
	pen := font.Drawer{Dst: s.Image, Src: image.White, Face: face}
	pen.Dot = fixed.P(int(x)-len(text)*face.Advance/2+1, int(y)+face.Ascent/2)
	pen.DrawString(text)
}
