package fieldview

import (
	"image/color"

	"camon/geom"
)

// contourStep is the potential between two contour lines.
const contourStep = 0.1

// sample is the potential at a point of the slice.
type sample struct {
	at        geom.Vec
	potential float64
	inside    float64 // how far within the rim, as a share of the radius
}

// drawContours draws the lines of equal potential that cross one cell of the
// slice, whose corners are given in order round it.
func drawContours(shapes Shapes, cell [4]sample, c color.NRGBA) {
	for level := contourStep; level < 1-contourStep/2; level += contourStep {
		var entry geom.Vec
		entered := false
		for i, a := range cell {
			b := cell[(i+1)%len(cell)]
			if a.potential < level == (b.potential < level) {
				continue
			}
			crossing := a.at.Lerp(b.at, (level-a.potential)/(b.potential-a.potential))
			if entered {
				shapes.Line(entry, crossing, 1, c)
			}
			entry, entered = crossing, !entered
		}
	}
}
