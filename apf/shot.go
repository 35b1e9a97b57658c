package apf

import (
	"cmp"
	"math"
	"slices"

	"camon/camera"
	"camon/geom"
	"camon/internal/operator"
)

// shot turns a profile into the operator's goal, tick by tick. It measures the
// constraints through an ideal camera: one on the eye's present bearing, at the
// distance that they ask for. Walls that hold the real eye elsewhere then do
// not disturb the measures.
type shot struct {
	op      *operator.Operator
	profile Profile
	members []member  // one for each of the profile's subjects
	cast    []*member // those in the world now
	group   bool      // more than one of them is to be in frame
	placed  bool      // some constraint says where on screen a subject goes
	angled  bool      // some constraint says from which side

	distance float64 // of the ideal camera; 0 until it is known
	lift     float64 // the least pitch at which subjects see over each other
}

// member is a subject, with its defaults filled in.
type member struct {
	Subject
	track    *operator.Track
	fraction float64   // of it that is to be in frame
	others   []*member // of its relations
	outline  operator.Outline
}

const (
	sizeTolerance  = 0.01
	angleTolerance = 0.5 // degrees
)

var partSlices = [...]operator.Interval{
	Head: {Min: 5.0 / 6, Max: 1}, Shoulders: {Min: 2.0 / 3, Max: 1}, Torso: {Min: 0.5, Max: 1}, Legs: {Max: 0.5},
}

func (s *shot) describe(profile Profile) {
	s.profile, s.placed, s.angled = profile.clone(), false, false
	s.members = make([]member, len(profile.Subjects))
	s.cast = make([]*member, 0, len(s.members))
	for i, subject := range s.profile.Subjects {
		m := &s.members[i]
		m.Subject, m.fraction = subject, 1
		m.Importance = cmp.Or(m.Importance, 1)
		if m.Visibility != nil {
			m.fraction = m.Visibility.Fraction
		}
		for _, relation := range m.Relations {
			m.others = append(m.others, &s.members[profile.index(relation.Other)])
		}
		s.placed = s.placed || m.ScreenPosition != nil || m.fraction < 1
		s.angled = s.angled || m.ViewAngle != nil
	}
	s.op.SetRoles(s.roles()...)
	for i := range s.members {
		s.members[i].track = &s.op.Tracks[i]
	}
}

// roles tells the operator whom to keep unhidden: those of whom more than half
// is to show, or failing that all who are to show.
func (s *shot) roles() []operator.Role {
	watchedOver := 0.0
	if slices.ContainsFunc(s.members, func(m member) bool { return m.fraction > 0.5 }) {
		watchedOver = 0.5
	}
	roles := make([]operator.Role, len(s.members))
	for i, m := range s.members {
		roles[i] = operator.Role{Name: m.Name, Weight: m.Importance, Watched: m.fraction > watchedOver, Slice: partSlices[m.Part]}
	}
	return roles
}

func (s *shot) forget() { s.distance, s.lift = 0, 0 }

// gather lists the subjects that are in the world, and returns their pivot and its velocity.
func (s *shot) gather() (pivot, velocity geom.Vec) {
	const leastShare = 1e-6 // a subject that is to be out of frame counts only if all are
	s.cast = s.cast[:0]
	shown, total := 0, 0.0
	for i := range s.members {
		m := &s.members[i]
		if !m.track.Present {
			continue
		}
		s.cast = append(s.cast, m)
		if m.fraction > 0 {
			shown++
		}
		weight := m.Importance * max(m.fraction, leastShare)
		total += weight
		pivot, velocity = pivot.Lerp(m.track.Center, weight/total), velocity.Lerp(m.track.Velocity, weight/total)
	}
	s.group = shown > 1
	return pivot, velocity
}

// Plan implements [operator.Shot].
func (s *shot) Plan(goal *operator.Goal) {
	goal.Lens = operator.Lens(s.profile.Lens)
	goal.Steps = max(s.profile.Iterations, 1)
	goal.Pace = cmp.Or(s.profile.Speed, 1) * float64(goal.Steps)
	goal.Occlusion = cmp.Or(s.profile.OcclusionThreshold, camera.DefaultOcclusionThreshold)
	goal.Pivot, goal.PivotVelocity = s.gather()
	goal.Carry = goal.PivotVelocity

	// The eye is still where the last tick left it, and so must the pivot be.
	yaw, pitch, distance, ok := s.op.Bearing(goal.Pivot.AddScaled(goal.Carry, -operator.Tick))
	if !ok {
		yaw, pitch, distance = s.op.Lead.Yaw+math.Pi, goal.Pitch.Value, 0
	}
	at := bearing{goal.Pivot, yaw, pitch}
	ideal := s.planDistance(goal, at, distance)
	s.planAngles(goal, at, &ideal)
	s.limitHeight(goal)
}

// bearing is a direction from a pivot.
type bearing struct {
	pivot      geom.Vec
	yaw, pitch float64
}

// cameraAt returns a camera on a bearing, aimed as the real one is, and outlines the cast through it.
func (s *shot) cameraAt(at bearing, distance float64) operator.Frame {
	frame := operator.NewFrame(geom.Vec{}, at.yaw+math.Pi, -at.pitch, s.op.Tan())
	frame.Eye = at.pivot.AddScaled(frame.Forward, -distance)
	frame, _ = s.aimed(frame)
	s.outline(&frame)
	return frame
}

// aimed turns a frame that looks at the pivot as the real aim is turned from it,
// and returns those turns too. It keeps the pivot well in front, where backing
// away shrinks the subjects and a turn towards them can be measured.
func (s *shot) aimed(frame operator.Frame) (operator.Frame, [2]float64) {
	const widest = 60 * geom.Degree
	turns := s.op.AimOffset()
	for axis, turn := range turns {
		turns[axis] = frame.Turnable() * operator.Clamp(turn, -widest, widest)
	}
	return frame.Toward(frame.Eye, frame.Turned(turns)), turns
}

func (s *shot) outline(frame *operator.Frame) {
	for _, m := range s.cast {
		m.outline = frame.Outline(m.track.Box)
	}
}

// weight returns the weight of one of a subject's constraints.
func (m *member) weight(s Strength) float64 { return m.Importance * cmp.Or(s.Weight, 1) }

// firmness returns how fully a bound holds, from 0 to 1.
func (s Strength) firmness() float64 { return min(cmp.Or(s.Weight, 1), 1) }

// mean is a weighted mean, built up term by term.
type mean struct{ value, weight float64 }

func (m *mean) add(value, weight float64) {
	if m.weight += weight; weight > 0 {
		m.value += (value - m.value) * weight / m.weight
	}
}
