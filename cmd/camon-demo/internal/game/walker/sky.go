package walker

import (
	"math"

	"camon/geom"
)

// UnderSky returns the bounds of a level less its sky, or false if it has none. A
// sky is a box, a ball or a dome that is high over all the rest and, unlike a
// room, has none of it standing on it. The triangles are overwritten.
func (s Shape) UnderSky(triangles []geom.Triangle) (bounds geom.Bounds, found bool) {
	const mostLayers = 4 // such as stars, clouds and haze
	for range mostLayers {
		shell, rest := splitTopmost(triangles)
		inner, ok := s.within(shell, boundsOf(rest))
		if !ok {
			break
		}
		triangles, bounds, found = rest, inner, true
	}
	return bounds, found
}

// within returns the part of some bounds to start in, or false if the shell is not their sky.
func (s Shape) within(shell []geom.Triangle, inner geom.Bounds) (geom.Bounds, bool) {
	const deep = 10.0 // m under the ground, where no building reaches
	outer := boundsOf(shell)
	if inner.Empty() || outer.Max.Y < inner.Max.Y+s.Height {
		return inner, false
	}
	if inner.Min.X <= outer.Min.X || inner.Min.Z <= outer.Min.Z || inner.Max.X >= outer.Max.X || inner.Max.Z >= outer.Max.Z {
		// The ground runs out through it. Keep away from its sides, which would count as scenery.
		reach := outer.Size().Times(geom.V(0.25, 0.5, 0.25))
		inner = geom.Bounds{Min: inner.Min.Max(outer.Center().Sub(reach)), Max: inner.Max.Min(outer.Center().Add(reach))}
		if size := inner.Size(); min(size.X, size.Y, size.Z) < 0 || outer.Min.Y > inner.Min.Y-deep {
			return inner, false
		}
	}
	surface, middle := geom.NewBVH(shell), inner.Center()
	crosses := func(from, to float64) bool {
		_, hit := surface.Cast(geom.V(middle.X, from, middle.Z), geom.V(middle.X, to, middle.Z), geom.Filter{})
		return hit
	}
	return inner, crosses(inner.Max.Y, outer.Max.Y+s.Height) && !crosses(inner.Max.Y, inner.Min.Y-s.Step)
}

// splitTopmost takes out the surface that reaches highest: the coarse triangles
// that are joined to the top by their corners, whichever meshes they came from.
func splitTopmost(triangles []geom.Triangle) (shell, rest []geom.Triangle) {
	const coarse, weld = 1.0 / 300, 1e-4 // of the level's size: the least side, and the grid on which corners meet
	size := boundsOf(triangles).Size().Len()
	corners := func(t geom.Triangle) (keys [3]cell) {
		for i, p := range [...]geom.Vec{t.A, t.B, t.C} {
			keys[i] = cellOf(p.Mul(strideLength / (weld * size)))
		}
		return keys
	}
	meeting, top, highest := map[cell][]int{}, cell{}, math.Inf(-1)
	for i, t := range triangles {
		if max(t.A.Dist(t.B), t.B.Dist(t.C), t.C.Dist(t.A)) <= coarse*size {
			continue
		}
		for _, key := range corners(t) {
			if meeting[key] = append(meeting[key], i); float64(key[1]) > highest {
				top, highest = key, float64(key[1])
			}
		}
	}
	taken := make([]bool, len(triangles))
	for queue := []cell{top}; len(queue) > 0; queue = queue[1:] {
		for _, i := range meeting[queue[0]] {
			if keys := corners(triangles[i]); !taken[i] {
				taken[i], shell, queue = true, append(shell, triangles[i]), append(queue, keys[:]...)
			}
		}
		delete(meeting, queue[0])
	}
	rest = triangles[:0]
	for i, t := range triangles {
		if !taken[i] {
			rest = append(rest, t)
		}
	}
	return shell, rest
}

func boundsOf(triangles []geom.Triangle) geom.Bounds {
	bounds := geom.EmptyBounds()
	for _, t := range triangles {
		bounds = bounds.Union(t.Bounds())
	}
	return bounds
}
