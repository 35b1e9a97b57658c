package apf

import (
	"cmp"
	"math"

	"camon/camera"
	"camon/geom"
	"camon/internal/person"
)

// wanted is a profile's [Subject], under a name that leaves that one to the camera's.
type wanted = Subject

// member is one of a profile's subjects: what is wanted of it, with the defaults
// filled in, and how it is at this tick.
type member struct {
	wanted
	*camera.Subject

	terms     []Term
	relations []relation
	fraction  float64  // of it that is to be in frame
	watched   bool     // the camera works to keep it unhidden
	sizeSlack float64  // the logarithm of its size's tolerance
	ownSide   geom.Vec // the way to its view angle, within that angle's frame

	// Of this tick.
	hand   float64    // 1, or −1 in a mirrored shot
	share  float64    // of the importance of all who are present
	facing geom.Quat  // the frame of its view angle
	side   geom.Orbit // the way to that angle in the world, with no distance
	level  float64    // the cosine of that pitch
	spin   float64    // how fast that yaw turns, where it can be foreseen

	// Of the camera that last looked at it.
	outline   geom.Outline
	oversize  float64 // the logarithm of its size ÷ the wanted one
	place     geom.Interval
	misplaced [2]float64 // radians from its place on screen
}

var (
	partNames  = [...]string{Head: "head", Shoulders: "shoulders", Torso: "torso", Legs: "legs"}
	partSlices = [...]geom.Interval{
		Head: {Min: 1 - person.Head, Max: 1}, Shoulders: {Min: 2.0 / 3, Max: 1}, Torso: {Min: 0.5, Max: 1}, Legs: {Max: 0.5},
	}
)

// newMembers readies the subjects of a valid profile.
func newMembers(profile Profile) []member {
	members := make([]member, len(profile.Subjects))
	for i, subject := range profile.Subjects {
		m := &members[i]
		m.wanted = subject
		for _, r := range m.Relations {
			m.relations = append(m.relations, relation{r, &members[profile.index(r.Other)]})
		}
		m.listTerms()
	}
	return members
}

func (m *member) listTerms() {
	add := func(asked bool, terms ...Term) {
		if asked {
			m.terms = append(m.terms, terms...)
		}
	}
	add(m.Visibility != nil, m.Visibility)
	add(m.ProjectionSize != nil, m.ProjectionSize)
	add(m.ViewAngle != nil, (*horizontalAngle)(m.ViewAngle), (*verticalAngle)(m.ViewAngle))
	add(m.ScreenPosition != nil, (*screenX)(m.ScreenPosition), (*screenY)(m.ScreenPosition))
	add(m.Distance != nil, (*distanceRange)(m.Distance))
	add(m.Height != nil, (*heightRange)(m.Height))
	add(m.Pitch != nil, (*pitchRange)(m.Pitch))
	for i := range m.relations {
		add(true, &m.relations[i])
	}
	add(true, m.Terms...)
}

// derive works out what follows from the numbers of its subject.
func (m *member) derive(subject *Subject) {
	if m.Importance, m.fraction = cmp.Or(subject.Importance, 1), 1; m.Visibility != nil {
		m.fraction = m.Visibility.Fraction
	}
	if m.ProjectionSize != nil {
		m.sizeSlack = math.Log1p(cmp.Or(m.ProjectionSize.Tolerance, sizeTolerance))
	}
	if m.ViewAngle != nil {
		m.ownSide = m.ViewAngle.ownSide()
	}
}

func (m *member) role() camera.Role {
	return camera.Role{Name: m.Name, Weight: m.Importance, Optional: m.Optional, Background: !m.watched, Part: partNames[m.Part], Gaze: m.Gaze, Slice: partSlices[m.Part]}
}

// weight returns the weight of one of a subject's constraints.
func (m *member) weight(s Strength) float64 { return m.Importance * cmp.Or(s.Weight, 1) }

// firmness returns how fully a bound holds, from 0 to 1.
func (s Strength) firmness() float64 { return min(cmp.Or(s.Weight, 1), 1) }

// mean is a weighted mean, built up term by term.
type mean struct{ value, weight float64 }

func (m *mean) add(value, weight float64) {
	if m.weight += weight; weight > 0 {
		m.value += (value - m.value) * weight / m.weight
	}
}
