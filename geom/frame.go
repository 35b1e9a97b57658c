package geom

import "math"

// Frame is a pinhole camera, ready to measure boxes. Its turns are pairs of
// angles: to the right (index 0) and upwards (index 1).
type Frame struct {
	Eye, Right, Up, Forward Vec
	Zenith                  Vec        // unit; the horizon is kept level to it
	Roll                    float64    // its lean to the right from that horizon
	Tan                     [2]float64 // of half the field of view, across and upwards
	Shift                   [2]float64 // of the picture from the line of view, as shares of its width and height
}

// NewFrame returns the frame that looks along a yaw and a pitch, level to +Y.
func NewFrame(eye Vec, yaw, pitch float64, tan [2]float64) Frame {
	level := Heading(yaw)
	sin, cos := math.Sincos(pitch)
	return Frame{
		Eye: eye, Tan: tan, Zenith: Up(),
		Right:   V(-level.Z, 0, level.X),
		Up:      level.Mul(-sin).Add(Vec{Y: cos}),
		Forward: level.Mul(cos).Add(Vec{Y: sin}),
	}
}

// Toward returns the frame moved to an eye and turned to a direction. Straight
// up or down, where the horizon says nothing, it keeps its right.
func (f Frame) Toward(eye, direction Vec) Frame {
	const vertical = 1e-6 // sine of the angle from the pole
	f.Eye = eye
	if direction == (Vec{}) {
		return f
	}
	f.Forward = direction.Unit()
	right := f.Forward.Cross(f.Zenith)
	roll := 0.0
	if level := right.Len(); level > vertical {
		f.Right, roll, f.Roll = right.Mul(1/level), f.Roll, 0
	}
	f.Up = f.Right.Cross(f.Forward)
	f.Lean(roll)
	return f
}

// Lean rolls the frame to its right by an angle.
func (f *Frame) Lean(angle float64) {
	if angle != 0 {
		sin, cos := math.Sincos(angle)
		f.Right, f.Up, f.Roll = f.Right.Mul(cos).AddScaled(f.Up, -sin), f.Up.Mul(cos).AddScaled(f.Right, sin), f.Roll+angle
	}
}

// Tangent returns the tangent of the angle from the line of view to a place along
// an axis of the picture: −1 is its left or bottom edge, and 1 its right or top.
func (f *Frame) Tangent(axis int, place float64) float64 {
	return (place + 2*f.Shift[axis]) * f.Tan[axis]
}

// Turned returns the direction that lies at some turns from the frame's own.
func (f *Frame) Turned(turns [2]float64) Vec {
	if turns == [2]float64{} {
		return f.Forward
	}
	sinRight, cosRight := math.Sincos(turns[0])
	sinUp, cosUp := math.Sincos(turns[1])
	return f.Forward.Mul(cosUp).AddScaled(f.Up, sinUp).Mul(cosRight).AddScaled(f.Right, sinRight)
}

// TurnsTo undoes [Frame.Turned].
func (f *Frame) TurnsTo(direction Vec) [2]float64 {
	up, forward := direction.Dot(f.Up), direction.Dot(f.Forward)
	return [2]float64{math.Atan2(direction.Dot(f.Right), math.Sqrt(up*up+forward*forward)), math.Atan2(up, forward)}
}

// Turnable returns how far the frame can be turned aside, from 1 down to 0 near
// the pole, where keeping the horizon level would spin it.
func (f *Frame) Turnable() float64 {
	const steep, steeper = 0.4, 0.2 // cosines of the pitch
	return Interval{0, 1}.Clamp((f.Forward.Cross(f.Zenith).Len() - steeper) / (steep - steeper))
}

// Local returns a vector along the frame's right, up and forward.
func (f *Frame) Local(v Vec) Vec { return V(v.Dot(f.Right), v.Dot(f.Up), v.Dot(f.Forward)) }

// Outline is the screen rectangle round a box, as tangents of the angles from
// the line of view, and the depth of the box's nearest corner.
type Outline struct {
	Span  [2]Interval
	Depth float64
}

// Outline measures a box. Corners beside or behind the eye count as far off to
// their side, so that the result stays finite and continuous.
func (f *Frame) Outline(box Box) Outline {
	const shallowest = 0.02 // the least depth, as a share of the box's radius
	x, y, z := box.Rotation.Axes()
	center := f.Local(box.Center.Sub(f.Eye))
	x, y, z = f.Local(x).Mul(box.Half.X), f.Local(y).Mul(box.Half.Y), f.Local(z).Mul(box.Half.Z)
	least := shallowest * box.Half.Len()
	across, up := Interval{math.Inf(1), math.Inf(-1)}, Interval{math.Inf(1), math.Inf(-1)}
	for _, edge := range [...]Vec{x.Add(y), x.Sub(y), y.Sub(x), x.Add(y).Mul(-1)} {
		middle := center.Add(edge)
		for _, corner := range [...]Vec{middle.Add(z), middle.Sub(z)} {
			if corner.Z < least {
				corner.Z = least
			}
			scale := 1 / corner.Z
			across.take(corner.X * scale)
			up.take(corner.Y * scale)
		}
	}
	return Outline{[2]Interval{across, up}, center.Z - math.Abs(x.Z) - math.Abs(y.Z) - math.Abs(z.Z)}
}

// take widens the interval to hold x. It is quicker than min and max, which mind NaN.
func (i *Interval) take(x float64) {
	if x < i.Min {
		i.Min = x
	}
	if x > i.Max {
		i.Max = x
	}
}

// Size returns an outline's projection size: the larger of its width ÷ the
// frame's and its height ÷ the frame's.
func (f *Frame) Size(o Outline) float64 {
	return max(o.Span[0].Width()/f.Tan[0], o.Span[1].Width()/f.Tan[1]) / 2
}

// InFrame returns the share of an outline that is inside the frame.
func (f *Frame) InFrame(o Outline) float64 {
	share := 1.0
	for axis, span := range o.Span {
		edges := Around(f.Tangent(axis, 0), f.Tan[axis])
		share *= (edges.Clamp(span.Max) - edges.Clamp(span.Min)) / span.Width()
	}
	return Interval{0, 1}.Clamp(share)
}

// Keeping returns the turns along an axis that keep a span of tangents in the
// frame, less a margin. Its ends cross if the span is too wide.
func (f *Frame) Keeping(axis int, span Interval, margin float64) Interval {
	between := func(a, b float64) float64 { return math.Atan2(a-b, 1+a*b) }
	return Interval{between(span.Max, f.Tangent(axis, 1-margin)), between(span.Min, f.Tangent(axis, margin-1))}
}
