package scene

import (
	"cmp"
	"math"
	"slices"
	"sort"

	"camon/camera"
	"camon/internal/gltf"
)

// Opening is where a shot starts, in a film that CamOn has exported.
type Opening struct {
	Shot  string  // its name; can be empty
	Start float64 // seconds
	Cut   bool    // else the camera moves into it
}

// edit is what a camera's extras say of the film that it holds.
type edit struct {
	openings []Opening    // in order
	lens     [][4]float64 // as in [gltf.Edit]
}

// onTime is how far, in seconds, a clock that adds up steps may fall short of a shot's start.
const onTime = 1e-6

// loadEdit returns nil for a camera that has none.
func (l *loader) loadEdit(index int) *edit {
	source, err := l.Cameras[index].Edit()
	if err != nil {
		l.warnf("the cut list in the extras of cameras[%d] is left out: %v", index, err)
	}
	if err != nil || source == nil {
		return nil
	}
	e := &edit{lens: source.Lens}
	for _, shot := range source.Shots {
		e.openings = append(e.openings, Opening{shot.Name, shot.Start, shot.Cut})
	}
	slices.SortStableFunc(e.openings, func(a, b Opening) int { return cmp.Compare(a.Start, b.Start) })
	slices.SortStableFunc(e.lens, func(a, b [4]float64) int { return cmp.Compare(a[0], b[0]) })
	l.model.edits = append(l.model.edits, e)
	return e
}

// opened counts the shots that have started by some time.
func (e *edit) opened(seconds float64) int {
	return sort.Search(len(e.openings), func(i int) bool { return e.openings[i].Start > seconds+onTime })
}

// outsideCuts moves a time out of the instant in which the keys fly from one side of a cut to the other.
func (m *Model) outsideCuts(seconds float64) float64 {
	const keyRounding = 1.2e-7 // of a time in single precision
	for _, e := range m.edits {
		next := e.opened(seconds)
		if next < len(e.openings) && e.openings[next].Cut {
			seconds = min(seconds, (e.openings[next].Start-gltf.CutTime)*(1-keyRounding))
		}
		if next > 0 {
			seconds = max(seconds, e.openings[next-1].Start)
		}
	}
	return seconds
}

// lensAt returns a lens with the field of view and the shift of some time.
func (e *edit) lensAt(seconds float64, lens camera.Lens) camera.Lens {
	if e == nil || len(e.lens) == 0 {
		return lens
	}
	next := sort.Search(len(e.lens), func(i int) bool { return e.lens[i][0] > seconds })
	key, to := e.lens[max(next-1, 0)], e.lens[min(next, len(e.lens)-1)]
	if share := (seconds - key[0]) / (to[0] - key[0]); !math.IsNaN(share) && to != key {
		for i := range key {
			key[i] += share * (to[i] - key[i])
		}
	}
	limit := func(shift float64) float64 { return min(max(shift, -camera.MaxShift), camera.MaxShift) }
	lens.Shift = [2]float64{limit(key[2]), limit(key[3])}
	lens.FOV = min(max(key[1], narrowest), widest)
	return lens
}

// time returns where the level's animation stands, in seconds.
func (v View) time() float64 { return v.in.model.outsideCuts(v.in.played) }

// Openings returns the cut list of a camera that CamOn has exported, and nothing for any other.
func (v View) Openings() []Opening {
	if v.node.edit == nil {
		return nil
	}
	return slices.Clone(v.node.edit.openings)
}

// ShotInUse implements [camera.ShotReporter], from the cut list.
func (v View) ShotInUse() (name string, age float64) {
	if e := v.node.edit; e != nil {
		if opened := e.opened(v.time()); opened > 0 {
			return e.openings[opened-1].Shot, max(v.time()-e.openings[opened-1].Start, 0)
		}
	}
	return "", 0
}

// hasCut reports whether the film has cut in the last dt seconds.
func (v View) hasCut(dt float64) bool {
	e := v.node.edit
	if e == nil || !(dt > 0) {
		return false
	}
	return slices.ContainsFunc(e.openings[e.opened(v.in.played-dt):e.opened(v.in.played)], func(o Opening) bool { return o.Cut })
}
