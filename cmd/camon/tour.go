package main

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"camon/cmd/internal/itinerary"
	"camon/cmd/internal/output"
	"camon/cmd/internal/track"
	"camon/tour"
)

type tourFlags struct {
	sceneFlags
	asked                   itinerary.Flags
	cast                    castFlags
	output, plot            string
	fps, cell               float64
	aspect                  aspectFlag
	embedOutside, withGuide bool

	words  itinerary.Words // what check makes of asked
	figure *exportedFigure // nil without withGuide
}

func tourCommand() *cobra.Command {
	var f tourFlags
	cmd := &cobra.Command{
		Use:   "tour SCENE|PLAN --output OUT",
		Short: "Plan a guided tour or a walkthrough",
		Long: `Tour walks to each stop, behind a guide or at eye level with none, and writes the
camera's track. It takes a glTF scene, or a flat plan that it raises into walls:
a Moving AI .map file, or a PNG image with dark walls. A PLACE is x,y,z in the file,
or the name of a node. With no stops, it picks some that show the level.`,
		Example: `  camon tour flat.glb --style walkthrough --output walkthrough.glb
  camon tour museum.glb --start Entrance --stop Statue --stop 12,0,-4 --output tour.glb
  camon tour plan.png --cell 0.05 --start 1,0,1 --stop 14,0,9 --output tour.csv --plot tour.png`,
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error { return f.run(cmd, args[0]) },
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringVarP(&f.output, "output", "o", "", "write to `OUT`: a .csv track, or a .glb of the scene with the camera in it")
	flags.StringVar(&f.plot, "plot", "", "draw plan, skeleton, route and camera path in `FILE.png`")
	flags.Float64Var(&f.fps, "fps", track.TickRate, "frames a second")
	flags.Var(&f.aspect, "aspect", "the frame's shape, such as 9:16 or 2.39 (default 16:9)")
	flags.BoolVar(&f.withGuide, "with-guide", false, "put the guide's walking figure in a .glb, and not only an empty node")
	f.asked.Declare(flags)
	f.asked.DeclareCamera(flags)
	flags.StringArrayVar(&f.cast.profiles, "profile", nil, "frame a walkthrough's stops through a profile in `FILE`")
	flags.StringVar(&f.cast.name, "name", "", "that profile's `NAME`, which can be a shipped one (default: the file's first)")
	flags.Float64Var(&f.cell, "cell", 0, "`metres` to a cell of a .map (default 1.5), a pixel of a .png (0.1) or a cell of a scene's floor plan (0.2)")
	f.declare(cmd)
	declareEmbedOutside(cmd, &f.embedOutside)
	_ = cmd.MarkFlagRequired("output") // it fails only for a flag that is not declared
	return cmd
}

// check reads the flags, and finds what is wrong with them before any work is done.
func (f *tourFlags) check() (err error) {
	if f.words, err = f.asked.Words(); err != nil {
		return err
	}
	f.words.Settings.Camera.Aspect = float64(f.aspect)
	switch guided := f.words.Settings.Style == tour.Guided; {
	case guided && (f.cast.profiles != nil || f.cast.name != ""):
		return errors.New("a profile frames the stops of --style walkthrough, and not those of a guided tour")
	case f.withGuide && (!guided || !strings.EqualFold(filepath.Ext(f.output), ".glb")):
		return errors.New("--with-guide needs a guided tour, and a .glb as the --output")
	case !(minFPS <= f.fps && f.fps <= maxFPS):
		return fmt.Errorf("--fps must be from %g to %d", minFPS, maxFPS)
	case f.plot != "" && !strings.EqualFold(filepath.Ext(f.plot), ".png"):
		return errors.New("the name after --plot must end in .png")
	}
	return track.CheckName(f.output)
}

func (f *tourFlags) run(cmd *cobra.Command, path string) error {
	if err := f.check(); err != nil {
		return usageError{err}
	}
	if err := output.Check(append([]string{path}, f.cast.profiles...), f.output, f.plot); err != nil {
		return err
	}
	site, err := f.openSite(cmd, path)
	if err != nil {
		return err
	}
	if f.withGuide {
		if f.figure, err = newExportedFigure(&f.words.Settings.Guide); err != nil {
			return err
		}
	}
	ctx, stop := output.Interruptible(cmd.Context())
	defer stop()
	planned, err := f.plan(ctx, cmd, site)
	if err == nil {
		err = f.save(ctx, cmd, site, planned)
	} else {
		err = fmt.Errorf("%s: %w", path, err)
	}
	if errors.Is(err, context.Canceled) {
		return output.ErrInterrupted
	}
	if err != nil {
		return err
	}
	return printItinerary(cmd.OutOrStdout(), planned, site.export.Conversion.ToFile())
}
