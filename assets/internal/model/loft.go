package model

import (
	"math"
	"slices"

	"camon/geom"
)

// Ring is one cross-section of a solid. Its colour runs on to the next ring.
type Ring struct {
	Points []geom.Vec
	Color  Color
}

// Skin returns the closed solid through rings of equally many points, facing
// outwards. The first and last rings are convex, or shrunk to a point or a line.
func Skin(rings ...Ring) Mesh {
	first, last := rings[0], rings[len(rings)-1]
	solid := Join(Bands(rings...), lid(first).Flipped(), lid(last))
	if solid.Volume() < 0 {
		return solid.Flipped()
	}
	return solid
}

// Bands returns the open surface through rings, band after band.
func Bands(rings ...Ring) Mesh {
	var bands Mesh
	for i, to := range rings[1:] {
		from := rings[i]
		for j := range from.Points {
			next := (j + 1) % len(from.Points)
			bands = append(bands, Polygon(from.Color, from.Points[j], from.Points[next], to.Points[next], to.Points[j])...)
		}
	}
	return bands
}

// lid closes a ring, unless it has no area.
func lid(ring Ring) Mesh {
	return slices.DeleteFunc(Polygon(ring.Color, ring.Points...), func(f Face) bool { return f.Normal() == geom.Vec{} })
}

// Slice places and sizes a cross-section.
type Slice struct {
	Center               geom.Vec
	HalfWidth, HalfDepth float64
	Slope                float64 // rise towards +Z
	Color                Color
}

// Cut returns a slice on the Y axis.
func Cut(y, halfWidth, halfDepth float64, color Color) Slice {
	return Slice{Center: geom.Vec{Y: y}, HalfWidth: halfWidth, HalfDepth: halfDepth, Color: color}
}

// Disc returns a slice on the Y axis that is as deep as it is wide.
func Disc(y, radius float64, color Color) Slice { return Cut(y, radius, radius, color) }

// At moves the slice off the axis.
func (s Slice) At(x, z float64) Slice {
	s.Center.X, s.Center.Z = x, z
	return s
}

// Sloped tips the slice.
func (s Slice) Sloped(slope float64) Slice {
	s.Slope = slope
	return s
}

func (s Slice) ring(outline Outline, across, deep geom.Vec) Ring {
	ring := Ring{Color: s.Color}
	for _, p := range outline {
		ring.Points = append(ring.Points, s.Center.AddScaled(across, p.U*s.HalfWidth).AddScaled(deep, p.V*s.HalfDepth))
	}
	return ring
}

// Loft returns the solid through level slices.
func Loft(outline Outline, through ...Slice) Mesh {
	rings := make([]Ring, len(through))
	for i, s := range through {
		rings[i] = s.ring(outline, geom.Vec{X: 1}, geom.Vec{Y: s.Slope, Z: 1})
	}
	return Skin(rings...)
}

// Tube returns the solid through slices that stand square to its path. Their
// width lies level: along X, if the path as a whole is steep.
func Tube(outline Outline, through ...Slice) Mesh {
	const steep = 0.77 // sine of the climb
	last := len(through) - 1
	course := through[last].Center.Sub(through[0].Center).Unit()
	side := geom.Up().Cross(course)
	if math.Abs(course.Y) > steep {
		side = geom.Vec{X: 1}
	}
	rings := make([]Ring, len(through))
	for i, s := range through {
		along := through[min(i+1, last)].Center.Sub(through[max(i-1, 0)].Center).Unit()
		deep := along.Cross(side).Unit()
		rings[i] = s.ring(outline, deep.Cross(along), deep)
	}
	return Skin(rings...)
}

// Beam returns a straight bar between two points.
func Beam(from, to geom.Vec, width, height float64, color Color) Mesh {
	end := func(p geom.Vec) Slice { return Cut(p.Y, width/2, height/2, color).At(p.X, p.Z) }
	return Tube(Square(), end(from), end(to))
}

// Block returns a box that stands on the Y axis between two heights.
func Block(width, depth, bottom, top float64, color Color) Mesh {
	return Loft(Square(), Cut(bottom, width/2, depth/2, color), Cut(top, width/2, depth/2, color))
}

// Ball returns a sphere of radius 1 about the origin.
func Ball(sides, bands int, color Color) Mesh {
	through := []Slice{Disc(-1, 0, color)}
	for i := 1; i < bands; i++ {
		sin, cos := math.Sincos(math.Pi * float64(i) / float64(bands))
		through = append(through, Disc(-cos, sin, color))
	}
	return Loft(Round(sides), append(through, Disc(1, 0, color))...)
}
