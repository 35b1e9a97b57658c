package building

import (
	"math"

	"camon/geom"
	"camon/scene/internal/model"
)

// findSpaces returns the volumes with which architects' tools fill rooms: plain solids
// as large as a room, that stand on a floor and lie against walls all round.
func findSpaces(m *model.Model) (spaces []*model.Part) {
	const lowest, mostTriangles = 1.9, 1000 // m
	bulky := map[geom.Tag]bool{}
	var candidates []*model.Part
	for _, part := range m.Bones[0].Parts {
		if part.Copies == nil && part.Bounds(&m.Rest).Size().Y >= lowest && part.Mesh.TriangleCount() <= mostTriangles && isBulky(trianglesOf(m, part)) {
			bulky[geom.Tag(part.Index)], candidates = true, append(candidates, part)
		}
	}
	for _, part := range candidates {
		if fillsRoom(newProbe(m).without(part.Index), trianglesOf(m, part), bulky) {
			spaces = append(spaces, part)
		}
	}
	return spaces
}

// isBulky reports whether triangles close a solid that is thicker than a wall behind most of its sides.
func isBulky(triangles []geom.Triangle) bool {
	const thickestWall, skin, farthest = 0.7, 0.001, 1000.0 // m
	own, sides, thick := probe{still: geom.NewBVH(triangles)}, 0.0, 0.0
	for _, t := range triangles {
		if inwards := t.Normal().Mul(-1); inwards.Flat().Len() >= square {
			sides += area(t)
			if hit, ok := own.cast(centroid(t).AddScaled(inwards, skin), inwards, farthest); ok && hit.Behind && hit.Distance > thickestWall {
				thick += area(t)
			}
		}
	}
	return thick > 0.8*sides
}

// fillsRoom tells a space from a block of a maze, which lies against other blocks or in the open.
func fillsRoom(others probe, triangles []geom.Triangle, bulky map[geom.Tag]bool) bool {
	const inset, reach = 0.2, 0.6 // m: a space can end in the middle of a wall, or short of a window
	const enclosedShare, walledShare = 0.8, 0.4
	var sides, enclosed, walled, base, floored float64
	for _, t := range triangles {
		outwards := t.Normal()
		for _, corner := range [...]geom.Vec{t.A, t.B, t.C} {
			hit, ok := others.cast(centroid(t).Lerp(corner, 0.5).AddScaled(outwards, -inset), outwards, reach)
			met := 0.0
			if ok && math.Abs(hit.Normal.Dot(outwards)) >= square {
				met = area(t)
			}
			if outwards.Y <= -square {
				base, floored = base+area(t), floored+met
			} else if outwards.Flat().Len() >= square {
				if sides, enclosed = sides+area(t), enclosed+met; !bulky[hit.Tag] {
					walled += met
				}
			}
		}
	}
	return floored > base/2 && enclosed > enclosedShare*sides && walled > walledShare*sides
}
