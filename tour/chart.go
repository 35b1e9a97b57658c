package tour

import (
	"image"

	"camon/geom"
	"camon/tour/internal/plot"
)

// Chart is a picture of a floor plan from above, with +X to the right and +Z down.
// Floor that can be reached is light, and lighter or darker with its height.
type Chart struct {
	Image *image.RGBA
	sheet *plot.Sheet
}

// Chart draws the floor that can be reached from a point, in a picture whose
// longer side has size pixels, from 64 to 8192. Where storeys lie over one
// another, it shows the one nearest to the point's height.
func (p *Plan) Chart(from geom.Vec, size int) *Chart {
	sheet := plot.NewSheet(p.grid, p.spot(from), geom.EmptyBounds(), size)
	return &Chart{sheet.Image, sheet}
}

// Plot draws the plan round the tour, as [Plan.Chart] does, with the skeleton of
// the free floor, the route, the camera's path and the stops in their order.
func (t *Tour) Plot(size int) *Chart {
	eyes, window := t.CameraPath(), geom.EmptyBounds()
	for _, p := range eyes {
		window = window.With(p)
	}
	sheet := plot.NewSheet(t.plan.grid, t.plan.spot(t.route[0]), window, size)
	sheet.DrawTour(t.route, eyes, t.places())
	return &Chart{sheet.Image, sheet}
}

// Pixel returns where a point is drawn, from the picture's top left corner.
func (c *Chart) Pixel(p geom.Vec) (x, y float64) { return c.sheet.Pixel(p) }

// Place returns the standing place that is drawn nearest to a pixel. It can always be reached.
func (c *Chart) Place(x, y float64) geom.Vec { return c.sheet.Place(x, y) }
