package scene_test

import (
	"bytes"
	"encoding/base64"
	"image"
	"image/color"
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

func encodePNG(t *testing.T, picture image.Image) []byte {
	t.Helper()
	var data bytes.Buffer
	if err := png.Encode(&data, picture); err != nil {
		t.Fatal(err)
	}
	return data.Bytes()
}

func onePixel(c color.NRGBA) *image.Paletted {
	return image.NewPaletted(image.Rect(0, 0, 1, 1), color.Palette{c})
}

func firstPrimitive(t *testing.T, f file) *graphics.Primitive {
	t.Helper()
	_, in := f.level(t)
	return in.StaticParts()[0].Mesh.Primitives[0]
}

func TestImagesKeepTheirColours(t *testing.T) {
	webp := func(text string) []byte {
		data, err := base64.StdEncoding.DecodeString(text)
		if err != nil {
			t.Fatal(err)
		}
		return data
	}
	deep := image.NewNRGBA64(image.Rect(0, 0, 1, 1))
	deep.SetNRGBA64(0, 0, color.NRGBA64{R: 0xffff})
	for name, test := range map[string]struct {
		data []byte
		want color.NRGBA
	}{
		// Two pixels square, from libwebp at quality 100.
		"lossy black":         {webp("UklGRiYAAABXRUJQVlA4IBoAAAAwAQCdASoCAAIAAAAAJaQAA3AA/v/fbtQAAA=="), color.NRGBA{A: 255}},
		"lossy white":         {webp("UklGRiYAAABXRUJQVlA4IBoAAAAwAQCdASoCAAIAAAAAJaQAA3AA/v/e3PAAAA=="), color.NRGBA{255, 255, 255, 255}},
		"lossy red":           {webp("UklGRkQAAABXRUJQVlA4IDgAAABQAgCdASoCAAIAAAAAJaACdLoB+AH6AfwAB5AA/v94+X/8sPx/Unn/yxD//xPTm8RU8r/+JkAAAA=="), color.NRGBA{R: 255, A: 255}},
		"transparent palette": {encodePNG(t, onePixel(color.NRGBA{R: 255})), color.NRGBA{R: 255}},
		"transparent 16 bits": {encodePNG(t, deep), color.NRGBA{R: 255}},
	} {
		got := firstPrimitive(t, texturedFile(gltf.Image{}, test.data)).Material.BaseTexture.Image.Pix
		for i, want := range []uint8{test.want.R, test.want.G, test.want.B, test.want.A} {
			if math.Abs(float64(got[i])-float64(want)) > 1 {
				t.Errorf("%s is %v, want %v", name, got[:4], test.want)
			}
		}
	}
}

func TestEachMapHasItsOwnCoordinatesAndStrength(t *testing.T) {
	f := texturedFile(gltf.Image{}, encodePNG(t, onePixel(color.NRGBA{A: 255})))
	source, plain := &f.Materials[0], gltf.TextureInfo{TexCoord: 1}
	source.PBR.MetallicRoughnessTexture = source.EmissiveTexture
	source.NormalTexture = &gltf.ScaledTexture{TextureInfo: plain, Scale: new(2.0)}
	source.OcclusionTexture = &gltf.ScaledTexture{TextureInfo: plain}
	p := firstPrimitive(t, f)
	if m := p.Material; m.MetallicRoughnessTexture == nil || m.NormalTexture == nil || m.OcclusionTexture == nil || m.NormalScale != 2 || m.OcclusionStrength != 1 {
		t.Errorf("the material is %+v", m)
	}
	if got := []float32{p.MetallicRoughnessUV[0], p.NormalUV[0], p.OcclusionUV[0]}; !slices.Equal(got, []float32{13, 1, 1}) {
		t.Errorf("the maps start at U = %v", got)
	}
}

func TestOnlyWhatLetsLightThroughIsBlended(t *testing.T) {
	glass := func(metal float64) func(*gltf.Material) {
		return func(m *gltf.Material) {
			m.PBR.MetallicFactor, m.Extensions.Transmission = &metal, &gltf.Transmission{Factor: 1}
		}
	}
	blend := func(m *gltf.Material) { m.AlphaMode = "BLEND" }
	for name, test := range map[string]struct {
		edit                    func(*gltf.Material)
		texelAlpha, vertexAlpha float32
		want                    graphics.AlphaMode
	}{
		"glass":                 {glass(0), 1, 1, graphics.AlphaBlend},
		"transmissive metal":    {glass(1), 1, 1, graphics.AlphaOpaque},
		"an opaque texture":     {blend, 1, 1, graphics.AlphaOpaque},
		"no texture":            {func(m *gltf.Material) { m.AlphaMode, m.PBR.BaseColorTexture = "BLEND", nil }, 1, 1, graphics.AlphaOpaque},
		"a translucent texture": {blend, 0.5, 1, graphics.AlphaBlend},
		"translucent vertices":  {blend, 1, 0.5, graphics.AlphaBlend},
	} {
		f := texturedFile(gltf.Image{}, encodePNG(t, onePixel(color.NRGBA{A: uint8(255 * test.texelAlpha)})))
		f.Meshes[0].Primitives[0].Attributes["COLOR_0"] = f.AddFloats(gltf.Vec4, slices.Repeat([]float32{1, 1, 1, test.vertexAlpha}, 36), gltf.ForVertices)
		test.edit(&f.Materials[0])
		if got := firstPrimitive(t, f).Material.Alpha; got != test.want {
			t.Errorf("%s has the alpha mode %v, want %v", name, got, test.want)
		}
	}
}

func TestLightsFollowTheirNodes(t *testing.T) {
	f := newFile()
	f.Extensions.Lights.Lights = []gltf.Light{{Type: "spot", Intensity: new(40.0)}, {Type: "area"}}
	for light := range 3 {
		f.AddRoot(gltf.Node{Translation: [3]float64{1, 2, 3}, Scale: &[3]float64{5, 5, 5}, Extensions: gltf.NodeExtensions{Light: &gltf.NodeLight{Light: light}}})
	}
	f.animate("Swing", 0, gltf.Rotation, turn(geom.Up(), 90)...)
	s, in := f.level(t)
	playTo(s, 1)
	lights := in.AppendLights(nil)
	if len(lights) != 1 {
		t.Fatalf("the lights are %+v", lights)
	}
	wantVec(t, "the direction", lights[0].Direction, geom.V(-1, 0, 0))
	wantVec(t, "the position", lights[0].Position, geom.V(1, 2, 3))
	if l := lights[0]; l.Kind != graphics.SpotLight || l.Intensity != 40 || l.Color != [3]float32{1, 1, 1} || !math.IsInf(l.Range, 1) || math.Abs(l.OuterAngle-45) > tolerance {
		t.Errorf("the light is %+v", l)
	}
	if w := in.Model().Warnings(); len(w) != 2 || !strings.Contains(w[0], `"area"`) || !strings.Contains(w[1], "light 2 does not exist") {
		t.Errorf("the warnings are %q", w)
	}
	if in.SetHidden(true); len(in.AppendLights(nil)) > 0 {
		t.Error("a hidden instance gives light")
	}
}

func TestALevelKeepsItsLightsWhenItsHeroIsTakenOut(t *testing.T) {
	f := newFile()
	f.Extensions.Lights.Lights = []gltf.Light{{Type: "point"}}
	f.AddRoot(box("Hero", geom.Vec{}, unit))
	f.AddRoot(gltf.Node{Translation: [3]float64{1, 2, 3}, Extensions: gltf.NodeExtensions{Light: &gltf.NodeLight{}}})
	split, _ := f.load(t, scene.Options{}).Split("Hero")
	var s scene.Scene
	lights := s.AddActor("Hero", split.Actor).AppendLights(s.AddLevel(split.Level).AppendLights(nil))
	if len(lights) != 1 || lights[0].Position != geom.V(1, 2, 3) {
		t.Errorf("the lights are %+v", lights)
	}
}

func TestASkinsNormalsFaceTheWayThatItsTrianglesDo(t *testing.T) {
	lying := geom.Quat{X: math.Sqrt2 / 2, W: math.Sqrt2 / 2}
	for name, written := range map[string][]float32{"as the format asks": {0, 0, 1}, "in the node's frame": {0, 1, 0}} {
		f := newFile()
		mesh := f.addMesh([]float32{0, 0, 0, 1, 0, 0, 0, 1, 0})
		attributes := f.Meshes[*mesh].Primitives[0].Attributes
		attributes["NORMAL"] = f.AddFloats(gltf.Vec3, slices.Repeat(written, 3), gltf.ForVertices)
		attributes["JOINTS_0"] = f.AddFloats(gltf.Vec4, make([]float32, 12), gltf.ForVertices)
		attributes["WEIGHTS_0"] = f.AddFloats(gltf.Vec4, slices.Repeat([]float32{1, 0, 0, 0}, 3), gltf.ForVertices)
		f.Skins = []gltf.Skin{{Joints: []int{f.AddRoot(gltf.Node{})}}}
		f.AddRoot(gltf.Node{Mesh: mesh, Skin: new(0), Rotation: quadruple(lying)})
		_, in := f.level(t)
		got := in.MovingParts()[0].Mesh.Primitives[0].Normals
		wantVec(t, "a normal written "+name, geom.V(float64(got[0]), float64(got[1]), float64(got[2])), geom.V(0, 0, 1))
	}
}
