package probe

import (
	"math"

	"camon/geom"
	"camon/internal/calc"
	"camon/internal/person"
)

const (
	briefLoss  = 0.07 // s that a post may hide a subject, at the default threshold
	running    = 4.0  // m/s; a slower subject may be hidden for longer, or a stroll past a fence would weave
	briefPass  = 0.24 // s that a passer-by may
	briskPass  = 2.5  // m/s, from which a passer-by counts as brisk
	slantShare = 0.8  // of the width that may be hidden, since an obstacle may stand at a slant
)

// Negligible reports whether the obstacle that a query met near the line from
// an eye to a target would hide too little of it, or too briefly, to be dodged.
func (l *Level) Negligible(t *Target, eye geom.Vec, hit geom.Hit) bool {
	return (math.Abs(hit.Normal.Y) <= person.SteepestFloor || t.Patient && hit.Velocity != l.Platform) && l.seesPast(t, eye, hit)
}

// seesPast reports whether lines from both the eye and the target get past an
// obstacle's far side, if it is no wider than is tolerable.
func (l *Level) seesPast(t *Target, eye geom.Vec, hit geom.Hit) bool {
	line, toHit := eye.Sub(t.Box.Center), hit.Point.Sub(t.Box.Center)
	across := geom.Up().Cross(line).Unit()
	if across == (geom.Vec{}) {
		return false
	}
	little, brief := t.tolerableWidths(across, hit.Velocity, l.Platform, calc.Clamp(toHit.Dot(line)/line.Dot(line), 0, 1))
	// The lines are tried just under the surface, or they would graze over a level edge.
	inside := hit.Point.AddScaled(hit.Normal.AddScaled(across, -hit.Normal.Dot(across)), -l.PassageRadius()/5)
	passed := func(side float64) bool {
		for _, end := range [...]geom.Vec{eye, t.Box.Center} {
			// A post that is still to one side shows its depth too, as it will not when it passes.
			way := hit.Point.Sub(end)
			width := max(little, brief*(1+calc.Clamp(math.Abs(way.Dot(across)/way.Dot(line.Unit())), 0, 1)))
			beyond := inside.AddScaled(across, side*width)
			if l.Hides(end, beyond.AddScaled(beyond.Sub(end).Unit(), width+l.PassageRadius())) {
				return false
			}
		}
		return true
	}
	side := math.Copysign(1, toHit.Dot(across))
	return passed(side) && passed(-side)
}

// tolerableWidths returns how wide an obstacle with some velocity may be, a share s
// of the way from the target to the eye: one that hides little, and one that does not hide for long.
func (t *Target) tolerableWidths(across, velocity, platform geom.Vec, s float64) (little, brief float64) {
	little = slantShare * t.Threshold * t.Breadth() * (1 - s)
	passing := min(t.Passing, math.Abs(across.Dot(t.Velocity.Sub(velocity))))
	brief = briefLoss * max(passing, math.Sqrt(passing*running))
	if own := math.Abs(across.Dot(velocity)); own > briskPass {
		brief = briefPass * min(own, math.Abs(across.Dot(t.Velocity.Sub(velocity))))
	}
	if t.Patient {
		const patience, widest, walker, stirring = 0.18, 0.9, 0.9, 0.3 // s; m; m; m/s
		brief = max(min(patience*passing, widest), walker*calc.Ramp(velocity.Sub(platform).Len(), 0, stirring))
	}
	return max(little, t.Overlooked), brief * 2 * t.Threshold
}
