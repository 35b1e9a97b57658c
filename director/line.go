package director

import (
	"math"

	"camon/camera"
	"camon/geom"
	"camon/internal/calc"
)

// line is the axis of the action: through a pair, or along the hero's travel. Its normal points to its left.
type line struct{ Point, Normal geom.Vec }

// onLine is how far an eye may be from the line, in metres for a person, and be on neither side.
const onLine = 0.03

func lineAlong(point, way geom.Vec) line {
	return line{Point: point, Normal: geom.Up().Cross(way).Unit()}
}

// pairLine returns the line through the pair, or none.
func (a *actors) pairLine() line {
	if !a.Paired {
		return line{}
	}
	return lineAlong(a.Hero.Box.Center, a.Target.Box.Center.Sub(a.Hero.Box.Center))
}

// sideOf returns 1 for a place that is over a margin to the left, −1 for the right, and 0 between.
func (l line) sideOf(place geom.Vec, margin float64) float64 {
	return sign(place.Sub(l.Point).Dot(l.Normal), margin)
}

func sign(x, margin float64) float64 {
	if x = calc.Dead(x, margin); x == 0 {
		return 0
	}
	return math.Copysign(1, x)
}

// half returns the line some metres out on one side, with its normal to that side.
func (l line) half(side, from float64) line {
	normal := l.Normal.Mul(side)
	return line{Point: l.Point.AddScaled(normal, from), Normal: normal}
}

// sides remembers on which side of each line the film is: 1 for the left, −1 for the right, or 0 before it is chosen.
type sides struct{ Pair, Travel float64 }

// follow keeps the sides with the camera on air, whose moves are seen and so may cross.
func (s *sides) follow(a *actors, pose camera.Pose) {
	if side := a.pairLine().sideOf(pose.Eye, onLine*a.size()); side != 0 {
		s.Pair = side
	}
	// From the left of someone's travel, he moves to the left.
	if s.Travel = 0; a.travelling() {
		s.Travel = -a.screenDirection(pose, a.Velocity)
	}
}

// forCandidates returns where the next shot is to be. Where either side would do, it is the one with more room.
func (d *Director) forCandidates() line {
	const behind = 0.25 // m over a line of travel, within which a shot along it stays neutral
	a, s := &d.mem.Pair, &d.mem.Sides
	if !a.travelling() {
		return d.forPair()
	}
	travel, side := lineAlong(a.Hero.Box.Center, a.Travel), s.Travel
	if side == 0 && a.Paired {
		side = sign(d.forPair().Normal.Dot(travel.Normal), 0)
	}
	if side == 0 {
		side = d.roomier(travel, a.Hero.Box.Center)
	}
	return travel.half(side, -behind*a.size())
}

// forPair returns the side for shots of a pair that stays where it is.
func (d *Director) forPair() line {
	a, s := &d.mem.Pair, &d.mem.Sides
	if !a.Paired || a.travelling() && s.Pair == 0 {
		return line{}
	}
	if s.Pair == 0 {
		s.Pair = d.roomier(a.pairLine(), a.Hero.Box.Center, a.Target.Box.Center)
	}
	return a.pairLine().half(s.Pair, 2*onLine*a.size())
}

// roomier returns the side of a line on which there is more to be seen from some places on it.
func (d *Director) roomier(l line, places ...geom.Vec) float64 {
	const reach, fan = 4.0, 50 * geom.Degree // m; the turn of the outer rays
	const faces = 2.5                        // the free rays that one face is worth
	a := &d.mem.Pair
	d.ignored = [...]geom.TagRange{a.Hero.Tags, a.Target.Tags}
	lead, length := 0.0, reach*a.size()
	if len(places) > 1 { // two who stand side by side are filmed from the front
		lead = faces * length * a.Hero.Box.Forward().Add(a.Target.Box.Forward()).Dot(l.Normal)
	}
	for _, place := range places {
		for _, turn := range [...]float64{0, -fan, fan} {
			for _, side := range [...]float64{1, -1} {
				far := place.AddScaled(geom.Heading(l.Normal.Yaw()+turn), side*length)
				if hit, ok := d.world.Cast(place, far, geom.Filter{Ignore: d.ignored[:]}); ok {
					lead -= side * (length - hit.Distance)
				}
			}
			if len(places) == 1 {
				break // a traveller will soon be elsewhere
			}
		}
	}
	return math.Copysign(1, lead)
}
