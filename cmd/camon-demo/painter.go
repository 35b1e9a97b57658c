package main

import (
	"image"
	"math"

	"camon/camera"
	"camon/cmd/camon-demo/internal/fieldview"
	"camon/cmd/camon-demo/internal/hud"
	"camon/geom"
	"camon/render"
)

// hiddenShapes is how strongly the field view's shapes show through walls.
const hiddenShapes = 0.3

// painter draws a moment: the scene, the field view if it is on, and the overlay.
type painter struct {
	*render.Renderer
	exposure float64 // stops
	overlay  hud.Overlay
	observer fieldview.View
	aerial   aerial
	canvas   render.Canvas
	shapes   render.Shapes
}

// sheet is the frame being drawn.
type sheet struct {
	pixels    image.Point
	scale     float64 // pixels in one of the overlay's points
	offscreen bool
}

func (s sheet) aspect() float64 { return float64(s.pixels.X) / float64(s.pixels.Y) }

func (s sheet) points() hud.Point {
	return hud.Point{X: float64(s.pixels.X) / s.scale, Y: float64(s.pixels.Y) / s.scale}
}

func (s sheet) rectangle(r hud.Rect) image.Rectangle {
	pixel := func(points float64) int { return int(math.Round(points * s.scale)) }
	return image.Rect(pixel(r.X), pixel(r.Y), pixel(r.X+r.W), pixel(r.Y+r.H))
}

// paint draws a moment that comes dt seconds after the last.
func (p *painter) paint(on sheet, m moment, dt float64, pointer hud.Pointer) hud.Requests {
	if m.overlay.Map.Picture != nil {
		m.overlay.Map.Picture = p.aerial.of(p.Renderer, m.view.Scene, m.overlay.Map)
	}
	m.view.Exposure = p.exposure
	if on.offscreen {
		p.BeginOffscreen(on.pixels.X, on.pixels.Y)
	} else {
		p.Begin(on.pixels.X, on.pixels.Y)
	}
	if m.gauge != nil {
		m.overlay.Readings, m.overlay.Guides = m.gauge.Readings(), m.gauge.Guides()
	}
	if p.overlay.Show.Field {
		m.overlay.Field = p.paintFromOutside(on, m, dt)
		m.view.Viewport = on.rectangle(hud.Inset(on.points()))
	} else {
		p.observer = fieldview.View{}
	}
	p.Draw(m.view)

	p.canvas.Reset(on.scale)
	requests := p.overlay.Draw(&p.canvas, on.points(), &m.overlay, pointer)
	p.DrawCanvas(&p.canvas)
	return requests
}

func (p *painter) paintFromOutside(on sheet, m moment, dt float64) hud.Field {
	observed := fieldview.Observed{Pose: m.view.Pose, Aspect: on.aspect(), Status: m.overlay.Camera, Field: m.field}
	if body, ok := m.world.Subject(m.filmed); ok && m.gauge == nil {
		observed.Subjects = []geom.Box{body.Box}
	}
	for _, guide := range m.overlay.Guides {
		observed.Subjects = append(observed.Subjects, guide.Box)
	}
	p.observer.Follow(dt, observed)
	p.shapes.Reset(on.scale)
	p.shapes.Through = hiddenShapes
	p.observer.Draw(&p.shapes)

	outside := m.view
	outside.Pose, outside.Shapes, outside.Hide, outside.Fades = p.observer.Pose(), &p.shapes, nil, nil
	outside.Peephole = render.Peephole{}
	outside.Cutaway, outside.Ceiling = true, p.observer.Ceiling()
	for _, actor := range m.view.Hide {
		actor.SetHidden(false)
		defer actor.SetHidden(true)
	}
	p.Draw(outside)

	field := hud.Field{Aim: p.observer.Aim()}
	size := on.points()
	if at, ok := outside.Pose.ToWindow(observed.Pose.Eye, camera.Viewport{Width: size.X, Height: size.Y}); ok {
		field.Eye = hud.Point{X: at.X, Y: at.Y}
	}
	return field
}
