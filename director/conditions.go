package director

import "camon/geom"

// bar returns why a setup does not apply now, or [NoCut] if it does. One
// that applies already is given some slack, so that a border does not flicker.
func (d *Director) bar(s *setup) Reason {
	const speedSlack, zoneSlack = 0.25, 0.3 // a share of the bound; m
	when, a, slack := &s.When, &d.mem.Actors, 0.0
	if s.Bar == NoCut {
		slack = 1
	}
	speed := a.Travel.Len()
	switch {
	case !d.suits(when.Shape):
		return Framing
	case s.Covers != Leads && (s.Covers == Action) != d.inAction():
		return OnAction
	case d.outdated(s):
		return s.call()
	case when.Cue != "" && d.focus != "" && !d.cast.same(s.cast.ofPair(when.Cue), Focus):
		return Cue
	case s.Covers == Group && s.cast.company.Others[0] == "":
		return Framing
	case s.Covers == Reaction && !d.reacts(s):
		return Stale
	case !d.inZone(when, slack*zoneSlack*a.size()):
		return Zone
	case speed < when.MinSpeed*(1-slack*speedSlack), when.MaxSpeed > 0 && speed > when.MaxSpeed*(1+slack*speedSlack):
		return Speed
	}
	return NoCut
}

// suits reports whether the frame has a shape.
func (d *Director) suits(shape Shape) bool {
	return shape == AnyShape || (shape == Tall) == (d.aspect > 0 && d.aspect < 1)
}

// reacts reports whether a line has gone on for long enough to show its listener, and he has not been shown for too long.
func (d *Director) reacts(s *setup) bool {
	const longLine = 6.0 // s
	if int(d.mem.Live) == s.slot {
		return d.age() <= d.mem.Length
	}
	return d.focus != "" && d.mem.Time-d.mem.Spoke > longLine
}

// waits reports whether a setup is for a cue, and nobody speaks. In a talk that has had no cue at all, its shots take turns.
func (d *Director) waits(s *setup) bool {
	return s.When.Cue != "" && d.focus == "" && (s.Covers == Leads || len(d.people.heard) > 0)
}

func (d *Director) inZone(when *Conditions, slack float64) bool {
	zone, found := geom.Body{Box: when.Area}, true
	zone.Box.Center = d.world.Setting(zone.Box.Center)
	if when.Zone != "" {
		zone, found = d.world.Subject(when.Zone)
	} else if when.Area == (geom.Box{}) {
		return true
	}
	const rounding = 1e-9 // m
	hero := d.mem.Actors.Hero.Box.Center
	return found && d.mem.Actors.Present && zone.Box.Dist(hero) <= when.Margin+slack+rounding
}

// review notes whether a setup applies, and what has lately changed so that it does.
func (d *Director) review(s *setup) {
	bar := d.bar(s)
	silence := s.Bar == Cue && d.focus == "" && !s.followsFocus // which frees every shot, but calls for none
	if bar == NoCut && s.Bar != NoCut && s.Bar != Stale && !silence {
		s.Summons = s.Bar
	}
	if s.Waiting && bar == NoCut && d.focus != "" {
		s.Summons = Cue
	}
	s.Bar, s.Waiting = bar, d.waits(s)
}
