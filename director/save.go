package director

import (
	"cmp"

	"camon/camera"
	"camon/internal/archive"
)

// Save implements [camera.Saver]. It includes who has the floor, and every candidate's camera.
func (d *Director) Save() []byte { return archive.Save(archive.KindDirector, d.keep) }

// Restore implements [camera.Saver].
func (d *Director) Restore(state []byte) error {
	return archive.Restore(archive.KindDirector, state, d.keep)
}

func (d *Director) keep(a *archive.Archive) {
	m := &d.mem
	live, shown := int(m.Live), m.Shown
	edit := archive.Edit{Time: m.Time, Opened: m.Opened, Held: m.Held, Length: m.Length, Shots: m.Shots, Reason: uint8(m.Reason), Side: m.Sides.Pair}
	picture := archive.Picture{Shown: live >= 0, Eye: shown.Eye, Look: shown.Look, Up: shown.Up, Lens: archive.Lens(shown.Lens)}
	archive.Same(a, len(d.setups))
	archive.Index(a, &live, len(d.setups))
	archive.Value(a, &edit)
	archive.Value(a, &picture)
	archive.Text(a, &d.told)
	archive.Text(a, &d.focus)
	d.cast.focus = d.cast.casting(cmp.Or(d.focus, Hero))
	for _, s := range d.setups {
		archive.Text(a, &s.cast.focus)
		archive.Part(a, s.rig)
	}
	if !archive.Exact(a, d.keepExact) {
		return
	}
	*m = memory{
		Time: edit.Time, Opened: edit.Opened, Held: edit.Held, Length: edit.Length, Shots: edit.Shots, Reason: Reason(edit.Reason), Sides: sides{Pair: edit.Side},
		Live: int32(live), Shown: camera.Pose{Eye: picture.Eye, Look: picture.Look, Up: picture.Up, Lens: camera.Lens(picture.Lens)},
	}
	for _, s := range d.setups {
		s.standing = standing{Seen: m.Time, Record: record{Time: m.Time}}
	}
	d.resetOffAir()
}

func (d *Director) keepExact(a *archive.Archive) {
	archive.Value(a, &d.mem)
	for _, s := range d.setups {
		archive.Value(a, &s.standing)
	}
}
