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
	case s.followsFocus && s.cast.Focus != d.cast.Focus, when.Cue != "" && d.focus != "" && !d.cast.same(when.Cue, Focus):
		return Cue
	case !d.inZone(when, slack*zoneSlack*a.size()):
		return Zone
	case speed < when.MinSpeed*(1-slack*speedSlack), when.MaxSpeed > 0 && speed > when.MaxSpeed*(1+slack*speedSlack):
		return Speed
	case when.Shape != AnyShape && (when.Shape == Tall) != (d.aspect > 0 && d.aspect < 1):
		return Framing
	}
	return NoCut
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
	return found && d.mem.Actors.Present && zone.Box.Closest(hero).Dist(hero) <= when.Margin+slack+rounding
}

// review notes whether a setup applies, and what has lately changed so that it does.
func (d *Director) review(s *setup) {
	bar := d.bar(s)
	silence := s.Bar == Cue && d.focus == "" && !s.followsFocus // which frees every shot, but calls for none
	if bar == NoCut && s.Bar != NoCut && !silence {
		s.Summons = s.Bar
	}
	s.Bar = bar
}
