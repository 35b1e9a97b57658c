package tour

import (
	"camon/camera"
	"camon/geom"
	"camon/internal/calc"
)

const (
	lookAhead  = 0.8 // s of the plan that must be clear
	lookAheads = 2   // moments in that time that are tried, besides the present
	passerRoom = 1.5 // m from the eye, within which anything that moves is in the way
)

// planned is the planned camera as a driver.
type planned struct {
	tour      *Tour
	obstacles geom.Obstacles
	time      float64
	aside     geom.Vec // how far the guide has stepped from its route
}

// Update returns the planned pose.
func (p *planned) Update(float64, camera.Input) camera.Pose {
	pose := p.tour.Pose(p.time)
	pose.Eye, pose.Look = pose.Eye.Add(p.aside), pose.Look.Add(p.aside)
	return pose
}

// obstructed reports whether something that the plan did not know of, or could
// not avoid, is or soon will be in the way. A corner that only comes near the line of
// sight is not: the plan rounds it more calmly than a live camera would. A view that the user has turned needs room on every side of the eye.
func (p *planned) obstructed(aspect float64, turned bool) bool {
	if p.obstacles == nil {
		return false
	}
	pose, solid := p.Update(0, camera.Input{}), geom.Filter{Layers: geom.Solid}
	frustum := pose.Lens.Frustum(aspect, 0)
	room := calc.Hypot(frustum.Right, frustum.Top) // half the diagonal of the near rectangle
	if hit, ok := p.obstacles.Nearest(pose.Eye, passerRoom, solid); ok {
		if hit.Velocity != (geom.Vec{}) || turned && hit.Distance < calc.Hypot(room, frustum.Near) {
			return true
		}
	}
	for i := range lookAheads + 1 {
		anchor, view := p.tour.track.At(p.tour.within(p.time + lookAhead*float64(i)/lookAheads))
		anchor = anchor.Add(p.aside)
		eye := anchor.Add(view.Offset())
		_, hidden := p.obstacles.Cast(anchor, eye, solid)
		if _, tight := p.obstacles.Nearest(eye.AddScaled(view.Offset().Unit(), -frustum.Near), room, solid); hidden || tight {
			return true
		}
	}
	return false
}
