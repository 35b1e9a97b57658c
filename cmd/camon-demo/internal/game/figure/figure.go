// Package figure poses characters by their clips, blended by speed.
package figure

import (
	"cmp"
	"math"
	"slices"

	"camon/geom"
	"camon/internal/calc"
	"camon/scene"
)

const (
	fullStride = 0.6  // of the walking speed; slower steps are shorter, and blend with the idle
	speedLag   = 0.08 // s, so that the legs do not freeze in the step that meets a wall
)

// Speeds are those at which a model's walk, run and sneak cover the ground, in m/s.
type Speeds struct{ Walk, Run, Sneak float64 }

// Motion is where a character is and what it does, after one step.
type Motion struct {
	Feet  geom.Vec
	Yaw   float64 // radians
	Speed float64 // m/s, negative backwards
	Head  float64 // radians that the head is turned to the left
	Hips  float64 // radians that the legs are turned to the left, to step sideways
	Bank  float64 // radians that the whole body leans to the right

	Airborne, Riding, Stooping bool
	Velocity                   geom.Vec // m/s; only needed in the air
}

// moment is all that a pose is made from.
type moment struct {
	Motion
	clock  float64 // s, for the idle
	cycles float64 // of two steps, walked so far
	poise  poise
}

// Figure is an actor that idles, walks, runs and jumps. It remembers its last
// two steps, and can show any time between them.
type Figure struct {
	actor           *scene.Instance
	idle, walk, run *scene.Clip
	squat, sneak    *scene.Clip // the idle and the walk of one who stoops
	air             airClips
	twists          bool // its legs can turn under it
	speeds          Speeds
	offset          geom.Vec  // from its feet to its model's origin, in its own frame
	upright         geom.Quat // of the model within that frame

	before, now moment
}

// New returns a figure for an actor whose origin is at an offset from its
// feet. The clock starts its idle, so that a crowd does not breathe as one.
func New(actor *scene.Instance, speeds Speeds, offset geom.Vec, clock float64) *Figure {
	idle, walk, run := actor.Model().Gaits()
	if walk == nil {
		walk, speeds.Walk = run, speeds.Run
	}
	if run == nil {
		run, speeds.Run = walk, speeds.Walk
	}
	squat := cmp.Or(actor.Model().Clip("squat"), actor.Model().Clip("crouch"), idle)
	return &Figure{
		squat: squat, sneak: cmp.Or(actor.Model().Clip("sneak"), walk),
		actor: actor, idle: idle, walk: walk, run: run, air: findAirClips(actor.Model()),
		twists: hasUprightSpine(actor), speeds: speeds, offset: offset, now: moment{clock: clock},
	}
}

// Actor returns what it poses.
func (f *Figure) Actor() *scene.Instance { return f.actor }

// SetUpright gives the rotation that stands the model up, facing +Z.
func (f *Figure) SetUpright(rotation geom.Quat) { f.upright = rotation }

// Put sets the figure down at once, without coming from anywhere.
func (f *Figure) Put(m Motion) {
	f.now.Motion, f.now.poise = m, poise{}
	f.Hold()
}

// Hold takes a step in which no time passes.
func (f *Figure) Hold() { f.before = f.now }

// Advance takes a step of dt seconds, which ends in a motion.
func (f *Figure) Advance(dt float64, m Motion) {
	f.Hold()
	m.Speed += (f.now.Speed - m.Speed) * math.Exp(-dt/speedLag)
	m.Hips += (f.now.Hips - m.Hips) * math.Exp(-dt/speedLag)
	m.Bank += (f.now.Bank - m.Bank) * math.Exp(-dt/speedLag)
	f.now.Motion, f.now.poise = m, f.now.poise.after(dt, f.now.Motion, m)
	f.now.clock += dt
	moving, running := f.shares(m.Speed)
	upright := calc.Mix(f.speeds.Walk*duration(f.walk), f.speeds.Run*duration(f.run), running)
	if stride := moving * calc.Mix(upright, f.speeds.Sneak*duration(f.sneak), f.now.poise.stoop); stride > 0 {
		f.now.cycles += m.Speed * dt / stride
	}
}

// shares returns how much of the pose is not the idle, and how much of that is the run.
func (f *Figure) shares(speed float64) (moving, running float64) {
	speed = math.Abs(speed)
	if f.speeds.Run > f.speeds.Walk {
		running = calc.LinearRamp(speed, f.speeds.Walk, f.speeds.Run)
	}
	return min(speed/(fullStride*f.speeds.Walk), 1), running
}

// Show poses the actor a share of the way from its last step but one to its last.
func (f *Figure) Show(share float64) {
	a, b := f.before, f.now
	moving, running := f.shares(calc.Mix(a.Speed, b.Speed, share))
	cycles := calc.Mix(a.cycles, b.cycles, share)
	phase := cycles - math.Floor(cycles)
	clock := calc.Mix(a.clock, b.clock, share)
	poise := a.poise.towards(b.poise, share)
	jump, fall, crouch, gaits := f.air.layers(poise, clock)
	f.actor.Pose(
		scene.Layer{Clip: f.idle, Time: f.idle.Loop(clock), Weight: gaits * (1 - moving)},
		scene.Layer{Clip: f.walk, Time: phase * duration(f.walk), Weight: gaits * moving * (1 - running)},
		scene.Layer{Clip: f.run, Time: phase * duration(f.run), Weight: gaits * moving * running},
		scene.Layer{Clip: f.squat, Time: f.squat.Loop(clock), Weight: poise.stoop * (1 - moving)},
		scene.Layer{Clip: f.sneak, Time: phase * duration(f.sneak), Weight: poise.stoop * moving},
		jump, fall, crouch,
	)
	f.turn("Head", calc.Mix(a.Head, b.Head, share))
	if hips := calc.Mix(a.Hips, b.Hips, share); f.twists {
		f.turn("Hips", hips)
		f.turn("Spine", -hips/2)
		f.turn("Chest", -hips/2)
	}
	facing := geom.YawRotation(a.Yaw + share*geom.WrapAngle(b.Yaw-a.Yaw)).Mul(geom.AxisAngle(geom.Vec{Z: 1}, calc.Mix(a.Bank, b.Bank, share)))
	f.actor.Place(a.Feet.Lerp(b.Feet, share).Add(facing.Rotate(f.offset)), facing.Mul(f.upright))
}

// turn turns a posed joint to the left by some radians.
func (f *Figure) turn(name string, yaw float64) {
	if yaw == 0 {
		return
	}
	if joint, ok := f.actor.Joint(name); ok {
		_, posed := joint.Local()
		joint.SetRotation(geom.YawRotation(yaw).Mul(posed))
	}
}

// hasUprightSpine reports whether an actor's trunk turns about its joints' own +Y, as the ninja's does.
func hasUprightSpine(actor *scene.Instance) bool {
	const aslant = 10 * geom.Degree
	return !slices.ContainsFunc([]string{"Hips", "Spine", "Chest"}, func(name string) bool {
		joint, ok := actor.Joint(name)
		return !ok || joint.Rest().Y.Angle(geom.Up()) > aslant
	})
}

func duration(clip *scene.Clip) float64 { return cmp.Or(clip, &scene.Clip{}).Duration }
