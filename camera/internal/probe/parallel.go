package probe

import "camon/geom"

// Parallel makes lines of sight those of an orthographic lens. The zero value leaves them meeting in the eye.
type Parallel struct {
	On      bool
	Through geom.Vec // a point that the line of view passes through, from wherever the eye is
}

// Source returns where the line of sight to a point starts: at an eye, or abreast of it.
func (p *Parallel) Source(eye, point geom.Vec) geom.Vec {
	if !p.On {
		return eye
	}
	back := eye.Sub(p.Through).Unit()
	return point.AddScaled(back, max(eye.Sub(point).Dot(back), 0))
}
