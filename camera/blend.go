package camera

import (
	"cmp"
	"math"

	"camon/camera/internal/aim"
	"camon/camera/internal/motion"
	"camon/camera/internal/probe"
	"camon/camera/internal/route"
	"camon/camera/internal/shot"
	"camon/camera/internal/travel"
	"camon/geom"
	"camon/internal/archive"
	"camon/internal/calc"
)

// blend is the one move between two shots. The new driver is on its own shot from the start.
// The camera is that pose plus a difference, which dwindles to nothing, so it arrives on time
// and at that pose's velocity wherever the subject goes.
type blend struct {
	blending
	level probe.Level

	eye      travel.Eye // rehearses a way through doors, and then dodges what comes
	snapshot shot.Snapshot
	trail    []geom.Vec // that it has taken
}

// blending is what a blend remembers.
type blending struct {
	Stage            blendStage
	Timed            bool  // its seconds were given; otherwise it takes those that its way needs
	Easing           uint8 // an [Easing], at a size that can be saved
	Seconds, Elapsed float64
	Opened, Departed float64 // the elapsed seconds at its first pose, and when it had found its way

	From           Motion
	To             Pose     // the driver's latest
	Difference     stance   // from that to the first pose
	Drift, Turning geom.Vec // the rates of eye and aim, less the driver's, that it started with
	Coast          float64  // s in which those are spent
	Launched       bool     // those are known
	Detour         detour
	Eye            geom.Vec
	Rehearsed      int32 // ticks
	Left           geom.TagRange

	Clock   clock
	Planned geom.Vec    // the eye's place in the latest update, if nothing were in its way
	Aside   [2]geom.Vec // how far it had dodged from that at the last two ticks
	Wary    float64     // s until it goes on from there
}

type blendStage uint8

const (
	notBlending blendStage = iota
	blendOpening
	blendRehearsing
	blendUnderWay
)

// stance is a pose as an orbit of the point that it looks at. Between two stances the eye goes round a subject, and not through it.
type stance struct {
	Look, Angle geom.Vec
	Remoteness  float64 // the logarithm of the distance
}

func stanceOf(p Pose) stance {
	_, up, forward := p.Axes()
	return stance{p.Look, aim.AnglesOf(forward, up), math.Log(max(p.Look.Dist(p.Eye), shortest))}
}

func (s stance) plus(other stance, share float64) stance {
	return stance{s.Look.AddScaled(other.Look, share), s.Angle.AddScaled(other.Angle, share), s.Remoteness + share*other.Remoteness}
}

func (s stance) eye() geom.Vec {
	return s.Look.AddScaled(geom.Direction(s.Angle.X, s.Angle.Y), -calc.Exp(s.Remoteness))
}

func (b *blend) reserve() {
	b.trail = make([]geom.Vec, 0, longestTrail)
	b.eye.Reserve(0)
}

// start begins a blend from a camera that may be within a subject. With no seconds it takes its own time.
func (b *blend) start(from Motion, seconds float64, within geom.TagRange) {
	b.blending = blending{Stage: blendOpening, Timed: seconds > 0, Seconds: seconds, From: from, Left: within}
}

// toward returns the next pose on the way to a driver's, and ends the blend once it is there. With no way, it cuts.
func (b *blend) toward(to Pose, world geom.Obstacles, within geom.TagRange, dt, aspect float64) Pose {
	const astray = 0.5 // m by which something may hold the eye off its way
	b.level.World, b.level.Within[0] = world, cmp.Or(within, b.Left)
	b.level.Scale = probe.NewScale(0, longest, max(collisionRadiusOf(b.From.Pose.Lens, aspect), collisionRadiusOf(to.Lens, aspect)))
	jumped := to.Cut && b.Stage != blendOpening
	if b.advance(to, dt); b.Stage == blendRehearsing {
		b.rehearse(dt)
	}
	pose := b.pose()
	b.level.CollisionRadius = collisionRadiusOf(pose.Lens, aspect)
	if !b.Timed && b.Stage == blendUnderWay {
		pose = pose.shifted(b.dodge(pose.Eye, dt))
	}
	b.Eye, _ = motion.Slide(&b.level, b.Eye, pose.Eye, geom.Vec{})
	off, arrived := b.Eye.Dist(pose.Eye), b.Stage == blendUnderWay && !b.aside() && b.Elapsed+timeRounding >= b.Seconds
	if to.Cut = jumped || b.Stage == notBlending || off > astray || arrived && off > shortest || b.level.Touches(b.Eye); to.Cut || arrived {
		b.Stage = notBlending
		return to
	}
	return pose.shifted(b.Eye.Sub(pose.Eye))
}

// dodge returns how far to leave a planned place, for what comes at the eye.
func (b *blend) dodge(planned geom.Vec, dt float64) geom.Vec {
	const wariness = 0.5 // s
	velocity := planned.Sub(b.Planned).Mul(1 / dt)
	if b.Planned = planned; !(dt > 0) || b.Elapsed == b.Departed {
		return b.Aside[0].Lerp(b.Aside[1], b.Clock.phase())
	}
	for b.Clock.advance(dt); b.Clock.next(); {
		goal := b.goalAt(planned.AddScaled(velocity, b.Clock.Ahead))
		if goal.Carry = velocity; !b.aside() {
			b.eye.Jump(goal.Place.AddScaled(velocity, -Tick), velocity, false)
		}
		b.eye.Move(&b.snapshot, &goal, route.Leg{})
		if b.Wary -= Tick; b.eye.State().Dodging {
			b.Wary = wariness
		}
		if b.Wary > 0 || b.aside() {
			b.Aside = [2]geom.Vec{b.Aside[1], b.eye.State().At.Sub(goal.Place)}
		}
	}
	return b.Aside[0].Lerp(b.Aside[1], b.Clock.phase())
}

