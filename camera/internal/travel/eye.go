// Package travel is the stage that takes the eye to its goal. It chooses the
// way with package route, and moves the particle with package motion.
package travel

import (
	"math"

	"camon/camera/internal/motion"
	"camon/camera/internal/probe"
	"camon/camera/internal/route"
	"camon/camera/internal/shot"
	"camon/geom"
	"camon/internal/archive"
	"camon/internal/calc"
)

// Eye is the first of the camera's two particles. It is ready once it has had [Eye.Reserve].
type Eye struct {
	mover  motion.Mover
	router route.Router
	mem    memory

	course motion.Course // these are here so that a tick allocates nothing
	upper  probe.Target
	lines  []probe.Target
	bodies []motion.Body
}

type memory struct {
	Arc       route.Arc
	Launching bool    // the next tick gives it its subject's velocity
	Gathered  float64 // the share of its pull that a slow shot has gathered
	OnBoom    bool    // it has reached its boom since it started
	Astray    float64 // s for which it has been snagged, on a rigid boom
	Far       float64 // how far from its shot it has lately been, from 0 to 1
}

// Reserve makes room for some subjects.
func (e *Eye) Reserve(subjects int) {
	e.router.Reserve()
	e.mover.Reserve(subjects)
	e.lines, e.bodies = make([]probe.Target, 0, subjects), make([]motion.Body, 0, subjects)
}

// State returns the particle, which is not to be changed.
func (e *Eye) State() *motion.Eye { return &e.mover.Eye }

// Route returns the router's state, and what is left of the way that it has found.
func (e *Eye) Route() (route.State, []geom.Vec) { return e.router.State, e.router.Ahead() }

// Keep lists what an eye saves.
func (e *Eye) Keep(a *archive.Archive) {
	archive.Value(a, &e.mover.Eye)
	archive.Value(a, &e.mem)
	e.router.Keep(a)
}

// Plan says whether the field can take the eye to its goal, and what to do if not.
func (e *Eye) Plan(s *shot.Snapshot, g *shot.Goal) route.Leg {
	w, m := &s.Wish, &e.mover
	brief := route.Brief{
		// The eye is where the last tick left it, and the lead has moved on.
		Eye: m.At.AddScaled(s.Level.Platform, calc.Tick), Velocity: m.Velocity, Goal: g.Place, Lead: s.Lead,
		Need: route.NeedsToBeBy, Steered: g.Steered, OnArm: g.Rigid,
		Rate: min(w.Rate*w.Pace, shot.DefaultRate), Speed: w.Limits.Speed * s.Level.Speed * max(w.Pace, 1), Patience: w.Limits.Patience,
	}
	own := m.Pull.Dist(m.Carry)
	brief.Hindered = m.Push.Len() > own/4 || own < brief.Rate*s.Level.CollisionRadius
	if s.Lead != nil {
		brief.Distance = max(g.Place.Dist(s.Lead.Box.Center), w.Orbit.Distance)
	}
	if g.Anchored || s.Lead == nil {
		brief.Need = route.NeedsToBeAt
	} else if s.MindsSight {
		brief.Need = route.NeedsSight
	}
	if g.Rigid {
		e.upper = s.Lead.Upper()
		brief.Lead = &e.upper
	}
	return e.router.Step(s.Level, &brief)
}

// Rest stops looking for a way for a while, since there is nowhere to cut to.
func (e *Eye) Rest() { e.router.Rest() }

// Buried reports whether the latest plan found the eye inside what hides the lead.
func (e *Eye) Buried() bool { return e.router.Buried }

// Move carries the eye through a tick of its field. It reports false if the eye is caught.
func (e *Eye) Move(s *shot.Snapshot, g *shot.Goal, leg route.Leg) bool {
	const far, farther, calming = 1.5, 3.0, 3.0 // times the shot's distance; seconds
	w, course := &s.Wish, &e.course
	if e.passJolt(s, g); g.Rigid && (w.Loose.Yaw || w.Arm.Swing > 0) && e.reel(s, g, leg) {
		return !s.Level.Touches(e.mover.At)
	}
	way := g.Place.Dist(e.mover.At) - g.Orbit.Distance
	e.mem.Far = max(calc.Ramp(way/max(w.Orbit.Distance, s.Level.Length), far-1, farther-1), e.mem.Far-calc.Tick/calming)
	*course = motion.Course{
		Acceleration: e.acceleration(s, g), Steps: w.Steps, Floor: e.landing(s, g), Bounds: w.Bounds,
		Travelling: e.router.Travelling(), Lost: e.router.State == route.Trailing, Bodies: e.listBodies(s),
	}
	if leg.Led {
		e.mem.Arc = route.Arc{} // what the way lacked where the route began would pull the eye from its end
		course.Field = motion.Field{Carry: g.Carry, Own: leg.Velocity.Sub(g.Carry), Rate: shot.DefaultRate}
	} else {
		course.Field, course.Watched = e.fieldTo(s, g), e.sightLines(s, g)
		if s.Watched == 1 {
			course.Reach = w.Orbit.Distance / 3
		}
	}
	was := e.mover.Eye
	free := e.mover.Move(s.Level, course)
	if g.Exact {
		e.keepStation(s, g, &was)
	}
	return free
}

