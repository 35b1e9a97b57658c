package operator

import (
	"math"

	"camon/geom"
)

const (
	scoutYaws, scoutPitches = 18, 3
	scoutRise               = 20 * geom.Degree // between its pitches
	scoutWait               = 0.3              // s that a subject may be missed before it sets out
	scoutDetour             = 0.1              // of the lead's worth, for each radian from the goal
	scoutLoyalty            = 0.05             // of the lead's worth, for the vantage in use
	relocateAfter           = 2.0              // s of missing a subject on the way to a vantage
)

// scout finds a vantage from which a whole group is seen, when walls hide some
// of it from the goal. It tries one place a tick.
type scout struct {
	missed float64 // seconds for which the eye has not seen everyone
	trying int     // the next candidate, or 0 between rounds
	best   vantage

	chosen     vantage
	detour     bool // chosen replaces the goal's bearing
	relocating bool // the eye is led to place, even out of sight of the lead
	place      geom.Vec
}

type vantage struct{ yaw, pitch, seen, score float64 }

func (o *Operator) scoutVantage() {
	s, goal := &o.scout, &o.goal
	if o.watched < 2 || goal.Stationed || goal.Occlusion >= 1 || o.hand.orbitGrip > 0 {
		*s = scout{}
		return
	}
	seen, everyone := o.seenFrom(o.Eye)
	if s.missed += Tick; everyone {
		s.missed, s.relocating = 0, false
	}
	if s.missed > scoutWait || s.detour || s.trying > 0 {
		o.tryVantage()
	}
	if !s.detour {
		return
	}
	goal.Yaw, goal.Pitch = Firm(s.chosen.yaw), Firm(s.chosen.pitch)
	s.place = o.vantagePlace(s.chosen)
	s.relocating = s.missed > relocateAfter && s.chosen.seen > seen
}

// tryVantage scores the next candidate: the goal, the vantage in use, then a
// grid round the goal. The last one settles the round.
func (o *Operator) tryVantage() {
	const grid = 2 // the number of the first candidate on the grid
	s := &o.scout
	wanted := vantage{yaw: o.goal.Yaw.Value, pitch: o.goal.Pitch.Value}
	if !o.goal.Yaw.Firm {
		wanted.yaw = o.Eye.Sub(o.goal.Pivot).Yaw()
	}
	candidate := wanted
	if i := s.trying - grid; i >= 0 {
		candidate.yaw += 2 * math.Pi * float64(i%scoutYaws) / scoutYaws
		candidate.pitch = o.goal.Pitches.Clamp(wanted.pitch + scoutRise*float64(i/scoutYaws))
	} else if s.trying == 1 && s.detour {
		candidate = vantage{yaw: s.chosen.yaw, pitch: s.chosen.pitch, score: scoutLoyalty}
	}
	var everyone bool
	candidate.seen, everyone = o.seenFrom(o.vantagePlace(candidate))
	candidate.score += candidate.seen - scoutDetour*(math.Abs(geom.WrapAngle(candidate.yaw-wanted.yaw))+math.Abs(candidate.pitch-wanted.pitch))
	if s.trying == 0 || candidate.score > s.best.score {
		s.best = candidate
	}
	if s.trying++; s.trying == grid+scoutYaws*scoutPitches || s.trying == 1 && everyone {
		s.chosen, s.trying = s.best, 0
		s.detour = s.missed > scoutWait || s.detour && !everyone || s.detour && s.best.yaw != wanted.yaw
	}
}

// vantagePlace returns how far towards a vantage the lead stays in sight.
func (o *Operator) vantagePlace(v vantage) geom.Vec {
	far := o.goal.Pivot.AddScaled(geom.Direction(v.yaw, v.pitch), o.goal.Distances.Clamp(o.goal.Distance.Value))
	return o.level.farthest(o.Lead.Center, far, o.clearance())
}

// seenFrom returns how many watched subjects an eye that looks at the pivot
// has unhidden and in frame, weighed against the lead, and whether that is all.
func (o *Operator) seenFrom(eye geom.Vec) (seen float64, everyone bool) {
	frame := Frame{Right: geom.Vec{X: 1}}.Toward(eye, o.goal.Pivot.Sub(eye))
	everyone = true
	for i := range o.Tracks {
		track := &o.Tracks[i]
		if !track.Present || !track.Watched {
			continue
		}
		at := frame.local(track.Center.Sub(eye))
		if math.Abs(at.X) < o.optics.tan[0]*at.Z && math.Abs(at.Y) < 2*o.optics.tan[1]*at.Z && !o.level.hides(eye, track.Center) {
			seen += max(track.Weight/o.Lead.Weight, 0.5)
		} else {
			everyone = false
		}
	}
	return seen, everyone
}
