package scene

import (
	"slices"

	"camon/geom"
	"camon/internal/graphics"
	"camon/scene/internal/model"
	"camon/scene/internal/spatial"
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
	m := &model.Model{Nodes: []model.Node{{Parent: none, Rest: spatial.Unmoved()}}}
	materials := map[[3]float32]*graphics.Material{{}: graphics.PlainMaterial(graphics.DefaultColor())}
	for _, s := range shapes {
		if materials[s.Color] == nil {
			materials[s.Color] = graphics.PlainMaterial(s.Color)
		}
		n := s.node(materials[s.Color])
		n.Serial = len(m.Nodes)
		m.Nodes = append(m.Nodes, n)
	}
	return newModel(m.Arrange())
}

func (s Shape) node(material *graphics.Material) model.Node {
	triangles := slices.DeleteFunc(slices.Clone(s.Triangles), func(t geom.Triangle) bool { return !t.A.Add(t.B).Add(t.C).Finite() })
	n := model.Node{Name: s.Name, Rest: spatial.Unmoved()}
	if len(triangles) == 0 {
		return n
	}
	bounds := geom.EmptyBounds()
	for _, t := range triangles {
		bounds = bounds.With(t.A).With(t.B).With(t.C)
	}
	n.Rest.Translation = bounds.Center()
	p := &graphics.Primitive{Material: material, Layers: geom.Solid | geom.Opaque}
	for _, t := range triangles {
		normal := t.Normal()
		for _, corner := range [...]geom.Vec{t.A, t.B, t.C} {
			p.Indices = append(p.Indices, uint32(len(p.Indices)))
			p.Positions, p.Normals = appendVec(p.Positions, corner.Sub(n.Rest.Translation)), appendVec(p.Normals, normal)
		}
	}
	n.Mesh = &graphics.Mesh{Name: s.Name, Bounds: geom.EmptyBounds()}
	n.Mesh.Add(p)
	return n
}

func appendVec(values []float32, v geom.Vec) []float32 {
	return append(values, float32(v.X), float32(v.Y), float32(v.Z))
}