// Coast brings the eye softly to rest, for a tick with nothing to film.
func (e *Eye) Coast(s *shot.Snapshot, g *shot.Goal) {
	e.router.Reset()
	e.mover.Carry, e.mover.Surge = geom.Vec{}, geom.Vec{}
	e.course = motion.Course{Field: motion.Field{Rate: shot.DefaultRate}, Acceleration: e.acceleration(s, g), Steps: 1, Floor: math.Inf(-1)}
	e.mover.Move(s.Level, &e.course)
}

// passJolt hands the eye what its subjects do too sharply to be followed. A
// fresh camera so starts at their velocity.
func (e *Eye) passJolt(s *shot.Snapshot, g *shot.Goal) {
	for i := range s.Subjects {
		if t := &s.Subjects[i]; t.Present && t.Jolted && (!t.New || e.mem.Launching) {
			e.mover.Jolt(g.Carry.Sub(e.mover.Carry).Flat(), g.Carry)
			break
		}
	}
	// A view that cannot nod must fall as fast as its lead, and so stops when he does.
	const landing = 5.0 // m/s
	if change := g.Carry.Y - e.mover.Carry.Y; change > landing && e.mover.Carry.Y < 0 && playersPitch(s, g) {
		e.mover.Jolt(geom.Vec{Y: change}, g.Carry)
	}
	e.mem.Launching = false
}

func playersPitch(s *shot.Snapshot, g *shot.Goal) bool {
	return g.Rigid && s.Wish.Loose.Pitch
}

// landing returns the height at which the eye will be once a falling lead has landed, or −∞.
func (e *Eye) landing(s *shot.Snapshot, g *shot.Goal) float64 {
	const falling = 4.0 // m/s
	lead := s.Lead
	if lead == nil || playersPitch(s, g) || e.mover.Velocity.Y-s.Level.Platform.Y > -falling || lead.Gap == 0 && e.mover.Haste < 0.5 {
		return math.Inf(-1)
	}
	above := s.Wish.Orbit.Offset().Y
	if g.Boom || g.Anchored {
		above = g.Place.Y - lead.SteadyY
	}
	return lead.Box.Center.Y - lead.Gap + above
}

// sightLines lists the watched subjects that the eye sees, the lead first. An eye on
// a rigid boom has none to guard: a swing would take it off the boom, which comes in instead.
func (e *Eye) sightLines(s *shot.Snapshot, g *shot.Goal) []probe.Target {
	lines, at := e.lines[:0], e.mover.At
	if !s.MindsSight || g.Anchored || g.Rigid {
		return nil
	}
	if e.router.Hidden == 0 && (s.Entered == nil || s.Fade(s.Lead, at) == 0) {
		// The ground that stops a fall is no edge that closes in on the line.
		const landing = 3.0 // 1/s
		lines = append(lines, *s.Lead)
		lines[0].Velocity.Y = max(s.Lead.Velocity.Y, s.Level.Platform.Y-landing*s.Lead.Drop())
	}
	for i := range s.Subjects {
		if t := &s.Subjects[i]; t != s.Lead && t.Watched && !s.Level.Hides(at, t.Box.Center) {
			lines = append(lines, *t)
		}
	}
	return lines
}

// listBodies lists the subjects that the eye must keep out of.
func (e *Eye) listBodies(s *shot.Snapshot) []motion.Body {
	bodies := e.bodies[:0]
	for i := range s.Subjects {
		if t := &s.Subjects[i]; t.Present && t != s.Entered {
			bodies = append(bodies, motion.Body{Box: t.Whole, Velocity: t.Velocity})
		}
	}
	return bodies
}

// keepStation puts the eye exactly on its goal, if that is where its tick would have taken it
// but for its mass and its liking for room. What is in the way, or comes at the eye, leaves it to the field.
func (e *Eye) keepStation(s *shot.Snapshot, g *shot.Goal, was *motion.Eye) {
	const (
		near    = 0.002 // m from the goal
		alike   = 0.5   // m/s from its velocity
		braking = 30.0  // m/s² with which the field can still stop short of a wall
	)
	if e.mover.Dodging || was.At.AddScaled(g.Carry, calc.Tick).Dist(g.Place) > near || was.Velocity.Dist(was.Carry) > alike {
		return
	}
	level, ahead := s.Level, g.Place.AddScaled(g.Carry, g.Carry.Len()/(2*braking))
	if level.Passes(was.At, ahead, level.CollisionRadius, level.Solid()) && !level.Touches(g.Place) && s.Within(g.Place, level.CollisionRadius) == nil {
		e.mover.At, e.mover.Velocity = g.Place, g.Carry
	}
}
