package director

// How many times a second the shots are looked at. The others share theirs, which
// is what keeps a director's cost from growing with its candidates.
const liveRate, scoutRate = 10, 24

// survey weighs the setups whose turn it is, and on a cue those that it concerns.
func (d *Director) survey(dt float64) {
	const rounding = 1e-6
	m, live, awake := &d.mem, d.live(), 0.0
	for _, s := range d.setups {
		if m.Cued && s != live && (s.followsFocus || s.When.Cue != "" || s.Covers != Leads) {
			d.look(s)
		}
		if !s.Dormant {
			awake++
		}
	}
	m.Cued = false
	// No camera may go for over a second without a look, or it would lose track of its subjects.
	m.Due = min(m.Due+max(scoutRate, awake)*dt, max(awake, 1))
	for turns := 0; turns < len(d.setups) && m.Due > 1-rounding; turns++ {
		if s := d.setups[m.Turn]; s == live || d.look(s) {
			m.Due--
		}
		m.Turn = (m.Turn + 1) % uint32(len(d.setups))
	}
}

// look scouts a setup, and reports that, unless it is seldom wanted and does not apply. Its camera then rests.
func (d *Director) look(s *setup) bool {
	if d.refresh(s); s.Bar != NoCut && (s.widened || s.occasional() || !d.suits(s.When.Shape)) {
		s.Dormant, s.Fit = true, false
		return false
	}
	d.scout(s)
	return true
}
