package building

import (
	"cmp"
	"math"
	"slices"

	"camon/geom"
	"camon/scene/internal/spatial"
)

// doorway is an opening under a lintel, between jambs, over a floor that goes on. Lengths are in the file's units.
type doorway struct {
	up            spatial.Axis
	middle        geom.Vec
	width, height float64
}

// findDoorways goes by proportions alone, so it serves at any scale and any way up.
func findDoorways(p probe, triangles []geom.Triangle, reach float64) (found []doorway) {
	const mostTried, mostFound = 200_000, 200
	for i := 0; i < len(triangles) && len(found) < mostFound; i += 1 + len(triangles)/mostTried {
		d, ok := doorwayUnder(p, triangles[i], reach)
		if ok && !slices.ContainsFunc(found, func(e doorway) bool { return e.up == d.up && e.middle.Dist(d.middle) < d.width }) {
			found = append(found, d)
		}
	}
	return found
}

// doorwayUnder takes a triangle for half of a lintel's underside.
func doorwayUnder(p probe, t geom.Triangle, reach float64) (doorway, bool) {
	// As shares of the opening's height.
	const narrowest, widest, beyond, uneven = 0.28, 0.9, 0.2, 0.03
	axis := spatial.NearestAxis(t.Normal().Mul(-1))
	up := axis.Direction()
	down := up.Mul(-1)
	if !(t.Normal().Dot(down) >= square) {
		return doorway{}, false
	}
	edges := [...]geom.Vec{t.B.Sub(t.A), t.C.Sub(t.B), t.A.Sub(t.C)}
	slices.SortFunc(edges[:], func(a, b geom.Vec) int { return cmp.Compare(a.Dot(a), b.Dot(b)) })
	along, span := edges[1].Unit(), edges[1].Len()
	top := centroid(t).AddScaled(down, span/1000)
	height := p.gap(top, down, min(reach, 5*span))
	if math.IsInf(height, 1) || height < span/2 || edges[0].Len() > 2*beyond*height {
		return doorway{}, false
	}
	middle := top.AddScaled(down, height/2)
	widthAt := func(at geom.Vec) float64 { return p.gap(at, along, height) + p.gap(at, along.Mul(-1), height) }
	width := widthAt(middle)
	if !between(narrowest, width/height, widest) {
		return doorway{}, false
	}
	for _, side := range [...]float64{-1, 1} {
		at := middle.AddScaled(along.Cross(up), side*(beyond*height+edges[0].Len()/2))
		if math.Abs(p.gap(at, down, height)/height-0.5) > uneven || p.gap(at, up, height)/height < 0.5+uneven || widthAt(at) < width+uneven*height {
			return doorway{}, false
		}
	}
	return doorway{axis, middle, width, height}, true
}
