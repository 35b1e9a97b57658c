package scene

import (
	"cmp"
	"slices"

	"camon/geom"
)

// mended returns an attribute that a mesh can do without at a few vertices. What is
// not a number becomes 0: converters divide by zero to scale weights and normals.
func (l *loader) mended(attributes map[string]int, name string) []float32 {
	accessor, ok := attributes[name]
	if !ok {
		return nil
	}
	a := &l.Accessors[accessor]
	return l.array(arrayKey{accessor: accessor, mended: true}, a.Count*a.Type.Width(), func() []float32 {
		values, faults, err := l.FloatsOrZeros(accessor)
		if l.fail(err); faults > 0 {
			l.faulty[accessor] = true
			l.warnf("accessors[%d]: values of %s that are not finite numbers are ignored (%d)", accessor, name, faults)
		}
		return values
	})
}

// fillNormals gives each vertex that has no normal that of one of its triangles.
func (p *Primitive) fillNormals() {
	for corners := range slices.Chunk(p.Indices[:3*p.triangleCount()], 3) {
		a, b, c := p.position(corners[0], nil), p.position(corners[1], nil), p.position(corners[2], nil)
		for _, corner := range corners {
			n := cmp.Or(vecAt(p.Normals, int(corner)), b.Sub(a).Cross(c.Sub(a)).Unit(), geom.Up())
			copy(p.Normals[3*corner:], []float32{float32(n.X), float32(n.Y), float32(n.Z)})
		}
	}
}
