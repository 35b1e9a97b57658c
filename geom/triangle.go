package geom

// Triangle is a surface without thickness. Its front is the side from which
// A, B and C run anticlockwise, but it blocks from both sides.
type Triangle struct{ A, B, C Vec }

// Normal returns the unit vector out of the front, or zero if there is no area.
func (t Triangle) Normal() Vec { return t.B.Sub(t.A).Cross(t.C.Sub(t.A)).Unit() }

// Bounds returns the bounds of the three corners.
func (t Triangle) Bounds() Bounds { return Bounds{t.A.Min(t.B).Min(t.C), t.A.Max(t.B).Max(t.C)} }

// hasArea reports whether t is finite, and wide enough for its normal to be
// more than rounding.
func (t Triangle) hasArea() bool {
	const leastSine = 1e-9
	ab, ac := t.B.Sub(t.A), t.C.Sub(t.A)
	cross := ab.Cross(ac)
	squared := cross.Dot(cross)
	return squared*0 == 0 && squared > leastSine*leastSine*ab.Dot(ab)*ac.Dot(ac)
}
