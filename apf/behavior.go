package apf

import (
	"cmp"

	"camon/camera"
	"camon/geom"
	"camon/internal/archive"
	"camon/internal/calc"
)

// behavior is a profile as a [camera.Behavior]. Its wish is a first guess at the
// low point of its terms. That is measured through an ideal camera: one on the eye's
// present bearing, at the distance that they ask for. Walls that hold the real eye
// elsewhere then do not disturb it.
type behavior struct {
	profile   Profile
	members   []member
	roles     []camera.Role
	threshold float64 // of occlusion
	placed    bool    // some constraint says where on screen a subject goes
	angled    bool    // some constraint says from which side

	distance float64 // of the ideal camera; 0 until it is known
	height   float64 // m of its picture, if that is orthographic
	reach    float64 // m from the pivot to the end of an arm of that length; 0 for no arm

	// Of this tick.
	situation       *camera.Situation
	cast            []*member // those who are in the world
	lead            *member
	group           bool // more than one of them is to be in frame
	watching        bool // the lead is to be kept unhidden
	pivot, velocity geom.Vec
	spin            float64  // how fast the wanted side turns, where that can be foreseen
	outward         geom.Vec // from the pivot to the ideal camera
	sighting        Sighting
	standing        camera.Subject // the lead, if he did not crouch
}

// describe takes on a valid profile, and returns its roles.
func (b *behavior) describe(profile Profile) []camera.Role {
	if !b.adjust(&profile) {
		b.profile = profile.clone()
		b.members, b.cast = newMembers(b.profile), make([]*member, 0, len(profile.Subjects))
	}
	b.threshold = cmp.Or(profile.OcclusionThreshold, camera.DefaultOcclusionThreshold)
	return b.derive()
}

// attend takes in a situation. The pivot is the subjects' centre, weighted by importance.
func (b *behavior) attend(s *camera.Situation) {
	const leastShare = 1e-6 // a subject that is to be out of frame counts only if all are
	b.situation, b.cast, b.pivot, b.velocity = s, b.cast[:0], geom.Vec{}, geom.Vec{}
	shown, total, importance := 0, 0.0, 0.0
	for i := range b.members {
		m := &b.members[i]
		if m.Subject, m.hand = &s.Subjects[i], handOf(s); !m.Present {
			continue
		}
		if b.cast = append(b.cast, m); m.fraction > 0 {
			shown++
		}
		if m.Subject == s.Lead {
			b.lead = m
		}
		weight := m.Importance * max(m.fraction, leastShare)
		total, importance = total+weight, importance+m.Importance
		b.pivot, b.velocity = b.pivot.Lerp(m.Box.Center, weight/total), b.velocity.Lerp(m.Velocity, weight/total)
	}
	b.group, b.watching = shown > 1, b.lead.watched
	var spin mean
	for _, m := range b.cast {
		if m.share = m.Importance / importance; m.ViewAngle != nil {
			b.findSide(m)
			spin.add(m.spin, m.weight(m.ViewAngle.Strength))
		}
	}
	b.spin = spin.value
}

// Wish implements [camera.Behavior].
func (b *behavior) Wish(s *camera.Situation) camera.Wish {
	b.attend(s)
	p, steps := &b.profile, max(b.profile.Iterations, 1)
	wish := camera.Wish{
		Lens: p.Lens, Limits: p.Limits, Pivot: b.pivot, Velocity: b.velocity, Carry: b.velocity, Orbit: s.Orbit, Spin: b.spin, Bank: p.Bank,
		Pace: cmp.Or(p.Speed, 1) * float64(steps), Steps: uint8(steps), Occlusion: b.threshold,
	}
	if s.Last.Orbit.Distance == 0 {
		b.distance = 0
	}
	if b.onArm() {
		b.guessOnArm(&wish)
		shoulder := wish.Arm.Shoulder.Times(geom.V(1, 1, -1))
		b.reach = shoulder.AddScaled(geom.Direction(0, wish.Orbit.Pitch), b.distance).Len()
	} else {
		b.reach = 0
		b.outward = geom.Direction(s.Orbit.Yaw, s.Orbit.Pitch)
		ideal := b.guessDistance(&wish, b.outward)
		b.guessAngles(&wish, &ideal)
	}
	if b.group && p.Arm == nil {
		b.wheel(&wish)
	}
	b.limitPitch(&wish)
	return wish
}

// wheel slows the eye's own way round a group as far as its nearest member, who sweeps across
// the frame, is nearer than its middle. In return the eye turns with a group that turns as it walks.
func (b *behavior) wheel(wish *camera.Wish) {
	const (
		abreast, inLine   = 100.0, 18.0       // °/s of the orbit
		fastest           = 120 * geom.Degree // per second
		standing, walking = 0.3, 1.0          // m/s
		given             = 0.7               // of the turn; the field's pull adds the rest, and all of it would overshoot
	)
	var spin mean
	eye := b.situation.View.Eye
	away, nearness := eye.Sub(b.pivot), 1.0
	for _, m := range b.cast {
		if way := eye.Sub(m.Box.Center); m.fraction > 0 && way.Dot(way) < nearness*away.Dot(away) {
			nearness = way.Dot(way) / away.Dot(away)
		}
		if m.ViewAngle != nil && m.ViewAngle.Frame == OwnFrame {
			spin.add(m.Spin*calc.Ramp(m.Velocity.Sub(m.Platform).Flat().Len(), standing, walking), m.share)
		}
	}
	wish.Limits.Orbit = cmp.Or(wish.Limits.Orbit, max(abreast*nearness, inLine))
	wish.Carry = wish.Carry.Add(geom.Vec{Y: calc.Clamp(given*spin.value, -fastest, fastest)}.Cross(away))
}

// cameraAt returns a camera at an eye, aimed as the real one is, and outlines the cast through it.
func (b *behavior) cameraAt(eye geom.Vec) geom.Frame {
	frame := b.aimedFrom(eye)
	b.outline(&frame)
	return frame
}

func (b *behavior) aimedFrom(eye geom.Vec) (frame geom.Frame) {
	frame, _ = b.aimed(b.situation.View.Toward(eye, b.pivot.Sub(eye)))
	return frame
}

// aimed turns a frame that looks at the pivot as the real aim is turned from it,
// and returns those turns too. It keeps the pivot well in front, where backing
// away shrinks the subjects and a turn towards them can be measured.
func (b *behavior) aimed(frame geom.Frame) (geom.Frame, [2]float64) {
	const widest = 60 * geom.Degree
	turns, turnable := b.situation.Turns, frame.Turnable()
	for axis, turn := range turns {
		turns[axis] = turnable * calc.Clamp(turn, -widest, widest)
	}
	return frame.Toward(frame.Eye, frame.Turned(turns)), turns
}

func (b *behavior) outline(frame *geom.Frame) {
	for _, m := range b.cast {
		m.outline = frame.Outline(m.Box)
	}
}

func (b *behavior) Save() []byte { return archive.Save(archive.KindProfile, b.keep) }

func (b *behavior) Restore(state []byte) error {
	return archive.Restore(archive.KindProfile, state, b.keep)
}

func (b *behavior) keep(a *archive.Archive) {
	if archive.Exact(a, func(a *archive.Archive) {
		archive.Value(a, &b.distance)
		archive.Value(a, &b.height)
		archive.Value(a, &b.reach)
	}) {
		b.distance, b.height, b.reach = 0, 0, 0
	}
}
