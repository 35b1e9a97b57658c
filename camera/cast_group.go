package camera

import (
	"math"

	"camon/geom"
)

// overlook says how wide a pillar each subject may pass behind, in a picture that lies along a unit vector.
// To come in past one would crop a group by about its own spread, so the wider that is, the more is let be.
func (c *cast) overlook(across geom.Vec) {
	const (
		ofSpread = 0.5
		widest   = 4.0 // times the subject's breadth; what is wider is a wall, and would hide it for too long
	)
	span := geom.Interval{Min: math.Inf(1), Max: math.Inf(-1)}
	for i := range c.targets {
		if t := &c.targets[i]; t.Watched {
			span = span.Union(geom.Around(across.Dot(t.Box.Center), 0))
		}
	}
	for i := range c.targets {
		t := &c.targets[i]
		t.Overlooked = min(ofSpread*max(span.Width(), 0), widest*t.Breadth())
	}
}
