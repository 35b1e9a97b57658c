// Package building reads a model as a place to walk in, by shape alone, since an
// export's names are often only numbers: its units, its up axis, its shut doors
// and the volumes that stand for its rooms.
package building

import (
	"math"

	"camon/geom"
	"camon/scene/internal/model"
)

// square is the least cosine between directions that count as the same.
const square = 0.99

// probe casts rays at what stands still in a model.
type probe struct {
	still  *geom.BVH
	filter geom.Filter
}

func newProbe(m *model.Model) probe {
	return probe{m.Solid(0), geom.Filter{Layers: geom.Solid}}
}

// without returns a probe that passes through a node's own mesh.
func (p probe) without(node int) probe {
	p.filter.Ignore = []geom.TagRange{{First: geom.Tag(node), End: geom.Tag(node + 1)}}
	return p
}

func (p probe) cast(from, direction geom.Vec, reach float64) (geom.Hit, bool) {
	return p.still.Cast(from, from.AddScaled(direction, reach), p.filter)
}

// gap returns the distance to the first surface, which is infinite if none is within reach.
func (p probe) gap(from, direction geom.Vec, reach float64) float64 {
	if hit, ok := p.cast(from, direction, reach); ok {
		return hit.Distance
	}
	return math.Inf(1)
}

func trianglesOf(m *model.Model, parts ...*model.Part) []geom.Triangle {
	return model.SoupOf(parts, &m.Rest, geom.Identity()).Triangles
}

func area(t geom.Triangle) float64 { return t.B.Sub(t.A).Cross(t.C.Sub(t.A)).Len() / 2 }

func centroid(t geom.Triangle) geom.Vec { return t.A.Add(t.B).Add(t.C).Mul(1.0 / 3) }

func between(least, value, most float64) bool { return least <= value && value <= most }
