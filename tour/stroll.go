package tour

import (
	"math"

	"camon/geom"
	"camon/internal/calc"
)

const (
	courtesy    = 0.12 // m kept between the guide and an actor
	foresight   = 2.0  // s in which it looks for actors to step round
	stopping    = 1.0  // s in which it looks for ones to wait for
	looks       = 8    // in either time
	asideRate   = 3.0  // 1/s: how fast it steps aside
	paceChange  = 2.5  // 1/s: how fast it stops and sets off
	longestWait = 8.0  // s, after which it pushes past, so that a tour always ends
)

// Actor is someone whom a guide does not walk through: an upright cylinder, in metres.
type Actor struct {
	Feet, Velocity geom.Vec
	Radius, Height float64
}

// Stroll walks a tour among actors. The guide steps round them where the floor
// has room, and else waits, which holds the tour's time back. With nobody in the
// way it is the planned tour exactly.
type Stroll struct {
	tour        *Tour
	now, before footing
	x, z        dial    // the body's way from the route
	pace        float64 // seconds of the tour in a second, from 0 to 1
	waited      float64 // seconds
}

// footing is how far a stroll has come, and how far from the plan its body and its two feet are.
type footing struct {
	time        float64
	aside       geom.Vec
	left, right geom.Vec
}

// Stroll returns a stroll at the start of the tour, beside any of the actors who stand there.
func (t *Tour) Stroll(actors []Actor) *Stroll {
	s := &Stroll{tour: t, pace: 1}
	aside := s.bestAside(actors)
	s.x, s.z = dial{goal: aside.X, value: aside.X}, dial{goal: aside.Z, value: aside.Z}
	s.now = footing{0, aside, aside, aside}
	s.before = s.now
	return s
}

// Done reports whether the tour is over.
func (s *Stroll) Done() bool { return s.now.time >= s.tour.Duration() }

// Waited returns for how many seconds an actor has been holding the guide up, or 0.
func (s *Stroll) Waited() float64 { return s.waited }

// Step lets dt seconds pass.
func (s *Stroll) Step(dt float64, actors []Actor) {
	const midStride, shuffle, swing = 0.35, 3.0, 14.0 // the pace that finishes a step; 1/s at which a foot follows the body
	s.before = s.now
	if dt = calc.Elapsed(dt); dt == 0 {
		return
	}
	goal := s.bestAside(actors)
	s.x.goal, s.z.goal = goal.X, goal.Z
	s.x.follow(dt, asideRate)
	s.z.follow(dt, asideRate)
	s.now.aside = geom.V(s.x.value, 0, s.z.value)

	stance, pace := s.tour.Guide(s.now.time), 1.0
	if s.waited += dt; s.clear(s.now.aside, stopping, actors, true) {
		s.waited = 0
	} else if s.waited < longestWait {
		if pace = 0; stance.Left.Swinging || stance.Right.Swinging {
			pace = midStride
		}
	}
	s.pace += limit(pace-s.pace, paceChange*dt)
	s.now.time = s.tour.within(s.now.time + s.pace*dt)

	follow := func(foot geom.Vec, leg Leg) geom.Vec {
		switch {
		case leg.Swinging:
			return foot.Lerp(s.now.aside, 1-calc.Exp(-swing*dt))
		case s.pace*stance.Speed == 0:
			return foot.Lerp(s.now.aside, 1-calc.Exp(-shuffle*dt))
		}
		return foot
	}
	s.now.left, s.now.right = follow(s.now.left, stance.Left), follow(s.now.right, stance.Right)
}

// Guide returns the guide a share of the way through the last step. 1 is now.
func (s *Stroll) Guide(share float64) Stance {
	from, to := s.before, s.now
	stance, aside := s.tour.Guide(from.time+share*(to.time-from.time)), from.aside.Lerp(to.aside, share)
	move := func(l Leg, foot geom.Vec) Leg {
		return Leg{l.Hip.Add(aside), l.Knee.Add(aside.Lerp(foot, 0.5)), l.Ankle.Add(foot), l.Toe.Add(foot), l.Swinging}
	}
	stance.Feet, stance.Pelvis, stance.Speed = stance.Feet.Add(aside), stance.Pelvis.Add(aside), s.pace*stance.Speed
	stance.Left, stance.Right = move(stance.Left, from.left.Lerp(to.left, share)), move(stance.Right, from.right.Lerp(to.right, share))
	return stance
}

// bestAside returns the least way from the route that clears all actors, keeping to the side that was chosen. With none, it is the route.
func (s *Stroll) bestAside(actors []Actor) (best geom.Vec) {
	const step, steps, loyalty = 0.2, 7, 0.6 // m; the cost of a metre's change of mind, beside a metre aside
	chosen, least := geom.V(s.x.goal, 0, s.z.goal), math.Inf(1)
	if s.clear(geom.Vec{}, foresight, actors, false) {
		return geom.Vec{}
	}
	left := geom.Heading(s.tour.Guide(s.now.time+stopping).Yaw*geom.Degree + math.Pi/2)
	for i := -steps; i <= steps; i++ {
		aside := left.Mul(step * float64(i))
		if i == 0 {
			aside = chosen
		}
		if cost := aside.Len() + loyalty*aside.Dist(chosen); cost < least && s.clear(aside, foresight, actors, false) {
			best, least = aside, cost
		}
	}
	return best
}

// clear reports whether the route, moved aside, has floor and no actor for some seconds. If asked, it excuses those whom it leaves.
func (s *Stroll) clear(aside geom.Vec, seconds float64, actors []Actor, leaving bool) bool {
	g, here := s.tour.settings.Guide, s.tour.feet(s.now.time).Add(aside)
	for i := range looks + 1 {
		ahead := seconds * float64(i) / looks
		planned := s.tour.feet(s.now.time + ahead)
		if aside.Len() > courtesy && !s.tour.plan.hasRoomAside(planned, aside) {
			return false
		}
		for _, a := range actors {
			way := a.Feet.AddScaled(a.Velocity, ahead).Sub(planned.Add(aside))
			apart := way.Flat().Len()
			if way.Y < g.Height && way.Y > -a.Height && apart < g.Radius+a.Radius+courtesy &&
				!(leaving && a.Feet.Sub(planned.Add(aside)).Flat().Len() >= a.Feet.Sub(here).Flat().Len()) {
				return false
			}
		}
	}
	return true
}

// hasRoomAside reports whether the guide can stand beside a point of its route, at the same height.
func (p *Plan) hasRoomAside(point, aside geom.Vec) bool {
	const level, stride = 0.1, 0.2 // m
	spot := p.spot(point)
	from := spot.At
	for steps, i := math.Ceil(aside.Len()/stride), 1.0; i <= steps; i++ {
		next, ok := p.grid.Slide(spot, point.AddScaled(aside, i/steps))
		if room, _ := p.grid.Room(next); !ok || room < p.guide.Radius-courtesy/2 || math.Abs(next.At.Y-from.Y) > level {
			return false
		}
		spot = next
	}
	return true
}
