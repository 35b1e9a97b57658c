package camera

import (
	"cmp"
	"math"

	"camon/camera/internal/motion"
	"camon/camera/internal/probe"
	"camon/camera/internal/vantage"
	"camon/geom"
	"camon/internal/calc"
)

// Potential is how bad a place is for the eye, term by term. The eye seeks the
// place where their sum is lowest. An error of a radian in angle counts as 1.
type Potential struct {
	Shot   float64 // the behavior's own
	Habit  float64 // for leaving what the wish leaves to the user
	Hidden float64 // for what hides the subjects, or is about to
	Room   float64 // for lack of room round the eye, and for being out of bounds
}

// Total returns the sum of the terms.
func (p Potential) Total() float64 { return p.Shot + p.Habit + p.Hidden + p.Room }

// The weights, which give the order of priority.
const (
	roomWeight     = 400.0
	leadWeight     = 40.0 // of losing the lead
	memberWeight   = 3.0  // of losing another subject as heavy as that
	distanceWeight = 4.0  // of the squared logarithm of distance
	yawFriction    = 0.5  // for each radian from a loose yaw, so that a gentle slope does not move it
)

// PotentialAt returns the potential of a place, as of the latest tick. With
// nothing to film it has only its term for room.
func (c *Carrier) PotentialAt(eye geom.Vec) (p Potential) {
	saved := c.level
	defer func() { c.level = saved }()
	c.level.Walls = probe.Walls{}
	p.Room = c.field.room(eye)
	if c.Situation() == nil || c.cast.idle() {
		return p
	}
	c.field.focus(false)
	p.Shot, p.Habit = c.field.wished(eye)
	if c.field.watching {
		p.Hidden = leadWeight*c.level.Obstruction(c.cast.target(), eye) + c.field.membersHidden(eye, math.Inf(1))
	}
	return p
}

// field is the potential, as the search for a vantage asks it.
type field struct {
	*Carrier
	watching bool       // what hides the lead counts
	judged   bool       // the behavior has the say, and not the distance from the guess
	guess    geom.Orbit // round the wish's pivot
	onward   geom.Vec   // the lead's way to where its sight is judged
}

// focus makes this the potential of the latest wish. A camera that is starting
// always minds sight, or it could start on the wrong side of a wall.
func (f *field) focus(starting bool) {
	w := &f.mem.Wish
	f.guess, f.judged = w.Orbit, f.judge != nil && !w.stationed()
	if w.stationed() {
		f.guess = geom.OrbitOf(w.Station.Sub(w.Pivot))
	}
	f.watching = f.cast.lead >= 0 && (starting || f.cast.watched > 0 && w.Occlusion < 1 && !w.stationed())
	f.onward = geom.Vec{}
}

// foresee has sight judged where the lead is about to be, which gives the eye time to get to its vantage.
func (f *field) foresee() {
	const foresight = 0.25 // s
	if f.watching {
		f.onward = f.level.Onward(f.cast.target(), foresight)
	}
}

// Try implements [vantage.Field]. It stops short of what would hide the lead, so
// that one sweep both finds a place and shows that two of its terms are 0.
func (f *field) Try(b vantage.Bearing, bar float64) vantage.Spot {
	w, level := &f.mem.Wish, &f.level
	b.Pitch = w.Pitches.Clamp(b.Pitch)
	outward, distance := geom.Direction(b.Yaw, b.Pitch), f.guess.Distance
	if f.judged {
		distance = calc.Clamp(f.judge.Distance(&f.situation, outward, cmp.Or(b.Distance, distance)), shortest, longest)
	}
	b.Distance = distance
	if b.Stretch != 0 {
		distance *= calc.Exp(b.Stretch)
	}
	far := motion.Confine(w.Bounds, w.Pivot.AddScaled(outward, distance))
	spot := vantage.Spot{Bearing: b, Place: far, Potential: f.sum(far)}
	if !(spot.Potential < bar) {
		return spot
	}
	roomy := false
	if lead := f.cast.target(); f.watching {
		spot.Place, roomy = f.reach(lead, far)
		if spot.Blind = spot.Place != far && f.cramped(spot.Place) || !roomy && level.Screened(lead, spot.Place); spot.Blind {
			if spot.Place, roomy, spot.Potential = far, false, spot.Potential+leadWeight; !(spot.Potential < bar) {
				return spot
			}
		}
	}
	if !roomy {
		spot.Place = level.PushedClear(spot.Place)
	}
	if spot.Short = spot.Place != far; spot.Short && !spot.Blind {
		spot.Potential = f.sum(spot.Place)
	}
	if spot.Blind {
		spot.Potential += leadWeight * level.Hidden(f.cast.target(), spot.Place)
	}
	if !roomy && spot.Short || f.cast.within(spot.Place, level.Clearance()) >= 0 {
		room := f.room(spot.Place)
		spot.Potential, spot.Blind = spot.Potential+room, spot.Blind || room >= roomWeight
	}
	if f.watching {
		spot.Potential += f.membersHidden(spot.Place, bar-spot.Potential)
	}
	return spot
}

