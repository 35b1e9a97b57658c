// Package render draws a [scene.Scene], debug shapes and a 2D overlay with
// OpenGL 3.3 core. It is the only library package that needs cgo. The caller
// owns the window, and makes its context current on a locked thread:
//
//	renderer, err := render.New(render.Auto)
//	…
//	defer renderer.Close()
//	var canvas render.Canvas
//
//	// Each frame:
//	renderer.Begin(window.GetFramebufferSize())
//	renderer.Draw(render.View{Scene: world, Pose: pose})
//	canvas.Reset(1)
//	canvas.Text(16, 16, 14, "chase", color.NRGBA{255, 255, 255, 255})
//	renderer.DrawCanvas(&canvas)
//	window.SwapBuffers()
//
// A scene stands in daylight: a sun with shadows, a sky, and haze. Materials
// follow glTF's metallic-roughness model, with its maps. A level's own
// directional light takes the sun's place, and its other lights cast no shadows.
// Rooms are lit by their openings. Translucent meshes are sorted as wholes.
//
// What stands still is merged into chunks or instanced, culled through a tree,
// and drawn into the shadow map only when the camera has moved some way. So a
// frame costs what is in view and what moves, however large the level. The GPU
// sees positions relative to the eye, and is as exact far from the origin as
// near it.
//
// [Low] quality keeps plain scenery matte and lights it at its vertices, and
// takes one tap of a smaller shadow map. On a software renderer it also smooths
// edges with a filter, in place of multisampling.
package render
