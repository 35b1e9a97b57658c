package camera

import (
	"cmp"
	"math"

	"camon/geom"
	"camon/internal/calc"
)

// ViewerSettings describe a [Viewer]. Start from [DefaultViewer].
type ViewerSettings struct {
	// It starts fitted to Box, or if that is zero to Target. It needs neither, and follows nothing.
	Target string
	Box    geom.Bounds

	// With a Near of zero, the near plane is a fiftieth of the distance. Any Height makes the
	// lens orthographic; the fit and the zoom then set how high it is.
	Lens Lens

	Yaw, Pitch         float64 // of the eye round the pivot at the start, in degrees; a yaw of 0 is on the +Z side
	MinPitch, MaxPitch float64 // degrees
	Margin             float64 // the share of the frame that a fit leaves empty

	// Metres from the pivot. Zero means a ten-thousandth of the radius that was fitted, and a hundred times it.
	MinDistance, MaxDistance float64

	PanSpeed float64 // heights of the frame a second, by key or stick
	Inertia  float64 // seconds in which a throw slows e-fold; 0 turns it off
}

// DefaultViewer returns the settings of a viewer that sees its target from the front, a little to the side and above.
func DefaultViewer(target string) ViewerSettings {
	return ViewerSettings{Target: target, Yaw: 25, Pitch: 22, MinPitch: -90, MaxPitch: 90, Margin: 0.1, PanSpeed: 0.8, Inertia: 0.2}
}

// Viewer is for looking at a model of any size. The user orbits it, pans it and zooms to the pointer.
// It is a [Rig] and a [Saver], and its settings can be changed while it runs.
type Viewer struct {
	ViewerSettings
	navigator
}

// NewViewer returns a viewer.
func NewViewer(world World, settings ViewerSettings) *Viewer {
	v := &Viewer{ViewerSettings: settings}
	v.init(world, v)
	return v
}

// Fit cuts to the view that a box of the game's fills, from the present direction.
// The frame has the shape that it had in the latest update. A box that is not finite is passed over.
func (v *Viewer) Fit(box geom.Box) {
	v.refresh()
	corners := box.Corners()
	for i, corner := range corners {
		corners[i] = v.world.In(corner)
	}
	if !sane(corners[:]...) {
		return
	}
	if !v.view.Started {
		v.begin()
	}
	v.view = navigated{Orbit: v.view.Orbit, Started: true, Shown: v.view.Shown, Cut: v.view.Shown}
	v.fit(v.world.In(box.Center), &corners)
}

func (v *Viewer) currentRules() navigationRules {
	const nearest, farthest = 1e-4, 100 // times the fitted radius
	least, most := 0.0, float64(longest)
	if span := v.view.Span; span > 0 {
		least, most = nearest*span, farthest*span
	}
	return navigationRules{
		Lens: v.Lens, Yaw: radians(v.Yaw, -360, 360), Depth: 4 * v.view.Span,
		Pitches: pitchRange(v.MinPitch, v.MaxPitch, -90), Distances: distanceRange(cmp.Or(v.MinDistance, least), cmp.Or(v.MaxDistance, most)),
		PanSpeed: calc.Clamp(v.PanSpeed, 0, fastestPan), Inertia: calc.Clamp(v.Inertia, 0, mostInertia),
	}
}

func (v *Viewer) start() bool {
	orbit := &v.view.Orbit
	if orbit.Distance == 0 {
		orbit.Pitch, orbit.Distance = radians(v.Pitch, -90, 90), firstDistance
	}
	orbit.Pitch = v.rules.Pitches.Clamp(orbit.Pitch)
	box, found := v.subject(v.Target)
	if v.Box != (geom.Bounds{}) && !v.Box.Empty() && sane(v.Box.Min, v.Box.Max) {
		box, found = geom.Box{Center: v.Box.Center().Add(v.shifted), Half: v.Box.Size().Mul(0.5)}, true
	}
	if !found {
		v.clearStart()
		return false
	}
	corners := box.Corners()
	v.fit(box.Center, &corners)
	return true
}

// fit puts the eye as near as shows all the corners, but outside their sphere, so that an orbit clears them.
func (v *Viewer) fit(centre geom.Vec, corners *[8]geom.Vec) {
	const clearing = 1.1 // times the sphere's radius
	view := &v.view
	view.Pivot, view.Span, view.Backed = centre, corners[0].Dist(centre), 0
	lens := v.Lens.inRange(longest)
	frame := lookingBack(centre, view.Orbit)
	frame.Lean(lens.Roll * geom.Degree)
	half, distance := v.heightPerDistance()*(1-calc.Clamp(v.Margin, 0, 0.9)), 0.0
	room := func(axis int) float64 { return half * max(MaxShift-math.Abs(lens.Shift[axis]), 0.05) }
	for _, corner := range corners {
		offset := corner.Sub(centre)
		needed := max(math.Abs(offset.Dot(frame.Right))/(room(0)*v.rules.Aspect), math.Abs(offset.Dot(frame.Up))/room(1))
		if !lens.Orthographic() {
			needed = max(needed-offset.Dot(frame.Forward), clearing*view.Span)
		}
		distance = max(distance, needed)
	}
	v.refresh()
	if view.Orbit.Distance = v.rules.Distances.Clamp(cmp.Or(distance, view.Orbit.Distance)); v.slides() {
		// In a room, it stays on the box's side of the walls.
		from := centre.AddScaled(v.outward(), min(clearing*view.Span, view.Orbit.Distance))
		view.Orbit.Distance = max(v.level.Farthest(from, v.eye(), v.collisionRadius(v.lens()), v.level.Solid()).Dist(centre), v.rules.Distances.Min)
	}
	v.clearStart()
}

func (v *Viewer) confine(float64) {}
