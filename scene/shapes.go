package scene

import (
	"slices"

	"camon/geom"
)

// Shape is plain geometry of one colour. A [geom.Box] gives its triangles.
type Shape struct {
	Name      string // makes it a subject
	Triangles []geom.Triangle
	Color     [3]float32 // linear RGB; zero gives a light grey
}

// NewModel makes a model without a file, with a node for each shape. Corners
// are kept in single precision, relative to the middle of their shape.
// Triangles that are not finite are left out.
func NewModel(shapes ...Shape) *Model {
	m := &Model{nodes: []node{{parent: none, rest: unmoved()}}}
	materials := map[[3]float32]*Material{{}: plainMaterial(defaultColor())}
	for _, s := range shapes {
		if materials[s.Color] == nil {
			materials[s.Color] = plainMaterial(s.Color)
		}
		n := s.node(materials[s.Color])
		n.serial = len(m.nodes)
		m.nodes = append(m.nodes, n)
	}
	return m.arrange()
}

func (s Shape) node(material *Material) node {
	triangles := slices.DeleteFunc(slices.Clone(s.Triangles), func(t geom.Triangle) bool { return !t.A.Add(t.B).Add(t.C).Finite() })
	n := node{name: s.Name, rest: unmoved()}
	if len(triangles) == 0 {
		return n
	}
	bounds := geom.EmptyBounds()
	for _, t := range triangles {
		bounds = bounds.With(t.A).With(t.B).With(t.C)
	}
	n.rest.translation = bounds.Center()
	p := &Primitive{Material: material, layers: geom.Solid | geom.Opaque}
	for _, t := range triangles {
		normal := t.Normal()
		for _, corner := range [...]geom.Vec{t.A, t.B, t.C} {
			p.Indices = append(p.Indices, uint32(len(p.Indices)))
			p.Positions, p.Normals = appendVec(p.Positions, corner.Sub(n.rest.translation)), appendVec(p.Normals, normal)
		}
	}
	n.mesh = &Mesh{Name: s.Name, Bounds: geom.EmptyBounds()}
	n.mesh.add(p)
	return n
}

func appendVec(values []float32, v geom.Vec) []float32 {
	return append(values, float32(v.X), float32(v.Y), float32(v.Z))
}
