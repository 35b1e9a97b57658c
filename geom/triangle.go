package geom

// Triangle is a surface without thickness. Its front is the side from which
// A, B and C run anticlockwise, but it blocks from both sides.
type Triangle struct{ A, B, C Vec }

// Normal returns the unit vector out of the front, or zero if there is no area.
func (t Triangle) Normal() Vec { return t.B.Sub(t.A).Cross(t.C.Sub(t.A)).Unit() }
