package camera

import (
	"camon/geom"
	"camon/internal/archive"
)

// Save implements [Saver], for every driver.
func (m *Mixer) Save() []byte { return archive.Save(archive.KindMixer, m.keep) }

// Restore implements [Saver].
func (m *Mixer) Restore(state []byte) error {
	m.world.Refresh()
	return archive.Restore(archive.KindMixer, state, m.keep)
}

func (m *Mixer) keep(a *archive.Archive) {
	onAir := m.onAir
	archive.Index(a, &onAir, len(m.slots))
	m.keepWith(a, onAir)
}

// keepWith lists all but which slot is on air, for a policy that knows that itself.
func (m *Mixer) keepWith(a *archive.Archive, onAir int) {
	lasting := archive.Mixer{Picture: m.mem.Motion.Pose.out(m.world).picture(m.mem.Shown), Blending: m.blend.Stage != notBlending, Shifted: m.shifted}
	if archive.Value(a, &lasting); a.Reading() {
		m.Take(onAir)
		m.shifted = lasting.Shifted
	}
	if archive.Exact(a, func(a *archive.Archive) { archive.Value(a, &m.mem); m.world.Keep(a); m.blend.keep(a) }) {
		m.mem, m.blend.Stage = mixing{Motion: Motion{Pose: poseOf(lasting.Picture).in(m.world)}, Shown: lasting.Shown}, notBlending
		if lasting.Blending {
			m.blend.start(m.mem.Motion, 0, geom.TagRange{})
		}
	}
	if a.Reading() && m.onAir >= 0 {
		m.slots[m.onAir].shifted = m.shifted
	}
	archive.Driver(a, m.Driver())
	if !archive.More(a) {
		return
	}
	archive.Same(a, len(m.slots))
	for i := range m.slots {
		if s := &m.slots[i]; i != m.onAir && s.make == nil {
			archive.Value(a, &s.shifted)
			archive.Driver(a, s.driver)
		}
	}
}
