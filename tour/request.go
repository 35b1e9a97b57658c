package tour

import (
	"fmt"
	"math"

	"camon/apf"
	"camon/geom"
)

// MaxStops is the most stops that a tour can have.
const MaxStops = 200

// Request asks for a tour.
type Request struct {
	Start    geom.Vec
	Stops    []Stop // in any order, unless InOrder is set
	Settings Settings

	// Progress, if set, is called now and then with the share of planning
	// that is done, from 0 to 1, on the goroutine that called [New].
	Progress func(done float64)

	InOrder bool // take the stops as they are given, and not in the shortest order
	Loop    bool // go back to the start, and end on the first picture

	// Cover is the share of the reachable floor, from 0 to 1, that the tour is to
	// show: see [Tour.Seen]. Stops are added until it does, so there need be none.
	Cover float64

	// FreeStart lets a tour with a Cover open on the best view of the floor that Start is on.
	FreeStart bool

	// Profile says how a walkthrough frames a stop's Box, which takes the place of the
	// profile's first subject. The lens and the eye's height stay the tour's. With nil,
	// the box is whole and fills most of the picture.
	Profile *apf.Profile
}

// Stop is a place to visit.
type Stop struct {
	Name string // for messages; it may be empty
	At   geom.Vec

	// Show is what the guide turns its head to, and stands as near to as it can.
	// If it is nil the guide looks at At if it cannot stand there, and else looks about.
	Show *geom.Vec

	// Box, if set, is the thing visited: a house, a room or a statue. A guide stands
	// at the nearest place that sees it, and a walkthrough where it is best framed.
	Box *geom.Box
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
	if !(r.Cover >= 0 && r.Cover <= 1) {
		return fmt.Errorf("the share of the floor to show is %g, but must be from 0 to 1", r.Cover)
	}
	if len(r.Stops) == 0 && r.Cover == 0 || len(r.Stops) > MaxStops {
		return fmt.Errorf("a tour has from 1 to %d stops, not %d", MaxStops, len(r.Stops))
	}
	if !r.Start.Finite() {
		return fmt.Errorf("the start %s is not finite", describePoint(r.Start))
	}
	for i, stop := range r.Stops {
		if !stop.At.Finite() || stop.Show != nil && !stop.Show.Finite() || stop.Box != nil && !stop.Box.Corners()[0].Finite() {
			return fmt.Errorf("%s is not finite, or what it shows is not", stop.describe(i))
		}
	}
	if r.Profile != nil {
		if err := r.Profile.Validate(); err != nil {
			return err
		}
	}
	return r.Settings.Validate()
}
