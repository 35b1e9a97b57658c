package main

import (
	"camon/cmd/camon-demo/internal/game/world"
	"camon/cmd/camon-demo/internal/replay"
	"camon/cmd/camon-demo/internal/video"
	"camon/internal/output"
)

// checkOutputs makes sure that all that the run will write can be written, and
// loses nothing that the command line names, nor any of some further inputs.
func (o *options) checkOutputs(further ...string) error {
	inputs := append([]string{o.game.Level, o.game.Profiles, o.replay}, further...)
	if world.IsFile(o.game.Hero) {
		inputs = append(inputs, o.game.Hero)
	}
	outputs := append([]string{o.screenshot, o.track, o.record}, video.Files(o.video)...)
	if err := output.Check(inputs, outputs...); err != nil {
		return err
	}
	return replay.CheckReplaceable(o.record)
}
