package place

import (
	"cmp"

	"camon/camera/internal/cost"
	"camon/camera/internal/shot"
	"camon/camera/internal/vantage"
	"camon/geom"
	"camon/internal/calc"
)

// seek is free in yaw, pitch and distance. It searches on some ticks, and between them its goal moves with the wish.
type seek struct {
	Search vantage.Search
	Orbit  geom.Orbit // of the latest goal
	Rested float64    // s for which the eye and its subjects have all but stood
}

func (s *seek) Mount() shot.Mount { return shot.Mount{} }

func (s *seek) Start(*Brief) { *s = seek{} }

func (s *seek) Goal(b *Brief) shot.Goal {
	w, guess := &b.Wish, vantage.Bearing{Yaw: b.Wish.Orbit.Yaw, Pitch: b.Wish.Orbit.Pitch}
	switch b.Effort {
	case Solving:
		s.settle(b, s.Search.Solve(b.starting(), guess))
	case Checking:
		s.settle(b, s.Search.Step(b.starting(), guess, vantage.Effort{}))
	default:
		s.track(b, guess)
	}
	goal := b.GoalOn(s.Orbit)
	goal.Spin, goal.Blind, goal.Pull = w.Spin, s.Search.Blind, 1-b.Hand.Circle.Share()
	return goal
}

func (s *seek) track(b *Brief, guess vantage.Bearing) {
	const (
		lone, group = 3, 6 // ticks from one search to the next; a group's terms cost more, and its camera is slower

		// An eye that has come to rest does not stir for a trifle.
		inertia, settling, settled = 0.03, 0.5, 2.0 // a potential; seconds
	)
	period, still := int64(lone), castStands(b)
	if b.Watched > 1 {
		period = group
	}
	s.Search.Yaw, s.Search.Pitch = s.Search.Yaw+b.Script.Yaw+b.Wish.Spin*calc.Tick, s.Search.Pitch+b.Script.Pitch
	if s.Rested += calc.Tick; !stands(b, b.Velocity) || !still {
		s.Rested = 0
	}
	if s.Search.Found && b.Tick%period != 0 && b.Effort == Tracking && b.Hand.Dolly == 0 {
		s.carry(&b.Wish)
		return
	}
	if b.starting(); b.Effort == Tracking {
		b.field.MindsSight = b.MindsSight
	}
	if b.Effort == Tracking && b.MindsSight {
		b.field.Onward = b.Level.Onward(b.Lead, shot.Foresight).Sub(geom.Vec{Y: b.Lead.Descent})
	}
	effort := vantage.Effort{Near: 3, Far: 2, Inertia: inertia * calc.Ramp(s.Rested, settling, settled)}
	if still || b.Effort == Scouting {
		effort.Far = int(period) // a whole round of probes is then soon over, and none comes late to start the eye again
	}
	s.settle(b, s.Search.Step(&b.field, guess, effort))
}

// carry changes the goal as the wish has changed since the last tick.
func (s *seek) carry(w *shot.Wish) {
	if s.Search.AtGuess {
		s.Orbit.Yaw, s.Orbit.Pitch = s.Orbit.Yaw+geom.WrapAngle(w.Orbit.Yaw-w.Last.Yaw), s.Orbit.Pitch+w.Orbit.Pitch-w.Last.Pitch
	} else {
		s.Orbit.Yaw += w.Spin * calc.Tick
	}
	if !s.Search.Short {
		s.Orbit.Distance = max(s.Orbit.Distance*w.Orbit.Distance/w.Last.Distance, w.Distances.Min)
	}
}

// settle makes a spot the goal. Where walls allow, that is no nearer than the wish's
// least distance, which suits the bearing that the eye has now and so holds all the way round.
func (s *seek) settle(b *Brief, spot vantage.Spot) {
	w := &b.Wish
	full, way := w.Distances.Clamp(w.Orbit.Distance*calc.Exp(spot.Stretch)), spot.Place.Sub(w.Pivot)
	s.Orbit = geom.Orbit{Yaw: spot.Yaw, Pitch: spot.Pitch, Distance: max(way.Len(), w.Distances.Min)}
	if spot.Short || w.Bounds.Half != (geom.Vec{}) {
		s.Orbit = geom.OrbitOf(way)
	}
	if b.Hand.Dolly > 0 && (!spot.Short || full < s.Orbit.Distance) {
		s.Orbit.Distance = full
	}
	s.Orbit.Distance = max(s.Orbit.Distance, shot.Shortest)
}

// stands reports whether something with a velocity is all but still, on whatever the lead rides.
func stands(b *Brief, velocity geom.Vec) bool {
	const creep = 0.05 // m/s
	return velocity.Dist(b.Level.Platform) <= creep*b.Level.Speed
}

// castStands reports whether all the subjects do. The pivot of two who pass each other stands too.
func castStands(b *Brief) bool {
	for i := range b.Subjects {
		if t := &b.Subjects[i]; t.Present && !stands(b, t.Velocity) {
			return false
		}
	}
	return true
}

// field is the cost by bearings from the pivot.
type field struct{ shot.Snapshot }

// starting returns the field for an eye that will jump. That always minds sight, or it could land on the wrong side of a wall.
func (b *Brief) starting() *field {
	b.field.Snapshot = *b.Snapshot
	b.field.MindsSight = b.Lead != nil
	return &b.field
}

// Try implements [vantage.Field].
func (f *field) Try(b vantage.Bearing, bar float64) vantage.Spot {
	w := &f.Wish
	b.Pitch = w.Pitches.Clamp(b.Pitch)
	outward, distance := geom.Direction(b.Yaw, b.Pitch), w.Guess.Distance
	if f.Judge != nil {
		distance = calc.Clamp(f.Judge.Distance(outward, cmp.Or(b.Distance, distance)), shot.Shortest, shot.Longest)
	}
	if b.Distance = distance; b.Stretch != 0 {
		distance *= calc.Exp(b.Stretch)
	}
	far := w.Confine(w.Pivot.AddScaled(outward, distance))
	best := cost.Toward(&f.Snapshot, far, bar)
	return vantage.Spot{Bearing: b, Place: best.Place, Potential: best.Total(), Short: best.Place != far, Blind: best.Blind}
}
