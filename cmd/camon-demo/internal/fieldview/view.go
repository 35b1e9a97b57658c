// Package fieldview looks at the camera from outside: it places an observer,
// and draws the camera's frustum, forces and route over slices of its fields.
package fieldview

import (
	"image"
	"image/color"
	"math"

	"camon/camera"
	"camon/geom"
)

// Shapes is what the view draws on. Line widths are in points.
type Shapes interface {
	Line(from, to geom.Vec, width float64, c color.NRGBA)
	Arrow(from, to geom.Vec, width float64, c color.NRGBA)
	Path(points []geom.Vec, width float64, c color.NRGBA)
	Box(box geom.Box, width float64, c color.NRGBA)
	Sphere(center geom.Vec, radius float64, c color.NRGBA)
	Triangle(a, b, c geom.Vec, fill color.NRGBA)
	Grid(corner, across, down geom.Vec, samples *image.NRGBA)
}

// Field gives the potentials of the eye and of the look-at point, from 0, the best, to 1.
type Field interface {
	PositionPotential(eye geom.Vec) float64
	AimPotential(look geom.Vec) float64
}

// Observed is the camera that is being looked at.
type Observed struct {
	Pose     camera.Pose
	Aspect   float64
	Status   camera.Status
	Subjects []geom.Box
	Field    Field // nil for a camera that has none
}

// How the observer stands. It looks down steeply, to see over the walls of a room.
const (
	observerPitch = 52 * geom.Degree
	observerFOV   = 35.0             // degrees
	observerAside = 65 * geom.Degree // from the camera's own direction, when the view opens
	observerEase  = 2.5              // per second
	roomAround    = 1.7              // the slice's radius, over the eye's distance from the subjects
	headroom      = 0.05             // of the slice's radius: scenery is cut away this far above it
)

// View is the observer. The zero value jumps to the first camera that it follows.
type View struct {
	observed Observed
	started  bool
	yaw      float64  // radians
	pivot    geom.Vec // the middle of the subjects
	radius   float64  // metres
	top      float64  // the height of the eye or the subjects, whichever is greater

	least   float64 // the potential that has the lightest colour
	easing  float64 // the share of a change that the latest frame takes on
	slice   *image.NRGBA
	samples *[sliceSamples][sliceSamples]sample
}

// Follow eases the observer towards a view that holds the camera and its subjects.
func (v *View) Follow(dt float64, observed Observed) {
	v.observed = observed
	bounds := geom.EmptyBounds()
	for _, box := range observed.Subjects {
		bounds = bounds.Union(box.Bounds())
	}
	if bounds.Empty() {
		bounds = bounds.With(observed.Pose.Look)
	}
	eye := observed.Pose.Eye
	radius := roomAround * max(eye.Dist(bounds.Center()), 1.5*bounds.Size().Y, bounds.Size().Len()/2, 1e-3)
	share := 1 - math.Exp(-observerEase*dt)
	if !v.started {
		v.started, share = true, 1
		v.yaw = observed.Pose.Look.Sub(eye).Yaw() + observerAside
	}
	v.pivot = v.pivot.Lerp(bounds.Center(), min(2*share, 1))
	v.radius += (radius - v.radius) * share
	v.easing = share
	v.top = max(eye.Y, bounds.Max.Y)
}

// Turn carries the observer round by an angle in degrees.
func (v *View) Turn(degrees float64) { v.yaw += degrees * geom.Degree }

// Pose returns the observer's pose.
func (v *View) Pose() camera.Pose {
	distance := v.radius / math.Tan(observerFOV*geom.Degree/2) / min(v.observed.Aspect, 1)
	look := geom.V(v.pivot.X, (v.pivot.Y+v.observed.Pose.Eye.Y)/2, v.pivot.Z)
	return camera.Pose{
		Eye:  look.AddScaled(geom.Direction(v.yaw, -observerPitch), -distance),
		Look: look,
		Lens: camera.Lens{FOV: observerFOV, Near: distance / 20},
	}
}

// Ceiling returns the height above which scenery would hide the camera from the observer.
func (v *View) Ceiling() float64 { return v.top + headroom*v.radius }
