package judge

import (
	"math"

	"camon/geom"
)

// Face is how much a picture shows of the front half of a head, below the brow: not of hair or a hat.
type Face struct {
	Showing

	// Facing is how much of the head's outline is face: 1 from the front, a half in profile, and 0 from behind.
	Facing float64

	turned bool // the head is in the picture, and too little of it is face
}

// Face measures a subject's face. One with no head has it in the top of its box.
// It reports false if the scene has no such subject.
func (p *Picture) Face(subject string) (Face, bool) {
	const (
		headShare = 1.0 / 6 // of a figure's height
		brow      = 0.65    // of a head's
		mostSlope = 0.7     // of a normal towards the crown; a head's box can hold a brim, which is flatter
	)
	body, ok := p.world.Subject(subject)
	if !ok {
		return Face{}, false
	}
	if head, ok := p.world.Part(subject, "head", true); ok {
		body.Box = head
	} else {
		body.Box.Center = body.Box.Point(geom.Vec{Y: 1 - headShare})
		body.Box.Half.Y *= headShare
	}
	crown := body.Box.Rotation.Rotate(geom.Up())
	showing, head := p.measure(body, func(point, normal geom.Vec) bool {
		local := body.Box.Local(point)
		return local.Z > 0 && local.Y < (2*brow-1)*body.Box.Half.Y && math.Abs(normal.Dot(crown)) < mostSlope
	})
	face := Face{Showing: showing}
	if outline, _ := p.outline(body.Box); head.all > 0 {
		face.Facing = min(head.chosen/head.all/brow, 1)
		face.turned = face.Facing < leastFacing && !outline.within(frames(1)).empty()
	}
	return face, true
}
