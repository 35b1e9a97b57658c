package director

import (
	"camon/camera"
)

// assign starts a setup afresh on an angle.
func (d *Director) assign(s *setup, a *angle) {
	d.recast(s, a.of)
	s.cast.Focus, s.standing = a.focus, standing{Seen: d.mem.Time, Dormant: true}
	s.rig.Reset()
}

// glance is how many seconds ahead a shot of an edit is weighed. The rest of its future is known.
const glance = 0.2

// preview brings a setup that is off air to its vantage on an angle's side of some actors, weighs it, and returns its pose.
func (d *Director) preview(s *setup, a *angle, of actors) (pose camera.Pose) {
	const firstLooks = 3 // for a camera to find its side, and its place there
	m, looks := &d.mem, 1
	pair, sided := m.Pair, m.Sides
	if m.Pair, m.Sides = of, (sides{Pair: a.side}); !of.Paired {
		m.Sides.Travel = a.side
	}
	brief := d.brief(d.forCandidates().half(1, a.clear*of.size()))
	m.Pair, m.Sides, brief.Foresight, brief.Tripod = pair, sided, glance, a.tripod
	if s.Dormant {
		looks, s.Dormant = firstLooks, false
	}
	var forecast camera.Forecast
	for range looks {
		pose, forecast = d.updateOffAir(s, m.Time-s.Seen, brief)
		s.Seen = m.Time
	}
	s.Record = record{Time: m.Time}
	d.weighAngle(s, a, forecast)
	return pose
}

// weighAngle weighs a setup on an angle. A tripod's sight and room are not the field's, which goes by boxes and keeps a margin to move in.
func (d *Director) weighAngle(s *setup, a *angle, forecast camera.Forecast) {
	if !a.tripod.Stands() {
		d.weigh(s, forecast)
		return
	}
	forecast.Now = camera.Potential{Shot: forecast.Now.Shot}
	forecast.Ahead = forecast.Now
	d.weigh(s, forecast)
	s.Cost += s.lensCost(a.tripod.FOV)
}
