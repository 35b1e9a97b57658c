package drawing_test

import (
	"image/color"
	"runtime"
	"testing"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"

	"camon/camera"
	"camon/geom"
	"camon/render"
	"camon/scene"
)

// openWindow makes a hidden window's context current for the rest of a test.
func openWindow(t *testing.T) *glfw.Window {
	if runtime.GOOS == "darwin" {
		t.Skip("macOS opens windows only on the main thread")
	}
	runtime.LockOSThread()
	t.Cleanup(runtime.UnlockOSThread)
	window, err := createWindow()
	if window == nil {
		t.Skipf("needs a display with OpenGL 3.3, as make test gives it: %v", err)
	}
	t.Cleanup(glfw.Terminate)
	window.MakeContextCurrent()
	return window
}

func createWindow() (window *glfw.Window, failure any) {
	defer func() { // with no display, GLFW's Init succeeds and the next call panics
		if r := recover(); r != nil {
			failure = r
		}
	}()
	if err := glfw.Init(); err != nil {
		return nil, err
	}
	glfw.WindowHint(glfw.Visible, glfw.False)
	glfw.WindowHint(glfw.ContextVersionMajor, 3)
	glfw.WindowHint(glfw.ContextVersionMinor, 3)
	glfw.WindowHint(glfw.OpenGLProfile, glfw.OpenGLCoreProfile)
	return glfw.CreateWindow(320, 180, "", nil, nil)
}

func TestRenderGuide(t *testing.T) {
	window, world := openWindow(t), new(scene.Scene)
	crate := geom.StandingBox(geom.Vec{}, geom.V(1, 1, 1), 0)
	world.AddLevel(scene.NewModel(scene.Shape{Triangles: crate.Triangles()}))
	pose := camera.Pose{Eye: geom.V(0, 0.5, 3), Look: crate.Center}

	renderer, err := render.New(render.Auto)
	if err != nil {
		t.Fatal(err)
	}
	defer renderer.Close()
	var canvas render.Canvas

	for preload := render.NewPreload(world); !renderer.Upload(preload, 4*time.Millisecond); {
		window.SwapBuffers()
	}
	renderer.Begin(window.GetFramebufferSize())
	renderer.Draw(render.View{Scene: world, Pose: pose})
	canvas.Reset(1)
	canvas.Text(16, 16, 14, "chase", color.NRGBA{255, 255, 255, 255})
	renderer.DrawCanvas(&canvas)
	window.SwapBuffers()

	middle := func(world *scene.Scene) color.RGBA {
		renderer.BeginOffscreen(320, 180)
		renderer.Draw(render.View{Scene: world, Pose: pose})
		return renderer.ReadPixels().RGBAAt(160, 90)
	}
	if middle(world) == middle(new(scene.Scene)) {
		t.Error("the crate is not drawn")
	}
	Example_renderRendererDraw()
	if err := renderer.Err(); err != nil {
		t.Error(err)
	}
}

// The names that drawing.md shows, checked by compiling.
var _ = func(hero *scene.Instance) (render.View, []render.Quality) {
	return render.View{
		Exposure: 1, Fades: []render.Fade{{Instance: hero, Opacity: 0.5}}, Hide: []*scene.Instance{hero},
		Paints: []render.Paint{{Instance: hero, Material: "Eyes", Color: [3]float32{1, 0, 0}}}, Cutaway: true, Ceiling: 2,
	}, []render.Quality{render.Auto, render.Low, render.High}
}
