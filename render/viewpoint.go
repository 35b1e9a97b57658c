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
	parallel  bool        // it is orthographic, and its picture is the same at any depth
	toSky     mgl64.Mat4  // from directions to clip space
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
	if lens.Orthographic {
		v.lookParallel(lens, content)
		return v
	}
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
	v.toSky = v.toClip
	return v
}

// lookParallel completes the viewpoint of an orthographic lens. All its lines of sight
// would meet the sky in one point, so that is a backdrop, as the default lens sees it.
func (v *viewpoint) lookParallel(lens camera.Frustum, content geom.Bounds) {
	const leastDepth = 100 // heights of the picture; shapes may lie outside the content
	low, high := point{lens.Left, lens.Bottom}, point{lens.Right, lens.Top}
	v.parallel, v.halfTan, v.shift = true, high.sub(low).mul(0.5), high.add(low).mul(0.5)
	lens.Far = lens.Near + leastDepth*(lens.Top-lens.Bottom)
	if !content.Empty() {
		// The eye's distance does not show, so haze and shadows start no sooner than the content.
		away := distanceTo(content, v.position)
		lens.Far, v.focus = lens.Far+away+content.Size().Len(), max(v.focus, away)
	}
	v.near, v.far = lens.Near, lens.Far
	v.project(camera.Lens{}.Frustum(v.halfTan.x/v.halfTan.y, 1).Matrix())
	v.toSky = v.toClip
	v.project(lens.Matrix())
	middle := v.alongMiddle(0)
	for _, sign := range [2]float64{-1, 1} {
		v.volume.add(v.right.Mul(sign), middle.AddScaled(v.right, -sign*v.halfTan.x))
		v.volume.add(v.up.Mul(sign), middle.AddScaled(v.up, -sign*v.halfTan.y))
	}
	v.volume.add(v.forward, v.position)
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

// alongMiddle returns the point some metres along the line of sight through the middle of a camera's picture.
func (v *viewpoint) alongMiddle(distance float64) geom.Vec {
	aside := v.right.Mul(v.shift.x).AddScaled(v.up, v.shift.y)
	if v.parallel {
		return v.position.Add(aside).AddScaled(v.forward, distance)
	}
	return v.position.AddScaled(v.forward.Add(aside).Unit(), distance)
}

// apex returns where the lines of sight meet. Parallel ones do so far enough back for distances from there to rank depths.
func (v *viewpoint) apex() geom.Vec {
	if v.parallel {
		return v.position.AddScaled(v.forward, -v.far)
	}
	return v.position
}

// setSight tells a shader the direction of view, and whether all lines of sight have it.
func (v *viewpoint) setSight(p *program) {
	parallel := 0.0
	if v.parallel {
		parallel = 1
	}
	p.setVec4("sight", v.forward, parallel)
}

// sees reports whether something within bounds may show.
func (v *viewpoint) sees(b geom.Bounds) bool { return v.volume.touches(b) }

// span is the distance at which the default lens would frame as much as the
// camera does, and so a measure of the shot's scale.
func (v *viewpoint) span() float64 {
	ratio := v.halfTan.y / math.Tan(camera.DefaultFOV/2*geom.Degree)
	if v.parallel {
		return ratio
	}
	return v.focus * min(1, ratio)
}
