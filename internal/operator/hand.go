package operator

import (
	"math"

	"camon/geom"
)

const (
	handWait    = 0.9 // s after the user lets go, before the shot takes over
	handRelease = 0.8 // s over which it does

	userOrbit = 170 * geom.Degree // per second; the aim must be able to keep up
	userTurn  = 180 * geom.Degree // per second
	userDolly = 3.0               // e-folds per second
	userRange = 8.0               // times the shot's distance, as far as the user can back away

	// How far the user's wish may run ahead of an eye that is blocked.
	pitchSlack    = 15 * geom.Degree
	distanceSlack = 1.4
)

// grip is the user's hold on one freedom: the seconds until it has all gone back to the shot.
type grip float64

// feel counts a tick with or without input, and reports whether it takes hold anew.
func (g *grip) feel(steering bool) (taken bool) {
	taken = steering && *g < handRelease
	if *g = max(*g-Tick, 0); steering {
		*g = handWait + handRelease
	}
	return taken
}

// share returns how much the user decides, from 0 to 1.
func (g grip) share() float64 { return Ramp(float64(g), 0, handRelease) }

// hand is the user's part in the shot.
type hand struct {
	orbit, turn [2]float64 // rates of yaw and pitch
	dolly       float64    // rate of the logarithm of distance

	orbitGrip, dollyGrip, turnGrip grip
	orbitTaken, dollyTaken         bool

	pitch, distance float64 // where the user has put the eye
}

func (h *hand) feel(in Input) {
	rate := func(degrees, most float64) float64 { return Clamp(degrees*geom.Degree, -most, most) }
	h.orbit = [2]float64{rate(in.OrbitRight, userOrbit), rate(in.OrbitUp, userOrbit)}
	h.turn = [2]float64{rate(in.TurnRight, userTurn), rate(in.TurnUp, userTurn)}
	h.dolly = Clamp(-in.Dolly, -userDolly, userDolly)
	h.orbitTaken = h.orbitGrip.feel(h.orbit != [2]float64{})
	h.dollyTaken = h.dollyGrip.feel(h.dolly != 0)
	h.turnGrip.feel(h.turn != [2]float64{})
}

// amend gives the user their share of a goal. The eye is risen by some angle
// for lack of room, which is not the user's doing.
func (h *hand) amend(goal *Goal, eye geom.Vec, risen float64) {
	offset := eye.Sub(goal.Pivot)
	yaw, free := offset.Yaw(), h.orbitGrip.share()
	if !goal.Yaw.Firm {
		goal.Yaw.Value = yaw
	}
	goal.Yaw.Value = yaw + (1-free)*geom.WrapAngle(goal.Yaw.Value-yaw)

	if h.orbitTaken {
		h.pitch = offset.Pitch() - risen
	}
	if h.orbit[1] != 0 {
		const highest = 85 * geom.Degree // short of the pole, which would spin the view
		wanted := Around(offset.Pitch()-risen, pitchSlack).Clamp(h.pitch + h.orbit[1]*Tick)
		if h.pitch = goal.Pitches.Clamp(Clamp(wanted, -highest, highest)); h.pitch != wanted {
			h.orbit[1] = 0
		}
	}
	goal.Pitch.Value = goal.Pitches.Clamp(goal.Pitch.shared(&h.pitch, free))

	distance := offset.Len()
	if h.dollyTaken {
		h.distance = distance
	}
	if h.dolly != 0 {
		wanted := Clamp(h.distance*math.Exp(h.dolly*Tick), distance/distanceSlack, distance*distanceSlack)
		if h.distance = goal.Distances.Clamp(min(wanted, max(userRange*goal.Distance.Value, h.distance))); h.distance != wanted {
			h.dolly = 0
		}
	}
	goal.Distance.Value = goal.Distances.Clamp(goal.Distance.shared(&h.distance, h.dollyGrip.share()))
}

// shared returns the wish, less the user's share of it. Once that is nothing,
// the user's value follows, ready for a wish that stops being firm.
func (w Wish) shared(users *float64, share float64) float64 {
	if !w.Firm {
		return *users
	}
	if share == 0 {
		*users = w.Value
	}
	return Mix(w.Value, *users, share)
}
