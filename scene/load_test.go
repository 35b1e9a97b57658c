package scene_test

import (
	"bytes"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"math"
	"slices"
	"strings"
	"testing"

	"camon/geom"
	"camon/internal/gltf"
	"camon/internal/graphics"
	"camon/scene"
)

func TestStripsAndFansKeepTheirWinding(t *testing.T) {
	for mode, positions := range map[gltf.Mode][]float32{
		gltf.TriangleStrip: {0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0, 0, 2, 0},
		gltf.TriangleFan:   {0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0, -1, 1, 0},
	} {
		f := newFile()
		mesh := f.addMesh(positions)
		f.Meshes[*mesh].Primitives[0].Mode = &mode
		f.AddRoot(gltf.Node{Mesh: mesh})
		s, _ := f.level(t)
		if len(s.SolidTriangles()) != 3 {
			t.Errorf("mode %d gives %d triangles", mode, len(s.SolidTriangles()))
		}
		for _, triangle := range s.SolidTriangles() {
			wantVec(t, "the normal", triangle.Normal(), ahead)
		}
	}
}

func TestExclusions(t *testing.T) {
	f := newFile()
	add := func(parent int, name, extras string, material *gltf.Material) int {
		n := box(name, geom.Vec{X: 10 * float64(len(f.Nodes))}, unit)
		if n.Extras = []byte(extras); material != nil {
			n.Mesh = f.addMesh(cube(geom.Vec{}, unit))
			f.Meshes[*n.Mesh].Primitives[0].Material = new(gltf.Append(&f.Materials, *material))
		}
		if parent >= 0 {
			n.Translation = [3]float64{0, 10 * float64(len(f.Nodes)), 0}
			return f.AddChild(parent, n)
		}
		return f.AddRoot(n)
	}
	glass := &gltf.Material{AlphaMode: "BLEND", PBR: gltf.PBR{BaseColorFactor: &[4]float64{1, 1, 1, 0.2}}}
	bush := add(-1, "Bush", `{"camon": {"collide": false, "place": true}}`, nil)
	add(bush, "Twig", `"not ours"`, nil)
	add(bush, "Trunk", `{"camon.collide": 1, "camon.occlude": "False"}`, nil)
	add(add(-1, "NavMesh.001", "", nil), "Tile", "", nil)
	add(-1, "Tree", "", &gltf.Material{Name: "leaves (1)"})
	add(-1, "Window", "", glass)
	add(-1, "Frosted", `{"camon": {"occlude": true, "colide": false}}`, glass)
	var s scene.Scene
	m := f.load(t, scene.Options{NoCollide: []string{"navmesh*", "nothing"}, NoOcclude: []string{"navmesh.00?", "Leaves (1)"}})
	s.AddLevel(m)
	for name, want := range map[string]geom.Layers{
		"Twig": geom.Opaque, "Trunk": geom.Solid, "Tile": 0, "Tree": geom.Solid, "Window": geom.Solid, "Frosted": geom.Solid | geom.Opaque,
	} {
		for _, layer := range []geom.Layers{geom.Solid, geom.Opaque} {
			if _, ok := s.Nearest(origin(&s, name), 2, geom.Filter{Layers: layer}); ok != (want&layer != 0) {
				t.Errorf("%s is in layer %d: %v", name, layer, ok)
			}
		}
	}
	if places := s.Places(); !slices.Equal(places, []scene.Place{{Name: "Bush"}}) {
		t.Errorf("the places are %v", places)
	}
	if w := m.Warnings(); len(w) != 2 || !strings.Contains(w[0], `"colide"`) || !strings.Contains(w[1], `matches "nothing"`) {
		t.Errorf("the warnings are %q", w)
	}
}

func texturedFile(source gltf.Image, data []byte) file {
	f := newFile()
	if f.Images = []gltf.Image{source}; data != nil {
		f.Images = nil
		f.AddImage("", "", data)
	}
	f.Samplers = []gltf.Sampler{{WrapS: gltf.WrapClamp, MagFilter: gltf.FilterNearest}}
	f.Textures = []gltf.Texture{{Source: new(0), Sampler: new(0)}}
	transform := &gltf.TextureTransform{Offset: [2]float64{10, 20}, Rotation: math.Pi / 2, Scale: &[2]float64{2, 3}, TexCoord: new(1)}
	use := &gltf.TextureInfo{Extensions: gltf.TextureInfoExtensions{Transform: transform}}
	f.Materials = []gltf.Material{{PBR: gltf.PBR{BaseColorTexture: use}, EmissiveTexture: use, EmissiveFactor: [3]float64{1, 1, 1}}}
	p := &f.Meshes[0].Primitives[0]
	p.Material, p.Attributes["TEXCOORD_1"] = new(0), f.AddFloats(gltf.Vec2, slices.Repeat([]float32{1, 1}, 36), gltf.ForVertices)
	p.Attributes["COLOR_0"] = f.AddFloats(gltf.Vec3, slices.Repeat([]float32{0.5}, 3*36), gltf.ForVertices)
	f.AddRoot(box("", geom.Vec{}, unit))
	return f
}

