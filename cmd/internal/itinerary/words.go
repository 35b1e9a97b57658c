// Package itinerary turns the words of a command line into a tour. The demo and
// the headless tool both use it, and so plan the same tour from the same words.
package itinerary

import (
	"fmt"

	"github.com/spf13/pflag"

	"camon/tour"
)

// Words are a tour as it is asked for, before any level is known. The zero value
// asks for the usual one. Their JSON names are part of a recording's format.
type Words struct {
	Start    string        `json:"start,omitzero"` // a place: x,y,z or a node's name
	Stops    []string      `json:"stops,omitzero"`
	InOrder  bool          `json:"inOrder,omitzero"`
	Loop     bool          `json:"loop,omitzero"`
	Cover    *float64      `json:"cover,omitzero"` // percent
	Settings tour.Settings `json:"settings,omitzero"`
}

// Flags are the flags that give [Words].
type Flags struct {
	set                  *pflag.FlagSet
	words                Words
	cover                float64
	style, route, search string
	numbers              []number
}

// number is a flag for one of the settings, whose default depends on the style.
type number struct {
	name, usage string
	of          func(*tour.Settings) *float64
}

// Declare adds the flags that say where a tour goes, and who walks it.
func (f *Flags) Declare(into *pflag.FlagSet) {
	set := pflag.NewFlagSet("tour", pflag.ContinueOnError)
	f.set, f.search, set.SortFlags = set, "best-path", false
	defer into.AddFlagSet(set)
	set.StringVar(&f.style, "style", "guided", "the tour's `STYLE`: guided, or walkthrough for one at eye level with no guide")
	set.StringVar(&f.words.Start, "start", "", "start the tour at `PLACE` (default: the node Start, or a good place on the main floor)")
	set.StringArrayVar(&f.words.Stops, "stop", nil, "visit `PLACE` (repeatable; default: the scene's marked places, or stops that show the level)")
	set.BoolVar(&f.words.InOrder, "in-order", false, "visit the stops in the order given, and not in the shortest")
	set.BoolVar(&f.words.Loop, "loop", false, "go back to the start, and end on the first picture")
	set.Float64Var(&f.cover, "cover", 0, fmt.Sprintf("add stops until `PERCENT` of the floor is shown (default: %g where stops are picked)", 100*tour.UsualCover))
	set.StringVar(&f.route, "route", "short", "the `ROUTE`: short, or middle to keep to the middle of the floor")
	f.declare(
		number{"speed", "the guide's speed, in m/s", func(s *tour.Settings) *float64 { return &s.Guide.Speed }},
		number{"pause", "seconds at each stop", func(s *tour.Settings) *float64 { return &s.Guide.Pause }},
		number{"height", "the guide's height, in metres", func(s *tour.Settings) *float64 { return &s.Guide.Height }},
		number{"radius", "the room that the guide needs from walls, in metres", func(s *tour.Settings) *float64 { return &s.Guide.Radius }},
		number{"step-height", "the highest step, in metres", func(s *tour.Settings) *float64 { return &s.Guide.StepHeight }},
		number{"max-slope", "the steepest floor, in degrees", func(s *tour.Settings) *float64 { return &s.Guide.MaxSlope }},
		number{"fov", "the tour's vertical field of view, in degrees", func(s *tour.Settings) *float64 { return &s.Camera.FOV }},
	)
}

// DeclareCamera adds, after [Flags.Declare], the flags that tune the camera behind a guide.
func (f *Flags) DeclareCamera(into *pflag.FlagSet) {
	defer into.AddFlagSet(f.set)
	f.declare(
		number{"size", "the share of the frame's height that the guide fills", func(s *tour.Settings) *float64 { return &s.Camera.Size }},
		number{"tracking-weight", "how much the camera wants to stay behind the guide", func(s *tour.Settings) *float64 { return &s.Camera.TrackingWeight }},
		number{"distance-weight", "how much it wants to keep its distance", func(s *tour.Settings) *float64 { return &s.Camera.DistanceWeight }},
		number{"movement-weight", "how much it wants to move little", func(s *tour.Settings) *float64 { return &s.Camera.MovementWeight }},
		number{"lazy-angle", "degrees that the guide may drift off centre before the camera turns", func(s *tour.Settings) *float64 { return &s.Camera.LazyAngle }},
	)
	f.set.StringVar(&f.search, "search", f.search, "best-path, or best-first for the greedy camera search of Li et al.")
}

func (f *Flags) declare(numbers ...number) {
	guided, walkthrough := tour.Guided.Settings(), tour.Walkthrough.Settings()
	for _, n := range numbers {
		if *n.of(&walkthrough) != *n.of(&guided) {
			n.usage += fmt.Sprintf("; %g in a walkthrough", *n.of(&walkthrough))
		}
		f.set.Float64Var(n.of(&f.words.Settings), n.name, *n.of(&guided), n.usage)
	}
	f.numbers = append(f.numbers, numbers...)
}

// Given returns the name of one of the flags that was given, or "".
func (f *Flags) Given() (name string) {
	f.set.VisitAll(func(flag *pflag.Flag) {
		if flag.Changed {
			name = flag.Name
		}
	})
	return name
}

// Words returns what the parsed flags say, or what is wrong with them.
func (f *Flags) Words() (Words, error) {
	style, styleKnown := map[string]tour.Style{"guided": tour.Guided, "walkthrough": tour.Walkthrough}[f.style]
	route, routeKnown := map[string]tour.Route{"short": tour.ShortRoute, "middle": tour.MiddleRoute}[f.route]
	search, searchKnown := map[string]tour.Search{"best-path": tour.BestPath, "best-first": tour.BestFirst}[f.search]
	w, s := f.words, style.Settings()
	switch {
	case !styleKnown:
		return w, fmt.Errorf("--style is guided or walkthrough, not %q", f.style)
	case !routeKnown:
		return w, fmt.Errorf("--route is short or middle, not %q", f.route)
	case !searchKnown:
		return w, fmt.Errorf("--search is best-path or best-first, not %q", f.search)
	case !(f.cover >= 0 && f.cover <= 100):
		return w, fmt.Errorf("--cover is %g, but must be from 0 to 100", f.cover)
	case len(w.Stops) > tour.MaxStops:
		return w, fmt.Errorf("%d stops are over the limit of %d", len(w.Stops), tour.MaxStops)
	}
	s.Route, s.Camera.Search, s.Guide = route, search, s.Guide.WithHeight(w.Settings.Guide.Height)
	s.Guide.StepHeight = min(s.Guide.StepHeight, s.Guide.Height/2)
	for _, n := range f.numbers {
		if f.set.Changed(n.name) {
			*n.of(&s) = *n.of(&w.Settings)
		}
	}
	if f.set.Changed("cover") {
		w.Cover = &f.cover
	}
	w.Settings = s
	return w, s.Validate()
}

// passing returns the flags that give a guide who passes a gap.
func passing(gap *tour.Gap) (flags string) {
	add := func(name string, stopped, passes float64) {
		if passes != stopped {
			flags += fmt.Sprintf(" --%s %g", name, passes)
		}
	}
	add("radius", gap.Guide.Radius, gap.Passes.Radius)
	add("height", gap.Guide.Height, gap.Passes.Height)
	add("step-height", gap.Guide.StepHeight, gap.Passes.StepHeight)
	add("max-slope", gap.Guide.MaxSlope, gap.Passes.MaxSlope)
	return flags
}
