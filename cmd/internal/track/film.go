package track

import (
	"iter"
	"math"

	"camon/camera"
)

// TickRate is how often a second the world and the camera are stepped while
// filming, whatever the frame rate.
const TickRate = 60

// Frame is the camera at one time.
type Frame struct {
	Time float64 // seconds
	Pose camera.Pose

	// Shot and Age are as a [camera.ShotReporter] gives them.
	Shot string
	Age  float64
}

// opensAfter reports whether the frame is of another shot than an earlier one.
func (f Frame) opensAfter(earlier Frame) bool { return f.Shot != earlier.Shot || f.Age < earlier.Age }

// Frames yields each frame, for as long as the caller takes them. It asks step
// for tick 0, 1, 2…, each once, and no further than the frame needs.
//
// A frame between two ticks is blended from them, so the camera takes one path
// at any frame rate. A shot opens on the first frame at or after the time when
// it was due, on a tick or not. Only the first frame after a cut is flagged.
func Frames(fps float64, step func(tick int) Frame) iter.Seq[Frame] {
	return func(yield func(Frame) bool) {
		tick, after := 0, step(0)
		after.Pose.Cut = false // there is nothing to cut from
		before := after
		flagged, latestCut := 0, 0 // ticks
		for number := 0; ; number++ {
			position := float64(number) * TickRate / fps
			for float64(tick) < position-onTick {
				if after.Pose.Cut {
					latestCut = tick
				}
				tick++
				before, after = after, step(tick)
			}
			frame, reached := between(before, after, position-float64(tick-1))
			if reached && after.Pose.Cut {
				latestCut = tick
			}
			frame.Time, frame.Pose.Cut, flagged = float64(number)/fps, latestCut > flagged, latestCut
			if !yield(frame) {
				return
			}
		}
	}
}

// onTick is a share of a tick: nearer than this is only rounding.
const onTick = 1e-6

// between returns the frame a share of the way from one tick to the next, and
// whether it is of the later one's shot.
func between(before, after Frame, share float64) (frame Frame, reached bool) {
	if math.Abs(share-1) <= onTick {
		return after, true
	}
	frame = before
	if reached = after.opensAfter(before) && after.Age*TickRate+onTick >= 1-share; reached {
		frame = after
	}
	if !reached || !after.Pose.Cut {
		frame.Pose = camera.Blend(before.Pose, after.Pose, share)
	}
	return frame, reached
}
