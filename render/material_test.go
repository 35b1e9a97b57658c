package render

import (
	"image"
	"image/color"
	"math"
	"testing"

	"camon/camera"
	"camon/geom"
	"camon/internal/graphics"
	"camon/scene"
)

// stripes gives a square a texture of two texels side by side, whose U runs
// from 0 at the left to 2 at the right.
func stripes(p *graphics.Primitive, left, right color.NRGBA, wrap graphics.Wrap) (*graphics.Texture, []float32) {
	texture := &graphics.Texture{Image: image.NewNRGBA(image.Rect(0, 0, 2, 1)), WrapU: wrap, Nearest: true}
	texture.Image.SetNRGBA(0, 0, left)
	texture.Image.SetNRGBA(1, 0, right)
	var uv []float32
	for i := 0; i < len(p.Positions); i += 3 {
		uv = append(uv, p.Positions[i]+1, 0)
	}
	return texture, uv
}

func TestMaterials(t *testing.T) {
	type edit = func(*graphics.Primitive, *graphics.Material)
	textured := func(left, right color.NRGBA, wrap graphics.Wrap, alpha graphics.AlphaMode) edit {
		return func(p *graphics.Primitive, m *graphics.Material) {
			m.BaseTexture, p.UV = stripes(p, left, right, wrap)
			m.Alpha, m.AlphaCutoff = alpha, 0.6
		}
	}
	orange, faint, mixed := color.NRGBA{R: 200, G: 100, B: 30, A: 255}, color.NRGBA{R: 255, A: 128}, color.NRGBA{R: 128, B: 127, A: 255}
	grey, glowing := color.NRGBA{R: 188, G: 188, B: 188, A: 255}, color.NRGBA{R: 188, A: 255}
	tests := map[string]struct {
		edit edit
		want [4]color.NRGBA // across the square, in front of a blue one
	}{
		"repeat":       {textured(orange, green, graphics.Repeat, graphics.AlphaOpaque), [4]color.NRGBA{orange, green, orange, green}},
		"clamp":        {textured(red, green, graphics.Clamp, graphics.AlphaOpaque), [4]color.NRGBA{red, green, green, green}},
		"mirrored":     {textured(red, green, graphics.MirroredRepeat, graphics.AlphaOpaque), [4]color.NRGBA{red, green, green, red}},
		"opaque alpha": {textured(faint, green, graphics.Clamp, graphics.AlphaOpaque), [4]color.NRGBA{red, green, green, green}},
		"mask":         {textured(faint, green, graphics.Clamp, graphics.AlphaMask), [4]color.NRGBA{blue, green, green, green}},
		"blend":        {textured(faint, green, graphics.Clamp, graphics.AlphaBlend), [4]color.NRGBA{mixed, green, green, green}},
		"vertex colour times base colour": {func(p *graphics.Primitive, m *graphics.Material) {
			m.BaseColor = [4]float32{0.5, 1, 1, 1}
			for range len(p.Positions) / 3 {
				p.Colors = append(p.Colors, 1, 0.5, 0.5, 1)
			}
		}, [4]color.NRGBA{grey, grey, grey, grey}},
		"emissive": {func(p *graphics.Primitive, m *graphics.Material) {
			*m = graphics.Material{BaseColor: [4]float32{3: 1}, Emissive: [3]float32{0.5}, Roughness: 1}
			m.EmissiveTexture, p.EmissiveUV = stripes(p, white, black, graphics.Repeat)
		}, [4]color.NRGBA{glowing, black, glowing, black}},
	}
	eachQuality(t, func(t *testing.T, r *Renderer) {
		for name, test := range tests {
			world := levelScene(square(test.edit))
			addActor(world, "Behind", plainSquare([4]float32{0, 0, 1, 1}), geom.V(0, 0, -0.1))
			picture := shoot(r, View{Scene: world, Pose: headOn})
			for i, want := range test.want {
				const sheen = 8 // what high quality adds to lit black
				if got := seenAt(picture, headOn, geom.V(-0.75+0.5*float64(i), 0.1, 0)); difference(got, want) > sheen {
					t.Errorf("%s: stripe %d is %v, want %v", name, i, got, want)
				}
			}
		}
	})
}

func TestColoursAreEncodedAsSRGB(t *testing.T) {
	r := open(t, Low)
	for _, linear := range []float64{0, 0.001, 0.003, 0.01, 0.05, 0.18, 0.5, 0.8, 1} {
		want := 255 * 12.92 * linear
		if linear > 0.0031308 {
			want = 255 * (1.055*math.Pow(linear, 1/2.4) - 0.055)
		}
		got := shoot(r, View{Scene: levelScene(plainSquare([4]float32{float32(linear), 0, 0, 1})), Pose: headOn}).RGBAAt(80, 60).R
		if math.Abs(float64(got)-want) > 1.5 {
			t.Errorf("%v is drawn as %d, want %.1f", linear, got, want)
		}
	}
}

func TestBacksShowOnlyIfDoubleSidedAndAreLitAsFronts(t *testing.T) {
	behind := camera.Pose{Eye: geom.V(0, 0, -2)}
	lit := func(doubleSided bool) *scene.Model {
		return square(func(_ *graphics.Primitive, m *graphics.Material) {
			*m = graphics.Material{BaseColor: [4]float32{0.5, 0, 0, 1}, DoubleSided: doubleSided}
		})
	}
	eachQuality(t, func(t *testing.T, r *Renderer) {
		wantSame(t, "a single-sided back", shoot(r, View{Scene: levelScene(lit(false)), Pose: behind}), shoot(r, View{Pose: behind}), 0)
		turned := levelScene(lit(false))
		turned.Instances()[0].Place(geom.Vec{}, geom.YawRotation(math.Pi))
		turned.Update(0)
		wantSame(t, "a double-sided back", shoot(r, View{Scene: levelScene(lit(true)), Pose: behind}), shoot(r, View{Scene: turned, Pose: behind}), 0)
	})
}

func TestTranslucentThingsAreDrawnFarToNear(t *testing.T) {
	pane := func(rgba [4]float32) *scene.Model {
		return square(func(_ *graphics.Primitive, m *graphics.Material) { m.BaseColor, m.Alpha = rgba, graphics.AlphaBlend })
	}
	world := levelScene(plainSquare([4]float32{3: 1}))
	addActor(world, "Near", pane([4]float32{1, 0, 0, 0.5}), geom.V(0, 0, 0.4))
	addActor(world, "Far", pane([4]float32{0, 1, 0, 0.5}), geom.V(0, 0, 0.2))
	wantColor(t, "red over green", shoot(open(t, Low), View{Scene: world, Pose: headOn}).At(80, 60), color.NRGBA{R: 128, G: 64, A: 255})
}

func TestPaintRecoloursOneMaterialOfOneInstance(t *testing.T) {
	r := open(t, Low)
	model := square(func(_ *graphics.Primitive, m *graphics.Material) { m.BaseColor, m.Unlit = [4]float32{3: 1}, false })
	world := levelScene()
	left, right := addActor(world, "Left", model, geom.V(-1, 0, 0)), addActor(world, "Right", model, geom.V(1, 0, 0))
	picture := shoot(r, View{Scene: world, Pose: headOn, Paints: []Paint{
		{Instance: left, Material: "Skin", Glow: [3]float32{0.5}},
		{Instance: right, Material: "Eyes", Glow: [3]float32{0.5}},
	}})
	wantColor(t, "the painted one", picture.At(50, 60), color.NRGBA{R: 188, A: 255})
	wantColor(t, "the other", picture.At(110, 60), black)
}
