package operator

import (
	"math"

	"camon/geom"
)

// Frame is a camera with a level horizon, ready to measure boxes.
type Frame struct {
	Eye, Right, Up, Forward geom.Vec
	Tan                     [2]float64 // of half the field of view, across and upwards
}

// NewFrame returns the frame at a yaw and a pitch.
func NewFrame(eye geom.Vec, yaw, pitch float64, tan [2]float64) Frame {
	level := geom.Heading(yaw)
	sin, cos := math.Sincos(pitch)
	return Frame{
		Eye: eye, Tan: tan,
		Right:   geom.V(-level.Z, 0, level.X),
		Up:      level.Mul(-sin).Add(geom.Vec{Y: cos}),
		Forward: level.Mul(cos).Add(geom.Vec{Y: sin}),
	}
}

// Toward returns the frame moved to an eye and turned to a direction. Straight
// up or down, where the horizon says nothing, it keeps its right.
func (f Frame) Toward(eye, direction geom.Vec) Frame {
	const vertical = 1e-6 // sine of the angle from the pole
	f.Eye = eye
	if direction == (geom.Vec{}) {
		return f
	}
	f.Forward = direction.Unit()
	if level := f.Forward.Flat().Len(); level > vertical {
		f.Right = geom.V(-f.Forward.Z/level, 0, f.Forward.X/level)
	}
	f.Up = f.Right.Cross(f.Forward)
	return f
}

// Turned returns the direction that lies at two angles from the frame's own.
func (f *Frame) Turned(angles [2]float64) geom.Vec {
	sinRight, cosRight := math.Sincos(angles[0])
	sinUp, cosUp := math.Sincos(angles[1])
	return f.Forward.Mul(cosUp).AddScaled(f.Up, sinUp).Mul(cosRight).AddScaled(f.Right, sinRight)
}

// Turnable returns how far the frame can be turned aside, from 1 down to 0 near
// the pole, where keeping the horizon level would spin it.
func (f *Frame) Turnable() float64 {
	const steep, steeper = 0.4, 0.2 // cosines of the pitch
	return Ramp(math.Abs(f.Up.Y), steeper, steep)
}

// AnglesTo undoes [Frame.Turned].
func (f *Frame) AnglesTo(direction geom.Vec) [2]float64 {
	up, forward := direction.Dot(f.Up), direction.Dot(f.Forward)
	return [2]float64{math.Atan2(direction.Dot(f.Right), math.Sqrt(up*up+forward*forward)), math.Atan2(up, forward)}
}

// Outline is the screen rectangle round a box, as tangents of the angles from
// the line of view, and the depth of the box's nearest corner.
type Outline struct {
	Span  [2]Interval
	Depth float64
}

// Outline measures a box. Corners beside or behind the eye count as far off to
// their side, so that the result stays finite and continuous.
func (f *Frame) Outline(box geom.Box) Outline {
	const shallowest = 0.02 // the least depth, as a share of the box's radius
	x, y, z := box.Rotation.Axes()
	center := f.local(box.Center.Sub(f.Eye))
	x, y, z = f.local(x).Mul(box.Half.X), f.local(y).Mul(box.Half.Y), f.local(z).Mul(box.Half.Z)
	least := shallowest * box.Half.Len()
	left, right, bottom, top := math.Inf(1), math.Inf(-1), math.Inf(1), math.Inf(-1)
	for _, edge := range [...]geom.Vec{x.Add(y), x.Sub(y), y.Sub(x), x.Add(y).Mul(-1)} {
		middle := center.Add(edge)
		for _, corner := range [...]geom.Vec{middle.Add(z), middle.Sub(z)} {
			scale := 1 / max(corner.Z, least)
			left, right = min(left, corner.X*scale), max(right, corner.X*scale)
			bottom, top = min(bottom, corner.Y*scale), max(top, corner.Y*scale)
		}
	}
	return Outline{[2]Interval{{left, right}, {bottom, top}}, center.Z - math.Abs(x.Z) - math.Abs(y.Z) - math.Abs(z.Z)}
}

func (f *Frame) local(v geom.Vec) geom.Vec {
	return geom.V(v.Dot(f.Right), v.Dot(f.Up), v.Dot(f.Forward))
}

// Size returns an outline's projection size.
func (f *Frame) Size(o Outline) float64 {
	return max(o.Span[0].Width()/f.Tan[0], o.Span[1].Width()/f.Tan[1]) / 2
}

// InFrame returns the share of an outline that is inside the frame.
func (f *Frame) InFrame(o Outline) float64 {
	share := 1.0
	for axis, span := range o.Span {
		edges := Around(0, f.Tan[axis])
		share *= (edges.Clamp(span.Max) - edges.Clamp(span.Min)) / span.Width()
	}
	return Clamp(share, 0, 1)
}

// Keeping returns the turns along an axis that keep a span of tangents in the
// frame, less a margin. Its ends cross if the span is too wide.
func (f *Frame) Keeping(axis int, span Interval, margin float64) Interval {
	half := math.Atan((1 - margin) * f.Tan[axis])
	return Interval{math.Atan(span.Max) - half, math.Atan(span.Min) + half}
}
