// Package walk moves a guide along lines: the body's timing, its footsteps, and the joints of its legs.
package walk

import (
	"math"
	"sort"

	"camon/geom"
	"camon/internal/calc"
)

const (
	acceleration = 2.0               // m/s²
	turnRate     = 180 * geom.Degree // a second, at most
	crawl        = 0.1               // m/s, the slowest that a bend can force
	slopeDrag    = 2.2               // speed is divided by the hypotenuse of 1 and this times the gradient
	stepRise     = 0.2               // m that one step climbs at most
	stepTurn     = 60 * geom.Degree  // that one step turns at most
	shortestLine = 0.02              // m; a line shorter than this is not walked
)

// Build is the size of a guide's legs, in metres, and its habits.
type Build struct {
	Thigh, Shin float64
	Ankle, Foot float64 // the ankle's height over the sole, and the toe's distance ahead of it
	HipWidth    float64
	Speed       float64 // m/s on level ground
	StepLength  float64
	StepHeight  float64
}

// Body is where the guide is as a whole.
type Body struct {
	At    geom.Vec // on the floor, with stairs smoothed into a slope
	Yaw   float64  // radians, never wrapped
	Speed float64
}

// key is the body at a time. Between two keys it speeds up evenly.
type key struct {
	Body
	time  float64
	paces float64 // how many steps' worth it has moved since its movement began
}

// Movement is all that a guide does. It is made by calling Go, Face and Wait in
// order, and then only read.
type Movement struct {
	build  Build
	ground geom.Obstacles
	keys   []key
	steps  []step
	start  [2]foot // the first footprints
	feet   [2]foot // the latest
}

// Stand starts a movement.
func Stand(build Build, ground geom.Obstacles, at geom.Vec, yaw float64) *Movement {
	m := &Movement{build: build, ground: ground, keys: []key{{Body: Body{At: at, Yaw: yaw}}}}
	for side := range m.feet {
		m.feet[side] = m.footprint(m.keys[0].Body, LegIndex(side))
	}
	m.start = m.feet
	return m
}

// Heading returns the yaw at which a line sets out, or false if it is too short to walk.
func Heading(line []geom.Vec) (float64, bool) {
	length := 0.0
	for i := 1; i < len(line) && length < shortestLine; i++ {
		length += line[i].Sub(line[i-1]).Flat().Len()
	}
	if length < shortestLine {
		return 0, false
	}
	return line[1].Sub(line[0]).Yaw(), true
}

// Duration returns the time at which the movement so far ends.
func (m *Movement) Duration() float64 { return m.last().time }

func (m *Movement) last() key { return m.keys[len(m.keys)-1] }

// Wait stands still.
func (m *Movement) Wait(seconds float64) {
	m.keys = append(m.keys, key{Body: m.last().Body, time: m.Duration() + seconds})
}

// Face turns on the spot.
func (m *Movement) Face(yaw float64) {
	const (
		pieces   = 32
		peak     = 1.5              // of ease's slope
		shortest = 0.6              // s for a turn that takes steps
		twist    = 15 * geom.Degree // that the hips turn with the feet left where they are
	)
	from := m.last()
	turn := geom.WrapAngle(yaw - from.Yaw)
	seconds := peak * math.Abs(turn) / turnRate
	stepping := math.Abs(geom.WrapAngle(yaw-m.feet[Left].yaw)) > twist
	if stepping {
		seconds = max(seconds, shortest)
	}
	keys := make([]key, pieces+1)
	for i := range keys {
		s := float64(i) / pieces
		keys[i] = key{Body{At: from.At, Yaw: from.Yaw + turn*calc.Ramp(s, 0, 1)}, from.time + seconds*s, s * max(math.Abs(turn)/stepTurn, 1)}
	}
	m.keys = append(m.keys, keys[1:]...)
	if stepping {
		m.addSteps(keys)
	}
}

// Go turns to a line and walks it from rest to rest, facing along it. The line
// starts where the guide stands, and has at least three points.
func (m *Movement) Go(line []geom.Vec) {
	yaw, ok := Heading(line)
	if !ok {
		return
	}
	m.Face(yaw)
	keys := make([]key, len(line))
	keys[0] = key{Body: m.last().Body, time: m.Duration()}
	for i := 1; i < len(line); i++ {
		tangent := line[min(i+1, len(line)-1)].Sub(line[i-1]).Yaw()
		keys[i].At, keys[i].Yaw = line[i], keys[i-1].Yaw+geom.WrapAngle(tangent-keys[i-1].Yaw)
	}
	m.setSpeeds(keys)
	for i := 1; i < len(keys); i++ {
		from, to := &keys[i-1], &keys[i]
		way := to.At.Sub(from.At)
		to.time = from.time + 2*way.Len()/max(from.Speed+to.Speed, math.SmallestNonzeroFloat32)
		to.paces = from.paces + geom.V(way.Flat().Len()/m.build.StepLength, way.Y/stepRise, (to.Yaw-from.Yaw)/stepTurn).Len()
	}
	m.keys = append(m.keys, keys[1:]...)
	m.addSteps(keys)
}

// setSpeeds gives each key the highest speed that slopes, bends and stopping allow.
func (m *Movement) setSpeeds(keys []key) {
	reachable := func(from, to *key) float64 {
		return math.Sqrt(from.Speed*from.Speed + 2*acceleration*from.At.Dist(to.At))
	}
	for i := 1; i < len(keys)-1; i++ {
		way, turn := keys[i+1].At.Sub(keys[i-1].At), math.Abs(keys[i+1].Yaw-keys[i-1].Yaw)
		speed := m.build.Speed / calc.Hypot(1, slopeDrag*math.Tan(way.Pitch()))
		if turn*speed > turnRate*way.Len() {
			speed = turnRate * way.Len() / turn
		}
		keys[i].Speed = min(max(speed, crawl), reachable(&keys[i-1], &keys[i]))
	}
	for i := len(keys) - 2; i > 0; i-- {
		keys[i].Speed = min(keys[i].Speed, reachable(&keys[i+1], &keys[i]))
	}
}

// Body returns the body at a time. It stands still before the start and after the end.
func (m *Movement) Body(time float64) Body {
	i := sort.Search(len(m.keys), func(i int) bool { return m.keys[i].time > time })
	if i == 0 || i == len(m.keys) {
		return m.keys[max(i-1, 0)].Body
	}
	from, to := m.keys[i-1], m.keys[i]
	s := (time - from.time) / (to.time - from.time)
	speed := calc.Mix(from.Speed, to.Speed, s)
	if sum := from.Speed + to.Speed; sum > 0 {
		s *= (from.Speed + speed) / sum
	}
	return Body{from.At.Lerp(to.At, s), calc.Mix(from.Yaw, to.Yaw, s), speed}
}

// timeAt returns when a movement has gone so many paces.
func timeAt(keys []key, paces float64) float64 {
	i := sort.Search(len(keys), func(i int) bool { return keys[i].paces > paces })
	if i == 0 || i == len(keys) {
		return keys[max(i-1, 0)].time
	}
	from, to := keys[i-1], keys[i]
	s := (paces - from.paces) / (to.paces - from.paces)
	if speed := math.Sqrt(calc.Mix(from.Speed*from.Speed, to.Speed*to.Speed, s)); speed > 0 {
		s *= (from.Speed + to.Speed) / (from.Speed + speed)
	}
	return calc.Mix(from.time, to.time, s)
}

// share returns how much of the way from one time to another has passed, from 0 to 1.
func share(time, from, to float64) float64 {
	if time >= to {
		return 1
	}
	if time <= from {
		return 0
	}
	return (time - from) / (to - from)
}
