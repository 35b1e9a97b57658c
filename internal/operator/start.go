package operator

import (
	"math"

	"camon/geom"
)

// arrival says how a pose was given, until it has been checked against the world.
type arrival int

const (
	arrived arrival = iota
	placed
	resumed
)

// Reset forgets the past: the next pose is the best shot.
func (o *Operator) Reset() {
	o.started, o.waited, o.arrival, o.emerging, o.resolve = false, false, arrived, 0, 0
	o.clock, o.hand, o.room, o.sidestep, o.scout = Clock{}, hand{}, room{}, sidestep{}, scout{}
	o.guide.stalled, o.guide.trail = 0, trail{}
	o.guide.forget()
	for i := range o.Tracks {
		o.Tracks[i] = Track{Role: o.Tracks[i].Role}
	}
	o.Lead = nil
}

// Place starts at rest from a pose, or from the nearest clear place that sees
// the subject if the pose is in a wall or a subject.
func (o *Operator) Place(pose Pose) {
	o.Resume(Motion{Pose: pose})
	if o.started {
		o.arrival = placed
	}
}

// Resume takes over a moving camera. One that is not finite is started afresh.
func (o *Operator) Resume(from Motion) {
	o.Reset()
	pose, turn := from.Pose, geom.V(-from.TurnRight, from.TurnUp, from.Roll).Mul(geom.Degree)
	if !pose.Eye.Add(pose.Look).Add(pose.Up).Add(from.Velocity).Add(turn).Finite() {
		return
	}
	o.started, o.arrival = true, resumed
	o.Eye, o.Velocity, o.goal.Pivot = pose.Eye, from.Velocity, pose.Look
	o.aim = aim{angle: anglesOf(pose.Look.Sub(pose.Eye), pose.Up), rate: turn.Limit(2 * aimSpeed)}
	o.optics.set(pose.Lens)
	o.keepLens = pose.Lens != Lens{}
	o.before = o.snapshot()
}

// begin gives the camera a pose if it has none, and checks one that it was given.
func (o *Operator) begin() {
	switch {
	case !o.started:
		o.settle()
		place, _ := o.bestPlace(o.goal.point())
		o.jump(place)
		o.started = true
	case o.arrival != arrived:
		o.checkArrival()
	}
	o.arrival = arrived
}

// settle finds the low point of the goal's field by moving the eye straight to
// it, again and again, since the goal depends on where the eye is.
func (o *Operator) settle() {
	const rounds, boldness = 40, 0.6
	o.aim = aim{}
	for round := range rounds {
		o.plan()
		o.optics.set(Lens{FOV: o.goal.Lens.FOV, Near: o.goal.Lens.near(o.scale.near())})
		goal := &o.goal
		if offset := o.Eye.Sub(goal.Pivot); round > 0 {
			goal.Yaw.Value = offset.Yaw() + boldness*geom.WrapAngle(goal.Yaw.Value-offset.Yaw())
			goal.Pitch.Value = Mix(offset.Pitch(), goal.Pitch.Value, boldness)
		}
		goal.Pitch.Value = goal.Pitches.Clamp(goal.Pitch.Value)
		goal.Distance.Value = goal.Distances.Clamp(goal.Distance.Value)
		o.jump(goal.point())
		o.settling = true
	}
	o.settling = false
	o.hand.pitch, o.hand.distance = o.goal.Pitch.Value, o.goal.Distance.Value
}

// Bearing returns where the eye stands round a pivot, as it would if it had
// room. It reports false while the eye stands nowhere yet.
func (o *Operator) Bearing(pivot geom.Vec) (yaw, pitch, distance float64, ok bool) {
	offset := o.Eye.Sub(pivot)
	return offset.Yaw(), offset.Pitch() - o.room.rise, offset.Len(), o.started || o.settling
}

func (o *Operator) checkArrival() {
	o.plan()
	if !o.keepLens {
		o.optics.set(Lens{FOV: o.goal.Lens.FOV, Near: o.goal.Lens.near(o.scale.near())})
		o.before = o.snapshot()
	}
	inside := o.subjectAt(o.Eye)
	if o.arrival == resumed && inside != nil && !o.goal.Inside && Extent(inside.Whole) < largeSubject {
		o.emerging = emergeSeconds
		o.level.enter(inside)
	}
	if o.arrival == placed && !o.isClear(o.Eye) {
		wanted := o.Eye
		if inside != nil {
			o.goal.Stationed = false
			wanted = o.goal.point()
		}
		if place, ok := o.bestPlace(wanted); ok {
			o.jump(place)
		}
	}
	offset := o.Eye.Sub(o.goal.Pivot)
	o.hand.pitch, o.hand.distance = offset.Pitch(), offset.Len()
	if o.emerging > 0 {
		o.hand.pitch, o.hand.distance = o.goal.Pitch.Value, o.goal.Distance.Value
	}
}

// jump puts the eye at a place, moving with the goal and aimed at once.
func (o *Operator) jump(place geom.Vec) {
	o.Eye, o.Velocity, o.elbowRoom = place, o.goal.Carry, 0
	frame := &o.frame
	*frame = NewFrame(place, o.goal.Yaw.Value+math.Pi, 0, o.optics.tan).Toward(place, o.goal.Pivot.Sub(place))
	offset := o.shot.Compose(frame).Best()
	view := frame.Toward(place, frame.Turned(offset))
	o.aim = aim{angle: anglesOf(view.Forward, view.Up), rest: offset, offset: offset}
	o.room, o.sidestep = room{}, sidestep{}
	o.before = o.snapshot()
}
