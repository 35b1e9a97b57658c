package track

import (
	"iter"
	"math"

	"camon/camera"
)

// TickRate is how often a second the world and the camera are stepped while
// filming, whatever the frame rate.
const TickRate = 60

// Frames yields the time and pose of each frame, for as long as the caller
// takes them. It asks step for the pose at tick 0, 1, 2…, each once, and no
// further than the frame needs.
//
// A frame between two ticks is blended from them, so the camera takes one path
// at any frame rate. Only the first frame after a cut is flagged.
func Frames(fps float64, step func(tick int) camera.Pose) iter.Seq2[float64, camera.Pose] {
	const onTick = 1e-6 // of a tick: nearer than this is only rounding
	return func(yield func(float64, camera.Pose) bool) {
		tick, after := 0, step(0)
		after.Cut = false // there is nothing to cut from
		before, cut := after, false
		for frame := 0; ; frame++ {
			position := float64(frame) * TickRate / fps
			for float64(tick) < position-onTick {
				tick++
				cut = cut || after.Cut
				before, after = after, step(tick)
			}
			pose := after
			if share := position - float64(tick-1); math.Abs(share-1) > onTick {
				pose = camera.Blend(before, after, share)
			} else {
				cut, after.Cut = cut || after.Cut, false
			}
			pose.Cut, cut = cut, false
			if !yield(float64(frame)/fps, pose) {
				return
			}
		}
	}
}
