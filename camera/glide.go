package camera

import (
	"math"

	"camon/camera/internal/aim"
	"camon/camera/internal/motion"
	"camon/camera/internal/probe"
	"camon/geom"
	"camon/internal/calc"
)

// glide is a move between shots that takes a given time. The new driver is on its
// own shot from the start. The camera is that pose plus a difference, which dwindles
// to nothing, so it arrives on time and at that pose's velocity wherever the subject goes.
type glide struct {
	gliding
	level probe.Level
	trail []geom.Vec // of the rehearsal
}

// gliding is what a glide remembers.
type gliding struct {
	Stage            glideStage
	Seconds, Elapsed float64
	Opened, Departed float64 // the elapsed seconds at its first pose, and when it had found its way

	From           Motion
	To             Pose     // the driver's latest
	Difference     stance   // from that to the first pose
	Drift, Turning geom.Vec // the rates of eye and aim, less the driver's, that it started with
	Launched       bool     // those are known
	Detour         detour
	Eye            geom.Vec
	Rehearsed      int32 // ticks
	Left           geom.TagRange
}

type glideStage uint8

const (
	notGliding glideStage = iota
	glideOpening
	glideRehearsing
	glideUnderWay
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

// toward returns the next pose on the way to a driver's, and ends the glide once it is there. With no way, it cuts.
func (g *glide) toward(to Pose, within geom.TagRange, dt, aspect float64, rehearser *flight) Pose {
	const astray = 0.5 // m by which something may hold the eye off its way
	if g.level.Within[0] = within; within == (geom.TagRange{}) {
		g.level.Within[0] = g.Left
	}
	g.level.Guard = max(guardOf(g.From.Pose.Lens, aspect), guardOf(to.Lens, aspect))
	jumped := to.Cut && g.Stage != glideOpening
	g.advance(to, dt, rehearser)
	if g.Stage == glideRehearsing {
		g.rehearse(rehearser, dt, aspect)
	}
	pose := g.pose()
	g.level.Guard = guardOf(pose.Lens, aspect)
	g.Eye, _ = motion.Slide(&g.level, g.Eye, pose.Eye, geom.Vec{})
	off, arrived := g.Eye.Dist(pose.Eye), g.Elapsed+timeRounding >= g.Seconds
	if to.Cut = jumped || g.Stage == notGliding || off > astray || arrived && off > shortest || g.level.Touches(g.Eye); to.Cut || arrived {
		g.Stage = notGliding
		return to
	}
	return pose.shifted(g.Eye.Sub(pose.Eye))
}

// advance takes in the driver's pose, dt seconds after the last.
func (g *glide) advance(to Pose, dt float64, rehearser *flight) {
	turning := geom.V(-g.From.TurnRight, g.From.TurnUp, g.From.Roll).Mul(geom.Degree)
	was := g.To
	g.To, g.Elapsed = to, g.Elapsed+dt
	switch {
	case g.Stage == glideOpening:
		from := stanceOf(g.From.Pose)
		from.Angle = from.Angle.AddScaled(turning, dt)
		from.Look = from.Look.Add(g.From.Pose.Eye.AddScaled(g.From.Velocity, dt).Sub(from.eye()))
		g.Difference = from.plus(stanceOf(to), -1)
		g.Difference.Angle = wrapped(g.Difference.Angle)
		g.Eye, g.Opened, g.Departed = g.From.Pose.Eye, g.Elapsed, g.Elapsed
		g.plan(rehearser)
	case !g.Launched && dt > 0:
		g.Drift = g.From.Velocity.AddScaled(to.Eye.Sub(was.Eye), -1/dt)
		g.Turning = turning.AddScaled(wrapped(stanceOf(to).Angle.Sub(stanceOf(was).Angle)), -1/dt)
		g.Launched = true
	}
}

// done returns the share of the way that lies behind.
func (g *glide) done() float64 {
	if g.Stage != glideUnderWay {
		return 0
	}
	return Smooth.Share((g.Elapsed - g.Departed) / (g.Seconds - g.Departed))
}

// pose returns the camera at the present time, leaving walls aside.
func (g *glide) pose() Pose {
	const longestCoast = 1.5 // s in which the velocity that it took over is spent
	done, since := g.done(), g.Elapsed-g.Opened
	spent := calc.Clamp(since/min(longestCoast, g.Seconds-g.Opened), 0, 1)
	coasted := since * (1 - spent) * (1 - spent) * (1 - spent) * (1 + 3*spent)

	at := stanceOf(g.To).plus(g.Difference, 1-done)
	eye, aside := at.eye(), g.Detour.at(done)
	// A detour keeps a common subject in view. Between two subjects the eye may pass through the point looked at.
	const alike, apart = 0.5, 2.0 // times the distance
	common := 1 - calc.Ramp(g.Difference.Look.Len()/calc.Exp(at.Remoteness), alike, apart)
	direct := at.Look.Sub(eye)
	way := direct.AddScaled(aside, -common)
	angle := at.Angle.Add(geom.V(geom.WrapAngle(way.Yaw()-direct.Yaw()), way.Pitch()-direct.Pitch(), 0)).AddScaled(g.Turning, coasted)

	view := aim.Frame(eye.Add(aside).AddScaled(g.Drift, coasted), angle, geom.Quat{})
	return Pose{Eye: view.Eye, Look: view.Eye.AddScaled(view.Forward, way.Len()), Up: view.Up, Lens: g.From.Pose.Lens.blend(g.To.Lens, done)}
}

// explain amends the driver's status: its subject need not fade until the eye is near it.
func (g *glide) explain(status Status) Status {
	const far, near = 1.0, 0.3 // m from the driver's eye
	status.Fade *= calc.Ramp(g.Eye.Dist(g.To.Eye), far, near)
	status.Within = g.level.Within[0]
	return status
}

func (g *glide) shift(offset geom.Vec) {
	g.From.Pose, g.To, g.Eye = g.From.Pose.shifted(offset), g.To.shifted(offset), g.Eye.Add(offset)
	for i := range g.trail {
		g.trail[i] = g.trail[i].Add(offset)
	}
}

// guardOf returns the radius of the sphere round the eye that holds a lens's near rectangle.
func guardOf(lens Lens, aspect float64) float64 {
	var o optics
	o.set(lens.inRange(longest))
	o.setAspect(aspect)
	return o.guard()
}
