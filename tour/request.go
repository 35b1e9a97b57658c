package tour

import (
	"fmt"
	"math"

	"camon/geom"
	"camon/tour/internal/floor"
)

// MaxStops is the most stops that a tour can have.
const MaxStops = 200

// Request asks for a tour.
type Request struct {
	Start    geom.Vec
	Stops    []Stop // in any order
	Settings Settings

	// Progress, if set, is called now and then with the share of planning
	// that is done, from 0 to 1, on the goroutine that called [New].
	Progress func(done float64)
}

// Stop is a place to visit.
type Stop struct {
	Name string // for messages; it may be empty
	At   geom.Vec

	// Show is what the guide turns its head to, and stands as near to as it can.
	// If it is nil the guide looks at At if it cannot stand there, and else looks about.
	Show *geom.Vec
}

// UnreachableError says that no walk leads from the start to a stop.
type UnreachableError struct {
	Index int // in Request.Stops
	Stop  Stop
}

func (e *UnreachableError) Error() string {
	return e.Stop.describe(e.Index) + " cannot be reached from the start: walls, drops or gaps too narrow for the guide cut it off"
}

func (s Stop) describe(index int) string {
	if s.Name != "" {
		return fmt.Sprintf("stop %q at %s", s.Name, describePoint(s.At))
	}
	return fmt.Sprintf("stop %d at %s", index+1, describePoint(s.At))
}

func describePoint(p geom.Vec) string {
	round := func(v float64) float64 { return math.Round(v*100)/100 + 0 } // adding 0 drops the sign of −0
	return fmt.Sprintf("%g,%g,%g", round(p.X), round(p.Y), round(p.Z))
}

func (r Request) validate() error {
	if len(r.Stops) == 0 || len(r.Stops) > MaxStops {
		return fmt.Errorf("a tour has from 1 to %d stops, not %d", MaxStops, len(r.Stops))
	}
	if !r.Start.Finite() {
		return fmt.Errorf("the start %s is not finite", describePoint(r.Start))
	}
	for i, stop := range r.Stops {
		if !stop.At.Finite() || stop.Show != nil && !stop.Show.Finite() {
			return fmt.Errorf("%s is not finite, or what it shows is not", stop.describe(i))
		}
	}
	return r.Settings.Validate()
}

// place finds where the guide stands at the start and at each stop.
func (t *Tour) place(r Request) (start floor.Spot, stops []floor.Spot, err error) {
	start = t.plan.spot(r.Start)
	t.warnIfMoved("the start at "+describePoint(r.Start), r.Start, start.At)
	for i, stop := range r.Stops {
		spot, ok := t.plan.reach(start, stop.At)
		if !ok {
			return start, nil, &UnreachableError{i, stop}
		}
		if stop.Show == nil {
			t.warnIfMoved(stop.describe(i), stop.At, spot.At)
		}
		stops = append(stops, spot)
	}
	return start, stops, nil
}

func (t *Tour) warnIfMoved(what string, asked, place geom.Vec) {
	if t.moved(asked, place) {
		t.warnings = append(t.warnings, fmt.Sprintf("%s has no room to stand; moved %.1f m to %s", what, asked.Dist(place), describePoint(place)))
	}
}

// moved reports whether a point lies outside a guide who stands at a place.
func (t *Tour) moved(asked, place geom.Vec) bool {
	g, offset := t.settings.Guide, asked.Sub(place)
	return offset.Flat().Len() > g.Radius || offset.Y < -g.StepHeight || offset.Y > g.Height
}
