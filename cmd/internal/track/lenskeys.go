package track

import (
	"math"
	"slices"

	"camon/camera"
)

// openings returns how much each key shows through a camera of one projection:
// the view's height in metres if that is orthographic, or else its field of view in degrees.
func (k *cameraKeys) openings(orthographic bool) []float64 {
	if orthographic {
		return k.heights
	}
	fovs := make([]float64, len(k.lenses))
	for i, lens := range k.lenses {
		fovs[i] = lens.FOV
	}
	return fovs
}

// zooms reports whether the opening of a camera of one projection changes by enough to be seen.
func (k *cameraKeys) zooms(orthographic bool) bool {
	const unseen = 0.001 // of the opening: half a pixel at the edge of a picture 1,000 high
	openings := k.openings(orthographic)
	return len(openings) > 0 && slices.Max(openings)-slices.Min(openings) > unseen*slices.Max(openings)
}

// mixes reports whether the keys have both projections.
func (k *cameraKeys) mixes() bool {
	return slices.ContainsFunc(k.lenses, func(lens camera.Lens) bool { return lens.Orthographic() != k.lenses[0].Orthographic() })
}

func (k *cameraKeys) shifts() bool {
	return slices.ContainsFunc(k.lenses, func(lens camera.Lens) bool { return lens.Shift != [2]float64{} })
}

// lensKeys returns the keys of [gltf.Edit.Lens].
func (k *cameraKeys) lensKeys() (kept [][4]float64) {
	if !k.shifts() && !k.mixes() && (k.lenses[0].Orthographic() || !k.zooms(false)) {
		return nil
	}
	return k.thinned(func(lens camera.Lens) [3]float64 { return [3]float64{lens.FOV, lens.Shift[0], lens.Shift[1]} })
}

// heightKeys returns the keys of [gltf.Edit.Height].
func (k *cameraKeys) heightKeys() (kept [][2]float64) {
	if !slices.ContainsFunc(k.lenses, camera.Lens.Orthographic) {
		return nil
	}
	for _, key := range k.thinned(func(lens camera.Lens) [3]float64 { return [3]float64{lens.Height} }) {
		kept = append(kept, [2]float64(key[:2]))
	}
	return kept
}

// thinned returns keys of a time and some numbers of the lens, less those inside a run of equal ones.
func (k *cameraKeys) thinned(numbers func(camera.Lens) [3]float64) (kept [][4]float64) {
	const steps = 1e5 // in a degree, a metre or a frame's width
	value := func(i int) (rounded [3]float64) {
		for j, x := range numbers(k.lenses[min(max(i, 0), len(k.lenses)-1)]) {
			rounded[j] = math.Round(x*steps) / steps
		}
		return rounded
	}
	for i, at := range k.times {
		if v := value(i); i == 0 || v != value(i-1) || v != value(i+1) {
			kept = append(kept, [4]float64{float64(at), v[0], v[1], v[2]})
		}
	}
	return kept
}
