package tour

import (
	"cmp"
	"fmt"
	"math"

	"camon/camera"
	"camon/geom"
	"camon/internal/lensrange"
)

// Settings say how a tour is walked and filmed. Start from [DefaultSettings]
// or [Style.Settings]. A Guide or a Camera that is wholly zero stands for the style's own.
type Settings struct {
	Guide  Guide
	Route  Route
	Camera Camera
	Style  Style
}

// Style is a kind of tour.
type Style int

const (
	// Guided films a guide from behind, as Li et al. do.
	Guided Style = iota
	// Walkthrough has no guide. The camera is level and at eye height, looks where
	// it is about to go, slows for turns, and frames what each stop shows. Of the
	// settings' Guide it takes the size, the speed and the pause.
	Walkthrough
)

// Guide is the size and the habits of whoever leads the tour. Lengths are in metres.
// Give a tour the same guide as its [Plan], which alone decides where there is room.
type Guide struct {
	Height     float64 // the headroom that it needs, and what the camera frames
	Radius     float64 // the room that it needs from walls and ledges
	StepHeight float64 // the highest step that it takes, up or down
	MaxSlope   float64 // the steepest floor, in degrees

	Speed      float64 // m/s on level ground; slopes and bends are slower
	StepLength float64 // on level ground, up to 1.25 times the leg's length
	Pause      float64 // seconds at each stop

	Legs Legs
}

// Legs are the lengths of a guide's leg bones, in metres.
type Legs struct {
	Thigh, Shin float64
	Ankle       float64 // the ankle's height above the sole
	Foot        float64 // from under the ankle to the toe
	HipWidth    float64 // between the two hip joints
}

// Route is a way to choose the guide's path.
type Route int

const (
	// ShortRoute takes the stops in the order that makes the walk shortest, which
	// is exact up to 12 stops, and cuts corners as far as is comfortable.
	ShortRoute Route = iota
	// MiddleRoute keeps to the middle of the free floor, and always goes to the
	// nearest stop next, as Li et al. do. It is longer, often by a third.
	MiddleRoute
)

// Search is a way to find the camera's path.
type Search int

const (
	// BestPath finds the cheapest path, looking at least a minute ahead.
	BestPath Search = iota
	// BestFirst is the greedy search of Li et al., for comparison. It jolts,
	// and in tight places it may find no path.
	BestFirst
)

// Camera is the picture that is wanted. A walkthrough reads only FOV and Aspect.
type Camera struct {
	FOV  float64 // vertical, in degrees
	Size float64 // the share of the frame's height that the guide fills

	// The weights of staying behind the guide, of keeping the distance that
	// gives Size, and of moving little round the guide. Each is 1 by default,
	// and 0 gives that wish up. Keeping the guide in sight outweighs them all.
	TrackingWeight, DistanceWeight, MovementWeight float64

	// LazyAngle is how many degrees the guide may drift off centre before the
	// camera turns. More means less turning.
	LazyAngle float64

	Search Search

	// Aspect is the frame's width ÷ height, from 0.1 to 10. Zero means [camera.DefaultAspect].
	Aspect float64
}

// DefaultSettings returns a strolling adult, filmed from behind at half the frame's height.
func DefaultSettings() Settings {
	return Settings{
		Guide: Guide{
			Height: 1.8, Radius: 0.35, StepHeight: 0.4, MaxSlope: 45,
			Speed: 1.4, StepLength: 0.7, Pause: 1.5,
			Legs: Legs{Thigh: 0.43, Shin: 0.42, Ankle: 0.08, Foot: 0.16, HipWidth: 0.2},
		},
		Camera: Camera{FOV: 60, Size: 0.5, TrackingWeight: 1, DistanceWeight: 1, MovementWeight: 1, LazyAngle: 3},
	}
}

