package director

import (
	"math"
	"slices"

	"camon/geom"
)

// An edit looks at the world once a slice, and cuts only as one begins.
const (
	sliceTicks = 6
	sliceTime  = 0.1 // s
)

func inSlices(seconds float64) int { return int(math.Round(seconds / sliceTime)) }

// sinceLastSlice returns the seconds that lie between a slice that begins at a tick and the one before.
func sinceLastSlice(tick int) float64 { return sliceTime * float64(min(tick, 1)) }

// deed is a kind of action. Of two at once, the later in this list matters more.
type deed uint8

const (
	nothing deed = iota
	walking      // which includes coming in and leaving
	running
	falling
	chasing
	fighting
)

// action is what the animation says matters in a slice.
type action struct {
	deed   deed
	of, at int // who does it, and to whom: the same person, for one who acts alone
}

// Speeds for someone of a person's height, in m/s.
const (
	walkSpeed    = 0.6
	jogSpeed     = 1.2 // which is enough in one who gives chase
	runSpeed     = 1.7
	strikeSpeed  = 2.0 // of a limb, over what travel swings it at
	gestureSpeed = 4.5 // which that must exceed too, in someone who speaks
)

// troupe is everyone through a whole film.
type troupe struct {
	figures [][]figure      // by slice, and then by person
	sizes   []float64       // how many times as tall as a person each is, standing
	bodies  []geom.TagRange // of them all
}

// findActions returns what matters most in each slice. An action starts a little
// before it shows, so that a shot of it can open in time, and it outlasts its pauses.
func (t *troupe) findActions() []action {
	found := make([]action, len(t.figures))
	// Each row has a deed's test, the longest pause in it, the least time for which it must show, and how long it matters after.
	for _, kind := range [...]struct {
		deed                deed
		paired              bool
		shows               func(slice, of, at int) bool
		pause, least, after float64 // s
	}{
		{walking, false, t.walks, 0.5, 1.0, 0},
		{running, false, t.runs, 0.5, 0.6, 0},
		{falling, false, t.falls, 0.5, 0.1, 1},
		{chasing, true, t.chases, 1.5, 0.8, 0.3},
		{fighting, true, t.fights, 2.5, 0.4, 0.8},
	} {
		for of := range t.sizes {
			for at := range t.sizes {
				if kind.paired != (at != of) || kind.deed == fighting && at < of {
					continue
				}
				shows := func(slice int) bool {
					return t.figures[slice][of].Present && t.figures[slice][at].Present && kind.shows(slice, of, at)
				}
				for _, run := range stretches(len(found), shows, inSlices(kind.pause), inSlices(kind.least)) {
					const before = 0.3 // s
					mark(found[max(run[0]-inSlices(before), 0):min(run[1]+inSlices(kind.after), len(found))], action{kind.deed, of, at})
				}
			}
		}
	}
	return found
}

func mark(found []action, a action) {
	for i := range found {
		if found[i].deed < a.deed {
			found[i] = a
		}
	}
}

// stretches returns the first slice and the end of each stretch in which something
// shows, with no more than some slices' pause, and for at least some slices in all.
func stretches(count int, shows func(slice int) bool, pause, least int) (found [][2]int) {
	var run [2]int
	shown := 0
	for slice := range count + pause + 1 {
		if slice < count && shows(slice) {
			if shown++; shown == 1 {
				run[0] = slice
			}
			run[1] = slice + 1
		} else if shown > 0 && slice >= run[1]+pause {
			if shown >= least {
				found = append(found, run)
			}
			shown = 0
		}
	}
	return found
}

func (t *troupe) walks(slice, of, _ int) bool {
	return t.figures[slice][of].pace(t.sizes[of]) > walkSpeed
}

func (t *troupe) runs(slice, of, _ int) bool {
	return t.figures[slice][of].pace(t.sizes[of]) > runSpeed
}

// falls reports whether a head is dropping, further and faster than it does to sit.
func (t *troupe) falls(slice, of, _ int) bool {
	const drop, within, start = 0.8, 0.9, 0.05 // m, for a person; s; m in a slice
	last := len(t.figures) - 1
	lost := func(later int) float64 {
		if f := &t.figures[min(later, last)][of]; f.Present {
			return (t.figures[slice][of].Head.Center.Y - f.Head.Center.Y) / t.sizes[of]
		}
		return 0
	}
	return lost(slice+1) > start && lost(slice+inSlices(within)) > drop
}

// chases reports whether one person runs after another, who runs away: straight at him, or round corners on his trail.
func (t *troupe) chases(slice, of, at int) bool {
	const (
		farthest, astray = 12.0, 60 * geom.Degree // m, for a person
		trail, warm      = 0.6, 2.0               // m from it, for a person; s since it was laid
	)
	hunter, quarry := &t.figures[slice][of], &t.figures[slice][at]
	if hunter.pace(t.sizes[of]) < jogSpeed || !t.runs(slice, at, at) {
		return false
	}
	way := quarry.Whole.Center.Sub(hunter.Whole.Center).Flat()
	return way.Len() < farthest*t.sizes[of] && way.Angle(hunter.Velocity) < astray && way.Dot(quarry.Velocity) > 0 ||
		slices.ContainsFunc(t.figures[max(slice-inSlices(warm), 0):max(slice-inSlices(trail/jogSpeed), 0)], func(then []figure) bool {
			return then[at].Whole.Center.Sub(hunter.Whole.Center).Flat().Len() < trail*t.sizes[of] && then[at].Velocity.Dot(hunter.Velocity) > 0
		})
}

// fights reports whether either of two people strikes at the other.
func (t *troupe) fights(slice, of, at int) bool {
	return t.strikes(slice, of, at) || t.strikes(slice, at, of)
}

// strikes reports whether someone moves a limb fast, and whether the other is the nearest whom he faces, and is within reach.
func (t *troupe) strikes(slice, of, at int) bool {
	const (
		swing = 2.0 // a walker's foot, as a multiple of his speed
		reach = 2.2 // m between centres, for people
	)
	people := t.figures[slice]
	striker := &people[of]
	if speed := (striker.Limb - swing*striker.Velocity.Len()) / t.sizes[of]; speed < strikeSpeed || striker.Speaking && speed < gestureSpeed {
		return false
	}
	// Someone behind counts as three times as far off.
	remoteness := func(other int) float64 {
		way := people[other].Whole.Center.Sub(striker.Whole.Center).Flat()
		return 2*way.Len() - way.Dot(striker.Whole.Forward())
	}
	for other := range people {
		if other != of && people[other].Present && remoteness(other) < remoteness(at) {
			return false
		}
	}
	return remoteness(at) < reach*max(t.sizes[of], t.sizes[at])
}
