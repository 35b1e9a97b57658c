package scene

import (
	"fmt"
	"maps"
	"slices"

	"camon/geom"
	"camon/internal/gltf"
)

func (l *loader) loadMeshes() {
	for i := 1; i < len(l.model.nodes) && l.err == nil; i++ {
		n, source := &l.model.nodes[i], &l.Nodes[l.sources[i]]
		if source.Mesh == nil {
			continue
		}
		n.mesh, n.copies = l.mesh(*source.Mesh), l.copies(source)
		if source.Skin != nil && n.mesh.jointBounds != nil {
			n.skin = l.skin(*source.Skin)
		}
		if n.skin != nil && len(n.mesh.jointBounds) > len(n.skin.joints) {
			l.fail(fmt.Errorf("nodes[%d]: its mesh uses joint %d, but its skin has only %d", l.sources[i], len(n.mesh.jointBounds)-1, len(n.skin.joints)))
		}
		weights := source.Weights
		if weights == nil {
			weights = l.Meshes[*source.Mesh].Weights
		}
		if n.mesh.targets > 0 && l.afford(n.mesh.targets) {
			n.weights = make([]float32, n.mesh.targets)
			for k := range min(len(weights), len(n.weights)) {
				n.weights[k] = float32(min(max(weights[k], -maxCoordinate), maxCoordinate))
			}
		}
	}
}

func (l *loader) copyCount(source *gltf.Node) int {
	if instancing := source.Extensions.Instancing; instancing != nil {
		for accessor := range maps.Values(instancing.Attributes) {
			return l.Accessors[accessor].Count // they all have the same
		}
	}
	return 0
}

func (l *loader) copies(source *gltf.Node) (copies []geom.Affine) {
	count := l.copyCount(source)
	if count == 0 {
		return nil
	}
	attributes := source.Extensions.Instancing.Attributes
	translations, rotations, scales := l.attribute(attributes, "TRANSLATION"), l.attribute(attributes, "ROTATION"), l.attribute(attributes, "SCALE")
	for i := range count {
		t := unmoved()
		if translations != nil {
			t.translation = vecAt(translations, i)
		}
		if rotations != nil {
			t.rotation = quatAt(rotations, i)
		}
		if scales != nil {
			t.scale = vecAt(scales, i)
		}
		copies = append(copies, t.affine())
	}
	return copies
}

func (l *loader) mesh(index int) *Mesh {
	if mesh, ok := l.meshes[index]; ok {
		return mesh
	}
	mesh := &Mesh{Name: l.Meshes[index].Name, Bounds: geom.EmptyBounds()}
	l.meshes[index] = mesh
	excluded := l.exclusions.of(mesh.Name)
	for _, source := range l.Meshes[index].Primitives {
		p, err := l.primitive(source)
		if err != nil {
			l.fail(fmt.Errorf("meshes[%d]: %w", index, err))
		}
		if p != nil && l.afford(len(p.Targets)*len(p.Positions)) {
			p.layers &^= excluded
			mesh.add(p)
		}
	}
	return mesh
}

// add takes in a primitive, and grows the bounds to hold it.
func (m *Mesh) add(p *Primitive) {
	m.Primitives, m.targets = append(m.Primitives, p), max(m.targets, len(p.Targets))
	for _, index := range p.Indices {
		point := vecAt(p.Positions, int(index))
		reach := geom.Bounds{Min: point, Max: point}
		for _, target := range p.Targets {
			if target.Positions != nil {
				shift := vecAt(target.Positions, int(index))
				reach = geom.Bounds{Min: reach.Min.Add(shift.Min(geom.Vec{})), Max: reach.Max.Add(shift.Max(geom.Vec{}))}
			}
		}
		m.Bounds = m.Bounds.Union(reach)
		for i := influences * index; p.Joints != nil && i < influences*(index+1) && p.Weights[i] > 0; i++ {
			for len(m.jointBounds) <= int(p.Joints[i]) {
				m.jointBounds = append(m.jointBounds, geom.EmptyBounds())
			}
			m.jointBounds[p.Joints[i]] = m.jointBounds[p.Joints[i]].Union(reach)
		}
	}
}

// primitive returns nil for one that draws nothing.
func (l *loader) primitive(source gltf.Primitive) (*Primitive, error) {
	length := l.listLength(source)
	if length == 0 || !l.afford(length) {
		return nil, nil
	}
	look := l.material(source.Material)
	p := &Primitive{
		Material: look.material, layers: look.layers,
		Positions:  l.attribute(source.Attributes, "POSITION"),
		Normals:    l.attribute(source.Attributes, "NORMAL"),
		Colors:     l.colors(source.Attributes),
		UV:         l.coordinates(source.Attributes, look.base),
		EmissiveUV: l.coordinates(source.Attributes, look.emissive),
	}
	p.Joints, p.Weights = l.binding(source.Attributes)
	for _, target := range source.Targets {
		p.Targets = append(p.Targets, MorphTarget{l.attribute(target, "POSITION"), l.attribute(target, "NORMAL")})
	}
	indices, err := l.indices(source, len(p.Positions)/3)
	if err != nil || l.err != nil {
		return nil, err
	}
	p.Mode, p.Indices = asList(modeOf(source), indices)
	return p, nil
}

func (l *loader) indices(source gltf.Primitive, vertices int) ([]uint32, error) {
	if source.Indices == nil {
		indices := make([]uint32, vertices)
		for i := range indices {
			indices[i] = uint32(i)
		}
		return indices, nil
	}
	indices, err := l.Indices(*source.Indices)
	if err == nil && int64(slices.Max(indices)) >= int64(vertices) {
		err = fmt.Errorf("the index %d is past its %d vertices", slices.Max(indices), vertices)
	}
	return indices, err
}

func modeOf(source gltf.Primitive) gltf.Mode {
	if source.Mode == nil {
		return gltf.Triangles
	}
	return *source.Mode
}

// listLength returns how many indices a primitive has as a plain list.
func (l *loader) listLength(source gltf.Primitive) int {
	accessor, ok := source.Attributes["POSITION"]
	if !ok {
		return 0
	}
	if source.Indices != nil {
		accessor = *source.Indices
	}
	n := l.Accessors[accessor].Count
	return [...]int{
		gltf.Points: n, gltf.Lines: n - n%2, gltf.LineLoop: 2 * n, gltf.LineStrip: 2 * (n - 1),
		gltf.Triangles: n - n%3, gltf.TriangleStrip: 3 * max(n-2, 0), gltf.TriangleFan: 3 * max(n-2, 0),
	}[modeOf(source)]
}

// asList unrolls strips, fans and loops, keeping the winding.
func asList(mode gltf.Mode, v []uint32) (_ Mode, list []uint32) {
	switch mode {
	case gltf.Points:
		return Points, v
	case gltf.Lines:
		return Lines, v[:len(v)-len(v)%2]
	case gltf.LineLoop:
		return asList(gltf.LineStrip, append(v, v[0]))
	case gltf.LineStrip:
		for i := range len(v) - 1 {
			list = append(list, v[i], v[i+1])
		}
		return Lines, list
	case gltf.TriangleStrip:
		for i := range len(v) - 2 {
			list = append(list, v[i], v[i+1+i%2], v[i+2-i%2])
		}
	case gltf.TriangleFan:
		for i := range len(v) - 2 {
			list = append(list, v[i+1], v[i+2], v[0])
		}
	default:
		list = v[:len(v)-len(v)%3]
	}
	return Triangles, list
}
