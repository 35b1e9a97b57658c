// Package plot draws floor plans and tours from above.
package plot

import (
	"image"
	"image/color"
	"math"

	"camon/geom"
	"camon/internal/calc"
	"camon/tour/internal/floor"
)

const (
	smallest, largest = 64, 8192 // pixels along the longer side
	border            = 1.5      // m round the floor
	surroundings      = 8.0      // m round a window
	shadedHeight      = 4.0      // m above or below at which a floor's tint is two thirds full
)

var (
	wallColour   = color.RGBA{0x1f, 0x24, 0x2e, 0xff}
	cutOffColour = color.RGBA{0x39, 0x40, 0x4d, 0xff}
	floorColour  = color.RGBA{0xdd, 0xda, 0xd0, 0xff}
	highColour   = color.RGBA{0xf6, 0xd9, 0x8c, 0xff}
	lowColour    = color.RGBA{0x86, 0xa6, 0xba, 0xff}
)

// Sheet is a picture of the floor that can be reached from a spot.
type Sheet struct {
	Image *image.RGBA

	grid   *floor.Grid
	from   floor.Spot
	corner geom.Vec // at the top left, and at from's height
	scale  float64  // pixels a metre
}

// NewSheet draws the floor: all of it, or if a window is not empty, the part round that.
func NewSheet(g *floor.Grid, from floor.Spot, window geom.Bounds, size int) *Sheet {
	area := grow(g.Extent(from.Node), border)
	if !window.Empty() {
		window = grow(window, surroundings)
		area = geom.Bounds{Min: area.Min.Max(window.Min), Max: area.Max.Min(window.Max)}
	}
	extent := area.Size()
	s := &Sheet{grid: g, from: from, corner: geom.V(area.Min.X, from.At.Y, area.Min.Z)}
	s.scale = float64(min(max(size, smallest), largest)) / max(extent.X, extent.Z)
	pixels := func(metres float64) int { return max(int(math.Round(metres*s.scale)), 1) }
	s.Image = image.NewRGBA(image.Rect(0, 0, pixels(extent.X), pixels(extent.Z)))
	for y := range s.Image.Rect.Dy() {
		last, reached := floor.None, false
		for x := range s.Image.Rect.Dx() {
			p := s.point(float64(x)+0.5, float64(y)+0.5)
			if last == floor.None || p.X-g.Position(last).X > g.Cell()/2 {
				last, reached = g.Under(p, from.Node)
			}
			s.Image.SetRGBA(x, y, s.shade(floor.Spot{Node: last, At: p}, reached))
		}
	}
	return s
}

func grow(b geom.Bounds, margin float64) geom.Bounds {
	by := geom.V(margin, margin, margin)
	return geom.Bounds{Min: b.Min.Sub(by), Max: b.Max.Add(by)}
}

// shade tints a floor by its height, and darkens its edges, which shows walls too thin to fill a cell.
func (s *Sheet) shade(spot floor.Spot, reached bool) color.RGBA {
	n := spot.Node
	if n == floor.None {
		return wallColour
	}
	if !reached {
		return cutOffColour
	}
	rise, tint := s.grid.Position(n).Y-s.from.At.Y, highColour
	if rise < 0 {
		tint = lowColour
	}
	colour := mix(floorColour, tint, 1-calc.Exp(-math.Abs(rise)/shadedHeight))
	edge := max(s.grid.Radius(), 1/s.scale)
	if s.grid.Clearance(n) > edge+s.grid.Cell() {
		return colour
	}
	room, _ := s.grid.Room(spot)
	return mix(cutOffColour, colour, min(room/edge, 1))
}

func mix(a, b color.RGBA, share float64) color.RGBA {
	channel := func(a, b uint8) uint8 { return uint8(float64(a) + share*(float64(b)-float64(a))) }
	return color.RGBA{channel(a.R, b.R), channel(a.G, b.G), channel(a.B, b.B), 0xff}
}

// Pixel returns where a point is drawn.
func (s *Sheet) Pixel(p geom.Vec) (x, y float64) {
	return (p.X - s.corner.X) * s.scale, (p.Z - s.corner.Z) * s.scale
}

func (s *Sheet) point(x, y float64) geom.Vec { return s.corner.Add(geom.V(x/s.scale, 0, y/s.scale)) }

// Place returns the standing place that is drawn nearest to a pixel.
func (s *Sheet) Place(x, y float64) geom.Vec {
	p := s.point(x, y)
	if !p.Finite() {
		return s.from.At
	}
	if n, _ := s.grid.Under(p, s.from.Node); n != floor.None {
		p.Y = s.grid.Position(n).Y
	}
	spot, _ := s.grid.Nearest(p, s.from.Node)
	return spot.At
}
