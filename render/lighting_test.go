package render

import (
	"fmt"
	"image"
	"math"
	"testing"
	"testing/fstest"

	"camon/camera"
	"camon/geom"
	"camon/internal/graphics"
	"camon/scene"
)

// litYard returns a view of a floor and a slab 2 m over its middle, with a light
// that points down from 1.5 m.
func litYard(t *testing.T, light string) View {
	t.Helper()
	document := `{"asset":{"version":"2.0"},"extensions":{"KHR_lights_punctual":{"lights":[` + light + `]}},
		"nodes":[{"translation":[0,1.5,0],"rotation":[-0.70710678,0,0,0.70710678],"extensions":{"KHR_lights_punctual":{"light":0}}}]}`
	lamp, err := scene.LoadFS(fstest.MapFS{"t.gltf": {Data: []byte(document)}}, "t.gltf", scene.Options{})
	if err != nil {
		t.Fatal(err)
	}
	y := yard{scale: 1}
	return View{Scene: levelScene(scene.NewModel(y.floor(), block(geom.V(0, 2, 0), geom.V(1, 0.1, 1))), lamp), Pose: y.pose()}
}

// redness is how much redder than blue the floor is, at some metres from its middle.
func redness(picture *image.RGBA, view View, metres float64) int {
	seen := seenAt(picture, view.Pose, geom.V(metres, 0, metres).Mul(math.Sqrt2/2))
	return int(seen.R) - int(seen.B)
}

func TestLampsLightWhatTheyReach(t *testing.T) {
	eachQuality(t, func(t *testing.T, r *Renderer) {
		for light, reaches := range map[string]bool{
			`"type":"point"`:                                                   true,
			`"type":"point","range":2`:                                         false,
			`"type":"spot","spot":{"outerConeAngle":0.6}`:                      false,
			`"type":"spot","spot":{"innerConeAngle":1.1,"outerConeAngle":1.2}`: true,
		} {
			view := litYard(t, `{"color":[1,0,0],"intensity":50,`+light+`}`)
			picture := shoot(r, view)
			under, aside, far := redness(picture, view, 0), redness(picture, view, 1.5), redness(picture, view, 4)
			if under < max(aside+5, far+20) || aside > far+10 != reaches {
				t.Errorf("%s: the floor's redness is %d under it, %d aside and %d far off", light, under, aside, far)
			}
		}
	})
}

func TestLightsLookTheSameInAnyUnit(t *testing.T) {
	r := open(t, Low)
	for _, kind := range []string{"point", "directional"} {
		at := func(intensity float64) *image.RGBA {
			return shoot(r, litYard(t, fmt.Sprintf(`{"type":%q,"intensity":%v}`, kind, intensity)))
		}
		wantSame(t, "a "+kind+" light 683 times as bright", at(683*40), at(40), 0)
	}
}

func TestAFilesSunCastsTheShadows(t *testing.T) {
	y, view := yard{scale: 1}, litYard(t, `{"type":"directional","intensity":1000}`)
	eachQuality(t, func(t *testing.T, r *Renderer) {
		usual := usualSun().toward
		if picture := shoot(r, view); !y.shaded(picture, geom.Vec{}) || y.shaded(picture, geom.V(0, 2, 0).AddScaled(usual, -2/usual.Y)) {
			t.Error("the shadow is not straight under the slab alone")
		}
	})
}

func TestLampsPastTheLimitFadeRatherThanSwitch(t *testing.T) {
	const lamps, most = 30, 8
	l, last := lighting{white: 1}, map[int]float32{}
	for i := range lamps {
		l.lamps = append(l.lamps, graphics.Light{Position: geom.V(float64(3*i), 2, 0), Color: [3]float32{1, 1, 1}, Intensity: 1, Range: math.Inf(1)})
	}
	for x := 20.0; x < 40; x += 0.02 {
		eye, now := lookFrom(camera.Pose{Eye: geom.V(x, 0, 1), Look: geom.V(x, 0, 0)}, testSize, geom.EmptyBounds()), map[int]float32{}
		l.choose(&eye, most)
		for row := 0; row < len(l.rows); row += 3 {
			now[int(math.Round((float64(l.rows[row][0])+x)/3))] = l.rows[row+2][0]
		}
		for i := range lamps {
			if len(last) > 0 && math.Abs(float64(now[i]-last[i])) > 0.05 || len(now) != most {
				t.Fatalf("at %.2f m, lamp %d of %d goes from %v to %v", x, i, len(now), last[i], now[i])
			}
		}
		last = now
	}
}
