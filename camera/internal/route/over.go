package route

import (
	"math"

	"camon/camera/internal/probe"
	"camon/geom"
	"camon/internal/calc"
)

// Over returns the pitch to head for on the way round a pair. The vantage is off the line
// through them, but the way there may cross it, and then rises to see one over the other's head.
func Over(a, b *probe.Target, pivot geom.Vec, eye, goal geom.Orbit) float64 {
	const (
		aside, inLine   = 45 * geom.Degree, 20 * geom.Degree // of the eye from that line
		there, underWay = 5 * geom.Degree, 15 * geom.Degree  // of the eye from its goal
		steepest        = 40 * geom.Degree
		overHead        = 1.2 // of the way from the nearer one's middle to its top
	)
	near, far := a, b
	line := near.Box.Center.Sub(far.Box.Center)
	if line.Dot(geom.Heading(eye.Yaw)) < 0 {
		near, far, line = b, a, line.Mul(-1)
	}
	apart := line.Flat().Len()
	if apart == 0 {
		return goal.Pitch
	}
	off, way := geom.WrapAngle(line.Yaw()-eye.Yaw), geom.WrapAngle(goal.Yaw-eye.Yaw)
	share := calc.Ramp(math.Abs(off), aside, inLine) * calc.Ramp(math.Abs(way), there, underWay)
	level := eye.Distance * math.Cos(eye.Pitch)
	slope := (line.Y + overHead*near.Box.Half.Y) / apart
	height := far.Box.Center.Y + slope*(level+far.Box.Center.Sub(pivot).Flat().Len()) - pivot.Y
	return goal.Pitch + share*max(min(math.Atan2(height, level), steepest)-goal.Pitch, 0)
}
