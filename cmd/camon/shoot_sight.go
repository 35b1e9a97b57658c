package main

import (
	"cmp"
	"math"
	"slices"

	"camon/apf"
	"camon/camera"
	"camon/cmd/internal/judge"
	"camon/cmd/internal/onair"
	"camon/geom"
)

// sighting is one of a shot's subjects, and what the picture shows of it.
type sighting struct {
	judge.Subject
	judge.Sight
	name    string
	present bool            // in the scene
	asked   *apf.Visibility // nil where the shot has no such constraint
}

// reading says how the constraint stands, which the shot must have.
func (s sighting) reading() apf.Reading {
	const unnoticed = 0.02 // of the subject
	visible := s.Visible()
	if s.asked.Fraction < 1 {
		visible = s.Box.InFrame * s.Unhidden // the constraint puts the frame's edge across the box
	}
	met := math.Abs(visible-s.asked.Fraction) <= s.asked.Tolerance+unnoticed
	return apf.Reading{Subject: s.name, Kind: apf.KindVisibility, Wanted: s.asked.Fraction, Present: visible, Met: met}
}

// sightings lists whom the shot on air is of, for the judge to measure. A first-person shot is of nobody.
func sightings(rig camera.Driver) (found []sighting) {
	live := onair.Innermost(rig)
	carrier := onair.Carrier(live)
	if _, firstPerson := live.(*camera.FirstPerson); firstPerson || carrier == nil {
		return nil
	}
	situation, roles := carrier.Situation(), carrier.Roles()
	if situation == nil {
		return nil
	}
	var profile apf.Profile
	if controller, ok := live.(*apf.Controller); ok {
		profile = controller.Profile()
	}
	anyAsked := slices.ContainsFunc(profile.Subjects, func(s apf.Subject) bool { return s.Visibility != nil && s.Visibility.Fraction > 0 })
	for i, role := range roles {
		if role.Optional && !situation.Subjects[i].Present {
			continue
		}
		s := sighting{Subject: judge.Subject{Wanted: 1}, name: role.Name}
		if i < len(profile.Subjects) && profile.Subjects[i].Visibility != nil {
			s.asked = profile.Subjects[i].Visibility
			s.Wanted = s.asked.Fraction
		}
		leads := situation.Lead == &situation.Subjects[i]
		if s.Featured = !role.Background && (leads || s.asked != nil || !anyAsked); !s.Featured && s.asked == nil {
			continue
		}
		// The rig's world is the scene, with a director's meanings of @hero and @target.
		s.Body, s.present = filmedPart(situation.World, role, situation.Subjects[i].Box.Half)
		found = append(found, s)
	}
	return found
}

// filmedPart returns a role's part of its subject, where that is now. A part that the
// world does not know is a slice of the whole, of some half size.
func filmedPart(world camera.World, role camera.Role, sliceHalf geom.Vec) (geom.Body, bool) {
	body, found := world.Subject(role.Name)
	if anatomy, ok := world.(camera.Anatomy); ok && (role.Part != "" || role.Gaze) {
		if box, ok := anatomy.Part(role.Name, cmp.Or(role.Part, "whole"), role.Gaze); ok {
			return geom.Body{Box: box, Tags: body.Tags}, found
		}
	}
	if role.Slice != (geom.Interval{}) {
		body.Box.Center, body.Box.Half = body.Box.Point(geom.Vec{Y: 2*role.Slice.Middle() - 1}), sliceHalf
	}
	return body, found
}
