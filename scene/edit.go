package scene

import (
	"cmp"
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
	focus    [][2]float64
	camera   int // its index in the file
}

// onTime is how far, in seconds, a clock that adds up steps may fall short of a shot's start.
const onTime = 1e-6

// loadEdit returns nil for a camera that has none.
func (l *loader) loadEdit(index int) *edit {
	if i := slices.IndexFunc(l.model.edits, func(e *edit) bool { return e.camera == index }); i != none {
		return l.model.edits[i]
	}
	source, err := l.Cameras[index].Edit()
	if err != nil {
		l.warnf("the cut list in the extras of cameras[%d] is left out: %v", index, err)
	}
	if err != nil || source == nil {
		return nil
	}
	e := &edit{lens: sortedKeys(source.Lens), focus: sortedKeys(source.Focus), camera: index}
	for _, shot := range source.Shots {
		e.openings = append(e.openings, Opening{shot.Name, shot.Start, shot.Cut})
	}
	slices.SortStableFunc(e.openings, func(a, b Opening) int { return cmp.Compare(a.Start, b.Start) })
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

// amend gives a pose the lens and the look point of some time.
func (e *edit) amend(pose camera.Pose, seconds float64) camera.Pose {
	if e == nil {
		return pose
	}
	if len(e.lens) > 0 {
		limit := func(shift float64) float64 { return min(max(shift, -camera.MaxShift), camera.MaxShift) }
		key := keyAt(e.lens, seconds)
		pose.Lens.FOV, pose.Lens.Shift = min(max(key[1], narrowest), widest), [2]float64{limit(key[2]), limit(key[3])}
	}
	if len(e.focus) > 0 {
		const nearest = 1e-3 // m, so that the pose keeps its direction
		pose.Look = pose.Eye.Lerp(pose.Look, min(max(keyAt(e.focus, seconds)[1], nearest), maxCoordinate))
	}
	return pose
}

// editKey is a time in seconds, and then values.
type editKey interface{ [2]float64 | [4]float64 }

func sortedKeys[K editKey](keys []K) []K {
	return slices.SortedStableFunc(slices.Values(keys), func(a, b K) int { return cmp.Compare(a[0], b[0]) })
}

// keyAt blends the keys on either side of a time. Past the ends they hold.
func keyAt[K editKey](keys []K, seconds float64) K {
	next := sort.Search(len(keys), func(i int) bool { return keys[i][0] > seconds })
	if next == 0 || next == len(keys) {
		return keys[max(next-1, 0)]
	}
	key, to := keys[next-1], keys[next]
	share := (seconds - key[0]) / (to[0] - key[0])
	for i := range len(key) {
		key[i] = key[i] - share*key[i] + share*to[i] // no difference of the two, which could overflow
	}
	return key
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
