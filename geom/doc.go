// Package geom is the geometry that a camera needs: vectors, rotations,
// oriented boxes, and three queries of a level: a raycast (Cast), a sphere cast
// (Sweep) and the closest point (Nearest).
//
//	level := geom.NewBVH(triangles)
//	if hit, ok := level.Sweep(head, eye, 0.2, geom.Filter{Layers: geom.Solid}); ok {
//		eye = hit.Point.AddScaled(hit.Normal, 0.2)
//	}
//
// The conventions are glTF's: metres, right-handed, +Y up, and a thing faces its
// own +Z. Angles in this package are in radians.
//
// [Obstacles] is the interface through which cameras see a level. [BVH] answers
// it for fixed triangles and for placed copies of other BVHs, and [Movers] for
// meshes and boxes that move among them. No query allocates or changes anything.
//
// Queries use AVX2 where the processor has it, unless the build has the tag
// purego, and give the same hits without. See docs/geometry.md.
package geom
