package baseline

import (
	"math"

	"camon/apf"
	"camon/camera"
	"camon/geom"
)

const (
	armRadius = 0.2 // m, of the sphere that the arm sweeps
	pivotRate = 16  // 1/s
	swingRate = 4   // 1/s
)

// SpringArm is the usual camera of game engines: an arm from a smoothed pivot
// on the subjects, shortened at once by whatever a sphere meets along it. The
// arm turns towards the wanted angle, and its free length gives the wanted size.
type SpringArm struct {
	framing
	pose  camera.Pose
	pivot spring
	arm   spring // X is the yaw, Y the pitch and Z the free length
}

// NewSpringArm returns an arm that starts with its end at a pose's eye.
func NewSpringArm(world camera.World, profile apf.Profile, start camera.Pose) *SpringArm {
	a := &SpringArm{framing: newFraming(world, profile), pose: start}
	a.pose.Lens, a.pivot.at = profile.Lens, start.Look
	if a.observe(camera.Input{}) {
		a.pivot.at = a.center
	}
	offset := start.Eye.Sub(a.pivot.at)
	a.arm.at = geom.V(offset.Yaw(), offset.Pitch(), offset.Len())
	return a
}

// Update implements [camera.Driver].
func (a *SpringArm) Update(dt float64, in camera.Input) camera.Pose {
	if !(dt > 0) || !a.observe(in) {
		return a.pose
	}
	a.pivot.pull(a.center, pivotRate, dt)
	a.arm.pull(a.wantedArm(), swingRate, dt)
	direction, length := geom.Direction(a.arm.at.X, a.arm.at.Y), a.arm.at.Z
	if hit, ok := a.world.Sweep(a.pivot.at, a.pivot.at.AddScaled(direction, length), armRadius, a.others(geom.Solid)); ok {
		length = hit.Distance
	}
	a.pose.Eye = a.pivot.at.AddScaled(direction, length)
	a.pose.Look = a.pose.Eye.Sub(direction)
	return a.pose
}

// wantedArm has the mean of the wanted directions, and the length for the mean
// of the wanted sizes, or more if a group would not fit.
func (a *SpringArm) wantedArm() geom.Vec {
	wanted := a.arm.at
	v := aimed(a.center.AddScaled(geom.Direction(wanted.X, wanted.Y), wanted.Z), a.center)
	var side geom.Vec
	var growth, fit float64
	for i := range a.subjects {
		sub := &a.subjects[i]
		side = side.AddScaled(sub.side, sub.weight)
		if sub.size > 0 {
			growth += sub.weight * math.Log(a.project(&v, sub).size/sub.size)
		}
		offset := sub.box.Center.Sub(a.center)
		aside := max(math.Abs(offset.Dot(v.right))/a.halfWidth, math.Abs(offset.Dot(v.up))/a.halfHeight)
		fit = max(fit, aside-offset.Dot(v.forward)+sub.box.Half.Y/a.halfHeight)
	}
	if wanted.Z *= math.Exp(growth); len(a.subjects) > 1 {
		wanted.Z = max(wanted.Z, fit)
	}
	if side != (geom.Vec{}) {
		wanted.X, wanted.Y = wanted.X+geom.WrapAngle(side.Yaw()-wanted.X), side.Pitch()
	}
	return wanted
}
