package render

import (
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"camon/camera"
	"camon/geom"
)

// viewpoint is a camera, or the sun, ready to draw from. The GPU is given
// positions relative to it, so that single precision is enough anywhere.
type viewpoint struct {
	position           geom.Vec
	right, up, forward geom.Vec
	toClip             mgl64.Mat4 // from positions relative to the viewpoint
	volume             volume     // what it sees

	// For a camera only, and zero for the sun.
	size      image.Point // pixels
	halfTan   point       // half the picture's width and height, a metre ahead
	shift     point       // of the picture's middle from the axis, a metre ahead
	near, far float64     // metres
	focus     float64     // metres to what it looks at
}

// lookFrom returns a pose's viewpoint. All that is to be drawn lies within content.
func lookFrom(pose camera.Pose, size image.Point, content geom.Bounds) viewpoint {
	// With 24 bits, depth has no use for a far plane nearer than this many near distances.
	const depthRange = 1e7
	v := viewpoint{position: pose.Eye, size: size, focus: pose.Look.Dist(pose.Eye)}
	v.right, v.up, v.forward = pose.Axes()
	lens := pose.Lens.Frustum(float64(size.X)/float64(size.Y), 0)
	low, high := point{lens.Left, lens.Bottom}.mul(1/lens.Near), point{lens.Right, lens.Top}.mul(1/lens.Near)
	v.halfTan, v.shift = high.sub(low).mul(0.5), high.add(low).mul(0.5)
	v.near = lens.Near
	if !content.Empty() {
		// From far outside, a later near plane hides nothing and sharpens depth.
		const share = 0.05
		v.near = max(v.near, share*distanceTo(content, pose.Eye))
	}
	v.far = v.near * depthRange
	v.project(mgl64.Frustum(low.x*v.near, high.x*v.near, low.y*v.near, high.y*v.near, v.near, v.far))
	for _, sign := range [2]float64{-1, 1} {
		v.volume.add(v.forward.Mul(v.halfTan.x-sign*v.shift.x).AddScaled(v.right, sign), v.position)
		v.volume.add(v.forward.Mul(v.halfTan.y-sign*v.shift.y).AddScaled(v.up, sign), v.position)
	}
	v.volume.add(v.forward, v.position)
	return v
}

// lookFromSun returns the viewpoint whose clip space is a cube round center.
// It also sees all that lies between the cube and the sun.
func lookFromSun(from sun, center geom.Vec, half float64) viewpoint {
	v := viewpoint{position: center}
	v.right, v.up, v.forward = from.axes()
	v.project(mgl64.Ortho(-half, half, -half, half, -half, half))
	for _, outward := range [...]geom.Vec{v.right, v.right.Mul(-1), v.up, v.up.Mul(-1), v.forward} {
		v.volume.add(outward.Mul(-1), center.AddScaled(outward, half))
	}
	return v
}

func (v *viewpoint) project(projection mgl64.Mat4) {
	rotation := mgl64.Mat3FromRows(v.right.Mgl(), v.up.Mgl(), v.forward.Mul(-1).Mgl())
	v.toClip = projection.Mul4(rotation.Mat4())
}

// middle returns the unit vector through the middle of a camera's picture.
func (v *viewpoint) middle() geom.Vec {
	return v.forward.AddScaled(v.right, v.shift.x).AddScaled(v.up, v.shift.y).Unit()
}

// sees reports whether something within bounds may show.
func (v *viewpoint) sees(b geom.Bounds) bool { return v.volume.touches(b) }

// span is the distance at which the default lens would frame as much as the
// camera does, and so a measure of the shot's scale.
func (v *viewpoint) span() float64 {
	return v.focus * min(1, v.halfTan.y/math.Tan(camera.DefaultFOV/2*geom.Degree))
}
