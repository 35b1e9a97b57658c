package route

import (
	"camon/camera/internal/probe"
	"camon/geom"
	"camon/internal/calc"
)

const (
	armForesights = 6    // moments ahead
	armForesight  = 0.08 // s between them
	armTries      = 2    // of them in each tick
	armDelay      = 0.15 // s that the eye trails the arm's end by
	armLag        = 0.25 // s, on its way out
	armTurn       = 0.4  // radians, the most that a turn is expected to go on by
	armHurry      = 6.0  // m/s at which the arm plans to come in before it has to
)

// Arm is the way to a bearing that must not change: walls only shorten it. It
// looks where the lead is going, so as to be short by the time that it must be.
type Arm struct {
	Lacking float64                // the share of its full length that it lacks, eased on its way out
	Ahead   [armForesights]float64 // the share of the full length that each moment ahead lacks
	Turn    uint8
	Diving  float64 // see [Arm.Dive]
}

// Step returns the arm's root, which is as near to a shoulder as walls allow, and
// its end. The user is turning it at a spin, in radians a second.
func (a *Arm) Step(level *probe.Level, lead *probe.Target, shoulder, offset geom.Vec, spin float64) (root, end geom.Vec) {
	full := offset.Len()
	root = level.Farthest(lead.Box.Center, shoulder, level.Beam(lead), level.Scenery())
	travel := lead.Velocity.Sub(level.Platform)
	for range armTries {
		a.Turn = (a.Turn + 1) % armForesights
		if a.Ahead[a.Turn] = 0; travel != (geom.Vec{}) || spin != 0 {
			seconds := armForesight * float64(a.Turn+1)
			way := level.Farthest(root, root.Add(foresee(travel, lead.Drop(), seconds)), level.Beam(lead), level.Scenery()).Sub(root)
			turn := geom.YawRotation(calc.Clamp(spin*seconds, -armTurn, armTurn))
			free := freeLength(level, lead, lead.Box.Center.Add(way), root.Add(way), turn.Rotate(offset))
			a.Ahead[a.Turn] = 1 - (free+armHurry*level.Speed*max(seconds-armDelay, 0))/full
		}
	}
	lacking := 1 - freeLength(level, lead, lead.Box.Center, root, offset)/full
	for _, ahead := range a.Ahead {
		lacking = max(lacking, ahead)
	}
	a.Lacking = max(lacking, calc.Ease(a.Lacking, lacking, armLag))
	return root, root.AddScaled(offset, 1-a.Lacking)
}

// Dive advances by a tick, and returns how far the lead is in a long fall, from 0 to 1.
func (a *Arm) Dive(level *probe.Level, lead *probe.Target) float64 {
	const (
		short, long     = 1.0, 3.0 // times the lead's height, still to fall
		slow, fast      = 1.0, 5.0 // m/s
		rising, sinking = 0.1, 0.4 // s of lag
	)
	fall, lag := calc.Ramp(lead.Drop()/(2*lead.Whole.Half.Y), short, long)*calc.Ramp(level.Platform.Y-lead.Velocity.Y, slow, fast), sinking
	if fall > a.Diving {
		lag = rising
	}
	a.Diving = calc.Ease(a.Diving, fall, lag)
	return a.Diving
}

// foresee returns where some seconds take a lead. A jump is about to turn back, and a fall gathers speed until it lands.
func foresee(velocity geom.Vec, drop, seconds float64) geom.Vec {
	const gravity, falling = 15.0, 2.0 // m/s², between the world's and a game's; m/s
	sinking := max(-velocity.Y, 0) + calc.Ramp(-velocity.Y, 0, falling)*gravity*seconds/2
	return velocity.Flat().Mul(seconds).Sub(geom.Vec{Y: min(sinking*seconds, drop)})
}

// freeLength returns how long an arm can be. Its end must also see the lead's
// middle, which a low wall may hide while the arm passes over it.
func freeLength(level *probe.Level, lead *probe.Target, middle, root, offset geom.Vec) float64 {
	end, _ := level.Reach(lead, root, root.Add(offset))
	if hit, hidden := level.Cast(middle, end, level.Opaque()); hidden && !level.Contains(lead, hit) && !level.Negligible(lead, end, hit) {
		return end.Dist(root) * hit.Distance / end.Dist(middle)
	}
	return end.Dist(root)
}

// Shorten makes the arm no longer than a length, out of a full one.
func (a *Arm) Shorten(length, full float64) { a.Lacking = max(a.Lacking, 1-length/full) }
