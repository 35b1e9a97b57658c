package score

import (
	"cmp"
	"math"

	"camon/camera"
	"camon/geom"
)

// view is a pose, ready to project.
type view struct {
	eye, right, up, forward geom.Vec
	rotation                geom.Quat
	halfWidth, halfHeight   float64 // of the picture, one metre from the eye
	parallel                bool    // the picture is as large at any depth
	near                    float64
	shift                   [2]float64 // of the picture's middle, in half widths and half heights
}

func newView(pose camera.Pose, aspect float64) view {
	v := view{eye: pose.Eye, rotation: pose.Rotation(), near: cmp.Or(pose.Lens.Near, camera.DefaultNear)}
	v.right, v.up, v.forward = pose.Axes()
	v.halfHeight, v.parallel = pose.Lens.HeightAt(1)/2, pose.Lens.Orthographic()
	v.halfWidth = v.halfHeight * aspect
	v.shift = [2]float64{2 * pose.Lens.Shift[0], 2 * pose.Lens.Shift[1]}
	return v
}

// project returns a point's place in a frame that spans −1 to 1, and its depth as Z.
func (v view) project(p geom.Vec) geom.Vec {
	offset := p.Sub(v.eye)
	depth := offset.Dot(v.forward)
	scale := depth
	if v.parallel {
		scale = 1
	}
	return geom.V(offset.Dot(v.right)/scale/v.halfWidth-v.shift[0], offset.Dot(v.up)/scale/v.halfHeight-v.shift[1], depth)
}

// source returns where the line of sight to a point starts.
func (v view) source(p geom.Vec) geom.Vec {
	if v.parallel {
		return p.AddScaled(v.forward, -p.Sub(v.eye).Dot(v.forward))
	}
	return v.eye
}

func (v view) shows(p geom.Vec) bool {
	at := v.project(p)
	return at.Z >= v.near && math.Abs(at.X) <= 1 && math.Abs(at.Y) <= 1
}

// rectangle returns the bounds of a box's projected corners.
func (v view) rectangle(box geom.Box) geom.Bounds {
	screen := geom.EmptyBounds()
	for _, corner := range box.Corners() {
		screen = screen.With(v.project(corner))
	}
	return screen
}

// frame returns a box's projection size, and the share of its screen rectangle
// that is in the frame. A box that crosses the near plane is infinitely large.
func (v view) frame(box geom.Box) (size, inFrame float64) {
	screen := v.rectangle(box)
	if !(screen.Min.Z >= v.near) {
		return math.Inf(1), 0
	}
	whole, edge := screen.Size(), geom.V(1, 1, 0)
	shown := screen.Max.Min(edge).Sub(screen.Min.Max(edge.Mul(-1))).Max(geom.Vec{})
	return max(whole.X, whole.Y) / 2, shown.X * shown.Y / (whole.X * whole.Y)
}

// nearRectangle returns its corners, in order round it. Of an orthographic
// one, only the point before the eye is to be kept out of things.
func (v view) nearRectangle() [4]geom.Vec {
	if v.parallel {
		point := v.eye.AddScaled(v.forward, v.near)
		return [4]geom.Vec{point, point, point, point}
	}
	across, along := v.right.Mul(v.near*v.halfWidth), v.up.Mul(v.near*v.halfHeight)
	middle := v.eye.AddScaled(v.forward, v.near).AddScaled(across, v.shift[0]).AddScaled(along, v.shift[1])
	top, bottom := middle.Add(along), middle.Sub(along)
	return [4]geom.Vec{top.Sub(across), top.Add(across), bottom.Add(across), bottom.Sub(across)}
}

// turnFrom returns the axis of the turn from an earlier view, times its degrees.
func (v view) turnFrom(earlier view) geom.Vec {
	turn := v.rotation.Mul(earlier.rotation.Inverse())
	axis := geom.V(turn.X, turn.Y, turn.Z)
	return axis.Unit().Mul(2 * math.Atan(axis.Len()/turn.W) / geom.Degree)
}
