package director

import (
	"errors"
	"slices"
	"sort"

	"camon/camera"
	"camon/internal/calc"
)

// CutList is a film's shots in order, as [Edit] has chosen them. It never changes, so many directors can follow it.
type CutList struct {
	entries []entry
	acts    []act
}

// act is who is in action from a time on. The first of a list is at 0.
type act struct {
	time float64 // s
	pair pair
}

// actingAt returns who is in action at a time.
func (l *CutList) actingAt(time float64) pair {
	return l.acts[sort.Search(len(l.acts), func(i int) bool { return l.acts[i].time > time })-1].pair
}

type entry struct {
	angle
	name   string  // of its candidate
	time   float64 // s
	reason Reason

	// Its camera is put at a pose a little earlier, and scouts from there, so that it opens in step with its subjects.
	from    float64
	standby camera.Pose
	actors  []actors // whom it films, in each slice from then until it opens
}

// Times returns the seconds at which the shots open. The first is 0.
func (l CutList) Times() (seconds []float64) {
	for i := range l.entries {
		seconds = append(seconds, l.entries[i].time)
	}
	return seconds
}

// following is a list, with a setup for each of its entries.
type following struct {
	CutList
	setups []*setup
}

// Follow has a director cut as a list says and at no other time, from its start. The list must be an edit of
// the same settings. After the list's end the last shot holds.
func (d *Director) Follow(list CutList) error {
	foreign := func(e entry) bool { return e.setup >= len(d.setups) || d.setups[e.setup].Name != e.name }
	if len(list.entries) == 0 || slices.ContainsFunc(list.entries, foreign) {
		return errors.New("the cut list was not made for this director")
	}
	// Shots in a row need cameras of their own, since one stands by while the other is on air.
	spares, f := map[[2]int]*setup{}, following{CutList: list}
	for i := range list.entries {
		key := [2]int{list.entries[i].setup, i % 2}
		if spares[key] == nil {
			var err error
			if spares[key], err = d.spare(key[0]); err != nil {
				return err
			}
		}
		f.setups = append(f.setups, spares[key])
	}
	if d.list = f; d.mem.Live >= 0 {
		d.Reset()
	}
	return nil
}

// standBy readies the list's next shot, and returns it with its reason if it is due.
func (d *Director) standBy() (*setup, Reason) {
	m := &d.mem
	if int(m.Shots) >= len(d.list.entries) {
		return nil, NoCut
	}
	next, s, now := &d.list.entries[m.Shots], d.list.setups[m.Shots], m.Time+timeRounding
	if now < next.from {
		return nil, NoCut
	}
	begun := s.Summons != NoCut
	if !begun {
		d.assign(s, &next.angle)
		if s.Summons = next.reason; !next.tripod.Stands() {
			s.rig.Place(d.outside(next.standby))
		}
	}
	if !begun || now >= next.time || now >= s.Seen+sliceTime {
		d.preview(s, &next.angle, next.actors[min(int((now-next.from)/sliceTime), len(next.actors)-1)])
	}
	if now < next.time {
		return nil, NoCut
	}
	return s, next.reason
}

// follow is an update by the list.
func (d *Director) follow(dt float64, in camera.Input) camera.Pose {
	m := &d.mem
	in.Action = d.list.actingAt(m.Time)
	d.listen(calc.Elapsed(dt), in)
	next, why := d.standBy()
	switch {
	case m.Live < 0:
		return d.launch(next, d.mixer.Update(0, in), in, camera.Brief{Tripod: d.list.entries[0].tripod})
	case next != nil:
		d.open(next, why)
		d.mixer.Take(next.slot)
		dt, m.Sides = 0, sides{}
	}
	shot := &d.list.entries[m.Shots-1]
	brief := camera.Brief{Tripod: shot.tripod}
	if !shot.tripod.Stands() && !m.Pair.travelling() && m.Sides.Pair != 0 {
		apart := 0.0
		if shot.of.Pair == d.pairNow() {
			apart = shot.clear * m.Pair.size()
		}
		brief = d.brief(d.forPair().half(1, apart))
	}
	live := d.live()
	if m.Time-live.Record.Time > glance {
		brief.Foresight = glance
	}
	pose, forecast := d.mixer.Air(dt, in, brief)
	if brief.Foresight > 0 {
		d.weighAngle(live, &shot.angle, forecast)
	}
	m.Shown = d.local(pose)
	m.Sides.follow(&m.Pair, m.Shown)
	return pose
}
