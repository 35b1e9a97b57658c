package camera

import (
	"math"

	"camon/camera/internal/probe"
	"camon/geom"
	"camon/internal/archive"
	"camon/internal/calc"
	"camon/internal/space"
)

// navigator is what [Viewer] and [Strategy] share: a view of a pivot, which the user orbits, pans and zooms.
// It has no [Carrier], whose eye has a mass and wants centimetres of room. Each of its lengths
// is a share of its distance instead, so that it treats a screw and a town alike.
type navigator struct {
	world *space.World
	level probe.Level
	style navigation
	rules navigationRules // of this update
	view  navigated

	shifted geom.Vec // how far the world has been, which moves the boxes of its settings
}

// navigation is what tells one navigator from another.
type navigation interface {
	currentRules() navigationRules

	// start puts the view on the rig's first shot. With nothing to start on, it reports false and leaves the pivot.
	start() bool

	// confine keeps the view to the rig's own bounds, after dt seconds.
	confine(dt float64)
}

// navigated is a navigator's state, in the camera's own space.
type navigated struct {
	Pivot  geom.Vec
	Orbit  geom.Orbit
	Span   float64 // m; the radius of what it was fitted to, or 0
	Backed float64 // m that an orthographic eye stands behind its orbit
	Near   float64

	Spin  [2]float64 // of the yaw and the pitch, in radians a second, for when the button is let go
	Drift geom.Vec   // of the pivot, likewise

	Grabbed bool
	Grab    geom.Vec   // the point that a drag holds
	Grip    [2]float64 // where in the frame it holds it

	Shown   bool // it has had a pose
	Started bool
	Waiting bool // it has had nothing to start on, and the user has not moved it
	Given   bool // its pose is still to be checked against the world
	Cut     bool // the next pose is one
}

const (
	nearPerDistance = 0.02  // the default near plane ÷ the distance to the pivot
	firstDistance   = 10.0  // m, with nothing to go by
	handoverSeconds = 1.0   // of the blend to it, however far that is, since the user is waiting
	fastestPan      = 100.0 // heights of the frame a second
	mostInertia     = 10.0  // s
)

func (n *navigator) init(world World, style navigation) {
	n.world, n.style = space.New(orEmpty(world)), style
	n.rules.Aspect = DefaultAspect
	n.refresh()
	n.view.Orbit.Yaw = n.rules.Yaw
}

// refresh takes up the world's space and the settings, as they are now.
func (n *navigator) refresh() {
	changed, aspect := n.world.Refresh(), n.rules.Aspect
	n.level.World, n.rules = n.world.Obstacles(), n.style.currentRules()
	if n.rules.Aspect = aspect; changed {
		n.Reset()
	}
}

// Update advances by dt seconds and returns the pose. A mouse's movements count even if dt is 0.
func (n *navigator) Update(dt float64, in Input) Pose {
	v, line := &n.view, in.intercom
	n.level.Queries, n.rules.Aspect = 0, frameAspect(in.Aspect)
	n.refresh()
	n.orient(in.Up, dt)
	takingOver := line != nil && line.asked.TakingOver
	switch {
	case takingOver: // it keeps the bearing, and the mixer blends to it
		n.begin()
		v.Cut = false
	case !v.Started:
		n.begin()
	case v.Given:
		n.clearStart()
	case v.Waiting:
		if was := *v; n.style.start() {
			v.Waiting, v.Cut = false, true
		} else {
			*v = was
		}
	}
	from := n.eye()
	n.steer(dt, in)
	n.keepClear()
	v.Cut = v.Cut || v.Shown && n.leapt(from)

	pose := n.pose()
	pose.Cut, pose.Steered = v.Cut, in.turns(dt)
	if v.Shown, v.Cut = true, false; line != nil {
		line.answer = reply{World: n.world, Declined: takingOver, Seconds: handoverSeconds, Forecast: Forecast{Filming: true}}
	}
	return pose.out(n.world)
}

// orient turns its space to an up: round the pivot, or at once if it has not started.
func (n *navigator) orient(up geom.Vec, dt float64) {
	if n.view.Started {
		n.world.Follow(up, n.view.Pivot, calc.Elapsed(dt))
	} else {
		n.world.Snap(up)
	}
	n.level.World = n.world.Obstacles()
}

