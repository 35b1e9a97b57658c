package main

import (
	"cmp"
	"fmt"

	"github.com/spf13/cobra"

	"camon/camera"
	"camon/cmd/internal/onair"
	"camon/profiles"
	"camon/scene"
)

// Limits on a take.
const (
	minFPS, maxFPS = 0.1, 1000
	maxDuration    = 24 * 60 * 60 // seconds
	maxFrames      = 10_000_000
)

// timedRig makes the camera, and returns it with the take's length in seconds. Unless the user
// gives that, it is the longest of the animation, the sequence and the scripted changes.
func (f *shootFlags) timedRig(cmd *cobra.Command, library *profiles.Library, name string, world *scene.Scene) (camera.Rig, float64, error) {
	clip := world.Duration()
	rig, err := library.Shot(name, world, cmp.Or(f.duration, clip))
	if err != nil {
		return nil, 0, err
	}
	if cmd.Flags().Changed("duration") {
		return rig, f.duration, f.checkLength("the take", f.duration)
	}
	seconds, longest := clip, "the animation"
	sequence, isSequence := onair.Find[*camera.Sequence](rig)
	if isSequence && sequence.Duration() > seconds {
		seconds, longest = sequence.Duration(), fmt.Sprintf("the sequence %q", name)
	}
	if carrier := onair.Carrier(rig); !isSequence && carrier != nil && carrier.Script().Seconds() > seconds {
		seconds, longest = carrier.Script().Seconds(), fmt.Sprintf("the move %q", name)
		// Changes that give no seconds of their own last as long as the take, which has grown.
		if rig, err = library.Shot(name, world, seconds); err != nil {
			return nil, 0, err
		}
	}
	if seconds == 0 {
		warnf(cmd, "the scene has no animation, so the track has one frame; --duration gives it more")
	}
	return rig, seconds, f.checkLength(longest, seconds)
}

func (f *shootFlags) checkLength(what string, seconds float64) error {
	if seconds > maxDuration || seconds*f.fps > maxFrames {
		return fmt.Errorf("%s lasts %g s, which at %g fps is past the limit of %d s or %d frames; give a shorter --duration", what, seconds, f.fps, maxDuration, maxFrames)
	}
	return nil
}
