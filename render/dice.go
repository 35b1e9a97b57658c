package render

import (
	"slices"

	"camon/geom"
	"camon/internal/graphics"
)

// dicer cuts large triangles up, so that light which is read at vertices can
// vary across a wall. The zero value cuts nothing.
type dicer struct {
	longest float64 // metres of an edge that is left whole
	budget  int     // cuts that may still be made
}

// dice returns a placed primitive, or a copy with smaller triangles. Each long
// edge is halved whichever triangle it is met in, so neighbours leave no cracks.
func (d *dicer) dice(p *graphics.Primitive, place geom.Affine) *graphics.Primitive {
	if d.budget <= 0 {
		return p
	}
	diced := *p
	diced.Indices = slices.Clone(p.Indices)
	attributes := map[*[]float32]uint32{&diced.Positions: 3, &diced.Normals: 3, &diced.Colors: 4}
	for _, set := range coordinatesOf(&diced) {
		attributes[set] = 2
	}
	for values := range attributes {
		*values = slices.Clip(*values) // so that appending leaves the model's alone
	}
	middles := map[[2]uint32]uint32{}
	for first := 0; first < len(diced.Indices) && d.budget > 0; {
		a, b, c, length := longestEdgeFirst(&diced, first, place)
		if !(length > d.longest) {
			first += 3
			continue
		}
		edge := [2]uint32{min(a, b), max(a, b)}
		if _, known := middles[edge]; !known {
			middles[edge] = uint32(len(diced.Positions) / 3)
			for values, size := range attributes {
				*values = appendMean(*values, a, b, size)
			}
		}
		copy(diced.Indices[first:], []uint32{a, middles[edge], c})
		diced.Indices = append(diced.Indices, middles[edge], b, c)
		d.budget--
	}
	return &diced
}

// longestEdgeFirst returns the corners of the triangle at an index, in their
// winding, and the length in the world from a to b.
func longestEdgeFirst(p *graphics.Primitive, first int, place geom.Affine) (a, b, c uint32, length float64) {
	corners := p.Indices[first:][:3]
	for i, from := range corners {
		to := corners[(i+1)%3]
		if l := place.Vector(vectorAt(p.Positions, to).Sub(vectorAt(p.Positions, from))).Len(); l > length {
			a, b, c, length = from, to, corners[(i+2)%3], l
		}
	}
	return a, b, c, length
}

// appendMean adds the vertex midway between two, if there are values at all.
func appendMean(values []float32, a, b, size uint32) []float32 {
	for i := uint32(0); i < size && len(values) > 0; i++ {
		values = append(values, (values[size*a+i]+values[size*b+i])/2)
	}
	return values
}
