package render

import (
	"image/color"
	"math"
	"testing"

	"camon/camera"
	"camon/geom"
	"camon/internal/graphics"
	"camon/scene"
)

func greySquare(edit func(*graphics.Primitive, *graphics.Material)) *scene.Model {
	return square(func(p *graphics.Primitive, m *graphics.Material) {
		*m = graphics.Material{BaseColor: [4]float32{0.3, 0.3, 0.3, 1}, Roughness: 1, NormalScale: 1, OcclusionStrength: 1}
		edit(p, m)
	})
}

// halves returns how bright the first two of a square's stripes are.
func halves(r *Renderer, model *scene.Model) (first, second int) {
	picture := shoot(r, View{Scene: levelScene(model), Pose: headOn})
	return int(seenAt(picture, headOn, geom.V(0.25, 0, 0)).G), int(seenAt(picture, headOn, geom.V(-0.25, 0, 0)).G)
}

func TestAPolishedMetalMirrorsTheSunAndTheSky(t *testing.T) {
	mirror := greySquare(func(_ *graphics.Primitive, m *graphics.Material) { m.Metallic, m.Roughness = 1, 0.1 })
	eachQuality(t, func(t *testing.T, r *Renderer) {
		from := func(eye geom.Vec) color.RGBA {
			return shoot(r, View{Scene: levelScene(mirror), Pose: camera.Pose{Eye: eye.Mul(4), Lens: camera.Lens{FOV: 20}}}).RGBAAt(80, 60)
		}
		if glint := from(usualSun().toward.Times(geom.V(-1, -1, 1))); glint.G < 245 {
			t.Errorf("the sun's image is %v", glint)
		}
		if sky, ground := from(geom.V(0.3, -0.5, 1)), from(geom.V(0.3, 0.5, 1)); sky.B < sky.R+15 || ground.B > ground.R {
			t.Errorf("the sky's image is %v, and the ground's %v", sky, ground)
		}
	})
}

func TestMapsChangeTheLightWhereTheySay(t *testing.T) {
	flat := color.NRGBA{128, 128, 255, 255}
	// bump leans the first stripe, on a square whose V grows by v a metre upwards.
	bump := func(lean color.NRGBA, v float32) func(*graphics.Primitive, *graphics.Material) {
		return func(p *graphics.Primitive, m *graphics.Material) {
			m.NormalTexture, p.NormalUV = stripes(p, lean, flat, graphics.Repeat)
			for i := range len(p.NormalUV) / 2 {
				p.NormalUV[2*i+1] = v * p.Positions[3*i+1]
			}
		}
	}
	// The sun is above the square, and to its right.
	tests := map[string]struct {
		edit     func(*graphics.Primitive, *graphics.Material)
		brighter bool
	}{
		"leaning right":           {bump(color.NRGBA{204, 128, 230, 255}, -1), true},
		"leaning left":            {bump(color.NRGBA{51, 128, 230, 255}, -1), false},
		"leaning up":              {bump(color.NRGBA{128, 204, 230, 255}, -1), true},
		"leaning up, upside down": {bump(color.NRGBA{128, 204, 230, 255}, 1), false},
		"metal": {func(p *graphics.Primitive, m *graphics.Material) {
			m.MetallicRoughnessTexture, p.MetallicRoughnessUV = stripes(p, blue, green, graphics.Repeat)
			m.Metallic = 1
		}, false},
		"occlusion": {func(p *graphics.Primitive, m *graphics.Material) {
			m.OcclusionTexture, p.OcclusionUV = stripes(p, green, red, graphics.Repeat)
		}, false},
		"no transmission, before the sky": {func(p *graphics.Primitive, m *graphics.Material) {
			m.TransmissionTexture, p.TransmissionUV = stripes(p, green, red, graphics.Repeat)
			m.Alpha, m.Transmission, m.BaseColor = graphics.AlphaBlend, 0.8, [4]float32{3: 0.2}
		}, false},
	}
	eachQuality(t, func(t *testing.T, r *Renderer) {
		for name, test := range tests {
			if first, second := halves(r, greySquare(test.edit)); math.Abs(float64(first-second)) < 10 || first > second != test.brighter {
				t.Errorf("%s: the stripe is %d, beside %d", name, first, second)
			}
		}
	})
}

func TestANeutralNormalMapChangesNothing(t *testing.T) {
	r, flat := open(t, Low), color.NRGBA{128, 128, 255, 255}
	mapped := greySquare(func(p *graphics.Primitive, m *graphics.Material) {
		m.NormalTexture, p.NormalUV = stripes(p, flat, flat, graphics.Repeat)
	})
	plain := greySquare(func(*graphics.Primitive, *graphics.Material) {})
	wantSame(t, "with the map", shoot(r, View{Scene: levelScene(mapped), Pose: headOn}), shoot(r, View{Scene: levelScene(plain), Pose: headOn}), 0)
}

func TestAStopOfExposureDoublesTheLight(t *testing.T) {
	glowing := func(light float32) *scene.Scene {
		return levelScene(greySquare(func(_ *graphics.Primitive, m *graphics.Material) {
			m.BaseColor, m.Emissive[0] = [4]float32{3: 1}, light
		}))
	}
	eachQuality(t, func(t *testing.T, r *Renderer) {
		usual, darker := shoot(r, View{Scene: glowing(0.1), Pose: headOn}), shoot(r, View{Scene: glowing(0.4), Pose: headOn, Exposure: -2})
		wantColor(t, "four times the light, two stops down", darker.At(80, 60), usual.At(80, 60))
		if difference(darker.At(0, 0), usual.At(0, 0)) < 50 {
			t.Error("the sky is no darker")
		}
	})
}
