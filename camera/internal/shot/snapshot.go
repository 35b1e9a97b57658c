package shot

import (
	"camon/camera/internal/probe"
	"camon/geom"
	"camon/internal/calc"
)

// Snapshot is the subjects, the level, the lens and the wish at one time, in
// metres and with +Y up. A stage reads it, and changes only a copy.
type Snapshot struct {
	Level    *probe.Level
	Subjects []probe.Target
	Lead     *probe.Target // nil if there is none
	Entered  *probe.Target // the subject that the eye may pass through, or nil
	Watched  int           // how many subjects are kept unhidden

	View  geom.Frame // the camera, as the last tick left it
	Near  float64    // m to its near plane
	Wish  Wish
	Judge Judge // nil leaves it to the error from the wish's guess
	Side  Side

	MindsSight bool     // what hides the lead counts
	MindsYaw   bool     // a loose yaw is where the user left it; it is not if they cannot move the eye
	Onward     geom.Vec // how far the lead has gone on through the level, and the eye with it
}

// Judge is a camera.Judge in its present situation.
type Judge interface {
	Potential(eye geom.Vec) float64
	Distance(outward geom.Vec, estimate float64) float64
}

// Side is the half of the world that a unit normal points into. The zero value is all of it.
type Side struct{ Point, Normal geom.Vec }

// Holds reports whether a place is on the side.
func (s Side) Holds(place geom.Vec) bool { return !(place.Sub(s.Point).Dot(s.Normal) < 0) }

// Within returns the first subject whose box is within a distance of a place, or nil.
func (s *Snapshot) Within(place geom.Vec, distance float64) *probe.Target {
	for i := range s.Subjects {
		if t := &s.Subjects[i]; t.Present && t.Whole.Dist(place) < distance {
			return t
		}
	}
	return nil
}

// Bumps reports whether a place is within a distance of a subject that the eye must keep out of.
func (s *Snapshot) Bumps(place geom.Vec, distance float64) bool {
	near := s.Within(place, distance)
	return near != nil && near != s.Entered
}

// Fade returns how near an eye is to being inside a subject, from 0 to 1.
func (s *Snapshot) Fade(t *probe.Target, eye geom.Vec) float64 {
	const band = 0.3 // m
	return calc.Ramp(t.Whole.Dist(eye), s.Level.Clearance()+band*s.Level.Length, s.Level.Clearance())
}

// Head returns where an arm that swings starts: high in the lead, so that waist-high cover is under it.
func (s *Snapshot) Head() geom.Vec {
	const high = 0.6 // of the way from his middle to his top
	box, whole := &s.Lead.Box, &s.Lead.Whole
	height := calc.Clamp(whole.Center.Y+high*whole.Half.Y, box.Center.Y-box.Half.Y, box.Center.Y+box.Half.Y)
	return geom.V(box.Center.X, height, box.Center.Z)
}

// Shoulder returns the nearest to an arm's root that walls allow. Under a crosshair, what a wall takes
// from its way aside is made up above, so that the line of view clears the lead's head.
func (s *Snapshot) Shoulder(wanted geom.Vec) geom.Vec {
	level, probeRadius := s.Level, s.Level.ProbeRadius(s.Lead)
	root := level.Farthest(s.Lead.Box.Center, wanted, probeRadius, level.Scenery())
	if lost := wanted.Sub(root); s.Wish.Arm.Crosshair && lost != (geom.Vec{}) {
		root = level.Farthest(root, root.Add(geom.Vec{Y: lost.Y + lost.Flat().Len()}), probeRadius, level.Scenery())
	}
	return root
}

// Covers returns how nearly the lead's body lies on a line of view, from 0 to 1.
func (s *Snapshot) Covers(eye, forward geom.Vec) float64 {
	const body = 0.75 // of his box; the rest is elbow room
	box := s.Lead.Whole
	foot := eye.AddScaled(forward, max(box.Center.Sub(eye).Flat().Dot(forward), 0)/max(forward.Flat().Dot(forward), 0.1))
	box.Half = box.Half.Times(geom.V(body, 1, body))
	return calc.Ramp(box.Dist(foot), s.Lead.Breadth()/5, 0)
}

// ViewAlong returns the frame that looks back along an orbit.
func (s *Snapshot) ViewAlong(orbit geom.Orbit) geom.Frame {
	return s.View.Toward(s.View.Eye, geom.Direction(orbit.Yaw, orbit.Pitch).Mul(-1))
}

// SlideToLead returns how far across the view to move a place, for the lead of
// a group to stay in frame. The user's circle round the group's middle may leave him out.
func (s *Snapshot) SlideToLead(place geom.Vec) geom.Vec {
	const kept = 0.8 // of half the frame
	view, way := &s.View, s.Lead.Box.Center.Sub(place)
	depth := kept * view.Scale(max(way.Dot(view.Forward), 0))
	return view.Right.Mul(calc.Dead(way.Dot(view.Right), depth*view.Tan[0])).AddScaled(view.Up, calc.Dead(way.Dot(view.Up), depth*view.Tan[1]))
}

// SightLength returns how far a line of view goes, past the lead, before it meets a solid.
func (s *Snapshot) SightLength(eye, forward geom.Vec) float64 {
	const farthest = 200.0 // m
	filter := geom.Filter{Layers: geom.Solid}
	if s.Lead != nil {
		filter.Ignore = s.Lead.Tags[:]
	}
	if hit, ok := s.Level.Cast(eye, eye.AddScaled(forward, farthest), filter); ok {
		return hit.Distance
	}
	return farthest
}
