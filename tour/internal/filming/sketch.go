package filming

import (
	"context"
	"math"

	"camon/geom"
	"camon/internal/calc"
)

// Sketch trails the guide on a plain arm, at the cost of one raycast a slice. It is not to be
// played, but sees much the same floor as a planned camera, and so serves for trying out stops.
func Sketch(ctx context.Context, obstacles geom.Obstacles, moments []Moment, brief Brief, _ func(float64)) (*Track, error) {
	const lag = 0.8 // s
	t := &Track{moments: moments, views: make([]View, len(moments)), rooms: make([]float64, len(moments))}
	bearing := moments[0].Yaw + math.Pi
	for i, m := range moments {
		bearing += geom.WrapAngle(m.Yaw+math.Pi-bearing) * (1 - calc.Exp(-Slice/lag))
		v := View{Bearing: bearing, Pitch: usualPitch, Distance: brief.Distance}
		if hit, ok := obstacles.Cast(m.Anchor, m.Anchor.Add(v.Offset()), geom.Filter{}); ok {
			v.Distance = max(hit.Distance-lensRoom, lensRoom)
		}
		t.views[i], t.rooms[i] = v, lensRoom
	}
	return t, ctx.Err()
}
