// Package cost is the potential: how bad a view is, in a snapshot. It is the one sum that every
// hold minimises, that a director compares and that the field view draws. It keeps no state.
package cost

import (
	"math"

	"camon/camera/internal/probe"
	"camon/camera/internal/shot"
	"camon/geom"
)

// Terms is a camera.Potential. An error of a radian in angle counts as 1.
type Terms struct{ Shot, Habit, Hidden, Room float64 }

// Total returns the sum of the terms.
func (t Terms) Total() float64 { return t.Shot + t.Habit + t.Hidden + t.Room }

// The weights, which give the order of priority.
const (
	roomWeight     = 400.0
	LeadWeight     = 40.0 // of losing the lead
	sideWeight     = 30.0 // of being across a director's line
	memberWeight   = 3.0  // of losing another subject as heavy as the lead
	distanceWeight = 4.0  // of the squared logarithm of distance
	yawFriction    = 0.5  // for each radian from a loose yaw, so that a gentle slope does not move it
)

// Verdict is a place, and its cost.
type Verdict struct {
	Place geom.Vec
	Terms
	Blind bool // something is in the way of the lead, or it has no room
}

// At returns the cost of a place, from which the camera is aimed as well as it can be.
func At(s *shot.Snapshot, eye geom.Vec) Terms {
	lead, sight := look(s, eye)
	return inLevel(s, Verdict{Place: eye, Terms: InTheOpen(s, eye)}, &lead, sight, math.Inf(1)).Terms
}

// Through returns the cost of a view that is already aimed. With only a sliver in frame, the lead is lost.
func Through(s *shot.Snapshot, view *geom.Frame) Terms {
	const sliver = 0.1
	terms := At(s, view.Eye)
	if s.MindsSight && s.Lead != s.Entered && view.InFrame(view.Outline(s.Lead.Box)) < sliver {
		terms.Hidden += LeadWeight
	}
	return terms
}

// Toward returns the best place on the way from the lead to a far one, and its cost by [At].
// That place stops short of what would hide the lead, so one sweep both finds it and judges it.
// It may give up, and return any cost from the bar up, once that cannot be under the bar.
func Toward(s *shot.Snapshot, far geom.Vec, bar float64) Verdict {
	v := Verdict{Place: far, Terms: InTheOpen(s, far)}
	if !(v.Total() < bar) {
		return v
	}
	lead, sight := look(s, far)
	if near := sight.End.Sub(s.Onward); sight.Short && !s.Bumps(near, s.Level.Clearance()) && s.Wish.Confine(near) == near {
		v.Place, sight.Short = near, false
	}
	if sight.Short && v.Total()+LeadWeight*s.Level.Graze(&lead, far.Add(s.Onward), sight) >= bar {
		v.Hidden = LeadWeight + bar
		return v
	}
	if later := v.Place.Add(s.Onward); sight.Short || !sight.Roomy {
		if pushed := s.Level.PushedClear(later); pushed != later || v.Place != far {
			v.Place = pushed.Sub(s.Onward)
			lead, sight = look(s, v.Place)
		}
	}
	if v.Place != far {
		v.Terms = InTheOpen(s, v.Place)
	}
	return inLevel(s, v, &lead, sight, bar)
}

// InTheOpen returns the cost that a place would have if there were no level.
func InTheOpen(s *shot.Snapshot, eye geom.Vec) (t Terms) {
	w := &s.Wish
	if !s.Side.Holds(eye) {
		t.Room = sideWeight
	}
	if s.Judge != nil {
		if t.Shot = max(s.Judge.Potential(eye), 0); math.IsNaN(t.Shot) {
			t.Shot = math.Inf(1)
		}
		if w.Loose == (shot.Freedoms{}) {
			return t
		}
	}
	at := geom.OrbitOf(eye.Sub(w.Pivot))
	yaw, pitch := geom.WrapAngle(at.Yaw-w.Guess.Yaw), at.Pitch-w.Guess.Pitch
	distance := math.Log(max(at.Distance, shot.Shortest) / max(w.Guess.Distance, shot.Shortest))
	add := func(loose bool, term float64) {
		if loose {
			t.Habit += term
		} else if s.Judge == nil {
			t.Shot += term
		}
	}
	if w.Loose.Yaw && !s.MindsYaw {
		yaw = 0
	}
	if add(w.Loose.Yaw, yaw*yaw*math.Cos(w.Guess.Pitch)); w.Loose.Yaw {
		t.Habit += yawFriction * math.Abs(yaw)
	}
	add(w.Loose.Pitch, pitch*pitch)
	add(w.Loose.Distance, distanceWeight*distance*distance)
	return t
}

// look returns the lead where the snapshot has him in the level, and his line of sight to an eye.
func look(s *shot.Snapshot, eye geom.Vec) (lead probe.Target, sight probe.Sight) {
	if !s.MindsSight {
		return lead, sight
	}
	lead = s.Lead.Moved(s.Onward)
	return lead, s.Level.Look(&lead, eye.Add(s.Onward))
}

// inLevel adds the terms that ask the level, the cheapest first. It stops counting at a bar.
func inLevel(s *shot.Snapshot, v Verdict, lead *probe.Target, sight probe.Sight, bar float64) Verdict {
	const lightest = 0.5 // of the lead's weight, the least that a member counts for
	level, eye, crowding := s.Level, v.Place.Add(s.Onward), 0.0
	if s.Bumps(v.Place, level.PassageRadius()) || s.Wish.Confine(v.Place) != v.Place {
		crowding = 1
	} else if sight.Short || !sight.Roomy {
		crowding = level.Crowding(eye)
	}
	if v.Room, v.Blind = v.Room+roomWeight*crowding, crowding == 1; !s.MindsSight || !(v.Total() < bar) {
		return v
	}
	graze := level.Graze(lead, eye, sight)
	if v.Hidden, v.Blind = LeadWeight*graze, v.Blind || graze > 0; graze > 0 && v.Total() < bar {
		share := level.Hidden(lead, eye)
		if share > lead.Threshold {
			graze = 1
		}
		v.Hidden = LeadWeight * graze * (1 + share)
	}
	for i := range s.Subjects {
		if t := &s.Subjects[i]; v.Total() < bar && t != s.Lead && t.Watched && !level.Glimpses(t, v.Place) {
			v.Hidden += memberWeight * max(t.Weight, lightest)
		}
	}
	return v
}
