package main

import (
	"cmp"
	"math"
	"slices"

	"camon/apf"
	"camon/camera"
	"camon/cmd/internal/judge"
	"camon/cmd/internal/onair"
	"camon/cmd/internal/track"
	"camon/geom"
	"camon/internal/score"
	"camon/scene"
)

// sighting is what a picture shows of one of its shot's subjects.
type sighting struct {
	score.Sighting
	subject  string
	body     geom.Body       // the part of it that is filmed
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

// sightings measures a pose against the scene, by boxes. The rig says only whom the shot on air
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
		if role.Optional && !situation.Subjects[i].Present {
			continue
		}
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
			s.body, s.Sighting = body, score.Sight(situation.World, body, pose, aspect)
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

// sharpEye finds by their triangles how much of the subjects is hidden. That costs more than
// boxes do, so it looks a few times a second, and when a cut or the boxes tell of a change.
type sharpEye struct {
	picture judge.Picture
	time    float64 // of its latest look
	looks   []look  // one for each sighting
}

type look struct {
	subject      string
	byBoxes      score.Sighting
	unhidden     float64
	hasTriangles bool
}

func (l look) standsFor(s sighting) bool {
	const change = 0.2 // of the subject
	return l.subject == s.subject && math.Abs(l.byBoxes.Unhidden-s.Unhidden)+math.Abs(l.byBoxes.InFrame-s.InFrame) < change
}

func (e *sharpEye) refine(seen []sighting, world *scene.Scene, tick track.Frame, aspect float64) {
	if tick.Pose.Cut || tick.Time >= e.time+judge.Interval || !slices.EqualFunc(e.looks, seen, look.standsFor) {
		e.picture.Take(world, tick.Pose, aspect)
		e.time, e.looks = tick.Time, e.looks[:0]
		for _, s := range seen {
			showing, ok := e.picture.Part(s.body)
			e.looks = append(e.looks, look{s.subject, s.Sighting, showing.Unhidden, ok})
		}
	}
	for i, l := range e.looks {
		if l.hasTriangles {
			seen[i].Unhidden = l.unhidden
		}
	}
}
