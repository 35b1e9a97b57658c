package judge

import (
	"math"

	"camon/geom"
	"camon/internal/calc"
	"camon/internal/person"
)

// Face is how much a picture shows of the front of a head, from the chin to the brow: not of hair or a hat, which can hide it.
type Face struct {
	Showing

	// Averted is how far round the head the camera is: 0 straight ahead, and 1 where the face no longer reads.
	Averted float64

	turned   bool // the head is in the picture, and averted
	byItself bool // its hider is of its owner
}

// Face measures a subject's face. One with no head has it in the top of its box.
// It reports false if the scene has no such subject.
func (p *Picture) Face(subject string) (Face, bool) {
	const mostSlope = 0.7 // of a normal towards the crown; a collar or a shoulder is flatter
	head, ok := p.world.Subject(subject)
	if !ok {
		return Face{}, false
	}
	if box, ok := p.world.Part(subject, "head", true); ok {
		head.Box = box
	} else {
		head.Box.Center = head.Box.Point(geom.Vec{Y: 1 - person.Head})
		head.Box.Half.Y *= person.Head
	}
	part, crown := p.faceOf(head), head.Box.Rotation.Rotate(geom.Up())
	axis := part.Box.Center.AddScaled(head.Box.Forward(), -head.Box.Local(part.Box.Center).Z)
	showing, _ := p.measure(part, func(point, normal geom.Vec) bool {
		outside := normal.Dot(point.Sub(axis))*normal.Dot(p.towardsEye(point)) > 0 // the box cuts the skull open
		return outside && math.Abs(normal.Dot(crown)) < mostSlope
	})
	face := Face{Showing: showing, Averted: p.averted(part.Box), byItself: head.Tags.Holds(showing.Hider)}
	outline, _ := p.outline(head.Box)
	face.turned = face.Averted > 1 && !outline.within(frames(1)).empty()
	return face, true
}

func (p *Picture) averted(face geom.Box) float64 {
	const mostYaw, mostPitch = 98 * geom.Degree, 55 * geom.Degree
	way := face.Rotation.Inverse().Rotate(p.towardsEye(face.Center))
	return calc.Hypot(math.Atan2(way.X, way.Z)/mostYaw, way.Pitch()/mostPitch)
}

// towardsEye returns the way back along the ray that meets a point of the world.
func (p *Picture) towardsEye(point geom.Vec) geom.Vec {
	if p.frustum.Orthographic {
		return p.toWorld.Z.Mul(-1)
	}
	return p.toWorld.Origin.Sub(point)
}
