package director

import (
	"camon/internal/archive"
)

// Save implements [camera.Saver]. It includes who has the floor, and every candidate's camera.
func (d *Director) Save() []byte { return archive.Save(archive.KindDirector, d.keep) }

// Restore implements [camera.Saver].
func (d *Director) Restore(state []byte) error {
	d.world.Refresh()
	return archive.Restore(archive.KindDirector, state, d.keep)
}

func (d *Director) keep(a *archive.Archive) {
	m := &d.mem
	live, floor := int(m.Live), d.focus
	edit := archive.Edit{Time: m.Time, Opened: m.Opened, Held: m.Held, Length: m.Length, Shots: m.Shots, Reason: uint8(m.Reason), Side: m.Sides.Pair}
	archive.Same(a, d.basic)
	archive.Index(a, &live, len(d.setups))
	archive.Value(a, &edit)
	archive.Text(a, &d.told)
	archive.Text(a, &floor)
	d.passFloor(floor)
	for _, s := range d.setups[:d.basic] {
		archive.Text(a, &s.cast.Focus)
	}
	if archive.More(a) {
		d.keepPeople(a)
	} else if a.Reading() {
		d.people = people{cast: d.people.cast, heard: d.people.heard[:0], talking: leads, lined: leads}
		for _, s := range d.setups {
			d.recast(s, company{Pair: leads})
		}
	}
	archive.Part(a, d.mixer)
	if !archive.Exact(a, d.keepExact) {
		return
	}
	*m = memory{
		Live: int32(live), Time: edit.Time, Opened: edit.Opened, Held: edit.Held, Length: edit.Length,
		Shots: edit.Shots, Reason: Reason(edit.Reason), Sides: sides{Pair: edit.Side},
	}
	for _, s := range d.setups {
		s.standing = standing{Seen: m.Time, Record: record{Time: m.Time}}
	}
	d.resetOffAir()
}

// keepPeople lists who talks and acts, and whom each setup is of.
func (d *Director) keepPeople(a *archive.Archive) {
	p := &d.people
	texts := func(lists ...[]string) {
		for _, names := range lists {
			for i := range names {
				archive.Text(a, &names[i])
			}
		}
	}
	last := len(p.heard) - 1
	archive.Index(a, &last, mostHeard)
	p.heard = p.heard[:last+1]
	texts(p.heard, p.talking[:], p.acting[:], p.told[:], p.lined[:])
	archive.Same(a, len(d.setups))
	for _, s := range d.setups {
		of := s.cast.company
		archive.Text(a, &s.cast.Focus)
		texts(of.Pair[:], of.Others[:])
		d.recast(s, of)
	}
}

func (d *Director) keepExact(a *archive.Archive) {
	archive.Value(a, &d.mem)
	d.world.Keep(a)
	for _, s := range d.setups {
		archive.Value(a, &s.standing)
	}
}
