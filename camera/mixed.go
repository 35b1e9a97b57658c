package camera

import (
	"camon/geom"
)

// mixed is what the policies over a mixer share.
type mixed struct{ mixer *Mixer }

// Driver returns the driver on air, or nil.
func (m mixed) Driver() Driver { return m.mixer.Driver() }

// Shift is [Mixer.Shift].
func (m mixed) Shift(offset geom.Vec) { m.mixer.Shift(offset) }

// Status explains the latest pose. It is empty for a driver that is not a [Rig].
func (m mixed) Status() Status { return m.mixer.Status() }

// shotInUse returns a policy's own shot and its age, unless the driver on air reports one within it.
func (m mixed) shotInUse(name string, age float64) (string, float64) {
	if inner, innerAge := m.mixer.ShotInUse(); inner != "" {
		return inner, min(innerAge, age)
	}
	return name, age
}
