package scene

import (
	"math"
	"slices"

	"camon/scene/internal/model"
)

// Clip is one of a model's animations.
type Clip struct {
	Name     string
	Duration float64 // seconds

	source *model.Clip
}

func newClip(source *model.Clip) *Clip { return &Clip{source.Name, source.Duration, source} }

// Loop wraps a time into the clip, so that it repeats. A nil clip gives 0.
func (c *Clip) Loop(seconds float64) float64 {
	if c == nil || c.Duration <= 0 {
		return 0
	}
	return seconds - c.Duration*math.Floor(seconds/c.Duration)
}

// Layer is a clip's share in a pose.
type Layer struct {
	Clip   *Clip   // a nil clip, or one of another model, is passed over
	Time   float64 // seconds; outside the clip, its first or last pose holds
	Weight float64
}

// Clips returns the model's animations, in the file's order.
func (m *Model) Clips() []*Clip { return slices.Clone(m.clips) }

// Clip returns the animation of that name. Failing that, it returns the one
// with the shortest name in which a word starts so, in any case: "walk" finds
// "Armature|Walking" before "WalkJump_Left". With none it returns nil.
func (m *Model) Clip(name string) *Clip { return m.clipOf(m.anatomy.Clip(name)) }

// Gaits finds a character's clips by their usual names, and gives nil for any
// that it lacks. A clip that carries the character away is returned on the
// spot, since a game does the carrying.
func (m *Model) Gaits() (idle, walk, run *Clip) {
	gaits := m.gaits()
	return gaits[0], gaits[1], gaits[2]
}

// clipOf returns the same Clip each time for one of the file's, so that they can be compared.
func (m *Model) clipOf(source *model.Clip) *Clip {
	if source == nil {
		return nil
	}
	if i := slices.Index(m.anatomy.Clips, source); i != none {
		return m.clips[i]
	}
	return newClip(source)
}
