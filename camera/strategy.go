package camera

import (
	"cmp"
	"math"
	"slices"

	"camon/geom"
	"camon/internal/calc"
)

// StrategySettings describe a [Strategy] camera. Start from [DefaultStrategy].
type StrategySettings struct {
	// It starts over Target, or else over the middle of Bounds. It needs neither, and follows nothing.
	Target string

	// Bounds hold the middle of the picture, in X and Z. Zero is no bounds.
	Bounds geom.Bounds

	// With a Near of zero, the near plane is a fiftieth of the distance. An orthographic
	// lens starts at its Height in place of Distance, and the zoom changes that.
	Lens Lens

	Yaw, Pitch, Distance     float64 // of the eye round the pivot at the start, in degrees and metres; a yaw of 0 is on the +Z side
	MinPitch, MaxPitch       float64 // degrees, from 10 up
	MinDistance, MaxDistance float64 // metres

	PanSpeed      float64 // heights of the frame a second, by key, stick or edge
	EdgeWidth     float64 // of the band in which the pointer scrolls, as a share of the frame's height; 0 turns it off
	HeightDamping float64 // seconds in which its height follows the terrain's
	Inertia       float64 // seconds in which a throw slows e-fold; 0 turns it off
}

// DefaultStrategy returns the settings of a strategy camera for a map of people and houses.
func DefaultStrategy(target string) StrategySettings {
	return StrategySettings{
		Target: target, Pitch: 55, Distance: 30, MinPitch: 35, MaxPitch: 85, MinDistance: 4, MaxDistance: 200,
		PanSpeed: 0.8, EdgeWidth: 0.03, HeightDamping: 0.3,
	}
}

// Strategy looks down on a map. The user pans it over the ground, turns it and zooms to the pointer,
// and its height follows the terrain. It is a [Rig] and a [Saver], and its settings can be changed while it runs.
type Strategy struct {
	StrategySettings
	navigator
}

// NewStrategy returns a strategy camera.
func NewStrategy(world World, settings StrategySettings) *Strategy {
	s := &Strategy{StrategySettings: settings}
	s.init(world, s)
	return s
}

// GoTo cuts to the view of a place of the game's, as for a click on a minimap. The direction and the zoom stay.
func (s *Strategy) GoTo(place geom.Vec) {
	s.refresh()
	if place = s.world.In(place); !sane(place) {
		return
	}
	if !s.view.Started {
		s.begin()
	}
	s.view = navigated{Pivot: place, Orbit: s.view.Orbit, Started: true, Shown: s.view.Shown, Cut: s.view.Shown}
	s.confine(math.Inf(1))
}

func (s *Strategy) currentRules() navigationRules {
	const flattest, widestEdge = 10, 0.5 // degrees; a share of the frame
	distances := distanceRange(s.MinDistance, cmp.Or(s.MaxDistance, longest))
	return navigationRules{
		Lens: s.Lens, Yaw: radians(s.Yaw, -360, 360), Depth: distances.Max, Grounded: true,
		Pitches: pitchRange(s.MinPitch, s.MaxPitch, flattest), Distances: distances,
		PanSpeed: calc.Clamp(s.PanSpeed, 0, fastestPan), Inertia: calc.Clamp(s.Inertia, 0, mostInertia), EdgeWidth: calc.Clamp(s.EdgeWidth, 0, widestEdge),
	}
}

func (s *Strategy) start() bool {
	v, distance := &s.view, cmp.Or(s.Distance, firstDistance)
	if s.Lens.Orthographic() {
		distance = s.Lens.Height / s.heightPerDistance()
	}
	v.Orbit.Pitch = s.rules.Pitches.Clamp(radians(s.Pitch, 0, 90))
	v.Orbit.Distance = calc.Clamp(distance, s.rules.Distances.Min, s.rules.Distances.Max)
	box, found := s.subject(s.Target)
	if bounds, bounded := s.bounds(); found {
		v.Pivot = box.Center
	} else if bounded && !v.Shown {
		v.Pivot = bounds.Center()
	}
	s.confine(math.Inf(1))
	return found || s.Target == ""
}

func (s *Strategy) bounds() (geom.Bounds, bool) {
	low, high := s.Bounds.Min, s.Bounds.Max
	return geom.Bounds{Min: low.Min(high).Add(s.shifted), Max: low.Max(high).Add(s.shifted)}, s.Bounds != geom.Bounds{} && sane(low, high)
}

// confine keeps the pivot in bounds, and eases it to the ground. The eye rises early over what is
// in its way, and at once if the user is faster than that.
func (s *Strategy) confine(dt float64) {
	const berth, closest = 0.15, 1.5 // that the eye likes under it, times its distance; that it needs, times its collision radius
	v := &s.view
	if bounds, bounded := s.bounds(); bounded {
		v.Pivot.X, v.Pivot.Z = calc.Clamp(v.Pivot.X, bounds.Min.X, bounds.Max.X), calc.Clamp(v.Pivot.Z, bounds.Min.Z, bounds.Max.Z)
	}
	if dt > 0 {
		const settled, slowest = 1e-6, 60 // of the distance; seconds
		height := max(s.ground(), s.lowest(berth*v.Orbit.Distance))
		left := calc.Exp(-min(dt/calc.Clamp(s.HeightDamping, 0, slowest), 100))
		v.Pivot.Y = height + calc.Dead((v.Pivot.Y-height)*left, settled*v.Orbit.Distance)
	}
	v.Pivot.Y = max(v.Pivot.Y, s.lowest(closest*s.collisionRadius(s.lens())))
}

// column returns the ends of the upright line through a place, within which it looks for terrain.
func (s *Strategy) column(place geom.Vec) (top, bottom geom.Vec) {
	const usual = 1e3 // m, for a camera that can zoom out for ever
	reach := geom.Vec{Y: max(min(s.rules.Distances.Max, usual), farthestGrab*s.view.Orbit.Distance)}
	return place.Add(reach), place.Sub(reach)
}

// ground returns the terrain's height round the pivot. It is a median, so that a unit, a house or a well does not count.
func (s *Strategy) ground() float64 {
	const spread = 0.15 // times the distance
	var found [5]float64
	heights := found[:0]
	for _, way := range [...]geom.Vec{{}, {X: 1}, {X: -1}, {Z: 1}, {Z: -1}} {
		top, bottom := s.column(s.view.Pivot.AddScaled(way, spread*s.view.Orbit.Distance))
		if hit, ok := s.level.Cast(top, bottom, s.level.Solid()); ok {
			heights = append(heights, hit.Point.Y)
		}
	}
	if len(heights) == 0 {
		return s.view.Pivot.Y
	}
	slices.Sort(heights)
	return heights[(len(heights)-1)/2]
}

// lowest returns the pivot's least height at which a sphere round the eye is above all things.
func (s *Strategy) lowest(radius float64) float64 {
	if !s.Lens.Orthographic() {
		offset := s.view.Orbit.Offset()
		top, bottom := s.column(s.view.Pivot.Add(offset))
		if hit, found := s.level.Sweep(top, bottom, radius, s.level.Solid()); found {
			return top.Y - hit.Distance - offset.Y
		}
	}
	return math.Inf(-1)
}
