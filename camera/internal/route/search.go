package route

import (
	"slices"

	"camon/camera/internal/probe"
	"camon/geom"
)

// findRoute starts or continues a search where one is needed, and reports false if there is no way.
func (r *Router) findRoute(level *probe.Level, b *Brief, goal target) bool {
	if r.State != Searching {
		if r.State == Trailing || r.State == Following && r.Found.Dist(goal.place) < goal.reach/2 {
			return true
		}
		r.search(level, b.Eye, goal.place, searchCell)
	}
	end, more := r.lattice.run(level, goal)
	switch {
	case end >= 0:
		return r.adopt(end, goal.place)
	case more || r.Refined:
		return more
	}
	r.search(level, b.Eye, goal.place, searchCell/2)
	r.Refined = true
	return true
}

func (r *Router) search(level *probe.Level, from, to geom.Vec, cell float64) {
	r.enter(Searching)
	r.lattice = borrowLattice()
	r.lattice.grid = grid{Origin: from, Cell: cell * level.Size, Radius: level.PassageRadius()}
	r.lattice.grow(node{At: from, Parent: -1}, to)
}

// adopt makes the search's way to a node the route, unless it is too long to be worth flying.
func (r *Router) adopt(end int, place geom.Vec) bool {
	path := r.path[:0]
	if r.Errand == Relocate {
		path = append(path, place)
	}
	for at := end; at >= 0; at = int(r.lattice.nodes[at].Parent) {
		if len(path) == cap(path) {
			return false
		}
		path = append(path, r.lattice.nodes[at].At)
	}
	slices.Reverse(path)
	r.enter(Following)
	r.path, r.Found = path, place
	return true
}
