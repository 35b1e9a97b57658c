package draco

import (
	"iter"
	"slices"
)

// corner is one of the three of a triangle: those of triangle t are 3t, 3t+1 and 3t+2.
type corner int32

const none corner = -1

func (c corner) face() int { return int(c / 3) }

func (c corner) next() corner {
	switch c % 3 {
	case none:
		return none
	case 2:
		return c - 2
	}
	return c + 1
}

func (c corner) previous() corner { return c.next().next() }

// cornerTable tells how triangles are joined.
type cornerTable struct {
	vertex   []int32  // by corner
	opposite []corner // by corner: the one across the edge that it faces, or none
	leftmost []corner // by vertex: where its fan of triangles starts, or none if it is unused
}

func (t *cornerTable) left(c corner) corner  { return t.opposite[c.previous()] }
func (t *cornerTable) right(c corner) corner { return t.opposite[c.next()] }

// swingLeft and swingRight return the same vertex's corner in a neighbouring triangle, or none.
func (t *cornerTable) swingLeft(c corner) corner  { return t.right(c).next() }
func (t *cornerTable) swingRight(c corner) corner { return t.left(c).previous() }

func (t *cornerTable) onBoundary(vertex int32) bool { return t.swingLeft(t.leftmost[vertex]) == none }

func (t *cornerTable) addVertex(leftmost corner) int32 {
	t.leftmost = append(t.leftmost, leftmost)
	return int32(len(t.leftmost) - 1)
}

// rightwards yields a corner and those to its right, up to a boundary or once round. From none it yields nothing.
func (t *cornerTable) rightwards(start corner) iter.Seq[corner] {
	return func(yield func(corner) bool) {
		for c := start; c != none && yield(c); {
			if c = t.swingRight(c); c == start {
				return
			}
		}
	}
}

// fan yields every corner of a vertex: leftwards from one and then, if there is a boundary, rightwards.
func (t *cornerTable) fan(start corner) iter.Seq[corner] {
	return func(yield func(corner) bool) {
		for c := start; c != none; {
			if !yield(c) {
				return
			}
			if c = t.swingLeft(c); c == start {
				return
			}
		}
		t.rightwards(t.swingRight(start))(yield)
	}
}

// isManifold reports whether the corners of each vertex are one fan, which every later walk relies on.
func (t *cornerTable) isManifold() bool {
	reached := 0
	for vertex, start := range t.leftmost {
		for c := range t.rightwards(start) {
			if reached++; t.vertex[c] != int32(vertex) {
				return false
			}
		}
	}
	return reached == len(t.vertex)
}

// cut returns the table of an attribute, whose seams part triangles and split
// vertices. There is a flag for each edge between two triangles.
func (t *cornerTable) cut(seams *flags) *cornerTable {
	parted := &cornerTable{vertex: make([]int32, len(t.vertex)), opposite: slices.Clone(t.opposite)}
	for c, across := range t.opposite {
		if across != none && across.face() >= corner(c).face() && seams.next() {
			parted.opposite[c], parted.opposite[across] = none, none
		}
	}
	for _, start := range t.leftmost {
		if start == none {
			continue
		}
		for c := range parted.fan(start) {
			if parted.swingLeft(c) == none {
				start = c
				break
			}
		}
		var vertex int32
		for c := range t.rightwards(start) {
			if c == start || parted.swingLeft(c) == none {
				vertex = parted.addVertex(c)
			}
			parted.vertex[c] = vertex
		}
	}
	return parted
}

// surface is the connectivity of the positions, and that of each attribute which may have seams.
type surface struct {
	*cornerTable
	seamed []*cornerTable
}

// points splits each vertex wherever an attribute does, and returns the point of each corner.
func (s *surface) points() (indices []uint32, count int) {
	indices = make([]uint32, len(s.vertex))
	for _, start := range s.leftmost {
		if start == none {
			continue
		}
		last := none
		for c := range s.rightwards(s.firstPoint(start)) {
			if last == none || slices.ContainsFunc(s.seamed, func(t *cornerTable) bool { return t.vertex[c] != t.vertex[last] }) {
				count++
			}
			indices[c], last = uint32(count-1), c
		}
	}
	return indices, count
}

// firstPoint returns the corner that a vertex's points are numbered from: in a closed fan, one just past a seam.
func (s *surface) firstPoint(leftmost corner) corner {
	if s.swingLeft(leftmost) == none {
		return leftmost
	}
	for _, t := range s.seamed {
		for c := range s.rightwards(leftmost) {
			if t.vertex[c] != t.vertex[leftmost] {
				return c
			}
		}
	}
	return leftmost
}
