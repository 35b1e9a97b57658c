package director

// How many times a second the shots are looked at. The others share theirs, which
// is what keeps a director's cost from growing with its candidates.
const liveRate, scoutRate = 10, 24

// survey weighs the setups whose turn it is, and on a cue those that it concerns.
func (d *Director) survey(dt float64) {
	const rounding = 1e-6
	m, live, count := &d.mem, d.live(), float64(len(d.setups))
	for _, s := range d.setups {
		if m.Cued && s != live && (s.followsFocus || s.When.Cue != "") {
			d.scout(s)
		}
	}
	m.Cued = false
	// No camera may go for over a second without a look, or it would lose track of its subjects.
	for m.Due = min(m.Due+max(scoutRate, count)*dt, count); m.Due > 1-rounding; m.Due-- {
		if s := d.setups[m.Turn]; s != live {
			d.scout(s)
		}
		m.Turn = (m.Turn + 1) % uint32(len(d.setups))
	}
}
