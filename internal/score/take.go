// Package score judges a camera from its poses alone: whether it kept its
// subjects in sight, stayed out of walls and moved without jolts. It shares no
// measure with the cameras that it judges.
//
//	take := score.Take{World: world, Wants: []score.Want{{Name: "Ninja", Size: 0.5}}}
//	for range frames {
//		take.Add(dt, driver.Update(dt, input))
//	}
//	fmt.Println(take.Summary)
package score

import (
	"cmp"
	"math"

	"camon/camera"
	"camon/geom"
)

const (
	// At 60 frames a second, a jolt is a change of 1 m/s or of 30°/s in one frame.
	joltAcceleration = 60.0   // m/s²
	joltSpin         = 1800.0 // °/s²

	seenShare  = 0.5 // of a subject, in frame and unhidden
	sizedRatio = 1.5 // between the size and the wanted size, either way

	settledAngle   = 2.0  // degrees
	settledSize    = 0.03 // share of the wanted size
	settledInFrame = 0.98
)

// Want is what a shot asks of one subject, besides being seen.
type Want struct {
	Name  string
	Size  float64 // projection size; 0 for any
	Angle *Angle  // nil for any
}

// Angle is a view angle in degrees: 0 is in front, and 90 the subject's right.
type Angle struct{ Horizontal, Vertical float64 }

// Direction returns the unit vector from a box towards an eye at this angle.
func (a Angle) Direction(box geom.Box) geom.Vec {
	return box.Rotation.Rotate(geom.Direction(-a.Horizontal*geom.Degree, a.Vertical*geom.Degree))
}

// Take scores one run of a camera. Its settings may change between frames.
type Take struct {
	World  camera.World
	Wants  []Want          // with none, every frame counts as seen
	Aspect float64         // zero means camera.DefaultAspect
	Ignore []geom.TagRange // things that neither clip nor hide, such as a first-person hero

	// Closed promises that the level is of closed meshes that face outwards, so
	// that an eye behind its nearest surface is inside one, and clipped.
	Closed bool

	// Steered says that the user is turning the camera, which is no jolt of its own.
	Steered bool

	Summary

	previous       view
	velocity, spin geom.Vec // of the previous frame
	history        int      // frames since the start or the last cut
	wasSteered     bool
	lostFor        float64 // seconds
	subjects       []geom.Body
	ignored        []geom.TagRange
}

// Frame is the verdict on one pose.
type Frame struct {
	Seen    bool // at least half of each subject is in frame and unhidden
	Sized   bool // seen, and each size is within a factor of 1.5 of the wanted one
	Settled bool // angles are within 2°, sizes within 3%, and 98% of each subject is in frame
	Clipped bool // the eye or the near rectangle is in something or came through it, or is not finite
	Jolt    bool
	Cut     bool // a flagged cut is not a jolt, and comes through nothing

	Visible      float64 // the least share of a subject in frame and unhidden; subjects do not hide each other here
	Covered      float64 // the greatest share of a subject that other subjects hide
	SizeError    float64 // the subjects' mean, as a share of the wanted size, and 1 at most
	AngleError   float64 // the subjects' mean, in degrees
	Acceleration float64 // of the eye, in m/s²
	Shake        float64 // the view's angular acceleration, in °/s²
}

// Add scores the pose that came dt seconds after the last, against the world as
// it is now. A pose with a dt of 0, such as the first, is not judged for motion.
func (t *Take) Add(dt float64, pose camera.Pose) Frame {
	v := newView(pose, cmp.Or(t.Aspect, camera.DefaultAspect))
	frame := Frame{Cut: pose.Cut}
	if pose.Cut {
		t.history = 0
	}
	complete := t.findSubjects()
	frame.Clipped = !pose.Eye.Finite() || !pose.Look.Finite() || t.clips(v)
	if complete {
		t.judgeShot(v, &frame)
	}
	t.judgeMotion(dt, v, &frame)
	if t.lostFor += dt; frame.Seen {
		t.lostFor = 0
	}
	t.count(dt, frame, t.lostFor)
	return frame
}

// findSubjects reports whether all of them are in the world.
func (t *Take) findSubjects() bool {
	t.subjects, t.ignored = t.subjects[:0], append(t.ignored[:0], t.Ignore...)
	for _, want := range t.Wants {
		if body, ok := t.World.Subject(want.Name); ok {
			t.subjects, t.ignored = append(t.subjects, body), append(t.ignored, body.Tags)
		}
	}
	return len(t.subjects) == len(t.Wants)
}

func (t *Take) judgeShot(v view, frame *Frame) {
	frame.Visible, frame.Sized, frame.Settled = 1, true, true
	var sizes, angles mean
	for i, want := range t.Wants {
		box := t.subjects[i].Box
		visible, covered := t.visibility(v, i)
		frame.Visible, frame.Covered = min(frame.Visible, visible), max(frame.Covered, covered)
		size, inFrame := v.frame(box)
		frame.Settled = frame.Settled && inFrame >= settledInFrame
		if want.Size > 0 {
			ratio := size / want.Size
			sizes.add(min(math.Abs(ratio-1), 1))
			frame.Sized = frame.Sized && max(ratio, 1/ratio) <= sizedRatio
			frame.Settled = frame.Settled && math.Abs(ratio-1) <= settledSize
		}
		if want.Angle != nil {
			angle := v.source(box.Center).Sub(box.Center).Angle(want.Angle.Direction(box)) / geom.Degree
			angles.add(angle)
			frame.Settled = frame.Settled && angle <= settledAngle
		}
	}
	frame.Seen = frame.Visible >= seenShare
	frame.Sized, frame.Settled = frame.Sized && frame.Seen, frame.Settled && frame.Seen
	frame.SizeError, frame.AngleError = sizes.value(), angles.value()
}

func (t *Take) judgeMotion(dt float64, v view, frame *Frame) {
	switch {
	case t.history == 0:
		t.history++
	case dt > 0:
		velocity, spin := v.eye.Sub(t.previous.eye).Mul(1/dt), v.turnFrom(t.previous).Mul(1/dt)
		if t.history++; t.history > 2 {
			frame.Acceleration, frame.Shake = velocity.Dist(t.velocity)/dt, spin.Dist(t.spin)/dt
			frame.Jolt = (frame.Acceleration > joltAcceleration || frame.Shake > joltSpin) && !t.Steered && !t.wasSteered
		}
		t.velocity, t.spin, t.wasSteered = velocity, spin, t.Steered
	}
	t.previous = v
}

type mean struct{ sum, count float64 }

func (m *mean) add(x float64) { m.sum, m.count = m.sum+x, m.count+1 }

func (m *mean) value() float64 { return m.sum / max(m.count, 1) }
