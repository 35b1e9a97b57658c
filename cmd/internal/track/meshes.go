package track

import (
	"bytes"
	"cmp"
	"image/png"
	"slices"

	"camon/geom"
	"camon/internal/gltf"
	"camon/internal/graphics"
	"camon/scene"
)

// meshStore writes a loaded scene's meshes, materials and textures, each once. The zero value is empty.
type meshStore struct {
	to  gltf.Export
	err error // the first reference that could not be made

	meshes    map[meshUse]int
	materials map[*graphics.Material]int
	textures  map[*graphics.Texture]int
	morphs    bool // a mesh had morph targets, which are not written
}

type meshUse struct {
	mesh    *graphics.Mesh
	skinned bool
}

// stored returns the index of an object, which it writes the first time.
func stored[K comparable](known *map[K]int, key K, write func() int) int {
	if *known == nil {
		*known = map[K]int{}
	}
	if _, ok := (*known)[key]; !ok {
		(*known)[key] = write()
	}
	return (*known)[key]
}

func (s *meshStore) add(b *gltf.Builder, part scene.Part) int {
	return stored(&s.meshes, meshUse{part.Mesh, part.Skinned()}, func() int {
		mesh := gltf.Mesh{Name: part.Mesh.Name}
		for _, p := range part.Mesh.Primitives {
			mesh.Primitives = append(mesh.Primitives, s.primitive(b, p, part.Skinned()))
		}
		return gltf.Append(&b.Meshes, mesh)
	})
}

func (s *meshStore) primitive(b *gltf.Builder, p *graphics.Primitive, skinned bool) gltf.Primitive {
	modes := [...]gltf.Mode{graphics.Triangles: gltf.Triangles, graphics.Lines: gltf.Lines, graphics.Points: gltf.Points}
	out := gltf.Primitive{Attributes: map[string]int{}, Mode: &modes[p.Mode], Indices: new(b.AddIndices(p.Indices)), Material: new(s.material(b, p.Material))}
	add := func(name string, t gltf.Type, values []float32) {
		if len(values) > 0 {
			out.Attributes[name] = b.AddFloats(t, values, gltf.ForVertices)
		}
	}
	add("POSITION", gltf.Vec3, p.Positions)
	add("NORMAL", gltf.Vec3, unitNormals(p.Normals))
	add("COLOR_0", gltf.Vec4, p.Colors)
	if m := p.Material; m.BaseTexture != nil {
		add("TEXCOORD_0", gltf.Vec2, p.UV)
		add("TEXCOORD_1", gltf.Vec2, p.EmissiveUV)
	} else {
		add("TEXCOORD_0", gltf.Vec2, p.EmissiveUV)
	}
	if skinned && p.Joints != nil {
		out.Attributes["JOINTS_0"] = b.AddShorts(gltf.Vec4, p.Joints, false)
		add("WEIGHTS_0", gltf.Vec4, p.Weights)
	}
	s.morphs = s.morphs || len(p.Targets) > 0
	return out
}

// unitNormals gives normals the length that glTF asks for, which a scene's own may lack.
func unitNormals(normals []float32) []float32 {
	units := make([]float32, 0, len(normals))
	for n := range slices.Chunk(normals, 3) {
		units = appendVec(units, cmp.Or(geom.V(float64(n[0]), float64(n[1]), float64(n[2])).Unit(), geom.Up()))
	}
	return units
}

func (s *meshStore) material(b *gltf.Builder, m *graphics.Material) int {
	return stored(&s.materials, m, func() int {
		c, glow := m.BaseColor, max(1, slices.Max(m.Emissive[:]))
		out := gltf.Material{
			Name: m.Name, DoubleSided: m.DoubleSided, EmissiveTexture: s.texture(b, m.EmissiveTexture),
			AlphaMode:      [...]string{graphics.AlphaMask: "MASK", graphics.AlphaBlend: "BLEND"}[m.Alpha],
			EmissiveFactor: [3]float64{float64(m.Emissive[0] / glow), float64(m.Emissive[1] / glow), float64(m.Emissive[2] / glow)},
			PBR: gltf.PBR{
				BaseColorFactor: &[4]float64{float64(c[0]), float64(c[1]), float64(c[2]), float64(c[3])}, BaseColorTexture: s.texture(b, m.BaseTexture),
				MetallicFactor: new(float64(m.Metallic)), RoughnessFactor: new(float64(m.Roughness)),
			},
		}
		if m.EmissiveTexture != nil && m.BaseTexture != nil {
			out.EmissiveTexture.TexCoord = 1
		}
		if m.Alpha == graphics.AlphaMask {
			out.AlphaCutoff = new(float64(m.AlphaCutoff))
		}
		if glow > 1 {
			out.Extensions.EmissiveStrength = &gltf.EmissiveStrength{Strength: new(float64(glow))}
			use(b, "KHR_materials_emissive_strength")
		}
		if m.Unlit {
			out.Extensions.Unlit = &struct{}{}
			use(b, "KHR_materials_unlit")
		}
		return gltf.Append(&b.Materials, out)
	})
}

func (s *meshStore) texture(b *gltf.Builder, t *graphics.Texture) *gltf.TextureInfo {
	if t == nil {
		return nil
	}
	return &gltf.TextureInfo{Index: stored(&s.textures, t, func() int {
		wraps := [...]int{graphics.Repeat: gltf.WrapRepeat, graphics.Clamp: gltf.WrapClamp, graphics.MirroredRepeat: gltf.WrapMirroredRepeat}
		sampler := gltf.Sampler{WrapS: wraps[t.WrapU], WrapT: wraps[t.WrapV]}
		if t.Nearest {
			sampler.MagFilter = gltf.FilterNearest
		}
		return gltf.Append(&b.Textures, gltf.Texture{Source: new(s.image(b, t)), Sampler: new(gltf.Append(&b.Samplers, sampler))})
	})}
}

// image embeds a texture's picture, or refers to one that may not be passed on.
func (s *meshStore) image(b *gltf.Builder, t *graphics.Texture) int {
	if t.Foreign != "" && !s.to.EmbedOutside {
		uri, err := gltf.SideFile{Named: t.Foreign}.ReferenceFrom(s.to.Path)
		s.err = cmp.Or(s.err, err)
		return gltf.Append(&b.Images, gltf.Image{URI: uri})
	}
	var encoded bytes.Buffer
	_ = (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&encoded, t.Image) // it fails only for an empty image, which does not load
	return b.AddImage("", "image/png", encoded.Bytes())
}

// use declares an extension.
func use(b *gltf.Builder, extension string) {
	if !slices.Contains(b.ExtensionsUsed, extension) {
		gltf.Append(&b.ExtensionsUsed, extension)
	}
}
