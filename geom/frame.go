package geom

import "math"

// Frame is a camera, ready to measure boxes. Its turns are pairs of
// angles: to the right (index 0) and upwards (index 1).
type Frame struct {
	Eye, Right, Up, Forward Vec
	Zenith                  Vec     // unit; the horizon is kept level to it
	Roll                    float64 // its lean to the right from that horizon
	Projection
}

// NewFrame returns the frame that looks along a yaw and a pitch, level to +Y.
func NewFrame(eye Vec, yaw, pitch float64, tan [2]float64) Frame {
	level := Heading(yaw)
	sin, cos := math.Sincos(pitch)
	return Frame{
		Eye: eye, Projection: Projection{Tan: tan}, Zenith: Up(),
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

// ToEye returns the way from a point back along its line of sight: to the eye, or as far against the view if the lines are parallel.
func (f *Frame) ToEye(point Vec) Vec {
	way := f.Eye.Sub(point)
	if f.Parallel() {
		return f.Forward.Mul(-way.Len())
	}
	return way
}

// Outline measures a box. In perspective, corners beside or behind the eye count as far
// off to their side, so that the result stays finite and continuous.
func (f *Frame) Outline(box Box) Outline {
	x, y, z := box.Rotation.Axes()
	return f.outline(f.Local(box.Center.Sub(f.Eye)), f.Local(x).Mul(box.Half.X), f.Local(y).Mul(box.Half.Y), f.Local(z).Mul(box.Half.Z), box.Half.Len())
}
