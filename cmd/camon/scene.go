package main

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"camon/scene"
)

// sceneFlags are the flags of every command that loads a scene.
type sceneFlags struct {
	options scene.Options
	told    []string // the warnings of an earlier load
}

func (f *sceneFlags) declare(cmd *cobra.Command) {
	const names = "nodes, meshes or materials whose names match `PATTERN`, such as 'Leaves*' (repeatable)"
	cmd.Flags().StringArrayVar(&f.options.NoCollide, "no-collide", nil, "let the camera pass through "+names)
	cmd.Flags().StringArrayVar(&f.options.NoOcclude, "no-occlude", nil, "let the camera see through "+names)
	cmd.Flags().StringArrayVar(&f.options.Hide, "hide", nil, "leave out altogether "+names)
	const axis = "`[PATTERN=]AXIS` says which of +x, -x, +y, -y, +z and -z is %s for the nodes that match, or for all (repeatable; default: found, as inspect shows)"
	cmd.Flags().StringArrayVar(&f.options.Front, "front", nil, fmt.Sprintf(axis, "the front"))
	cmd.Flags().StringArrayVar(&f.options.Up, "up", nil, fmt.Sprintf(axis, "up")+"; an AXIS alone also stands a building up")
	cmd.Flags().Float64Var(&f.options.Scale, "scale", 0, "the `METRES` to one of the file's units, such as 0.001 (default: 1, or found for a building)")
}

// load makes a scene of one level, and prints the file's warnings.
func (f *sceneFlags) load(cmd *cobra.Command, path string) (*scene.Scene, *scene.Instance, error) {
	model, err := scene.Load(path, f.options)
	if err != nil {
		return nil, nil, err
	}
	for _, warning := range model.Warnings() {
		if !slices.Contains(f.told, warning) {
			warnf(cmd, "%s", warning)
		}
	}
	f.told = model.Warnings()
	world := new(scene.Scene)
	return world, world.AddLevel(model), nil
}

func declareEmbedOutside(cmd *cobra.Command, allowed *bool) {
	cmd.Flags().BoolVar(allowed, "embed-outside", false, "let a .glb hold side files from outside the scene's folder, or with hidden or odd names")
}
