package render

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"runtime"
	"sync"
	"testing"

	"github.com/go-gl/glfw/v3.3/glfw"

	"camon/camera"
	"camon/geom"
	"camon/internal/graphics"
	"camon/scene"
)

const testWidth, testHeight = 160, 120

var (
	red   = color.NRGBA{R: 255, A: 255}
	green = color.NRGBA{G: 255, A: 255}
	blue  = color.NRGBA{B: 255, A: 255}
	white = color.NRGBA{R: 255, G: 255, B: 255, A: 255}
	black = color.NRGBA{A: 255}

	// headOn sees the plane z = 0 at 30 pixels a metre.
	headOn = camera.Pose{Eye: geom.V(0, 0, 2), Lens: camera.Lens{FOV: 90}}

	testSize = image.Pt(testWidth, testHeight)

	renderers = map[Quality]*Renderer{} // shared, because shaders are slow to build
)

var testWindow = sync.OnceValues(func() (window *glfw.Window, err error) {
	if runtime.GOOS == "darwin" {
		return nil, errors.New("macOS opens windows on the main thread only")
	}
	defer func() {
		// Without a display Init succeeds, and the next call panics.
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%v", cause)
		}
	}()
	if err := glfw.Init(); err != nil {
		return nil, err
	}
	glfw.WindowHint(glfw.Visible, glfw.False)
	glfw.WindowHint(glfw.ContextVersionMajor, 3)
	glfw.WindowHint(glfw.ContextVersionMinor, 3)
	glfw.WindowHint(glfw.OpenGLProfile, glfw.OpenGLCoreProfile)
	return glfw.CreateWindow(testWidth, testHeight, "render test", nil, nil)
})

// open gives the test the context, and a renderer that must end without a fault.
func open(tb testing.TB, quality Quality) *Renderer {
	tb.Helper()
	runtime.LockOSThread()
	tb.Cleanup(runtime.UnlockOSThread)
	window, err := testWindow()
	if window == nil {
		tb.Skipf("needs a display with OpenGL 3.3, as make test gives it: %v", err)
	}
	window.MakeContextCurrent()
	tb.Cleanup(glfw.DetachCurrentContext)
	if renderers[quality] == nil {
		if renderers[quality], err = New(quality); err != nil {
			tb.Fatal(err)
		}
	}
	r := renderers[quality]
	tb.Cleanup(func() {
		if err := r.Err(); err != nil {
			tb.Error(err)
		}
		r.err = nil
	})
	return r
}

func eachQuality(t *testing.T, test func(*testing.T, *Renderer)) {
	for _, quality := range []Quality{Low, High} {
		t.Run(quality.String(), func(t *testing.T) { test(t, open(t, quality)) })
	}
}

func shoot(r *Renderer, views ...View) *image.RGBA {
	r.BeginOffscreen(testWidth, testHeight)
	for _, view := range views {
		r.Draw(view)
	}
	return r.ReadPixels()
}

// seenAt returns the colour where a point of the world is drawn.
func seenAt(picture *image.RGBA, pose camera.Pose, p geom.Vec) color.RGBA {
	pixel, _ := pose.ToWindow(p, camera.Viewport{Width: testWidth, Height: testHeight})
	return picture.RGBAAt(int(pixel.X), int(pixel.Y))
}

func difference(a, b color.Color) int {
	p, q := color.RGBAModel.Convert(a).(color.RGBA), color.RGBAModel.Convert(b).(color.RGBA)
	return max(contrast(p.R, q.R), contrast(p.G, q.G), contrast(p.B, q.B))
}

func wantColor(t *testing.T, what string, got, want color.Color) {
	t.Helper()
	if difference(got, want) > 3 {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

// changed counts the pixels that differ visibly.
func changed(a, b *image.RGBA) (count int) {
	for y := range a.Rect.Dy() {
		for x := range a.Rect.Dx() {
			if difference(a.RGBAAt(x, y), b.RGBAAt(x, y)) > 12 {
				count++
			}
		}
	}
	return count
}

func wantSame(t *testing.T, what string, got, want *image.RGBA, tolerance int) {
	t.Helper()
	if count := changed(got, want); count > tolerance {
		t.Errorf("%s: %d pixels differ, want at most %d", what, count, tolerance)
	}
}

// square returns a model of side 2 that faces +Z, whose one primitive has been
// given to edit.
func square(edit func(*graphics.Primitive, *graphics.Material)) *scene.Model {
	a, b, c, d := geom.V(-1, -1, 0), geom.V(1, -1, 0), geom.V(1, 1, 0), geom.V(-1, 1, 0)
	model := scene.NewModel(scene.Shape{Triangles: []geom.Triangle{{A: a, B: b, C: c}, {A: a, B: c, C: d}}})
	p := levelScene(model).Instances()[0].StaticParts()[0].Mesh.Primitives[0]
	p.Material = &graphics.Material{Name: "Skin", BaseColor: [4]float32{1, 1, 1, 1}, Roughness: 1, Unlit: true}
	p.Normals = nil
	for range len(p.Positions) / 3 {
		p.Normals = append(p.Normals, 0, 0, 1)
	}
	edit(p, p.Material)
	return model
}

func plainSquare(rgba [4]float32) *scene.Model {
	return square(func(_ *graphics.Primitive, m *graphics.Material) { m.BaseColor = rgba })
}

func block(feet, size geom.Vec) scene.Shape {
	return scene.Shape{Triangles: geom.StandingBox(feet, size, 0).Triangles(), Color: [3]float32{0.5, 0.5, 0.5}}
}

func levelScene(models ...*scene.Model) *scene.Scene {
	world := &scene.Scene{}
	for _, model := range models {
		world.AddLevel(model)
	}
	world.Update(0)
	return world
}

func addActor(world *scene.Scene, name string, model *scene.Model, at geom.Vec) *scene.Instance {
	actor := world.AddActor(name, model)
	actor.Place(at, geom.Quat{})
	world.Update(0)
	return actor
}