// begin starts at rest on the first shot.
func (n *navigator) begin() {
	v := &n.view
	v.Spin, v.Drift, v.Grabbed, v.Given, v.Backed = [2]float64{}, geom.Vec{}, false, false, 0
	v.Started, v.Waiting = true, !n.style.start()
}

// subject returns the box of a target that is in the world.
func (n *navigator) subject(name string) (geom.Box, bool) {
	if name == "" {
		return geom.Box{}, false
	}
	body, found := n.world.Subject(name)
	box := body.Box
	return box, found && sane(box.Center, box.Half, box.Point(geom.V(1, 1, 1)))
}

// Place starts the camera at rest from a pose, or from a clear place behind it. The point looked at is its pivot.
func (n *navigator) Place(pose Pose) { n.Resume(Motion{Pose: pose}) }

// Resume takes over a moving camera, which coasts to rest if there is inertia.
// Under a [Mixer] it keeps the bearing, and is blended to its first shot.
func (n *navigator) Resume(from Motion) {
	n.refresh()
	n.world.Snap(from.Up)
	from = from.in(n.world)
	pose := from.Pose
	if n.Reset(); !sane(pose.Eye, pose.Look, pose.Up, from.Velocity, from.turning(), geom.Vec{X: pose.Lens.Height}) {
		return
	}
	_, _, forward := pose.Axes()
	orbit, reach := geom.OrbitOf(forward.Mul(-1)), max(pose.Eye.Dist(pose.Look), shortest)
	if orbit.Distance = reach; pose.Lens.Orthographic() && n.rules.Lens.Orthographic() {
		orbit.Distance = max(pose.Lens.Height/n.heightPerDistance(), shortest)
	}
	turning := from.turning()
	n.view = navigated{Pivot: pose.Eye.AddScaled(forward, reach), Orbit: orbit, Spin: [2]float64{turning.X, -turning.Y}, Started: true, Given: true}
	// The spin gives the eye some of its velocity.
	frame := lookingBack(pose.Eye, orbit)
	n.view.Drift = from.Velocity.AddScaled(frame.Right, -turning.X*reach*math.Cos(orbit.Pitch)).AddScaled(frame.Up, turning.Y*reach)
}

// Reset goes back to the first shot, at once.
func (n *navigator) Reset() { n.view = navigated{Orbit: geom.Orbit{Yaw: n.rules.Yaw}} }

// Shift tells the camera that the whole world has been moved by an offset. The boxes of its settings go along.
func (n *navigator) Shift(offset geom.Vec) {
	if v, by := &n.view, n.world.WayIn(offset); sane(by, v.Pivot.Add(by)) {
		v.Pivot, v.Grab, n.shifted = v.Pivot.Add(by), v.Grab.Add(by), n.shifted.Add(by)
	}
}

// Status explains the latest pose. Its crosshair is the pivot, if nothing lies before that or a few times as far.
func (n *navigator) Status() Status {
	status := Status{Queries: n.level.Queries}
	if n.view.Started {
		status.Crosshair, n.level.Queries = n.world.Out(n.under([2]float64{})), status.Queries
	}
	return status
}

// Save implements [Saver].
func (n *navigator) Save() []byte { return archive.Save(archive.KindNavigator, n.keep) }

// Restore implements [Saver].
func (n *navigator) Restore(state []byte) error {
	n.refresh()
	return archive.Restore(archive.KindNavigator, state, n.keep)
}

func (n *navigator) keep(a *archive.Archive) {
	v := &n.view
	lasting := archive.Navigator{Started: v.Started, Pivot: v.Pivot, Orbit: v.Orbit, Span: v.Span, Shifted: n.shifted}
	if archive.Value(a, &lasting); archive.Exact(a, func(a *archive.Archive) { archive.Value(a, v); n.world.Keep(a) }) {
		*v = navigated{Started: lasting.Started, Shown: lasting.Started, Pivot: lasting.Pivot, Orbit: lasting.Orbit, Span: lasting.Span}
	}
	n.shifted = lasting.Shifted
}
