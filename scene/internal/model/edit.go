package model

import (
	"sort"

	"camon/camera"
	"camon/internal/gltf"
	"camon/internal/lensrange"
)

// Opening is where a shot starts.
type Opening struct {
	Shot  string
	Start float64 // seconds
	Cut   bool    // else the camera moves into it
}

// Edit is what a camera's extras say of the film that it holds.
type Edit struct {
	Openings []Opening    // in order
	Lens     [][4]float64 // as in [gltf.Edit]
	Height   [][2]float64
	Focus    [][2]float64
	Camera   int // its index in the file
}

// onTime is how far, in seconds, a clock that adds up steps may fall short of a shot's start.
const onTime = 1e-6

// Opened counts the shots that have started by some time.
func (e *Edit) Opened(seconds float64) int {
	return sort.Search(len(e.Openings), func(i int) bool { return e.Openings[i].Start > seconds+onTime })
}

// OutsideCuts moves a time out of the instant in which the keys fly from one side of a cut to the other.
func (m *Model) OutsideCuts(seconds float64) float64 {
	const keyRounding = 1.2e-7 // of a time in single precision
	for _, e := range m.Edits {
		next := e.Opened(seconds)
		if next < len(e.Openings) && e.Openings[next].Cut {
			seconds = min(seconds, (e.Openings[next].Start-gltf.CutTime)*(1-keyRounding))
		}
		if next > 0 {
			seconds = max(seconds, e.Openings[next-1].Start)
		}
	}
	return seconds
}

// Amend gives a pose the lens and the look point of some time.
func (e *Edit) Amend(pose camera.Pose, seconds float64) camera.Pose {
	if e == nil {
		return pose
	}
	if len(e.Lens) > 0 {
		limit := func(shift float64) float64 { return min(max(shift, -camera.MaxShift), camera.MaxShift) }
		key := keyAt(e.Lens, seconds)
		pose.Lens.FOV, pose.Lens.Shift = min(max(key[1], lensrange.MinFOV), lensrange.MaxFOV), [2]float64{limit(key[2]), limit(key[3])}
	}
	if len(e.Height) > 0 {
		pose.Lens.Height = min(max(e.heightAt(seconds), 0), camera.MaxHeight)
	}
	if len(e.Focus) > 0 {
		const nearest = 1e-3 // m, so that the pose keeps its direction
		pose.Look = pose.Eye.Lerp(pose.Look, min(max(keyAt(e.Focus, seconds)[1], nearest), MaxCoordinate))
	}
	return pose
}

// heightAt blends no key with one of the other projection.
func (e *Edit) heightAt(seconds float64) float64 {
	next := sort.Search(len(e.Height), func(i int) bool { return e.Height[i][0] > seconds+onTime })
	if next > 0 && next < len(e.Height) && min(e.Height[next-1][1], e.Height[next][1]) <= 0 {
		return e.Height[next-1][1]
	}
	return keyAt(e.Height[max(next-1, 0):], seconds)[1]
}

// EditKey is a time in seconds, and then values.
type EditKey interface{ [2]float64 | [4]float64 }

// keyAt blends the keys on either side of a time. Past the ends they hold.
func keyAt[K EditKey](keys []K, seconds float64) K {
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
