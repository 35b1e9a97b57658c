package camera

import (
	"cmp"

	"camon/geom"
)

// The defaults of a [Stack].
const (
	DefaultBlendSeconds = 1.0
	DefaultZoneMargin   = 0.5 // m
)

// StackSettings are a [Stack]'s cameras, and the ways between them.
type StackSettings struct {
	Hero    string // who enters the zones; empty means @hero
	Cameras []StackCamera
	Blends  []StackBlend
}

// StackCamera is one of a stack's cameras. It is active while all the conditions that it has hold.
// To have a driver active in several zones or states, list it once for each.
type StackCamera struct {
	Name     string // for blends, [Stack.SetPriority] and [Stack.ShotInUse]
	Driver   Driver
	Priority float64 // of equals, the last listed wins

	State string   // that the game must have set, by [Stack.SetState]
	Zone  string   // a subject of the world, in whose box the hero's centre must be
	Area  geom.Box // likewise, unless it has no size; in the camera's own space, and it moves with a shift

	// Margin is how far the hero must go out of a zone or an area to have left it, in metres,
	// so that the camera does not flicker at its edge. Zero means [DefaultZoneMargin].
	Margin float64
}

// StackBlend is the way from one of a stack's cameras to another. An empty name stands for any.
// A blend that names both comes first, then one that names To, and then one that names From.
type StackBlend struct {
	From, To   string
	Transition Transition
	Seconds    float64 // of a move; zero means [DefaultBlendSeconds]
	Easing     Easing
}

// blend returns the way between two cameras.
func (s *StackSettings) blend(from, to string) (found StackBlend) {
	for _, pair := range [...][2]string{{}, {from, ""}, {"", to}, {from, to}} {
		for _, b := range s.Blends {
			if pair == [2]string{b.From, b.To} {
				found = b
			}
		}
	}
	found.Seconds = cmp.Or(found.Seconds, DefaultBlendSeconds)
	return found
}
