package camera

import (
	"math"

	"camon/geom"
	"camon/internal/calc"
)

// overlook says how wide a pillar each subject may pass behind, in a picture that lies along a unit vector.
// To come in past one would crop a group by about its own spread, so the wider that is, the more is let be.
// A group that stands still would stay hidden, and overlooks nothing.
func (c *cast) overlook(across, platform geom.Vec) {
	const (
		ofSpread = 0.5
		moving   = 0.3 // m/s
		widest   = 4.0 // times the subject's breadth; what is wider is a wall, and would hide it for too long
	)
	span, speed := geom.Interval{Min: math.Inf(1), Max: math.Inf(-1)}, 0.0
	for i := range c.targets {
		if t := &c.targets[i]; t.Watched {
			span, speed = span.Union(geom.Around(across.Dot(t.Box.Center), 0)), max(speed, t.Velocity.Dist(platform))
		}
	}
	for i := range c.targets {
		t := &c.targets[i]
		t.Overlooked = min(ofSpread*max(span.Width(), 0), widest*t.Breadth()) * calc.Ramp(speed, 0, moving)
	}
}
