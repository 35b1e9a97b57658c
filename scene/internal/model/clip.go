package model

import (
	"slices"
	"strings"
	"unicode"

	"camon/scene/internal/spatial"
)

// Clip is one of a model's animations.
type Clip struct {
	Name     string
	Duration float64 // seconds

	Model    *Model
	Channels []Channel
}

// Clip finds an animation by its name, or else the shortest name in which a word starts so. It can return nil.
func (m *Model) Clip(name string) (best *Clip) {
	for _, clip := range m.Clips {
		if clip.Name == name {
			return clip
		}
		if HasWord(clip.Name, name) && (best == nil || len(clip.Name) < len(best.Name)) {
			best = clip
		}
	}
	return best
}

// Gaits finds the clips of those names, on the spot. Each can be nil.
func (m *Model) Gaits() (idle, walk, run *Clip) {
	find := func(names ...string) *Clip {
		for _, name := range names {
			if clip := m.Clip(name); clip != nil {
				return m.onTheSpot(clip)
			}
		}
		return nil
	}
	return find("idle", "survey", "breath", "stand"), find("walk"), find("run", "jog", "sprint")
}

// onTheSpot takes the drift out of every channel that ends far from its start.
func (m *Model) onTheSpot(clip *Clip) *Clip {
	const far = 0.2 // of the model's size
	result := clip
	for i, c := range clip.Channels {
		if c.Property != Translation {
			continue
		}
		drift := c.Vec(len(c.Times)-1, 0).Sub(c.Vec(0, 0))
		if m.Rest.Transform(&m.Nodes[m.Nodes[c.Node].Parent]).Vector(drift).Len() <= far*spatial.Longest(m.Bounds().Size()) {
			continue
		}
		if result == clip {
			result = &Clip{Name: clip.Name, Duration: clip.Duration, Model: m, Channels: slices.Clone(clip.Channels)}
		}
		result.Channels[i].Curve = c.without(drift)
	}
	return result
}

// Animation returns the clips that play together as the file's animation. One
// that drives what an earlier one does is an alternative to it, and is left out.
func (m *Model) Animation() (clips []*Clip) {
	driven := make([][properties]bool, len(m.Nodes))
	for _, clip := range m.Clips {
		if slices.ContainsFunc(clip.Channels, func(c Channel) bool { return driven[c.Node][c.Property] }) {
			continue
		}
		for _, c := range clip.Channels {
			driven[c.Node][c.Property] = true
		}
		clips = append(clips, clip)
	}
	return clips
}

// HasWord reports whether a word of a name starts with the given text, in any
// case. Words start after anything but a letter, and at a capital after a small one.
func HasWord(name, start string) bool {
	previous := ' '
	for i, r := range name {
		starts := !unicode.IsLetter(previous) || unicode.IsLower(previous) && unicode.IsUpper(r)
		if starts && start != "" && len(name)-i >= len(start) && strings.EqualFold(name[i:i+len(start)], start) {
			return true
		}
		previous = r
	}
	return false
}
