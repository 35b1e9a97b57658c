package tour

import (
	"fmt"

	"camon/geom"
)

// Fault is a way in which a tour can fall short.
type Fault int

const (
	// Cramped is a place where the plan found no view with room, and left the guide to the live camera.
	Cramped Fault = iota
	// Lost is a guide that is hidden, or out of the picture.
	Lost
	// Clipped is a camera that touches something, or has gone through it.
	Clipped
	// Jolted is a change of 60 m/s² in the eye's motion, or a cut back to the plan.
	Jolted
)

// Shortfall is a stretch of a tour that has a fault.
type Shortfall struct {
	Fault    Fault
	From, To float64  // seconds
	Near     geom.Vec // where the guide stands at From
}

// String says what falls short, when and where.
func (s Shortfall) String() string {
	what := map[Fault]string{
		Cramped: "the camera has no clear view of the guide",
		Lost:    "the guide is out of sight",
		Clipped: "the camera touches the level",
		Jolted:  "the camera jolts",
	}[s.Fault]
	when := fmt.Sprintf("from %.1f to %.1f s", s.From, s.To)
	if from := fmt.Sprintf("%.1f", s.From); from == fmt.Sprintf("%.1f", s.To) {
		when = "at " + from + " s"
	}
	return fmt.Sprintf("%s %s, near %s", what, when, describePoint(s.Near))
}

type shortfalls []Shortfall

// note records a fault at a time, as part of the last of its kind if that has only just ended.
func (list *shortfalls) note(fault Fault, time float64, near geom.Vec) {
	const apart = 0.5 // s
	for i := len(*list) - 1; i >= 0; i-- {
		if last := &(*list)[i]; last.Fault == fault && time >= last.From && time <= last.To+apart {
			last.To = max(last.To, time)
			return
		}
	}
	*list = append(*list, Shortfall{fault, time, time, near})
}
