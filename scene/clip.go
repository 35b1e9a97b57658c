package scene

import (
	"math"
	"slices"
	"strings"
	"unicode"
)

// Clip is one of a model's animations.
type Clip struct {
	Name     string
	Duration float64 // seconds

	model    *Model
	channels []channel
	courses  func() map[int]*course // of the characters that it moves
}

// Loop wraps a time into the clip, so that it repeats. A nil clip gives 0.
func (c *Clip) Loop(seconds float64) float64 {
	if c == nil || c.Duration <= 0 {
		return 0
	}
	return seconds - c.Duration*math.Floor(seconds/c.Duration)
}

// Clips returns the model's animations, in the file's order.
func (m *Model) Clips() []*Clip { return slices.Clone(m.clips) }

// Clip returns the animation of that name. Failing that, it returns the one
// with the shortest name in which a word starts so, in any case: "walk" finds
// "Armature|Walking" before "WalkJump_Left". With none it returns nil.
func (m *Model) Clip(name string) (best *Clip) {
	for _, clip := range m.clips {
		if clip.Name == name {
			return clip
		}
		if hasWord(clip.Name, name) && (best == nil || len(clip.Name) < len(best.Name)) {
			best = clip
		}
	}
	return best
}

// Gaits finds a character's clips by their usual names, and gives nil for any
// that it lacks. A clip that carries the character away is returned on the
// spot, since a game does the carrying.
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
	for i, c := range clip.channels {
		if c.property != translation {
			continue
		}
		drift := c.vec(len(c.times)-1, 0).Sub(c.vec(0, 0))
		if m.rest.frame(&m.nodes[m.nodes[c.node].parent]).Vector(drift).Len() <= far*longest(m.Bounds().Size()) {
			continue
		}
		if result == clip {
			result = m.adopt(&Clip{Name: clip.Name, Duration: clip.Duration, channels: slices.Clone(clip.channels)})
		}
		result.channels[i].curve = c.without(drift)
	}
	return result
}

// animation returns the clips that play together as the file's animation. One
// that drives what an earlier one does is an alternative to it, and is left out.
func (m *Model) animation() (clips []*Clip) {
	driven := make([][properties]bool, len(m.nodes))
	for _, clip := range m.clips {
		if slices.ContainsFunc(clip.channels, func(c channel) bool { return driven[c.node][c.property] }) {
			continue
		}
		for _, c := range clip.channels {
			driven[c.node][c.property] = true
		}
		clips = append(clips, clip)
	}
	return clips
}

// hasWord reports whether a word of a name starts with the given text, in any
// case. Words start after anything but a letter, and at a capital after a small one.
func hasWord(name, start string) bool {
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
