package hand

import (
	"camon/camera/internal/motion"
	"camon/camera/internal/probe"
	"camon/camera/internal/route"
	"camon/camera/internal/shot"
	"camon/geom"
)

// Swung is the eye after the user has carried it round.
type Swung struct {
	Place, Velocity, Root geom.Vec
	Stopped               bool // by a wall
}

// Round carries an eye and the root of its boom round the pivot, as one rigid thing but for the boom's length.
func (h *Hand) Round(s *shot.Snapshot, g *shot.Goal, rotation geom.Quat, velocity geom.Vec) Swung {
	w, level, eye, lead := &s.Wish, s.Level, s.View.Eye, s.Lead
	hub := w.Pivot.Add(geom.Vec{Y: w.Arm.Shoulder.Y})
	round := func(p geom.Vec) geom.Vec { return hub.Add(rotation.Rotate(p.Sub(hub))) }
	to, root := w.Confine(round(eye)), hub
	if lead != nil {
		if root = s.Head(); !g.Rigid || w.Arm.Swing == 0 {
			root = level.Farthest(lead.Box.Center, round(g.Root), level.ProbeRadius(lead), level.Scenery())
		}
		if s.Watched > 1 {
			root, to = lead.Box.Center, w.Confine(to.Add(s.SlideToLead(to)))
		}
		// A boom that only grazes a wall is left for the next ticks to bring in, softly.
		free := level.Passes(eye, to, level.PassageRadius(), level.Solid()) && (w.Occlusion >= 1 || level.Passes(root, to, level.PassageRadius(), geom.Filter{Ignore: level.Subjects}))
		if free || level.Hides(root, eye) {
			lead = nil
		}
	}
	end := to
	if lead != nil && g.Rigid && w.Arm.Swing > 0 {
		// It slides along a wall for as long as the lead stays in frame.
		if sight := level.LookFrom(lead, root, to); sight.Short {
			fan := route.NewFan(s.View, root, to, min(w.Arm.Swing, 1))
			end = root.Add(fan.Offset(fan.Past([2]float64{}, sight, root)))
		}
	}
	place := w.Confine(Carry(level, lead, root, eye, end, s.Entered == nil))
	velocity = rotation.Rotate(velocity.Sub(g.Carry)).Add(g.Carry)
	if spent := to.Sub(place).Unit(); g.Rigid {
		// The boom has come in at once, so the eye's own way along it is over.
		velocity = velocity.AddScaled(spent, g.Carry.Sub(velocity).Dot(spent))
	}
	if place != to {
		h.Stopped = max(place.Dist(root), shot.Shortest)
	}
	return Swung{Place: place, Velocity: velocity, Root: round(g.Root), Stopped: place != to}
}

// Carry returns where an eye gets to, at once, when the user swings it on an
// arm from a root to another place. Walls shorten the arm and never bend the
// turn. An eye that has no such arm, with a nil lead or a wall between, slides.
// If the lead is solid, an arm that would end in it lifts the eye over its head.
func Carry(level *probe.Level, lead *probe.Target, root, from, to geom.Vec, solid bool) geom.Vec {
	const tries, shortening = 10, 0.75
	if lead != nil {
		// The end of the arm must be seen from the last one too, or the eye would come through a corner.
		place, _ := level.Reach(lead, root, to)
		for range tries {
			end := place
			if solid {
				end = Over(lead.Whole, place, level.PassageRadius())
			}
			if level.Passes(from, end, level.CollisionRadius, level.Solid()) {
				return end
			}
			place = root.Lerp(place, shortening)
		}
	}
	place, _ := motion.Slide(level, from, to, geom.Vec{})
	return place
}

// Over returns a place, raised if need be until it is some way clear of a box.
func Over(box geom.Box, place geom.Vec, clearance float64) geom.Vec {
	if box.Dist(place) >= clearance {
		return place
	}
	above := place.Add(geom.Vec{Y: 2*box.Half.Len() + clearance})
	hit, _ := box.Sweep(above, place, clearance)
	return above.Sub(geom.Vec{Y: hit.Distance})
}

// Turn returns the rotation that takes one bearing to another that is some yaw and pitch on.
func Turn(from geom.Orbit, yaw, pitch float64) geom.Quat {
	level := geom.Heading(from.Yaw)
	return geom.YawRotation(yaw).Mul(geom.AxisAngle(geom.V(-level.Z, 0, level.X), pitch))
}
