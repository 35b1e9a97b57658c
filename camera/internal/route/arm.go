package route

import (
	"camon/camera/internal/probe"
	"camon/geom"
	"camon/internal/calc"
)

const (
	armForesights = 3    // moments ahead, one of which is tried each tick
	armForesight  = 0.18 // s between them
	armHurry      = 2.0  // m/s at which the arm plans to come in before it has to
)

// Arm is the way to a bearing that must not change: walls only shorten it. It
// looks where the lead is going, so as to be short by the time that it must be.
type Arm struct {
	Lacking float64                // the share of its full length that it lacks, eased on its way out
	Ahead   [armForesights]float64 // the share of the full length that each moment ahead lacks
	Turn    uint8
}

// Step returns the arm's root, which is as near to a shoulder as walls allow, and its end.
func (a *Arm) Step(level *probe.Level, lead *probe.Target, shoulder, offset geom.Vec) (root, end geom.Vec) {
	center, full := lead.Box.Center, offset.Len()
	root = level.Farthest(center, shoulder, level.Beam(lead), level.Scenery())
	free := func(from geom.Vec) float64 {
		place, _ := level.Reach(lead, from, from.Add(offset))
		return place.Dist(from)
	}
	a.Turn = (a.Turn + 1) % armForesights
	a.Ahead[a.Turn] = 0
	if travel := lead.Velocity.Sub(level.Platform).Flat(); travel != (geom.Vec{}) {
		seconds := armForesight * float64(a.Turn+1)
		later := level.Farthest(root, root.AddScaled(travel, seconds), level.Beam(lead), level.Scenery())
		a.Ahead[a.Turn] = 1 - (free(later)+armHurry*level.Speed*seconds)/full
	}
	length := free(root)
	for _, lacking := range a.Ahead {
		length = min(length, (1-lacking)*full)
	}
	a.Lacking = max(1-length/full, calc.Ease(a.Lacking, 1-length/full, outwardLag))
	return root, root.AddScaled(offset, 1-a.Lacking)
}

// Shorten makes the arm no longer than a length, out of a full one.
func (a *Arm) Shorten(length, full float64) { a.Lacking = max(a.Lacking, 1-length/full) }
