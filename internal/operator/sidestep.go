package operator

import (
	"math"

	"camon/geom"
)

const (
	sidestepSlots = 10               // bearings tried on each side of the wanted one
	sidestepAngle = 12 * geom.Degree // between them
	sidestepTries = 2                // in a tick
	sidestepLag   = 0.2              // s

	crampedCost = 100 * geom.Degree // the error in angle that is as bad as having no room at all
	travelCost  = 0.25              // for each radian from the eye, so that a choice is kept

	wedgedAfter = 0.25 // s of getting nowhere, after which the eye squeezes in
	barredAfter = 1.2  // and after which it gives that way up
)

// sidestep finds the bearing nearest to the wanted one that has room. A step
// aside makes a better picture than looking down from over a subject's head.
type sidestep struct {
	lacking [2*sidestepSlots + 1]float64 // at each bearing, as in [room]
	tried   int                          // bearings since the wanted one was last free
	turn    float64                      // from the wanted bearing

	sense  float64 // of the turn still to go
	wedged float64 // seconds for which barriers have cancelled the orbit

	yielding float64 // how far the orbit's pull gives way to the way in, from 0 to 1
	longWay  float64 // ±1 while the eye goes round the other way, in that sense

	// While barred, the eye keeps to its side of the bearing where it was wedged.
	barred    bool
	bar, side float64  // that bearing as a turn from the wanted one, and the sign of the eye's side
	barPoint  geom.Vec // where the goal was then
}

// stepAside turns the goal to a roomy bearing.
func (o *Operator) stepAside() {
	s, goal := &o.sidestep, &o.goal
	if !goal.Yaw.Firm || o.hand.orbitGrip > 0 {
		*s = sidestep{}
		return
	}
	eye := geom.WrapAngle(o.Eye.Sub(goal.Pivot).Yaw() - goal.Yaw.Value)
	o.noticeWedge(eye)

	if !o.room.lookingRound {
		o.tryBearing(0)
	}
	best := 0.0
	if s.lacking[sidestepSlots] > 0 || s.barred {
		for range sidestepTries {
			slot := s.tried % (2 * sidestepSlots)
			o.tryBearing((slot/2 + 1) * (1 - slot%2*2))
			s.tried++
		}
		best = s.choose(eye)
	} else {
		s.tried = 0
	}
	s.turn = Ease(s.turn, best, sidestepLag)
	left := geom.WrapAngle(s.turn - eye)
	if s.longWay*left < 0 {
		left = s.longWay * math.Pi / 2
	} else if math.Abs(left) < sidestepAngle {
		s.longWay = 0
	}
	s.sense = left
	goal.Yaw.Value += eye + left
}

func (o *Operator) tryBearing(slot int) {
	goal := &o.goal
	far := goal.Pivot.AddScaled(geom.Direction(goal.Yaw.Value+float64(slot)*sidestepAngle, goal.Pitch.Value), goal.Distance.Value)
	o.sidestep.lacking[sidestepSlots+slot] = max(1-o.freeToward(far)/goal.Distance.Value-1e-9, 0)
}

// choose returns the best of the bearings tried, for an eye at some turn from the wanted one.
func (s *sidestep) choose(eye float64) (best float64) {
	least, reach := math.Inf(1), min(s.tried/2, sidestepSlots)
	if s.barred {
		best = s.bar
	}
	for slot := -reach; slot <= reach; slot++ {
		turn := float64(slot) * sidestepAngle
		cost := math.Abs(turn) + travelCost*math.Abs(turn-eye) + crampedCost*Ramp(s.lacking[sidestepSlots+slot], 0.1, 0.8)
		if cost < least && (!s.barred || (turn-s.bar)*s.side >= 0) {
			best, least = turn, cost
		}
	}
	return best
}

// noticeWedge times how long the way round has been blocked, and bars it in the end.
func (o *Operator) noticeWedge(eye float64) {
	const (
		cancelled = 0.15 // of the orbit's pull, or less, gets through
		moved     = 0.2  // of the distance; a goal that has gone this far is worth a new try
	)
	s, goal := &o.sidestep, &o.goal
	if goal.point().Dist(s.barPoint) > moved*goal.Distance.Value {
		s.barred, s.longWay = false, 0
	}
	left := s.sense
	round := geom.Up().Cross(o.Eye.Sub(goal.Pivot)).Unit().Mul(math.Copysign(1, left))
	wanted, got := o.pull.Sub(goal.Carry).Dot(round), o.Velocity.Sub(goal.Carry).Dot(round)
	if math.Abs(left) < sidestepAngle || got > cancelled*wanted || o.push.Dot(round) > -wanted/2 || o.guide.travelling() {
		s.wedged, s.yielding = max(s.wedged-Tick, 0), Ease(s.yielding, 0, sidestepLag)
		return
	}
	s.yielding = Ease(s.yielding, 1, sidestepLag/2)
	if o.Velocity.Len() > creeping*o.scale.speed {
		s.wedged = min(s.wedged+Tick, max(s.wedged, 2*wedgedAfter))
	} else if s.wedged += Tick; s.wedged > barredAfter {
		s.side, s.barPoint, s.wedged = math.Copysign(1, -left), goal.point(), 0
		if s.longWay == 0 {
			s.longWay = s.side
		} else {
			s.barred, s.bar, s.longWay = true, eye, 0
		}
	}
}
