package route

import (
	"math"

	"camon/camera/internal/probe"
	"camon/geom"
	"camon/internal/calc"
)

const (
	arcStep    = 20 * geom.Degree // between the bearings that are tried
	arcSweeps  = 4
	arcPerTurn = 0.5  // m of distance kept for each radian still to go to a narrow place
	leastRoom  = 0.6  // m from the subject, on the level
	inwardLag  = 0.15 // s
	outwardLag = 0.4  // s
	swingAhead = 0.35 // s; whoever turns off beyond a door must find the eye already on its way through

	// A cramped eye rises, to keep this share of its distance, but no higher than that share.
	keptDistance, highestRise = 0.85, 0.7
)

// Arc is the direct way round a subject. It brings the eye in before the way
// gets narrow, so that it passes inside obstacles and not behind them.
type Arc struct {
	Compression float64 // the share of the goal's horizontal distance that the way does not have, eased
	Shortfall   float64 // the same, when it was last swept
	Swept       bool    // in the last tick; every other is enough for so long a lag
}

// Step returns where to head now, for an eye on its way to a goal. Both are
// orbits round a lead, and the wanted side swings round it at some radians a second.
// The eye is brought no nearer than a least distance, on the level.
func (a *Arc) Step(level *probe.Level, lead *probe.Target, eye, goal geom.Orbit, swing, least float64) geom.Orbit {
	sin, cos := math.Sincos(goal.Pitch)
	least = max(least, leastRoom*level.Length, lead.Whole.Half.Flat().Len()+level.PassageRadius())
	if a.Swept = !a.Swept; a.Swept {
		a.Shortfall = 1 - freeAhead(level, lead, eye.Yaw, goal, swing)/goal.Distance
	}
	compression, lag := max(min(a.Shortfall, 1-least/(goal.Distance*cos)), 0), outwardLag
	if compression > a.Compression {
		lag = inwardLag
	}
	const nothing = 1e-4
	if a.Compression = calc.Ease(a.Compression, compression, lag); a.Compression < nothing {
		return goal
	}
	// It rises only as it really comes in, or it would meet the wall above a door.
	const early = 0.9
	flat := cos * (1 - a.Compression)
	come := max(flat, early*eye.Distance*math.Cos(eye.Pitch)/goal.Distance)
	below := min(sin, 0)
	risen := min(highestRise, math.Sqrt(max(keptDistance*keptDistance-come*come-below*below, 0)))
	height := sin + max(risen-max(sin, 0), 0)*calc.Ramp(a.Compression, 0, 1-keptDistance)
	// It comes in before it goes on round, or it would press against the wall.
	const outside, farOutside, mostHeld = 1.2, 1.7, 0.8
	turn := geom.WrapAngle(goal.Yaw-eye.Yaw) * (1 - mostHeld*calc.Ramp(come/flat, outside, farOutside))
	return geom.Orbit{Yaw: eye.Yaw + turn, Pitch: math.Atan2(height, flat), Distance: goal.Distance * math.Sqrt(flat*flat+height*height)}
}

// freeAhead returns the distance that the eye can keep on its way round from a yaw.
func freeAhead(level *probe.Level, lead *probe.Target, yaw float64, goal geom.Orbit, swing float64) float64 {
	ahead, free := geom.WrapAngle(goal.Yaw-yaw)+swingAhead*swing, goal.Distance
	for i := range arcSweeps {
		turn := calc.Clamp(ahead, -arcStep*float64(i), arcStep*float64(i))
		if math.Abs(ahead-turn) < arcStep/4 {
			break // the goal's own bearing is known to be free
		}
		place, _ := level.Reach(lead, lead.Box.Center, lead.Box.Center.AddScaled(geom.Direction(yaw+turn, goal.Pitch), goal.Distance))
		free = min(free, place.Dist(lead.Box.Center)+arcPerTurn*level.Length*math.Abs(turn))
	}
	return free
}
