package main

import (
	"cmp"
	"math"
	"slices"

	"camon/apf"
	"camon/camera"
	"camon/cmd/internal/onair"
	"camon/geom"
	"camon/internal/score"
)

// sighting is what a picture shows of one of its shot's subjects.
type sighting struct {
	score.Sighting
	subject  string
	asked    *apf.Visibility // nil where the shot has no such constraint
	featured bool            // the shot is to show it, as it is not to show a listener's shoulder
}

func (s sighting) seen() bool {
	if s.asked == nil {
		return s.Seen(1)
	}
	return s.Seen(s.asked.Fraction)
}

// reading says how the constraint stands, which the shot must have.
func (s sighting) reading() apf.Reading {
	const unnoticed = 0.02 // of the subject
	met := math.Abs(s.Visible()-s.asked.Fraction) <= s.asked.Tolerance+unnoticed
	return apf.Reading{Subject: s.subject, Kind: apf.KindVisibility, Wanted: s.asked.Fraction, Present: s.Visible(), Met: met}
}

// sightings measures a pose against the scene. The rig says only whom the shot on air
// is of. A first-person shot is of nobody.
func sightings(rig camera.Driver, pose camera.Pose, aspect float64) (found []sighting) {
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
		s := sighting{subject: role.Name}
		if i < len(profile.Subjects) {
			s.asked = profile.Subjects[i].Visibility
		}
		leads := situation.Lead == &situation.Subjects[i]
		if s.featured = !role.Background && (leads || s.asked != nil || !anyAsked); !s.featured && s.asked == nil {
			continue
		}
		// The rig's world is the scene, with a director's meanings of @hero and @target.
		if body, ok := filmedPart(situation.World, role, situation.Subjects[i].Box.Half); ok {
			s.Sighting = score.Sight(situation.World, body, pose, aspect)
		}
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
