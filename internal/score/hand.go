package score

import (
	"cmp"
	"math"

	"camon/camera"
	"camon/geom"
)

const (
	leastInFrame = 1.0 / rows // of the hero: his head, say
	fadeReach    = 1.0        // m from the hero within which a game fades him, and need not frame him

	// lever is how far, in metres, a camera's pivot may lie from the hero's middle.
	// The user's own turn about it changes the eye's distance from him.
	lever = 1.0
)

// Hand scores a camera that a player steers. It differs from a [Take] in three ways:
//   - Jolts are counted on the camera's own motion. A jolt of the hero's may pass to it.
//     While the user turns it, and in the next frame, the arm may come in as fast as it
//     must: a jolt is then the arm springing out, or the start of a turn that was not asked.
//   - A hero who overfills the frame is seen if half of what is in it is unhidden, and one
//     who is near enough to fade if no obstacle parts him from the eye.
//   - The hero clips nothing, since he fades.
type Hand struct {
	World  camera.World
	Hero   string
	Aspect float64 // zero means camera.DefaultAspect
	Closed bool    // as in a Take

	Summary
	Unasked float64 // degrees of yaw, in all, beyond or against what the user asked

	level   Take // judges all that has nothing to do with the hero or the user
	last    bearing
	lostFor float64 // seconds
}

// bearing is how a camera stands to the hero in one frame, and how fast that changes.
type bearing struct {
	hero, forward geom.Vec
	arm           float64 // m
	steered       bool

	heroVelocity geom.Vec
	stretch      float64 // m/s at which the arm grows; never negative
	stray        float64 // °/s of turning that was not asked
}

// Restart says that the next pose does not follow from the last.
func (h *Hand) Restart() { h.level.history = 0 }

// Add scores the pose that came dt seconds after the last, given the input that led to it.
func (h *Hand) Add(dt float64, pose camera.Pose, in camera.Input) Frame {
	body, _ := h.World.Subject(h.Hero)
	t := &h.level
	t.World, t.Aspect, t.Closed, t.Ignore = h.World, h.Aspect, h.Closed, append(t.Ignore[:0], body.Tags)
	frame := t.Add(dt, pose)
	v := newView(pose, cmp.Or(h.Aspect, camera.DefaultAspect))
	frame.Visible, frame.Seen = h.sight(v, body.Box)

	now := bearing{hero: body.Box.Center, forward: v.forward, arm: v.eye.Dist(body.Box.Center)}
	if t.history > 1 && dt > 0 {
		frame.Jolt = h.jolts(dt, &now, frame, in) && t.history > 2
	}
	if h.last, h.lostFor = now, h.lostFor+dt; frame.Seen {
		h.lostFor = 0
	}
	h.count(dt, frame, h.lostFor)
	return frame
}

// jolts fills in the rates of a bearing, and judges them against the last.
func (h *Hand) jolts(dt float64, now *bearing, frame Frame, in camera.Input) bool {
	was := h.last
	left, up := in.OrbitRight-in.TurnRight-in.LookRight/dt, in.TurnUp-in.OrbitUp+in.LookUp/dt
	strayLeft := beyond(geom.WrapAngle(now.forward.Yaw()-was.forward.Yaw()-left*dt*geom.Degree)/geom.Degree/dt+left, left)
	strayUp := beyond((now.forward.Pitch()-was.forward.Pitch())/geom.Degree/dt, up)
	h.Unasked += math.Abs(strayLeft) * dt

	now.steered = left != 0 || up != 0 || in.Dolly != 0
	now.heroVelocity = now.hero.Sub(was.hero).Mul(1 / dt)
	now.stretch, now.stray = max(now.arm-was.arm, 0)/dt, math.Hypot(strayLeft, strayUp)
	allowed := joltAcceleration*dt + now.heroVelocity.Dist(was.heroVelocity)
	jerks := frame.Acceleration*dt > allowed
	if !now.steered && !was.steered {
		return jerks || frame.Shake > joltSpin
	}
	// An eye that passes smoothly over the hero's head also goes from nearing him to leaving him at once.
	allowed += lever*math.Hypot(left, up)*geom.Degree + now.arm*max(-in.Dolly, 0)
	return jerks && now.stretch-was.stretch > allowed || now.stray-was.stray > joltSpin*dt
}

// beyond returns the part of a rate that lies outside the span from zero to the one asked for.
func beyond(rate, asked float64) float64 {
	return rate - min(max(rate, min(asked, 0)), max(asked, 0))
}

// sight returns the share of the hero that is in frame and unhidden, and whether he is seen.
func (h *Hand) sight(v view, hero geom.Box) (visible float64, seen bool) {
	filter := geom.Filter{Layers: geom.Opaque, Ignore: h.level.Ignore}
	inSight := func(p geom.Vec) bool {
		_, hidden := h.World.Cast(v.source(p), p, filter)
		return !hidden
	}
	inFrame := 0.0
	for i := range samples {
		if p := samplePoint(hero, i); v.shows(p) {
			if inFrame++; inSight(p) {
				visible++
			}
		}
	}
	seen = inFrame >= leastInFrame*samples && visible >= seenShare*inFrame
	nearest := hero.Closest(v.eye)
	return visible / samples, seen || nearest.Dist(v.eye) < fadeReach && inSight(nearest)
}