// Settings returns a style's defaults. A walkthrough has the wide lens of
// pictures of interiors, and passes narrower doors than a guide.
func (style Style) Settings() Settings {
	s := DefaultSettings()
	if s.Style = style; style == Walkthrough {
		s.Guide.Radius, s.Guide.Speed, s.Guide.Pause, s.Camera.FOV = 0.2, 1.7, 1, 74
	}
	return s
}

// WithHeight returns the guide at another height, with its legs and its step in proportion.
func (g Guide) WithHeight(height float64) Guide {
	k, legs := height/g.Height, &g.Legs
	legs.Thigh, legs.Shin, legs.Ankle, legs.Foot = k*legs.Thigh, k*legs.Shin, k*legs.Ankle, k*legs.Foot
	g.Height, g.StepLength = height, k*g.StepLength
	return g
}

// apart reports whether a point lies outside a guide who stands at a place.
func (g Guide) apart(point, place geom.Vec) bool {
	offset := point.Sub(place)
	return offset.Flat().Len() > g.Radius || offset.Y < -g.StepHeight || offset.Y > g.Height
}

func (s Settings) orDefaults() Settings {
	defaults := s.Style.Settings()
	s.Guide, s.Camera = cmp.Or(s.Guide, defaults.Guide), cmp.Or(s.Camera, defaults.Camera)
	s.Camera.Aspect = cmp.Or(s.Camera.Aspect, camera.DefaultAspect)
	return s
}

// distance returns how far from the guide's middle the camera sees it at the wanted size.
func (s Settings) distance() float64 {
	const halfDepth = 0.1 // of the guide's height: its back is that much nearer
	return s.Guide.Height * (1/(2*s.Camera.Size*math.Tan(s.Camera.FOV*geom.Degree/2)) + halfDepth)
}

// The limits of a guide, in metres and degrees.
const leastHeight, leastRadius, steepestSlope = 0.5, 0.15, 60

// Validate returns an error that names the first setting out of its range, and that range.
func (s Settings) Validate() error {
	s = s.orDefaults()
	g, legs, c := s.Guide, s.Guide.Legs, s.Camera
	for _, r := range []struct {
		name             string
		value, low, high float64
	}{
		{"the guide's height", g.Height, leastHeight, 5},
		{"the guide's radius", g.Radius, leastRadius, 2},
		{"the step height", g.StepHeight, 0.01, g.Height / 2},
		{"the steepest slope", g.MaxSlope, 1, steepestSlope},
		{"the guide's speed", g.Speed, 0.1, 3},
		{"the thigh's length", legs.Thigh, 0.05, g.Height / 2},
		{"the shin's length", legs.Shin, 0.05, g.Height / 2},
		{"the ankle's height", legs.Ankle, 0, g.Height / 4},
		{"the foot's length", legs.Foot, 0.02, g.Height / 4},
		{"the hips' width", legs.HipWidth, 0, 2 * g.Radius},
		{"the step length", g.StepLength, 0.1, 1.25 * (legs.Thigh + legs.Shin)},
		{"the pause", g.Pause, 0, 600},
		{"the route", float64(s.Route), 0, float64(MiddleRoute)},
		{"the field of view", c.FOV, 20, 120},
		{"the guide's size in the frame", c.Size, 0.15, 1},
		{"the camera's distance, which field of view and size give,", s.distance(), 0, 20},
		{"the tracking weight", c.TrackingWeight, 0, 100},
		{"the distance weight", c.DistanceWeight, 0, 100},
		{"the movement weight", c.MovementWeight, 0, 100},
		{"the lazy angle", c.LazyAngle, 0, c.FOV / 2},
		{"the search", float64(c.Search), 0, float64(BestFirst)},
		{"the aspect", c.Aspect, lensrange.MinAspect, lensrange.MaxAspect},
		{"the style", float64(s.Style), 0, float64(Walkthrough)},
	} {
		if !(r.value >= r.low && r.value <= r.high) {
			return fmt.Errorf("%s is %.4g, but must be from %g to %.4g", r.name, r.value, r.low, r.high)
		}
	}
	return nil
}
