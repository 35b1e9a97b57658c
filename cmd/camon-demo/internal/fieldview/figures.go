package fieldview

import (
	"image/color"
	"math"

	"camon/geom"
)

// The colours of the forces and of the route.
var (
	PullColor  = color.NRGBA{90, 255, 150, 255}
	PushColor  = color.NRGBA{255, 70, 70, 255}
	RouteColor = color.NRGBA{80, 220, 255, 255}
)

var (
	white = color.NRGBA{255, 255, 255, 255}
	mist  = color.NRGBA{255, 255, 255, 130}
	haze  = color.NRGBA{255, 255, 255, 50}
	dark  = color.NRGBA{14, 18, 26, 255}
)

// Sizes, as shares of the slice's radius, which keeps them steady on screen.
const (
	eyeSize      = 0.022
	frustumDepth = 0.14
	longestArrow = 0.45
)

// Draw adds the slice, the subjects' boxes and the camera to shapes.
func (v *View) Draw(shapes Shapes) {
	if v.observed.Field != nil {
		v.drawSlice(shapes)
	}
	for _, box := range v.observed.Subjects {
		shapes.Box(box, 1.5, white)
	}
	eye, status := v.observed.Pose.Eye, v.observed.Status
	if len(status.Route) > 0 {
		shapes.Path(append([]geom.Vec{eye}, status.Route...), 3, RouteColor)
	}
	v.drawFrustum(shapes)
	v.drawForce(shapes, status.Pull, PullColor)
	v.drawForce(shapes, status.Push, PushColor)
	shapes.Sphere(eye, eyeSize*v.radius, dark)
}

func (v *View) drawFrustum(shapes Shapes) {
	pose := v.observed.Pose
	corner, across, down := pictureAt(pose, v.observed.Aspect, frustumDepth*v.radius, 1)
	rim := []geom.Vec{corner, corner.Add(across), corner.Add(across).Add(down), corner.Add(down), corner}
	_, _, forward := pose.Axes()
	source := func(point geom.Vec) geom.Vec { // of its line of sight
		if pose.Lens.Orthographic() {
			return point.AddScaled(forward, -frustumDepth*v.radius)
		}
		return pose.Eye
	}
	for i, point := range rim[1:] {
		shapes.Triangle(source(point), rim[i], point, haze)
		shapes.Line(source(point), point, 1.5, white)
		if pose.Lens.Orthographic() {
			shapes.Triangle(source(rim[i]), rim[i], source(point), haze)
			shapes.Line(source(rim[i]), source(point), 1.5, white)
		}
	}
	shapes.Path(rim, 2, white)

	look := pose.Eye.AddScaled(forward, pose.Eye.Dist(v.pivot))
	shapes.Line(pose.Eye, look, 1, mist)
	shapes.Sphere(look, eyeSize*v.radius/2, white)
}

// drawForce draws a velocity as the way that it would go in a second, levelling off at the longest arrow.
func (v *View) drawForce(shapes Shapes, force geom.Vec, c color.NRGBA) {
	longest := longestArrow * v.radius
	if length := longest * math.Tanh(force.Len()/longest); length > 2*eyeSize*v.radius {
		shapes.Arrow(v.observed.Pose.Eye, v.observed.Pose.Eye.AddScaled(force.Unit(), length), 3.5, c)
	}
}
