package apf

import (
	"cmp"
	"math"

	"camon/camera"
	"camon/geom"
)

// Term is a constraint: one part of the potential that the eye descends. Put one
// of your own in [Subject.Terms], and the camera weighs it with all the others.
type Term interface {
	// Read says how the constraint stands for a candidate camera. It is called a few times a
	// tick, and must depend on nothing else that changes. Only the reading's Potential
	// moves the camera; the rest is for display. Give it the kind [KindOwn].
	Read(s *Sighting) Reading
}

// Sighting is one subject, seen through a candidate camera. It is not to be changed or kept.
type Sighting struct {
	View    geom.Frame
	Subject *camera.Subject
	Outline geom.Outline // of the subject's box in the view

	behavior   *behavior
	member     *member
	explaining bool    // the whole reading is wanted
	visible    float64 // the share in frame and unhidden; only when explaining

	// Of the whole cast.
	oversize float64 // the mean logarithm of size ÷ the wanted one
	overflow float64 // the share by which what must be visible is too large for the frame
	framed   int     // how many must be visible
}

// Errors too small to see, by which a reading may pass its tolerance and still be met.
const (
	shareSlack  = 0.02 // of a subject, a size or the frame
	angleSlack  = 1.5  // degrees
	lengthSlack = 0.02 // of the eye's distance
)

func (s *Sighting) toEye() geom.Vec { return s.View.ToEye(s.Subject.Box.Center) }

// radian returns the length that the eye moves for a radian round the subject.
func (s *Sighting) radian() float64 { return max(s.toEye().Len(), s.Subject.Box.Half.Len()) }

// weight returns a constraint's weight among those of the whole cast.
func (s *Sighting) weight(strength Strength) float64 {
	return s.member.share * cmp.Or(strength.Weight, 1)
}

// sight readies the sighting of the cast through a camera that has outlined it.
func (b *behavior) sight(view geom.Frame) *Sighting {
	s := &b.sighting
	*s = Sighting{View: view, behavior: b}
	if s.oversize, _, _ = b.oversize(&s.View); view.Parallel() {
		// The lens meets the mean size and the fit from any place.
		for _, m := range b.cast {
			m.oversize -= s.oversize
		}
		s.oversize = 0
	} else if b.reach > 0 {
		// On an arm, size goes by its length alone, so that the picture does not breathe as the view turns.
		s.oversize = math.Log(b.reach / view.Eye.Dist(b.pivot))
		for _, m := range b.cast {
			m.oversize = s.oversize
		}
	}
	if !view.Parallel() {
		factor, _ := b.excess(&s.View)
		s.overflow = factor - 1 - loneMargin/2
	}
	for _, m := range b.cast {
		if m.Visibility != nil {
			s.framed++
		}
	}
	b.misplace(&s.View)
	return s
}

func (s *Sighting) turnTo(m *member) { s.member, s.Subject, s.Outline = m, m.Subject, m.outline }

// Potential implements [camera.Judge]: it is the sum of all terms.
func (b *behavior) Potential(situation *camera.Situation, eye geom.Vec) (sum float64) {
	b.situation = situation
	s := b.sight(b.cameraAt(eye))
	for _, m := range b.cast {
		s.turnTo(m)
		for _, term := range m.terms {
			sum += term.Read(s).Potential
		}
	}
	return sum
}
