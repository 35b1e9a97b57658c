package showcase

import (
	"math"

	"camon/camera"
	"camon/geom"
	"camon/internal/calc"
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

// silhouette is a model's outermost vertices, which give its outline from any side.
type silhouette struct {
	points []geom.Vec
	center geom.Vec
	radius float64    // m, of the sphere round them
	tan    [2]float64 // of half the part of the frame that they may fill, across and upwards
}

func silhouetteOf(world *scene.Scene, aspect float64) silhouette {
	const moments = 16
	h := newHull()
	for moment := moments; moment >= 0; moment-- {
		if moment > 0 && world.Duration() == 0 {
			continue
		}
		world.Play(world.Duration() * float64(moment) / moments)
		world.Update(0)
		for _, instance := range world.Instances() {
			if h.add(instance.MovingParts()); moment == 0 {
				h.add(instance.StaticParts())
			}
		}
	}
	bounds := geom.EmptyBounds()
	for _, point := range h.points {
		bounds = bounds.With(point)
	}
	up := fill * math.Tan(fov/2*geom.Degree)
	s := silhouette{points: h.points, center: bounds.Center(), tan: [2]float64{up * aspect, up}}
	for _, point := range h.points {
		s.radius = max(s.radius, point.Dist(s.center))
	}
	return s
}

// reach returns how far the model goes from a point along a direction, in lengths of that.
func (s *silhouette) reach(from, along geom.Vec) float64 {
	most := math.Inf(-1)
	for _, point := range s.points {
		most = max(most, point.Sub(from).Dot(along))
	}
	return most
}

// fit returns the view from a direction in which the silhouette is centred and fills the frame.
// Each side of the frustum is a plane, which is slid up to the model.
func (s *silhouette) fit(yaw, pitch float64) View {
	v := View{s.center, geom.Orbit{Yaw: yaw, Pitch: pitch, Distance: s.radius}}
	right, up, forward := v.Pose().Axes()
	for axis, side := range [...]geom.Vec{right, up} {
		slant := forward.Mul(-s.tan[axis])
		v.Target = v.Target.AddScaled(side, (s.reach(s.center, slant.Add(side))-s.reach(s.center, slant.Sub(side)))/2)
	}
	v.Distance = s.distanceFor(v)
	return v
}

// distanceFor returns the least distance at which a view holds all of the model.
func (s *silhouette) distanceFor(v View) float64 {
	right, up, forward := v.Pose().Axes()
	distance := s.clearance(v)
	for axis, side := range [...]geom.Vec{right, up} {
		side = side.Mul(1 / s.tan[axis])
		distance = max(distance, s.reach(v.Target, side.Sub(forward)), s.reach(v.Target, side.Mul(-1).Sub(forward)))
	}
	return distance
}

// clearance returns the least distance at which a view's eye is well outside the model.
func (s *silhouette) clearance(v View) float64 {
	const margin = 0.25 // of the radius
	return s.reach(v.Target, geom.Direction(v.Yaw, v.Pitch)) + margin*s.radius
}