// reach returns the farthest place on the way to a point that will see the lead, and whether it is known to have room.
func (f *field) reach(lead *probe.Target, far geom.Vec) (place geom.Vec, roomy bool) {
	later := far.Add(f.onward)
	if place, roomy = f.level.Reach(lead, lead.Box.Center.Add(f.onward), later); place == later {
		return far, roomy
	}
	return place.Sub(f.onward), roomy
}

// cramped reports whether a place is out of bounds, or too near the lead for the barrier round it to admit the eye.
func (f *field) cramped(place geom.Vec) bool {
	return f.cast.target().Whole.Closest(place).Dist(place) < f.level.Clearance() || motion.Confine(f.mem.Wish.Bounds, place) != place
}

func (f *field) sum(eye geom.Vec) float64 {
	shot, habit := f.wished(eye)
	if math.IsNaN(shot) {
		return math.Inf(1)
	}
	return max(shot, 0) + habit + f.side.potential(eye)
}

// wished returns the terms that know nothing of walls.
func (f *field) wished(eye geom.Vec) (shot, habit float64) {
	loose := f.mem.Wish.Loose
	if f.judged {
		if shot = f.judge.Potential(&f.situation, eye); loose == (Freedoms{}) {
			return shot, 0
		}
	}
	at := geom.OrbitOf(eye.Sub(f.mem.Wish.Pivot))
	yaw, pitch, distance := geom.WrapAngle(at.Yaw-f.guess.Yaw), at.Pitch-f.guess.Pitch, math.Log(max(at.Distance, shortest)/max(f.guess.Distance, shortest))
	add := func(loose bool, term float64) {
		if loose {
			habit += term
		} else if !f.judged {
			shot += term
		}
	}
	if add(loose.Yaw, yaw*yaw*math.Cos(f.guess.Pitch)); loose.Yaw {
		habit += yawFriction * math.Abs(yaw)
	}
	add(loose.Pitch, pitch*pitch)
	add(loose.Distance, distanceWeight*distance*distance)
	return shot, habit
}

// room returns the term for walls, subjects and bounds that are too near a place.
func (f *field) room(eye geom.Vec) float64 {
	crowding := f.level.Crowding(eye)
	if i := f.cast.within(eye, f.level.Girth()); i >= 0 && (f.mem.Wish.Hold != Inside || i != f.cast.lead) || motion.Confine(f.mem.Wish.Bounds, eye) != eye {
		crowding = 1
	}
	return roomWeight * crowding
}

// membersHidden returns the term for the watched subjects other than the lead. It stops counting at a bar.
func (f *field) membersHidden(eye geom.Vec, bar float64) (term float64) {
	const lightest = 0.5 // of the lead's weight, the least that a member counts for
	for i := range f.cast.targets {
		if target := &f.cast.targets[i]; term < bar && i != f.cast.lead && f.cast.isWatched(i) && !f.level.Glimpses(target, eye) {
			weight := 1.0
			if lead := f.cast.roles[f.cast.lead].Weight; lead > 0 {
				weight = max(f.cast.roles[i].Weight/lead, lightest)
			}
			term += memberWeight * weight
		}
	}
	return term
}
