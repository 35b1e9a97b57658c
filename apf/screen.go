package apf

import (
	"math"

	"camon/geom"
)

// ScreenPosition asks for the subject's place in the frame. The tolerance is a
// dead zone, as a share of the frame up to 0.5: within it the aim rests. There
// is none by default.
type ScreenPosition struct {
	X, Y float64 // of its middle: 0, 0 is the top left corner and 1, 1 the bottom right

	// Lead moves the place back from where the subject faces, to leave it room
	// to look or walk into, by up to this share of the frame's width (0 to 0.5).
	Lead float64
	Strength
}

const placeWeight = 2.0 // of a squared angle on screen

// A screen position is two terms. Their potential is for what no aim can mend.
type (
	screenX ScreenPosition
	screenY ScreenPosition
)

func (p *screenX) Read(s *Sighting) Reading {
	x, _ := screenRect(&s.View, s.Outline).middle()
	return s.readPlace(0, Reading{Kind: KindScreenX, Wanted: s.member.wantedX(&s.View), Present: x}, p.Strength)
}

func (p *screenY) Read(s *Sighting) Reading {
	_, y := screenRect(&s.View, s.Outline).middle()
	return s.readPlace(1, Reading{Kind: KindScreenY, Wanted: p.Y, Present: y}, p.Strength)
}

func (s *Sighting) readPlace(axis int, r Reading, strength Strength) Reading {
	err := s.member.misplaced[axis]
	r.Met, r.Potential = math.Abs(r.Present-r.Wanted) <= strength.Tolerance+shareSlack, s.weight(strength)*placeWeight*err*err
	return r
}

// wantedX returns the subject's place across the frame, with its lead room.
func (m *member) wantedX(frame *geom.Frame) float64 {
	if m.ScreenPosition.Lead == 0 {
		return m.placeX()
	}
	return m.placeX() - m.ScreenPosition.Lead*m.Box.Forward().Dot(frame.Right)
}

// misplace works out how far each subject is from its place on screen, once the aim has done its best.
func (b *behavior) misplace(frame *geom.Frame) {
	for axis := range 2 {
		var turn mean
		for _, m := range b.cast {
			if m.misplaced[axis] = 0; b.placed && len(b.cast) > 1 {
				var weight float64
				m.place, weight = b.wish(m, frame, axis)
				turn.add(m.place.Clamp(0), weight)
			}
		}
		for _, m := range b.cast {
			if turn.weight > 0 {
				m.misplaced[axis] = m.place.Clamp(turn.value) - turn.value
			}
		}
	}
}
