package loading

import (
	"fmt"
	"maps"

	"camon/geom"
	"camon/internal/gltf"
	"camon/internal/graphics"
	"camon/scene/internal/model"
	"camon/scene/internal/spatial"
)

func (l *loader) loadMeshes() {
	for i := 1; i < len(l.model.Nodes) && l.err == nil; i++ {
		n, source := &l.model.Nodes[i], &l.Nodes[l.sources[i]]
		if source.Mesh == nil || n.Marks.Hidden || len(l.mesh(*source.Mesh).Primitives) == 0 {
			continue
		}
		n.Mesh, n.Copies = l.mesh(*source.Mesh), l.copies(source)
		if source.Skin != nil && n.Mesh.JointBounds != nil {
			n.Skin = l.skin(*source.Skin)
		}
		if n.Skin != nil && len(n.Mesh.JointBounds) > len(n.Skin.Joints) {
			l.fail(fmt.Errorf("nodes[%d]: its mesh uses joint %d, but its skin has only %d", l.sources[i], len(n.Mesh.JointBounds)-1, len(n.Skin.Joints)))
		}
		weights := source.Weights
		if weights == nil {
			weights = l.Meshes[*source.Mesh].Weights
		}
		if n.Mesh.Targets > 0 && l.afford(n.Mesh.Targets) {
			n.Weights = make([]float32, n.Mesh.Targets)
			for k := range min(len(weights), len(n.Weights)) {
				n.Weights[k] = float32(min(max(weights[k], -model.MaxCoordinate), model.MaxCoordinate))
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
		t := spatial.Unmoved()
		if translations != nil {
			t.Translation = graphics.VecAt(translations, i)
		}
		if rotations != nil {
			t.Rotation = graphics.QuatAt(rotations, i)
		}
		if scales != nil {
			t.Scale = graphics.VecAt(scales, i)
		}
		copies = append(copies, t.Affine())
	}
	return copies
}

func (l *loader) mesh(index int) *graphics.Mesh {
	if mesh, ok := l.meshes[index]; ok {
		return mesh
	}
	mesh := &graphics.Mesh{Name: l.Meshes[index].Name, Bounds: geom.EmptyBounds()}
	l.meshes[index] = mesh
	excluded := l.exclusions.of(mesh.Name)
	for _, source := range l.Meshes[index].Primitives {
		if excluded&existence != 0 || source.Material != nil && l.exclusions.of(l.Materials[*source.Material].Name)&existence != 0 {
			continue
		}
		p, err := l.primitive(source)
		if err != nil {
			l.fail(fmt.Errorf("meshes[%d]: %w", index, err))
		}
		if p != nil && l.afford(len(p.Targets)*len(p.Positions)) {
			p.Layers &^= excluded
			mesh.Add(p)
			l.wantPane(mesh, p, source)
		}
	}
	return mesh
}

// primitive returns nil for one that draws nothing.
func (l *loader) primitive(source gltf.Primitive) (*graphics.Primitive, error) {
	length := l.listLength(source)
	if length == 0 || !l.afford(length) {
		return nil, nil
	}
	look := l.material(source.Material)
	p := &graphics.Primitive{
		Material: look.material, Layers: look.layers,
		Positions:  l.attribute(source.Attributes, "POSITION"),
		Normals:    l.mended(source.Attributes, "NORMAL"),
		Colors:     l.colors(source.Attributes),
		UV:         l.coordinates(source.Attributes, look.base),
		EmissiveUV: l.coordinates(source.Attributes, look.emissive),

		MetallicRoughnessUV: l.coordinates(source.Attributes, look.metal),
		NormalUV:            l.coordinates(source.Attributes, look.normal),
		OcclusionUV:         l.coordinates(source.Attributes, look.occlusion),
		TransmissionUV:      l.coordinates(source.Attributes, look.transmission),
	}
	p.Joints, p.Weights = l.binding(source.Attributes)
	for _, target := range source.Targets {
		p.Targets = append(p.Targets, graphics.MorphTarget{Positions: l.attribute(target, "POSITION"), Normals: l.mended(target, "NORMAL")})
	}
	indices, err := l.indices(source, len(p.Positions)/3)
	if err != nil || l.err != nil {
		return nil, err
	}
	p.Mode, p.Indices = asList(modeOf(source), indices)
	if p.Normals != nil && l.faulty[source.Attributes["NORMAL"]] {
		p.FillNormals()
	}
	return p, nil
}
