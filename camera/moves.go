package camera

import (
	"camon/geom"
	"camon/internal/lensrange"
)

// Pan turns the view to the right, about the eye. Like [Pose.Yaw] it turns
// about the world's vertical, so a level horizon stays level.
func (p Pose) Pan(degrees float64) Pose { return p.turned(p.Eye, geom.Up(), -degrees) }

// Tilt turns the view upwards, about the eye.
func (p Pose) Tilt(degrees float64) Pose {
	right, _, _ := p.Axes()
	return p.turned(p.Eye, right, degrees)
}

// Yaw carries the eye to its right, round the point that it looks at.
func (p Pose) Yaw(degrees float64) Pose { return p.turned(p.Look, geom.Up(), degrees) }

// Pitch carries the eye upwards, round the point that it looks at.
func (p Pose) Pitch(degrees float64) Pose {
	right, _, _ := p.Axes()
	return p.turned(p.Look, right, -degrees)
}

// Roll leans the camera to its right, about the line of view.
func (p Pose) Roll(degrees float64) Pose {
	_, _, forward := p.Axes()
	return p.turned(p.Eye, forward, degrees)
}

// Dolly moves the camera by metres along its own axes, without turning it.
func (p Pose) Dolly(right, up, forward float64) Pose {
	r, u, f := p.Axes()
	return p.shifted(r.Mul(right).AddScaled(u, up).AddScaled(f, forward))
}

// Zoom narrows the field of view by degrees, within the limits of a [Lens].
// An orthographic picture is magnified by as much as that would magnify one in perspective.
func (p Pose) Zoom(degrees float64) Pose {
	before := p.Lens.FocalLength(FullFrame)
	if p.Lens.FOV = min(max(p.Lens.orDefault().FOV-degrees, lensrange.MinFOV), lensrange.MaxFOV); p.Lens.Orthographic() {
		p.Lens.Height *= before / p.Lens.FocalLength(FullFrame)
	}
	return p
}

func (p Pose) shifted(offset geom.Vec) Pose {
	p.Eye, p.Look = p.Eye.Add(offset), p.Look.Add(offset)
	return p
}

func (p Pose) turned(pivot, axis geom.Vec, degrees float64) Pose {
	_, up, _ := p.Axes()
	turn := geom.AxisAngle(axis, degrees*geom.Degree)
	p.Eye = pivot.Add(turn.Rotate(p.Eye.Sub(pivot)))
	p.Look = pivot.Add(turn.Rotate(p.Look.Sub(pivot)))
	p.Up = turn.Rotate(up)
	return p
}
