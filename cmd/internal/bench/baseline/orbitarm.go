package baseline

import (
	"math"

	"camon/camera"
	"camon/geom"
)

const (
	orbitLength               = 4.2 // m
	leastOrbit, greatestOrbit = 1.0, 20.0
	orbitPivot                = 0.6 // of the way from the hero's middle to the top of his head
	steepestOrbit             = 80 * geom.Degree
)

// OrbitArm is the spring arm as a game gives it to a player: the user's turn is the
// arm's, its pivot is fixed to the hero, and it is as long as a swept sphere allows.
type OrbitArm struct {
	world              camera.World
	hero               string
	yaw, pitch, length float64 // of the view, in radians; metres
	pose               camera.Pose
	ignored            [1]geom.TagRange
}

// NewOrbitArm returns an arm that looks the way that a pose does, through its lens.
func NewOrbitArm(world camera.World, hero string, start camera.Pose) *OrbitArm {
	forward := start.Look.Sub(start.Eye)
	return &OrbitArm{world: world, hero: hero, yaw: forward.Yaw(), pitch: forward.Pitch(), length: orbitLength, pose: start}
}

// Update implements [camera.Driver].
func (a *OrbitArm) Update(dt float64, in camera.Input) camera.Pose {
	body, ok := a.world.Subject(a.hero)
	if !ok {
		return a.pose
	}
	a.yaw += ((in.OrbitRight-in.TurnRight)*dt - in.LookRight) * geom.Degree
	a.pitch = min(max(a.pitch+((in.TurnUp-in.OrbitUp)*dt+in.LookUp)*geom.Degree, -steepestOrbit), steepestOrbit)
	a.length = min(max(a.length*math.Exp(-in.Dolly*dt), leastOrbit), greatestOrbit)
	pivot, forward, length := body.Box.Point(geom.Vec{Y: orbitPivot}), geom.Direction(a.yaw, a.pitch), a.length
	a.ignored[0] = body.Tags
	if hit, ok := a.world.Sweep(pivot, pivot.AddScaled(forward, -length), armRadius, geom.Filter{Layers: geom.Solid, Ignore: a.ignored[:]}); ok {
		length = hit.Distance
	}
	eye := pivot.AddScaled(forward, -length)
	a.pose = camera.Pose{Eye: eye, Look: eye.AddScaled(forward, a.length), Lens: a.pose.Lens}
	return a.pose
}
