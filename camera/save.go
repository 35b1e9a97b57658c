package camera

import "camon/internal/archive"

// Saver is a driver or a behavior that can be taken back to an earlier moment,
// for rollback and for saved games. Every rig of this module is one.
type Saver interface {
	// Save returns all that has been remembered, but not the settings.
	Save() []byte

	// Restore takes a state that was saved by this one, or by one made in the
	// same way with the same version of the library. Given the same world and
	// input, the same poses follow, bit for bit. On an error nothing changes.
	Restore(state []byte) error
}

// Save implements [Saver]. It includes the behavior, if that is one too.
func (c *Carrier) Save() []byte { return archive.Save(c.keep) }

// Restore implements [Saver].
func (c *Carrier) Restore(state []byte) error {
	err := archive.Restore(state, c.keep)
	c.script.fitRail()
	c.cast.rank()
	c.cast.describe()
	c.level.Subjects, c.cut = c.cast.tags, false
	return err
}

func (c *Carrier) keep(a *archive.Archive) {
	// A behavior that embeds its carrier has these very methods, and would come back here for ever.
	if c.keeping {
		return
	}
	c.keeping = true
	defer func() { c.keeping = false }()

	archive.Same(a, uint32(len(c.cast.tracks)))
	for i := range c.cast.tracks {
		archive.Value(a, &c.cast.tracks[i])
		archive.Value(a, &c.cast.targets[i])
	}
	archive.Value(a, &c.mem)
	archive.Value(a, &c.side)
	archive.Value(a, &c.situation.Mirrored)
	archive.Value(a, &c.mover.Eye)
	archive.Value(a, &c.level.Memory)
	archive.Slice(a, &c.script.points)
	c.router.Keep(a)
	archive.Part(a, c.behavior)
}
