package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"camon/camera"
)

// Limits on a take.
const (
	minFPS, maxFPS = 0.1, 1000
	maxDuration    = 24 * 60 * 60 // seconds
	maxFrames      = 10_000_000
)

// lastAsLongAsTheAction gives a still scene the length of the sequence or the changes that film it.
func (t *take) lastAsLongAsTheAction(cmd *cobra.Command) {
	if t.duration = t.world.Duration(); t.duration > 0 {
		return
	}
	if sequence, ok := t.rig.(*camera.Sequence); ok {
		t.duration, t.done = min(maxDuration, maxFrames/t.fps), sequence.Done
		return
	}
	if rig, ok := t.rig.(interface{ Carrier() *camera.Carrier }); ok {
		if t.duration = rig.Carrier().Script().Seconds(); t.duration > 0 {
			return
		}
	}
	warnf(cmd, "the scene has no animation, so the track has one frame; --duration gives it more")
}

func (t *take) checkLength() error {
	if t.duration > maxDuration || t.duration*t.fps > maxFrames {
		return fmt.Errorf("%g s at %g fps is past the limit of %d s or %d frames; give a shorter --duration", t.duration, t.fps, maxDuration, maxFrames)
	}
	return nil
}
