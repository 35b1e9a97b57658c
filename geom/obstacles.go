package geom

// Obstacles is all that a camera asks of a level. A [BVH] answers for fixed
// triangles; a game with its own physics can answer instead. Queries must not
// change anything, so that cameras on several goroutines can share a level.
type Obstacles interface {
	// Cast returns the first surface on the segment.
	Cast(from, to Vec, filter Filter) (Hit, bool)

	// Sweep returns the first surface that a sphere touches on its way. A
	// sphere that starts in touch with a surface hits it at distance 0 if it
	// moves nearer to it, and is free to slide along it or to leave. Of
	// several such surfaces, a [BVH] gives the one that it is deepest in.
	Sweep(from, to Vec, radius float64, filter Filter) (Hit, bool)

	// Nearest returns the nearest surface within reach of a point.
	Nearest(p Vec, reach float64, filter Filter) (Hit, bool)
}

// Hit is a point on a surface that a query found.
type Hit struct {
	Point    Vec     // on the surface
	Normal   Vec     // unit: from Point towards the ray's side, the sphere's centre or the asking point
	Velocity Vec     // of the surface at Point, in m/s
	Distance float64 // travelled before the hit, or from the asking point
	Tag      Tag     // of the surface
	Behind   bool    // the query came from the back of the surface, or from inside a solid
}

// Layers says what a surface is in the way of.
type Layers uint8

const (
	// Solid surfaces stop the camera. Foliage is not solid.
	Solid Layers = 1 << iota
	// Opaque surfaces hide what lies behind them. Glass is not opaque.
	Opaque
)

// Tag tells which object a surface belongs to. Tag 0 is for scenery that is
// never a subject.
type Tag uint32

// TagRange is the tags from First up to, but without, End: an object and its
// parts. The zero value is empty.
type TagRange struct{ First, End Tag }

// Holds reports whether a tag is in the range.
func (r TagRange) Holds(tag Tag) bool { return r.First <= tag && tag < r.End }

// Filter narrows a query. The zero value takes every surface.
type Filter struct {
	Layers Layers     // a surface must be in all of these
	Ignore []TagRange // the subjects being filmed, which do not hide themselves
}

// Takes reports whether a query should heed a surface.
func (f Filter) Takes(tag Tag, layers Layers) bool {
	if layers&f.Layers != f.Layers {
		return false
	}
	for _, r := range f.Ignore {
		if r.Holds(tag) {
			return false
		}
	}
	return true
}

// Body is a subject: its box, and the tags of its own surfaces among the
// obstacles, if it has any there.
type Body struct {
	Box  Box
	Tags TagRange
}
