package director

import (
	"cmp"

	"camon/camera"
	"camon/geom"
	"camon/internal/calc"
)

// Costs of a face that does not read, in the unit of the potential.
const (
	avertedCost  = 2.0 // for each squared radian by which it is turned further away than a three-quarter view
	coveredCost  = 6.0 // of its being wholly behind other people
	upstagedCost = 3.0 // of another's head that is the larger, and in a shot of two fills much of the picture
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
	way, tan := pose.Look.Sub(pose.Eye), pose.Lens.HeightAt(1)/2
	view := geom.NewFrame(pose.Eye, way.Yaw(), way.Pitch(), [2]float64{tan * cmp.Or(d.aspect, camera.DefaultAspect), tan})
	covered, rival := 0.0, 0.0
	for _, names := range d.people.all() {
		for _, other := range names {
			if head, trunk, found := d.figure(other); found && !d.cast.same(other, name) {
				covered, rival = max(covered, hiddenShare(face, pose.Eye, head, trunk)), max(rival, area(&view, head))
			}
		}
	}
	averted := calc.Dead(face.Forward().Flat().Angle(pose.Eye.Sub(face.Center).Flat()), threeQuarter)
	least := max(area(&view, face), much)
	if s.single {
		least = 0.8 * area(&view, face)
	}
	return share * (avertedCost*averted*averted + coveredCost*covered + upstagedCost*calc.Ramp(rival, least, 1.25*least))
}

// figure returns someone's head, and all that is below it.
func (d *Director) figure(name string) (head, trunk geom.Box, found bool) {
	const neck = 5.0 / 6 // of a person's height, in a world that knows no better
	body, found := d.world.Subject(name)
	if !found || name == "" || !amounts(body.Box.Center.Len(), body.Box.Half.Len()) {
		return head, trunk, false
	}
	head, known := d.world.Part(name, "head", false)
	if !known {
		head = body.Box.Slice(geom.Interval{Min: neck, Max: 1})
	}
	trunk = body.Box
	drop := min(head.Half.Y, trunk.Half.Y)
	trunk.Center.Y, trunk.Half.Y = trunk.Center.Y-drop, trunk.Half.Y-drop
	return head, trunk, true
}

// hiddenShare returns the share of a face that a head and a trunk hide from an eye.
func hiddenShare(face geom.Box, eye geom.Vec, head, trunk geom.Box) (share float64) {
	points := [...]geom.Vec{{}, {X: -0.7, Y: -0.7}, {X: 0.7, Y: -0.7}, {X: -0.7, Y: 0.7}, {X: 0.7, Y: 0.7}}
	for _, point := range points {
		_, byHead := head.Cast(eye, face.Point(point))
		if _, byTrunk := trunk.Cast(eye, face.Point(point)); byHead || byTrunk {
			share += 1 / float64(len(points))
		}
	}
	return share
}

// area returns the share of a picture that a head takes up. It goes by the ball in the box, whose corners are air.
func area(view *geom.Frame, head geom.Box) float64 {
	at, radius := view.Local(head.Center.Sub(view.Eye)), (head.Half.X+head.Half.Y+head.Half.Z)/3
	if at.Z <= 0 {
		return 0
	}
	half := radius / at.Z
	outline := geom.Outline{Span: [2]geom.Interval{geom.Around(at.X/at.Z, half), geom.Around(at.Y/at.Z, half)}}
	return half * half / (view.Tan[0] * view.Tan[1]) * view.InFrame(outline)
}
