package reel

import (
	"cmp"
	"math"
	"slices"

	"camon/geom"
	"camon/internal/silhouette"
)

// Detail is where in a level the surfaces face many ways at once, as those of furniture and houses do, and those of a wall or a hill do not.
type Detail struct {
	cells []cell
	Size  float64 // m across the most of it
}

type cell struct {
	at     geom.Vec
	weight float64
}

// facing sums the outer products of unit normals, each times its area.
type facing struct {
	area        float64
	sum         geom.Vec // of the places, likewise
	square, mix geom.Vec // xx, yy, zz; xy, yz, zx
}

// spread returns 0 for normals that lie along one line, and up to 2/3 for those that point every way.
func (f *facing) spread() float64 {
	return 1 - (f.square.Dot(f.square)+2*f.mix.Dot(f.mix))/(f.area*f.area)
}

// Survey finds a level's detail.
func Survey(triangles []geom.Triangle) Detail {
	const across, smallest, smooth = 48, 0.3, 0.15 // cells; m; the spread of what only curves
	size := usualSize(triangles)
	side := max(size/across, smallest)
	facings, index := []facing{}, map[[3]int32]int{}
	for _, t := range triangles {
		n := t.B.Sub(t.A).Cross(t.C.Sub(t.A))
		area := min(n.Len()/2, side*side)
		if !(area > 0) {
			continue
		}
		n = n.Unit()
		for _, corner := range [...]geom.Vec{t.A, t.B, t.C} {
			key := gridKey(corner, side)
			if _, known := index[key]; !known {
				index[key], facings = len(facings), append(facings, facing{})
			}
			f := &facings[index[key]]
			f.area, f.sum = f.area+area, f.sum.AddScaled(corner, area)
			f.square, f.mix = f.square.AddScaled(n.Times(n), area), f.mix.AddScaled(n.Times(geom.V(n.Y, n.Z, n.X)), area)
		}
	}
	d := Detail{Size: size}
	for i := range facings {
		if f := &facings[i]; f.spread() > smooth {
			d.cells = append(d.cells, cell{f.sum.Mul(1 / f.area), math.Sqrt(f.area) * (f.spread() - smooth)})
		}
	}
	return d
}

func gridKey(point geom.Vec, side float64) [3]int32 {
	return [3]int32{int32(math.Floor(point.X / side)), int32(math.Floor(point.Y / side)), int32(math.Floor(point.Z / side))}
}

// usualSize returns the diagonal of the bounds of all but a few triangles, so that a sky or a stray object does not count.
func usualSize(triangles []geom.Triangle) float64 {
	const samples, stray = 4000, 0.02 // the second at each end
	var axes [3][]float64
	for i := 0; i < len(triangles); i += 1 + len(triangles)/samples {
		corner := triangles[i].A
		axes[0], axes[1], axes[2] = append(axes[0], corner.X), append(axes[1], corner.Y), append(axes[2], corner.Z)
	}
	squares := 0.0
	for _, along := range axes {
		if slices.Sort(along); len(along) > 0 {
			few := int(stray * float64(len(along)))
			squares += (along[len(along)-1-few] - along[few]) * (along[len(along)-1-few] - along[few])
		}
	}
	return math.Sqrt(squares)
}

// Sight is a part of a level to film from the air.
type Sight struct {
	Points silhouette.Points
	Bounds geom.Bounds
}

func (s *Sight) add(point geom.Vec) {
	if s.Points = append(s.Points, point); len(s.Points) == 1 {
		s.Bounds = geom.EmptyBounds()
	}
	s.Bounds = s.Bounds.With(point)
}

// Within returns the detail in some bounds.
func (d Detail) Within(bounds geom.Bounds) (s Sight) {
	for _, c := range d.cells {
		if bounds.With(c.at) == bounds {
			s.add(c.at)
		}
	}
	return s
}

// Whole returns all of the detail, but for a little that lies far from the rest.
func (d Detail) Whole() Sight {
	const most, beyond = 0.85, 1.9 // of the detail; times the distance that holds that
	centre, total := middleOf(d.cells, geom.Vec{}, math.Inf(1))
	cells := slices.SortedStableFunc(slices.Values(d.cells), func(a, b cell) int { return cmp.Compare(a.at.Dist(centre), b.at.Dist(centre)) })
	reach := 0.0
	for i, sum := 0, 0.0; i < len(cells) && sum < most*total; i++ {
		sum, reach = sum+cells[i].weight, cells[i].at.Dist(centre)
	}
	whole, _ := part(cells, centre, beyond*reach)
	return whole
}

// Clusters returns up to so many places where detail crowds within a radius, the richest first.
func (d Detail) Clusters(radius float64, count int) (sights []Sight) {
	const settling, least = 3, 8 // steps of the mean shift; cells, so that a bare corner is no sight
	for cells := slices.Clone(d.cells); len(sights) < count && len(cells) > 0; {
		sums, richest := map[[3]int32]float64{}, cells[0].at
		for _, c := range cells {
			key := gridKey(c.at, 2*radius)
			if sums[key] += c.weight; sums[key] > sums[gridKey(richest, 2*radius)] {
				richest = c.at
			}
		}
		for range settling {
			richest, _ = middleOf(cells, richest, radius)
		}
		var s Sight
		s, cells = part(cells, richest, radius)
		if len(s.Points) < least {
			break
		}
		sights = append(sights, s)
	}
	return sights
}

// middleOf returns the weighted mean of the cells within a radius of a point, and their weight.
func middleOf(cells []cell, point geom.Vec, radius float64) (middle geom.Vec, weight float64) {
	for _, c := range cells {
		if c.at.Dist(point) <= radius {
			middle, weight = middle.AddScaled(c.at, c.weight), weight+c.weight
		}
	}
	if weight == 0 {
		return point, 0
	}
	return middle.Mul(1 / weight), weight
}

// part takes the cells within a radius of a point out of a list, as a sight.
func part(cells []cell, point geom.Vec, radius float64) (s Sight, rest []cell) {
	rest = slices.DeleteFunc(cells, func(c cell) bool {
		within := c.at.Dist(point) <= radius
		if within {
			s.add(c.at)
		}
		return within
	})
	return s, rest
}
