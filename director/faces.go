package director

import (
	"cmp"

	"camon/camera"
	"camon/geom"
	"camon/internal/calc"
	"camon/internal/person"
)

// Costs of a face that does not read, in the unit of the potential.
const (
	avertedCost  = 2.0 // for each squared radian by which it is turned further away than a three-quarter view
	coveredCost  = 6.0 // of its being wholly hidden
	upstagedCost = 3.0 // of another's head that is the larger, and in a shot of two fills much of the picture; or of a back that does
)

// faceCost returns how badly a pose shows the face that its shot is for: a near shot's target's, or else the speaker's.
func (d *Director) faceCost(s *setup, pose camera.Pose) float64 {
	const (
		threeQuarter = 55 * geom.Degree
		wideShare    = 0.15 // of the cost, in a shot of several, which cannot have them all face it
		much         = 0.2  // of the picture's area
	)
	if s.Covers == Leads || s.Covers == Action || pose.Lens.Orthographic() {
		return 0
	}
	name, share := s.cast.ofPair(cmp.Or(s.Target, Target)), 1.0
	if s.When.Cue == "" {
		name, share = d.focus, wideShare
	}
	face, _, found := d.figure(name)
	if !found {
		return 0
	}
	view, blocked, rival := d.frameOf(pose), 0.0, 0.0
	for _, names := range d.people.all() {
		for _, other := range names {
			if head, trunk, found := d.figure(other); found && !d.cast.same(other, name) {
				blocked, rival = max(blocked, filled(&view, trunk, pose.Eye.Dist(face.Center))), max(rival, area(&view, head))
			}
		}
	}
	averted := calc.Dead(face.Forward().Flat().Angle(pose.Eye.Sub(face.Center).Flat()), threeQuarter)
	least := max(area(&view, face), much)
	if len(s.subjects) == 1 {
		least = 0.8 * area(&view, face)
	}
	covered := calc.Ramp(d.hiddenShare(name, face, pose.Eye), 0.4, 0.6) // a world's box round a person has air at its edges
	upstaged := max(calc.Ramp(rival, least, 1.25*least), calc.Ramp(blocked, 0.55, 0.75))
	return share * (avertedCost*averted*averted + coveredCost*covered + upstagedCost*upstaged)
}

// figure returns someone's head, and all that is below it.
func (d *Director) figure(name string) (head, trunk geom.Box, found bool) {
	body, found := d.world.Subject(name)
	if !found || name == "" || !amounts(body.Box.Center.Len(), body.Box.Half.Len()) {
		return head, trunk, false
	}
	head, known := d.world.Part(name, "head", false)
	if !known {
		head = body.Box.Slice(geom.Interval{Min: 1 - person.Head, Max: 1})
	}
	trunk = body.Box
	drop := min(head.Half.Y, trunk.Half.Y)
	trunk.Center.Y, trunk.Half.Y = trunk.Center.Y-drop, trunk.Half.Y-drop
	return head, trunk, true
}

// facePoints stand for a face. The first is its middle, which is low in a head's box, since that holds hair or a hat too.
var facePoints = [...]geom.Vec{{Y: -0.4}, {X: -0.45, Y: -0.8}, {X: 0.45, Y: -0.8}, {X: -0.7, Y: 0.3}, {X: 0.7, Y: 0.3}}

// hiddenShare returns the share of someone's face that anything else hides from an eye.
func (d *Director) hiddenShare(name string, face geom.Box, eye geom.Vec) (share float64) {
	body, _ := d.world.Subject(name)
	for _, point := range facePoints {
		if d.hides(eye, face.Point(point), body.Tags) {
			share += 1.0 / float64(len(facePoints))
		}
	}
	return share
}

// hides reports whether anything but its owner is between an eye and a place.
func (d *Director) hides(eye, place geom.Vec, owner geom.TagRange) bool {
	d.ignored[0] = owner
	_, hit := d.world.Cast(eye, place, geom.Filter{Layers: geom.Opaque, Ignore: d.ignored[:1]})
	return hit
}
