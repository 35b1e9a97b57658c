package drawing_test

import (
	"fmt"
	"image"
	"image/color"
	"log"

	"camon/camera"
	"camon/geom"
	"camon/render"
	"camon/scene"
)

// A label on a panel that fits it. Text measures the same at any scale.
func Example_renderCanvas() {
	const label, size, padding = "angle −30°", 14, 8
	var canvas render.Canvas
	canvas.Reset(2)
	width := canvas.TextWidth(size, label) + 2*padding
	canvas.Panel(0, 0, width, 1.2*size+2*padding, padding, color.NRGBA{A: 160})
	canvas.Text(padding, padding, size, label, color.NRGBA{R: 255, G: 255, B: 255, A: 255})
	fmt.Println("room for ten letters:", width > 60 && width < 120)
	// Output: room for ten letters: true
}

// A view from outside that marks a camera, with that camera's own picture
// inset. An OpenGL context must be current.
func Example_renderRendererDraw() {
	renderer, err := render.New(render.Auto)
	if err != nil {
		log.Fatal(err)
	}
	defer renderer.Close()

	crate := geom.StandingBox(geom.Vec{}, geom.V(1, 1, 1), 0)
	var world scene.Scene
	world.AddLevel(scene.NewModel(scene.Shape{Triangles: crate.Triangles()}))
	pose := camera.Pose{Eye: geom.V(0, 1, 3), Look: crate.Center}
	shapes := render.Shapes{Through: 0.3}
	shapes.Arrow(pose.Eye, pose.Look, 2, color.NRGBA{R: 255, A: 255})

	renderer.BeginOffscreen(1280, 720)
	renderer.Draw(render.View{Scene: &world, Pose: camera.Pose{Eye: geom.V(6, 4, 6)}, Shapes: &shapes})
	renderer.Draw(render.View{Scene: &world, Pose: pose, Viewport: image.Rect(940, 520, 1260, 700)})
	fmt.Println(renderer.ReadPixels().Bounds())
}
