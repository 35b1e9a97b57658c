package main

import (
	"slices"

	"camon/cmd/camon-demo/internal/game/world"
	"camon/cmd/camon-demo/internal/replay"
	"camon/cmd/internal/output"
	"camon/cmd/internal/track"
	"camon/cmd/internal/video"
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

// reviewExport says what a .glb track would pass on from outside some scenes' folders.
func (o *options) reviewExport(scenes ...string) (warnings []string, err error) {
	if extension(o.track) != ".glb" {
		return nil, nil
	}
	for _, path := range scenes {
		told, err := track.Review(path, o.embedOutside)
		if err != nil {
			return nil, err
		}
		warnings = append(warnings, told...)
	}
	return warnings, nil
}

// reviewStart is [options.reviewExport] for all that a game starts with, or that its recording opens.
func (p *play) reviewStart(o *options) error {
	scenes := []string{p.Setup().Level, p.Setup().Hero}
	if p.playback != nil {
		scenes = append(scenes, p.playback.Files()...)
	}
	slices.Sort(scenes)
	warnings, err := o.reviewExport(slices.Compact(scenes)...)
	for _, warning := range warnings {
		tell(p.stderr, "warning: "+warning)
	}
	return err
}
