package render

import (
	"image"
	"math"
	"strings"
	"testing"

	"github.com/go-gl/gl/v3.3-core/gl"

	"camon/camera"
	"camon/geom"
	"camon/internal/graphics"
	"camon/scene"
)

func TestSoftwareRenderersAreKnownByName(t *testing.T) {
	for name, want := range map[string]bool{
		"llvmpipe (LLVM 15.0.6, 256 bits)":                      true,
		"Apple Software Renderer":                               true,
		"D3D12 (Microsoft Basic Render Driver)":                 true,
		"AMD Radeon RX 6600 (navi23, LLVM 15.0.6, DRM 3.49, 6)": false,
		"NVIDIA GeForce RTX 3060/PCIe/SSE2":                     false,
	} {
		if isSoftware(name) != want {
			t.Errorf("%s: want software %v", name, want)
		}
	}
}

func TestAutoSuitsTheDevice(t *testing.T) {
	if r := open(t, Auto); r.quality == Auto || (r.quality == Low) != r.Device().software {
		t.Errorf("%+v gets %v", r.Device(), r.quality)
	}
}

func TestARefusedShaderIsOneLine(t *testing.T) {
	open(t, Low)
	if _, err := newProgram("nonsense\n", "shapes"); err == nil || strings.Contains(err.Error(), "\n") {
		t.Errorf("got %q", err)
	}
}

func TestAnInsetFillsItsViewportAlone(t *testing.T) {
	y := yard{scale: 1}
	eachQuality(t, func(t *testing.T, r *Renderer) {
		world := levelScene(scene.NewModel(y.floor(), y.slab(), block(geom.Vec{}, geom.V(1, 1, 1))))
		main, inset := View{Scene: world, Pose: y.pose()}, View{Scene: world, Pose: y.pose()}
		area := image.Rect(70, 10, 150, 70)
		r.BeginOffscreen(area.Dx(), area.Dy())
		r.Draw(inset)
		alone, want := r.ReadPixels(), shoot(r, main)
		for i := range area.Dx() * area.Dy() {
			x, y := i%area.Dx(), i/area.Dx()
			want.Set(area.Min.X+x, area.Min.Y+y, alone.At(x, y))
		}
		inset.Viewport = area
		wantSame(t, "the frame", shoot(r, main, inset), want, 4)
	})
}

func TestTheWindowShowsWhatOffscreenDoes(t *testing.T) {
	eachQuality(t, func(t *testing.T, r *Renderer) {
		world := levelScene(triangleFile(t, `{"mesh":0}`))
		views := []View{{Scene: world, Pose: headOn}, {Scene: world, Pose: headOn, Viewport: image.Rect(-10, 70, 70, 130)}}
		want := shoot(r, views...)
		r.Begin(testWidth, testHeight)
		for _, view := range views {
			r.Draw(view)
		}
		wantSame(t, "the window", r.ReadPixels(), want, 0)
	})
}

func TestOddFramesAndPosesDoNoHarm(t *testing.T) {
	y := yard{scale: 1}
	eachQuality(t, func(t *testing.T, r *Renderer) {
		view := View{Scene: levelScene(scene.NewModel(y.floor(), y.slab())), Pose: y.pose()}
		want := shoot(r, view)
		for _, size := range []image.Point{{0, 0}, {-3, 5}, {1, 1}, {2, 9}, {33, 2}} {
			r.BeginOffscreen(size.X, size.Y)
			r.Draw(view)
			r.DrawCanvas(&Canvas{})
			if got := r.ReadPixels().Rect.Size(); got != image.Pt(max(size.X, 0), size.Y) {
				t.Errorf("a frame of %v reads as %v", size, got)
			}
		}
		for _, eye := range []geom.Vec{{}, {Y: 5}, {X: math.NaN()}, {Z: math.Inf(1)}, {X: 1e300}} {
			shoot(r, View{Scene: view.Scene, Pose: camera.Pose{Eye: eye}, Shapes: &Shapes{}})
		}
		wantSame(t, "afterwards", shoot(r, view), want, 2)
	})
}

func TestEdgesAreSmooth(t *testing.T) {
	eachQuality(t, func(t *testing.T, r *Renderer) {
		const slope = 0.13
		world := levelScene()
		addActor(world, "Back", plainSquare([4]float32{3: 1}), geom.V(0, 0, -1)).SetScale(9)
		addActor(world, "Front", plainSquare([4]float32{1, 1, 1, 1}), geom.Vec{}).Place(geom.Vec{}, geom.AxisAngle(geom.V(0, 0, 1), math.Atan(slope)))
		world.Update(0)
		picture := shoot(r, View{Scene: world, Pose: headOn})
		for x := 62; x < 90; x++ {
			height := 0.0
			for y := range testHeight / 2 {
				height += float64(picture.RGBAAt(x, y).G) / 255
			}
			// Stairs would be up to half a pixel off.
			if want := 30*math.Hypot(1, slope) + slope*(float64(x)+0.5-80); math.Abs(height-want) > 0.2 {
				t.Errorf("column %d is %.2f pixels high, want %.2f", x, height, want)
			}
		}
	})
}

// liveObjects counts what exists in the context, by asking after each name.
func liveObjects() (count int) {
	const names = 1 << 14 // more than these tests use
	for name := range uint32(names) {
		for _, exists := range []func(uint32) bool{gl.IsBuffer, gl.IsTexture, gl.IsVertexArray, gl.IsFramebuffer, gl.IsRenderbuffer, gl.IsProgram} {
			if exists(name) {
				count++
			}
		}
	}
	return count
}

func TestReplacedScenesAndClosedRenderersLeaveNothing(t *testing.T) {
	open(t, Low)
	for _, quality := range []Quality{Low, High} {
		gl.UseProgram(0)
		before := liveObjects()
		r, err := New(quality)
		if err != nil {
			t.Fatal(err)
		}
		var counts []int
		for range 3 {
			textured := square(func(p *graphics.Primitive, m *graphics.Material) {
				m.BaseTexture, p.UV = stripes(p, red, green, graphics.Repeat)
			})
			world := levelScene(textured, triangleFile(t, `{"mesh":1,"weights":[0,1]}`))
			addActor(world, "Actor", plainSquare([4]float32{3: 1}), geom.V(1, 0, -1))
			shoot(r, View{Scene: world, Pose: headOn})
			counts = append(counts, liveObjects())
		}
		r.Close()
		if after := liveObjects(); counts[2] != counts[0] || counts[0] <= before || after != before {
			t.Errorf("%v: %d objects before, %v with each scene, and %d after", quality, before, counts, after)
		}
	}
}

func TestPlacingAndHidingALevelShow(t *testing.T) {
	r, world := open(t, Low), levelScene(plainSquare([4]float32{1, 0, 0, 1}))
	view, level := View{Scene: world, Pose: headOn}, world.Instances()[0]
	sky := shoot(r, View{Pose: headOn})
	wantColor(t, "at first", shoot(r, view).At(60, 60), red)
	arranged := r.stage.scenery
	addActor(world, "Passer", plainSquare([4]float32{}), geom.V(0, 0, 9))
	if shoot(r, view); r.stage.scenery != arranged {
		t.Error("a new actor has the scenery arranged again")
	}
	level.Place(geom.V(1, 0, 0), geom.Quat{})
	world.Update(0)
	wantColor(t, "where it was", shoot(r, view).At(60, 60), sky.At(60, 60))
	wantColor(t, "where it is", shoot(r, view).At(130, 60), red)
	level.SetHidden(true)
	world.Update(0)
	wantSame(t, "hidden", shoot(r, view), sky, 0)
}
