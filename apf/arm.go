package apf

import (
	"cmp"
	"math"

	"camon/camera"
	"camon/geom"
)

// guessOnArm makes the wish for an eye on an arm. Its length is what the sizes
// ask for from behind the lead, so that it does not breathe as either of them turns.
func (b *behavior) guessOnArm(wish *camera.Wish) {
	const (
		usualPitch = 15 * geom.Degree
		rate       = 8.0 // 1/s; the arm's end is where the eye belongs, and not a thing to ease towards
	)
	m, arm := b.lead, *cmp.Or(b.profile.Arm, &plainArm)
	wish.Hold, wish.Rate, wish.Loose.Yaw, wish.Loose.Pitch = camera.Pinned, rate, m.ViewAngle == nil, m.ViewAngle == nil
	pitch := usualPitch
	if m.ViewAngle != nil {
		wish.Orbit.Yaw, wish.Orbit.Pitch, pitch = m.side.Yaw, m.side.Pitch, m.side.Pitch
	}
	b.outward = geom.Direction(m.Yaw+math.Pi, pitch)
	if b.group {
		b.outward = geom.Direction(wish.Orbit.Yaw, wish.Orbit.Pitch)
	}
	if half := m.Box.Half; m.Crouch > 0 && b.profile.Arm != nil {
		// Nor does it come in as he crouches.
		b.standing = *m.Subject
		b.standing.Box.Half.Y = half.Y * (1 + m.Crouch/(2*m.Whole.Half.Y))
		defer func(actual *camera.Subject) { m.Subject = actual }(m.Subject)
		m.Subject = &b.standing
	}
	b.guessDistance(wish, b.outward)
	wish.Arm = camera.Arm{
		Shoulder: geom.V(arm.Right, arm.Up, 0), Crosshair: arm.Crosshair,
		RecenterDelay: arm.RecenterDelay, RecenterRate: arm.RecenterRate * geom.Degree,
	}
	if b.profile.Arm != nil && !arm.Crosshair { // a swing would move the crosshair
		wish.Arm.Swing = 1
		if m.ViewAngle != nil && m.ViewAngle.Frame != WorldFrame {
			wish.Arm.Swing = 1.8
		}
	}
	if m.ScreenPosition == nil {
		return
	}
	// The view does not turn, so the arm's root moves instead.
	view := &b.situation.View
	right, up := view.Tangent(0, 2*m.wantedX(view)-1), view.Tangent(1, 1-2*m.ScreenPosition.Y)
	sin, cos := math.Sincos(pitch)
	wish.Arm.Shoulder = wish.Arm.Shoulder.AddScaled(geom.V(right, up*cos, up*sin), -view.Scale(b.distance))
}

var plainArm Arm

// onArm reports whether the eye is on one. An arm has only a yaw and a pitch, so one that turns with its lead lets go of a plane
// that climbs or rolls, and a camera that is to loop with it never takes hold.
func (b *behavior) onArm() bool {
	const upright, looping = 0.9, 0.5 // a cosine; a share of the bank
	if b.profile.Arm != nil {
		return b.lead.ViewAngle == nil || b.lead.ViewAngle.Frame != OwnFrame ||
			b.profile.Bank <= looping && b.lead.Box.Rotation.Rotate(geom.Up()).Y > upright
	}
	return len(b.members) == 1 && b.lead.ViewAngle != nil && b.lead.ViewAngle.Frame == WorldFrame
}
