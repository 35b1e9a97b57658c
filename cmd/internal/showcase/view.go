package showcase

import (
	"math"

	"camon/camera"
	"camon/geom"
	"camon/internal/calc"
	"camon/internal/silhouette"
	"camon/scene"
)

const (
	fov  = 28   // degrees from bottom to top: long enough not to distort
	fill = 0.84 // of the frame's width or height, that the whole model takes
)

// View is a camera on an orbit round a point.
type View struct {
	Target geom.Vec
	geom.Orbit
}

// Pose returns the view's camera.
func (v View) Pose() camera.Pose {
	const nearShare = 0.02 // of the distance, so that a model of any size is not clipped
	return camera.Pose{Eye: v.Target.Add(v.Offset()), Look: v.Target, Up: geom.Up(), Lens: camera.Lens{FOV: fov, Near: nearShare * v.Distance}}
}

func (v View) mix(to View, share float64) View {
	return View{v.Target.Lerp(to.Target, share), geom.Orbit{
		Yaw: calc.Mix(v.Yaw, to.Yaw, share), Pitch: calc.Mix(v.Pitch, to.Pitch, share), Distance: calc.Mix(v.Distance, to.Distance, share)}}
}

// outline is a model's outermost vertices, which give its outline from any side.
type outline struct {
	points silhouette.Points
	center geom.Vec
	radius float64    // m, of the sphere round them
	tan    [2]float64 // of half the part of the frame that they may fill, across and upwards
}

// throughAnimation poses a scene at moments that are spread over its animation. The last is its start.
func throughAnimation(world *scene.Scene, look func(atStart bool)) {
	const moments = 16
	for moment := moments; moment >= 0; moment-- {
		if moment == 0 || world.Duration() > 0 {
			world.Play(world.Duration() * float64(moment) / moments)
			world.Update(0)
			look(moment == 0)
		}
	}
}

func outlineOf(world *scene.Scene, aspect float64) outline {
	h := newHull()
	throughAnimation(world, func(atStart bool) {
		for _, instance := range world.Instances() {
			if h.add(instance.MovingParts()); atStart {
				h.add(instance.StaticParts())
			}
		}
	})
	return outlineRound(h.points, aspect)
}

func outlineRound(points []geom.Vec, aspect float64) outline {
	bounds := geom.EmptyBounds()
	for _, point := range points {
		bounds = bounds.With(point)
	}
	up := fill * math.Tan(fov/2*geom.Degree)
	s := outline{points: points, center: bounds.Center(), tan: [2]float64{up * aspect, up}}
	for _, point := range points {
		s.radius = max(s.radius, point.Dist(s.center))
	}
	return s
}

// span returns the model's length along a unit direction.
func (s *outline) span(along geom.Vec) float64 {
	return s.points.Reach(s.center, along) + s.points.Reach(s.center, along.Mul(-1))
}

// turnTo returns the yaw from one view to another, the short way round.
func (v View) turnTo(other View) float64 { return math.Remainder(other.Yaw-v.Yaw, 2*math.Pi) }

// fit returns the view from a direction in which the silhouette is centred and fills the frame.
func (s *outline) fit(yaw, pitch float64) View {
	v := View{s.center, geom.Orbit{Yaw: yaw, Pitch: pitch}}
	v.Target = s.points.Centre(s.frame(v), s.center)
	v.Distance = s.distanceFor(v)
	return v
}

// frame returns the part of a view's frame that the model may fill.
func (s *outline) frame(v View) *geom.Frame {
	return new(geom.NewFrame(geom.Vec{}, v.Yaw+math.Pi, -v.Pitch, s.tan))
}

// distanceFor returns the least distance at which a view holds all of the model.
func (s *outline) distanceFor(v View) float64 {
	return max(s.clearance(v), s.points.Distance(s.frame(v), v.Target))
}

// clearance returns the least distance at which a view's eye is well outside the model.
func (s *outline) clearance(v View) float64 {
	const margin = 0.25 // of the radius
	return s.points.Reach(v.Target, geom.Direction(v.Yaw, v.Pitch)) + margin*s.radius
}
