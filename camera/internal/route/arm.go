package route

import (
	"camon/camera/internal/probe"
	"camon/geom"
	"camon/internal/calc"
)

const (
	armForesights = 6    // moments ahead, of which one is tried in each tick
	armForesight  = 0.08 // s between them
	armDelay      = 0.15 // s that the eye trails the arm's end by
	armLag        = 0.25 // s, on its way out
	armTurn       = 0.4  // radians, the most that a turn is expected to go on by
	armHurry      = 6.0  // m/s at which the arm plans to come in before it has to
)

// Arm is the way along a bearing that must not change: walls compress it. It
// looks where the lead is going, so as to be short by the time that it must be.
type Arm struct {
	Compression float64                // the share of its full length that it lacks, eased on its way out
	Ahead       [armForesights]float64 // the share of the full length that each moment ahead would lack
	Turn        uint8
	Pressed     bool // something is in its way, or is about to be
}

// Step returns the end of an arm from an origin. The user is turning it at a spin, in radians a second.
func (a *Arm) Step(level *probe.Level, lead *probe.Target, origin, offset geom.Vec, spin float64) geom.Vec {
	full := offset.Len()
	a.Turn = (a.Turn + 1) % armForesights
	a.Ahead[a.Turn] = 0
	if way, turn, moves := Foresee(level, lead, origin, spin, armForesight*float64(a.Turn+1)); moves {
		free, _ := Free(level, lead, way, origin, turn.Rotate(offset))
		a.Ahead[a.Turn] = 1 - free/full
	}
	free, _ := Free(level, lead, geom.Vec{}, origin, offset)
	compression := 1 - free/full
	a.Pressed = compression > 1e-9
	for i, ahead := range a.Ahead {
		compression, a.Pressed = max(compression, ahead-armHurry*level.Speed*max(armForesight*float64(i+1)-armDelay, 0)/full), a.Pressed || ahead > 1e-9
	}
	a.Compression = max(compression, calc.Ease(a.Compression, compression, armLag))
	return origin.AddScaled(offset, 1-a.Compression)
}

// Within shortens an arm until an eye has a straight way to its end, and returns that. An eye that
// a corner parts from its arm so comes in round the corner, and is not caught behind it. No length helps behind a shut door.
func (a *Arm) Within(level *probe.Level, eye, origin, end geom.Vec, full float64) geom.Vec {
	const tries, shortening = 4, 0.6
	for i, nearer := 0, end; i <= tries; i, nearer = i+1, origin.Lerp(nearer, shortening) {
		if eye.Dist(nearer) <= level.CollisionRadius || level.Passes(eye, nearer, level.CollisionRadius, level.Scenery()) {
			if i > 0 {
				a.Shorten(nearer.Dist(origin), full)
			}
			return nearer
		}
	}
	return end
}

// Foresee returns how far some seconds take an arm's origin, and how they turn it, and whether they do either.
// A jump is about to turn back, and a fall gathers speed until it lands.
func Foresee(level *probe.Level, lead *probe.Target, origin geom.Vec, spin, seconds float64) (way geom.Vec, turn geom.Quat, moves bool) {
	const gravity, falling, creep = 15.0, 2.0, 1e-3 // m/s², between the world's and a game's; m/s
	velocity := lead.Velocity.Sub(level.Platform)
	if velocity.Len() > creep {
		sinking := max(-velocity.Y, 0) + calc.Ramp(-velocity.Y, 0, falling)*gravity*seconds/2
		way = velocity.Flat().Mul(seconds).Sub(geom.Vec{Y: min(sinking*seconds, lead.Drop())})
		// What stops his waist stops him, though his head would pass over it.
		waist := lead.Whole.Center
		way = level.Farthest(waist, waist.Add(way), lead.Breadth()/2, level.Scenery()).Sub(waist)
		way = level.Farthest(origin, origin.Add(way), level.ProbeRadius(lead), level.Scenery()).Sub(origin)
	}
	return way, geom.YawRotation(calc.Clamp(spin*seconds, -armTurn, armTurn)), way != geom.Vec{} || spin != 0
}

// Free returns how long an arm can be once its lead has gone some way, and what stops it. Its end must
// also see his chest, which a wall may hide while the arm passes over it.
func Free(level *probe.Level, lead *probe.Target, way, origin, offset geom.Vec) (float64, probe.Sight) {
	moved := lead.Moved(way)
	origin = origin.Add(way)
	sight := level.LookFrom(&moved, origin, origin.Add(offset))
	chest, length := moved.Upper().Box.Center, sight.End.Dist(origin)
	if hit, hidden := level.Cast(chest, sight.End, level.Opaque()); hidden && !level.Contains(&moved, hit) && !level.Negligible(&moved, sight.End, hit) {
		return length * hit.Distance / sight.End.Dist(chest), probe.Sight{End: hit.Point, Short: true, Normal: hit.Normal}
	}
	return length, sight
}

// Shorten makes the arm no longer than a length, out of a full one.
func (a *Arm) Shorten(length, full float64) { a.Compression = max(a.Compression, 1-length/full) }
