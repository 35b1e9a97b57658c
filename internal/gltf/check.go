package gltf

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// checker keeps the first fault that it is told of, with the object at hand.
type checker struct {
	*Document
	list  string
	index int
	err   error
}

func (c *checker) failf(format string, args ...any) {
	if c.err == nil {
		c.err = fmt.Errorf("%s[%d]: "+format, append([]any{c.list, c.index}, args...)...)
	}
}

// refer checks an optional index into a list of the given length, and reports
// whether it can be followed.
func (c *checker) refer(what string, index *int, length int) bool {
	if index != nil && (*index < 0 || *index >= length) {
		c.failf("%s %d does not exist: there are %d", what, *index, length)
	}
	return index != nil && c.err == nil
}

func checkEach[T any](c *checker, list string, items []T, check func(*T)) {
	for i := 0; i < len(items) && c.err == nil; i++ {
		c.list, c.index = list, i
		check(&items[i])
	}
}

// check makes sure that every index and byte range can be followed, that every
// accessor has the shape that its use needs, and that the nodes form trees.
func (d *Document) check() error {
	if d.Scene != nil && (*d.Scene < 0 || *d.Scene >= len(d.Scenes)) {
		return fmt.Errorf("the default scene %d does not exist: there are %d", *d.Scene, len(d.Scenes))
	}
	c := &checker{Document: d}
	c.checkData()
	checkEach(c, "images", d.Images, func(i *Image) { c.refer("bufferView", i.BufferView, len(d.BufferViews)) })
	checkEach(c, "textures", d.Textures, c.texture)
	checkEach(c, "materials", d.Materials, c.material)
	checkEach(c, "meshes", d.Meshes, c.mesh)
	checkEach(c, "skins", d.Skins, c.skin)
	checkEach(c, "nodes", d.Nodes, c.node)
	checkEach(c, "animations", d.Animations, c.animation)
	c.checkHierarchy()
	return c.err
}

// shaped checks that an accessor exists and has one of some types, and returns its count.
func (c *checker) shaped(what string, index int, types ...Type) int {
	if !c.refer("accessor", &index, len(c.Accessors)) {
		return 0
	}
	a := &c.Accessors[index]
	if types != nil && !slices.Contains(types, a.Type) {
		c.failf("%q should be %v, but accessor %d is %s", what, types, index, a.Type)
	}
	return a.Count
}

// attributes checks a set of accessors that must all be as long as count or,
// if that is 0, as each other. It returns that length.
func (c *checker) attributes(set map[string]int, count int) int {
	for _, name := range slices.Sorted(maps.Keys(set)) {
		n := c.shaped(name, set[name], attributeTypes(name)...)
		if count != 0 && n != count {
			c.failf("%q has %d elements, where the other attributes have %d", name, n, count)
		}
		count = n
	}
	return count
}

func attributeTypes(name string) []Type {
	switch name {
	case "POSITION", "NORMAL", "TRANSLATION", "SCALE":
		return []Type{Vec3}
	case "COLOR_0":
		return []Type{Vec3, Vec4}
	case "JOINTS_0", "JOINTS_1", "WEIGHTS_0", "WEIGHTS_1", "ROTATION":
		return []Type{Vec4}
	}
	if strings.HasPrefix(name, TexCoord) {
		return []Type{Vec2}
	}
	return nil
}

// TexCoord and a number name a set of texture coordinates.
const TexCoord = "TEXCOORD_"

func (c *checker) texture(t *Texture) {
	c.refer("sampler", t.Sampler, len(c.Samplers))
	c.refer("image", t.Source, len(c.Images))
	for _, other := range []*TextureSource{t.Extensions.WebP, t.Extensions.BasisU} {
		if other != nil {
			c.refer("image", other.Source, len(c.Images))
		}
	}
}

func (c *checker) material(m *Material) {
	uses := []*TextureInfo{m.PBR.BaseColorTexture, m.PBR.MetallicRoughnessTexture, m.NormalTexture.Use(), m.OcclusionTexture.Use(), m.EmissiveTexture}
	if old := m.Extensions.SpecularGlossiness; old != nil {
		uses = append(uses, old.DiffuseTexture)
	}
	if glass := m.Extensions.Transmission; glass != nil {
		uses = append(uses, glass.Texture)
	}
	for _, use := range uses {
		if use != nil {
			c.refer("texture", &use.Index, len(c.Textures))
		}
	}
}

func (c *checker) mesh(m *Mesh) {
	for _, p := range m.Primitives {
		c.refer("material", p.Material, len(c.Materials))
		if source := p.Extensions.Draco; source != nil {
			c.refer("bufferView", &source.BufferView, len(c.BufferViews))
		}
		if p.Mode != nil && (*p.Mode < Points || *p.Mode > TriangleFan) {
			c.failf("mode %d is not one of 0 to 6", *p.Mode)
		}
		if p.Indices != nil && c.shaped("indices", *p.Indices, Scalar) > 0 && !c.Accessors[*p.Indices].ComponentType.unsigned() {
			c.failf("its indices, accessor %d, are not unsigned integers", *p.Indices)
		}
		vertices := c.attributes(p.Attributes, 0)
		for _, target := range p.Targets {
			c.attributes(target, vertices)
		}
	}
}

func (c *checker) skin(s *Skin) {
	if len(s.Joints) == 0 {
		c.failf("it has no joints")
	}
	for _, joint := range s.Joints {
		c.refer("node", &joint, len(c.Nodes))
	}
	if s.InverseBindMatrices != nil && c.shaped("inverseBindMatrices", *s.InverseBindMatrices, Mat4) < len(s.Joints) {
		c.failf("it has fewer inverseBindMatrices than its %d joints", len(s.Joints))
	}
}

func (c *checker) node(n *Node) {
	c.refer("mesh", n.Mesh, len(c.Meshes))
	c.refer("skin", n.Skin, len(c.Skins))
	c.refer("camera", n.Camera, len(c.Cameras))
	if n.Extensions.Instancing != nil {
		c.attributes(n.Extensions.Instancing.Attributes, 0)
	}
}

func (c *checker) animation(a *Animation) {
	for _, channel := range a.Channels {
		if c.refer("node", channel.Target.Node, len(c.Nodes)); !c.refer("sampler", &channel.Sampler, len(a.Samplers)) {
			continue
		}
		sampler, driven := a.Samplers[channel.Sampler], channel.Target.Property()
		path := driven.Path
		if path.OfCamera() {
			c.refer("camera", &driven.Object, len(c.Cameras))
		} else if path.Type() != "" {
			c.refer("node", &driven.Object, len(c.Nodes))
		}
		want := c.shaped("input", sampler.Input, Scalar)
		switch sampler.Interpolation {
		case CubicSpline:
			want *= 3 // a tangent on each side of every value
		case "", Linear, Step:
		default:
			c.failf("the interpolation %q is unknown", sampler.Interpolation)
		}
		shape := path.Type()
		if shape == "" {
			continue
		}
		if got := c.shaped(string(path), sampler.Output, shape); c.err == nil && got != want && (path != Weights || got%want != 0) {
			c.failf("sampler %d has %d values, where its times need %d", channel.Sampler, got, want)
		}
	}
}
