package render

import (
	"math"

	"camon/geom"
)

// sun is the one light that casts shadows.
type sun struct {
	toward geom.Vec // of unit length
	color  geom.Vec // linear: how bright it makes a white surface that faces it
}

// usualSun stands in the south-east, 38° high.
func usualSun() sun { return sun{geom.V(0.66, 0.62, 0.42).Unit(), geom.V(1.40, 1.21, 0.84)} }

// axes returns the shadow map's right and up, and the way that light travels.
func (s sun) axes() (right, up, forward geom.Vec) {
	const overhead = 0.999
	forward, above := s.toward.Mul(-1), geom.Up()
	if math.Abs(forward.Y) > overhead {
		above = geom.Vec{Z: 1}
	}
	right = forward.Cross(above).Unit()
	return right, right.Cross(forward), forward
}

// fall returns how far, and which way, a caster's shadow can reach within the world.
func (s sun) fall(caster, world geom.Bounds) geom.Vec {
	reach := world.Size().Len()
	if s.toward.Y > 0 {
		reach = min(reach, (caster.Max.Y-world.Min.Y)/s.toward.Y)
	}
	return s.toward.Mul(-reach)
}
