//go:build !amd64 || purego

package geom

// vectorized is whether walks use vector instructions, which this build has none of.
var vectorized = false

func nextVectorized(t *tree, p *probe, pending *stack, floor int, from ref, limit rank) ref {
	return t.nextPortably(p, pending, floor, from, limit)
}

func aimVectorized(p *probe, way *path, t *tree, in *placement) { p.aimPortably(way, t, in) }
