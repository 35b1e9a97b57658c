package apf

import (
	"slices"

	"camon/camera"
)

// adjust takes on the numbers of a valid profile, with no allocation. It reports
// false, and changes nothing, if more than numbers differ from the one in use.
func (b *behavior) adjust(to *Profile) bool {
	own := &b.profile
	if (own.Arm == nil) != (to.Arm == nil) || len(own.Subjects) == 0 || !slices.EqualFunc(own.Subjects, to.Subjects, alike) {
		return false
	}
	subjects, arm := own.Subjects, own.Arm
	*own = *to
	own.Subjects, own.Arm = subjects, overwritten(arm, to.Arm)
	for i := range subjects {
		s, from, m := &subjects[i], &to.Subjects[i], &b.members[i]
		s.Importance = from.Importance
		overwritten(s.Visibility, from.Visibility)
		overwritten(s.ProjectionSize, from.ProjectionSize)
		overwritten(s.ViewAngle, from.ViewAngle)
		overwritten(s.ScreenPosition, from.ScreenPosition)
		overwritten(s.Distance, from.Distance)
		overwritten(s.Height, from.Height)
		overwritten(s.Pitch, from.Pitch)
		copy(s.Relations, from.Relations)
		copy(s.Terms, from.Terms)
		copy(m.terms[len(m.terms)-len(s.Terms):], s.Terms)
		for r := range m.relations {
			m.relations[r].Relation = s.Relations[r]
		}
	}
	return true
}

// alike reports whether two subjects have the same constraints, whatever their numbers.
func alike(a, b Subject) bool {
	has := func(s *Subject) [7]bool {
		return [...]bool{s.Visibility != nil, s.ProjectionSize != nil, s.ViewAngle != nil, s.ScreenPosition != nil, s.Distance != nil, s.Height != nil, s.Pitch != nil}
	}
	return a.Name == b.Name && a.Part == b.Part && a.Gaze == b.Gaze && a.Optional == b.Optional && has(&a) == has(&b) && len(a.Terms) == len(b.Terms) &&
		slices.EqualFunc(a.Relations, b.Relations, func(a, b Relation) bool { return a.Other == b.Other })
}

func overwritten[T any](own, from *T) *T {
	if own != nil {
		*own = *from
	}
	return own
}

// derive works out all that follows from the profile's numbers, and returns its roles. The camera
// keeps unhidden those of whom more than half is to show, or failing that all who are to show.
func (b *behavior) derive() []camera.Role {
	watchedOver := 0.0
	b.placed, b.angled, b.roles = false, false, b.roles[:0]
	for i := range b.members {
		m := &b.members[i]
		if m.derive(&b.profile.Subjects[i]); m.fraction > 0.5 {
			watchedOver = 0.5
		}
		b.placed, b.angled = b.placed || m.ScreenPosition != nil || m.fraction < 1, b.angled || m.ViewAngle != nil
	}
	for i := range b.members {
		b.members[i].watched = b.members[i].fraction > watchedOver
		b.roles = append(b.roles, b.members[i].role())
	}
	b.roles[0].Optional = false // or the camera would wish for a shot of nobody
	b.roles[0].Gravity = b.profile.OwnUp
	return b.roles
}