func TestTextures(t *testing.T) {
	grey := &image.Gray{Pix: bytes.Repeat([]byte{200}, 6), Stride: 3, Rect: image.Rect(0, 0, 3, 2)}
	var asPNG, asJPEG bytes.Buffer
	if png.Encode(&asPNG, grey) != nil || jpeg.Encode(&asJPEG, grey, nil) != nil {
		t.Fatal("cannot encode")
	}
	for _, data := range [][]byte{asPNG.Bytes(), asJPEG.Bytes()} {
		_, in := texturedFile(gltf.Image{}, data).level(t)
		p := in.StaticParts()[0].Mesh.Primitives[0]
		texture := p.Material.BaseTexture
		if texture.Image.NRGBAAt(2, 1) != (color.NRGBA{200, 200, 200, 255}) || texture.WrapU != graphics.Clamp || texture.WrapV != graphics.Repeat || !texture.Nearest {
			t.Errorf("the texture is %+v", texture)
		}
		if !slices.Equal(p.UV[:2], []float32{13, 18}) || !slices.Equal(p.Colors[:5], []float32{0.5, 0.5, 0.5, 1, 0.5}) {
			t.Errorf("the first vertex has %v and %v", p.UV[:2], p.Colors[:4])
		}
	}
}

func TestBadTexturesGiveAWarningAndAPlainColour(t *testing.T) {
	var wide bytes.Buffer
	if err := png.Encode(&wide, image.NewGray(image.Rect(0, 0, 20000, 1))); err != nil {
		t.Fatal(err)
	}
	for want, f := range map[string]file{
		`"gone.png": file does not exist`: texturedFile(gltf.Image{URI: "gone.png"}, nil),
		"KTX2 cannot be decoded":          texturedFile(gltf.Image{}, []byte("\xabKTX 20\xbb\r\n\x1a\n")),
		"not PNG, JPEG or WebP":           texturedFile(gltf.Image{}, []byte("text")),
		"outside the limit":               texturedFile(gltf.Image{}, wide.Bytes()),
	} {
		_, in := f.level(t)
		material, warnings := in.StaticParts()[0].Mesh.Primitives[0].Material, in.Model().Warnings()
		if len(warnings) != 1 || !strings.Contains(warnings[0], want) || material.BaseTexture != nil || material.Emissive != [3]float32{} {
			t.Errorf("got %q and %+v, want %q", warnings, material, want)
		}
	}
}

func TestBadModelsAreRefused(t *testing.T) {
	zeros := func(f file, count int) int {
		return gltf.Append(&f.Accessors, gltf.Accessor{ComponentType: gltf.Float32, Type: gltf.Vec3, Count: count})
	}
	for want, spoil := range map[string]func(f file){
		"meshes[0]: the index 36 is past its 36 vertices": func(f file) { f.Meshes[0].Primitives[0].Indices = new(f.AddIndices([]uint32{0, 1, 36})) },
		"nodes[0]: its position or scale is past":         func(f file) { f.Nodes[0].Translation[1] = 1e300 },
		"triangles, every instance counted":               func(f file) { f.Meshes[0].Primitives[0].Attributes["POSITION"] = zeros(f, 70_000_000) },
		"primitives, every instance counted": func(f file) {
			f.Nodes[0].Mesh = f.addMesh(make([]float32, 9))
			f.Nodes[0].Extensions.Instancing = &gltf.Instancing{Attributes: map[string]int{"TRANSLATION": zeros(f, 3_000_000)}}
		},
		"its mesh uses joint 1, but its skin has only 1": func(f file) {
			f.addPerson()
			f.Skins[0].Joints = f.Skins[0].Joints[:1]
		},
		"animations[0]: sampler 0: its times go backwards": func(f file) {
			f.Animations = []gltf.Animation{{}}
			f.AddChannel(&f.Animations[0], 0, gltf.Scale, gltf.Linear, []float32{1, 0}, make([]float32, 6))
		},
	} {
		f := newFile()
		f.AddRoot(box("", geom.Vec{}, unit))
		spoil(f)
		if _, err := loadBytes(f.bytes(t), scene.Options{}); err == nil || !strings.HasPrefix(err.Error(), "f.glb: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
