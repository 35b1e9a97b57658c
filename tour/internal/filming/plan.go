package filming

import (
	"context"
	"math"
	"slices"

	"camon/geom"
)

const (
	openingWeight = 30   // how many slices the first one counts for, so that the tour starts on the best view
	leadSlices    = 30   // before and after trouble, in which the camera may prepare
	longestWindow = 600  // slices searched at once with all pitches, which bounds memory
	longestPart   = 9000 // and at the usual pitch; the next part overlaps by a window
	checkEvery    = 32   // slices between looks at the context
)

// Plan finds the cheapest path through a lattice of views by dynamic
// programming, and smooths it. It searches at the usual pitch first, and then
// again with all pitches round descents and tight places. It reports its progress from 0 to 1.
func Plan(ctx context.Context, obstacles geom.Obstacles, moments []Moment, brief Brief, progress func(float64)) (*Track, error) {
	const levelShare, tiltShare = 0.5, 0.35
	t := &Track{moments: moments, views: make([]View, len(moments)), rooms: make([]float64, len(moments))}
	report := func(from, share float64) func(int) error {
		return func(slice int) error {
			progress(from + share*float64(slice)/float64(len(moments)))
			return ctx.Err()
		}
	}
	level := newLattice(obstacles, brief, []float64{usualPitch})
	for w := (window{}); w.to < len(moments); w.from = w.to - longestWindow {
		w.to = min(w.from+longestPart, len(moments))
		if err := t.search(level, w, false, report(0, levelShare)); err != nil {
			return nil, err
		}
	}
	t.measureRooms(obstacles, 0, len(moments))
	tilt := func(w window, keepLast bool) error {
		defer t.measureRooms(obstacles, w.from, w.to)
		return t.search(newLattice(obstacles, brief, allPitches()), w, keepLast, report(levelShare, tiltShare))
	}
	for _, w := range t.troubledWindows(brief) {
		if err := tilt(w, w.to < len(moments)); err != nil {
			return nil, err
		}
	}
	if last := len(moments) - 1; brief.Loop && last > bearings {
		t.views[last] = t.views[0]
		if err := tilt(window{max(last-2*bearings, 1), last + 1}, true); err != nil {
			return nil, err
		}
	}
	return t, t.smooth(obstacles, brief, report(levelShare+tiltShare, 1-levelShare-tiltShare))
}

// allPitches rise from level to where the camera fits between a guide and a wall.
func allPitches() (pitches []float64) {
	const steps = 10
	for i := range steps {
		pitches = append(pitches, float64(i)*angleStep)
	}
	return pitches
}

// window is the slices from one up to another.
type window struct{ from, to int }

// troubledWindows returns the stretches in which another pitch may help.
// Those too long to search at once overlap, so that no seam stays pinned.
func (t *Track) troubledWindows(brief Brief) (windows []window) {
	for i := range t.moments {
		if !t.troubled(i, brief) {
			continue
		}
		from, to := max(i-leadSlices, 0), min(i+leadSlices, len(t.moments))
		if last := len(windows) - 1; last >= 0 && from <= windows[last].to && to-windows[last].from <= longestWindow {
			windows[last].to = to
		} else {
			windows = append(windows, window{from, to})
		}
	}
	return windows
}

// troubled reports whether a view is cramped, or the guide is going down a slope.
func (t *Track) troubled(i int, brief Brief) bool {
	return t.rooms[i] <= leastRoom || t.wantedPitch(i, brief) > usualPitch+angleStep
}

// wantedPitch looks down a slope that the guide descends, whose steps would else hide its legs.
func (t *Track) wantedPitch(i int, brief Brief) float64 {
	drop := t.moments[max(i-leadSlices, 0)].Anchor.Y - t.moments[i].Anchor.Y
	return usualPitch + math.Atan(max(drop, 0)/brief.Distance)
}

// search chooses the views of a window. It keeps the first, unless that opens
// the tour, and if asked the last, so that the path joins on to what is there.
func (t *Track) search(l *lattice, w window, keepLast bool, report func(slice int) error) error {
	from, to := w.from, w.to
	totals, spare := make([]float32, l.size()), make([]float32, l.size())
	if from == 0 {
		l.addCosts(totals, t.moments[0], usualPitch, openingWeight, 0)
	} else {
		totals = slices.Repeat([]float32{math.MaxFloat32}, l.size())
		totals[l.state(t.views[from])] = 0
	}
	axes := l.axes()
	moves := make([]uint8, (to-from)*l.size())
	for i := from + 1; i < to; i++ {
		if i%checkEvery == 0 {
			if err := report(i); err != nil {
				return err
			}
		}
		for _, a := range axes {
			a.relax(spare, totals, moves[(i-from)*l.size():])
			totals, spare = spare, totals
		}
		l.addCosts(totals, t.moments[i], t.wantedPitch(i, l.brief), 1, totals[cheapest(totals)])
	}
	state := cheapest(totals)
	if keepLast {
		state = l.state(t.views[to-1])
	}
	for i := to - 1; i >= from; i-- {
		t.views[i] = l.view(state)
		for _, a := range slices.Backward(axes) {
			state = a.origin(state, moves[(i-from)*l.size()+state])
		}
	}
	return nil
}

func cheapest(totals []float32) (best int) {
	for i, total := range totals {
		if total < totals[best] {
			best = i
		}
	}
	return best
}

// measureRooms records the room of chosen views, to the nearest of the sizes that matter.
func (t *Track) measureRooms(obstacles geom.Obstacles, from, to int) {
	for i := from; i < to; i++ {
		t.rooms[i] = 0
		for _, room := range [...]float64{tightRoom, (tightRoom + leastRoom) / 2, leastRoom, lensRoom} {
			if t.hasRoom(obstacles, i, t.views[i], room) {
				t.rooms[i] = room
				break
			}
		}
	}
}

func (t *Track) hasRoom(obstacles geom.Obstacles, slice int, v View, room float64) bool {
	anchor := t.moments[slice].Anchor
	_, blocked := obstacles.Sweep(anchor, anchor.Add(v.Offset()), room, geom.Filter{})
	return !blocked
}
