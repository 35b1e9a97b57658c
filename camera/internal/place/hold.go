// Package place is the stage that chooses where the eye should be. Each [Hold]
// minimises the one cost over the freedoms that it has, and returns a goal.
package place

import (
	"camon/camera/internal/hand"
	"camon/camera/internal/shot"
	"camon/camera/internal/spline"
	"camon/geom"
	"camon/internal/archive"
)

// Hold is one way for the eye to keep to a wish. It is a pointer to a struct of
// exported fields with a fixed size, which are saved and restored for it. It
// remembers no place in the world, so a shift of the world needs nothing of it.
type Hold interface {
	// Mount says what it asks of the other stages.
	Mount() shot.Mount

	// Start forgets the past. The eye is at b.View.Eye.
	Start(b *Brief)

	// Goal returns the best place that it has, once a tick. Begin with [Brief.GoalAt].
	Goal(b *Brief) shot.Goal
}

// Brief is what a hold is told.
type Brief struct {
	*shot.Snapshot
	Effort   Effort
	Tick     int64 // for work that is spread over several
	Hand     hand.Hand
	Velocity geom.Vec // of the eye
	Script   Script

	field field // here, so that a search allocates nothing
}

// Script is what an author has laid down for this tick.
type Script struct {
	Rail              *spline.Curve
	At                float64 // m along that, or NaN to seek the best place
	Yaw, Pitch, Along float64 // by how much timed changes have just moved the shot
}

// Effort says how hard a hold looks. Under all but the first, the eye then jumps to the goal.
type Effort uint8

// The efforts.
const (
	Tracking Effort = iota // a tick's share, for an eye that will travel there
	Scouting               // a tick's share, for a camera that is off air
	Checking               // only the place that it has, as things are now
	Solving                // everywhere, at once
)

// GoalAt returns the plain goal at a place, or at the nearest within the bounds.
func (b *Brief) GoalAt(place geom.Vec) shot.Goal {
	w := &b.Wish
	place = w.Confine(place)
	return b.goal(place, geom.OrbitOf(place.Sub(w.Pivot)))
}

// GoalOn returns the plain goal on an orbit of the pivot.
func (b *Brief) GoalOn(orbit geom.Orbit) shot.Goal {
	return b.goal(b.Wish.Confine(b.Wish.Pivot.Add(orbit.Offset())), orbit)
}

func (b *Brief) goal(place geom.Vec, orbit geom.Orbit) shot.Goal {
	w := &b.Wish
	return shot.Goal{
		Place: place, Root: w.Pivot, Orbit: orbit, Carry: w.Carry, Range: w.Orbit.Distance, Pull: 1,
		Steered: b.Hand.Circle > 0 || b.Hand.Dolly > 0,
	}
}

// Kind names a hold.
type Kind uint8

// The first four are a wish's to ask for. The user's hand or a script brings in the rest.
const (
	Seeking Kind = iota
	Pinned
	Stationed
	Inside
	Gripped
	Locked
	Railed
)

var makers = []func() Hold{
	Seeking:   func() Hold { return new(seek) },
	Pinned:    func() Hold { return &arm{Rigid: true} },
	Stationed: func() Hold { return &station{shot.Mount{Anchored: true}} },
	Inside:    func() Hold { return &station{shot.Mount{Anchored: true, Enters: true, Embodied: true}} },
	Gripped:   func() Hold { return new(arm) },
	Locked:    func() Hold { return &station{shot.Mount{Anchored: true, Exact: true}} },
	Railed:    func() Hold { return new(rail) },
}

// Add makes a new hold known, and returns its kind. Call it only to set a package's variable.
func Add(maker func() Hold) Kind {
	makers = append(makers, maker)
	return Kind(len(makers) - 1)
}

// Holds is one camera's holds, of which one is in use.
type Holds struct {
	all   []Hold
	inUse struct {
		Kind    Kind
		Started bool
	}
}

// NewHolds returns one hold of each kind.
func NewHolds() (h Holds) {
	for _, maker := range makers {
		h.all = append(h.all, maker())
	}
	return h
}

// Reset has the hold in use start again.
func (h *Holds) Reset() { h.inUse.Started = false }

// Mount returns that of a kind.
func (h *Holds) Mount(kind Kind) shot.Mount { return h.all[int(kind)%len(h.all)].Mount() }

// Goal asks the hold of a kind, which starts if it was not in use.
func (h *Holds) Goal(kind Kind, b *Brief) shot.Goal {
	hold := h.all[int(kind)%len(h.all)]
	if !h.inUse.Started || kind != h.inUse.Kind {
		h.inUse.Kind, h.inUse.Started = kind, true
		hold.Start(b)
	}
	goal := hold.Goal(b)
	goal.Mount = hold.Mount()
	return goal
}

// Keep lists what the holds save.
func (h *Holds) Keep(a *archive.Archive) {
	if archive.Value(a, &h.inUse); h.inUse.Started {
		archive.Value(a, h.all[int(h.inUse.Kind)%len(h.all)])
	}
}