// goalAt returns the eye's goal at a place, and readies the snapshot of a level with no subjects.
func (b *blend) goalAt(place geom.Vec) shot.Goal {
	b.snapshot = shot.Snapshot{Level: &b.level, Wish: shot.Wish{Rate: DefaultRate, Pace: 1, Steps: 1, Limits: shot.DefaultLimits}}
	return shot.Goal{Mount: shot.Mount{Anchored: true}, Place: place, Pull: 1}
}

func (b *blend) aside() bool { return b.Aside[1] != geom.Vec{} }

// dodged reports whether the eye has left its way for something that has now passed, so that the blend must start again.
func (b *blend) dodged() bool { return b.Stage == blendUnderWay && b.aside() && b.Wary <= 0 }

// advance takes in the driver's pose, dt seconds after the last.
func (b *blend) advance(to Pose, dt float64) {
	const longestCoast = 1.5 // s
	turning, was := b.From.turning(), b.To
	b.To, b.Elapsed = to, b.Elapsed+dt
	switch {
	case b.Stage == blendOpening:
		from := stanceOf(b.From.Pose)
		from.Angle = from.Angle.AddScaled(turning, dt)
		from.Look = from.Look.Add(b.From.Pose.Eye.AddScaled(b.From.Velocity, dt).Sub(from.eye()))
		b.Difference = from.plus(stanceOf(to), -1)
		b.Difference.Angle = wrapped(b.Difference.Angle)
		b.Eye, b.Opened, b.Departed = b.From.Pose.Eye, b.Elapsed, b.Elapsed
		b.plan()
		b.Coast = min(longestCoast, b.Seconds-b.Opened)
	case !b.Launched && dt > 0:
		b.Drift = b.From.Velocity.AddScaled(to.Eye.Sub(was.Eye), -1/dt)
		b.Turning = turning.AddScaled(wrapped(stanceOf(to).Angle.Sub(stanceOf(was).Angle)), -1/dt)
		b.Launched = true
	}
}

// done returns the share of the way that lies behind.
func (b *blend) done() float64 {
	if b.Stage != blendUnderWay {
		return 0
	}
	return Easing(b.Easing).Share((b.Elapsed - b.Departed) / (b.Seconds - b.Departed))
}

// pose returns the camera at the present time, leaving walls aside.
func (b *blend) pose() Pose {
	done, since := b.done(), b.Elapsed-b.Opened
	spent := calc.Clamp(since/b.Coast, 0, 1)
	coasted := since * (1 - spent) * (1 - spent) * (1 - spent) * (1 + 3*spent)

	at := stanceOf(b.To).plus(b.Difference, 1-done)
	eye, aside := at.eye(), b.Detour.at(done)
	// A detour keeps a common subject in view. Between two subjects the eye may pass through the point looked at.
	const alike, apart = 0.5, 2.0 // times the distance
	common := 1 - calc.Ramp(b.Difference.Look.Len()/calc.Exp(at.Remoteness), alike, apart)
	direct := at.Look.Sub(eye)
	way := direct.AddScaled(aside, -common)
	angle := at.Angle.Add(geom.V(geom.WrapAngle(way.Yaw()-direct.Yaw()), way.Pitch()-direct.Pitch(), 0)).AddScaled(b.Turning, coasted)

	view := aim.Frame(eye.Add(aside).AddScaled(b.Drift, coasted), angle, geom.Quat{})
	return Pose{Eye: view.Eye, Look: view.Eye.AddScaled(view.Forward, way.Len()), Up: view.Up, Lens: b.From.Pose.Lens.blend(b.To.Lens, done, way.Len())}
}

// explain amends the driver's status: its subject need not fade until the eye is near it.
func (b *blend) explain(status Status) Status {
	const far, near = 1.0, 0.3 // m from the driver's eye
	if b.Stage > blendOpening {
		status.Fade, status.Within = status.Fade*calc.Ramp(b.Eye.Dist(b.To.Eye), far, near), b.level.Within[0]
	}
	return status
}

func (b *blend) shift(offset geom.Vec) {
	b.From.Pose, b.To, b.Eye, b.Planned = b.From.Pose.shifted(offset), b.To.shifted(offset), b.Eye.Add(offset), b.Planned.Add(offset)
	b.eye.Shift(offset, false)
	for i := range b.trail {
		b.trail[i] = b.trail[i].Add(offset)
	}
}

func (b *blend) keep(a *archive.Archive) {
	if archive.Value(a, &b.Stage); b.Stage != notBlending {
		archive.Value(a, &b.blending)
		archive.Value(a, &b.level.Memory)
		archive.Slice(a, &b.trail)
		b.eye.Keep(a)
	}
}
