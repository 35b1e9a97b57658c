package director

import "camon/internal/archive"

// Save implements [camera.Saver]. It includes who has the floor, and every candidate's camera.
func (d *Director) Save() []byte { return archive.Save(d.keep) }

// Restore implements [camera.Saver].
func (d *Director) Restore(state []byte) error { return archive.Restore(state, d.keep) }

func (d *Director) keep(a *archive.Archive) {
	archive.Same(a, uint32(len(d.setups)))
	archive.Value(a, &d.mem)
	archive.Part(a, (*savedName)(&d.focus))
	archive.Part(a, (*savedName)(&d.cast.focus))
	for _, s := range d.setups {
		archive.Value(a, &s.standing)
		archive.Part(a, (*savedName)(&s.cast.focus))
		archive.Part(a, s.rig)
	}
}

type savedName string

func (n *savedName) Save() []byte { return []byte(*n) }

func (n *savedName) Restore(state []byte) error {
	*n = savedName(state)
	return nil
}
