package main

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"camon/camera"
	"camon/cmd/internal/output"
	"camon/cmd/internal/track"
	"camon/profiles"
	"camon/scene"
)

type shootFlags struct {
	sceneFlags
	castFlags
	animations      []string
	eye, look       pointFlag
	fps, duration   float64
	aspect          aspectFlag
	output, cutList string
	cues            string
	cameraPerShot   bool
	planned         bool
	embedOutside    bool
}

func shootCommand() *cobra.Command {
	var f shootFlags
	cmd := &cobra.Command{
		Use:   "shoot SCENE --profile FILE --output OUT",
		Short: "Play a scene's animation and film it",
		Long: `Shoot plays a glTF scene's animation and films it: live, or with --plan
knowing what is to come. It writes the camera's track, and prints how well each shot met its constraints.`,
		Example: `  camon shoot level.glb --profile shots.xml --name close --output take.glb
  camon shoot fox.glb --name follow-behind --animation Run --duration 5 --output take.csv`,
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error { return f.shoot(cmd, args[0]) },
	}
	flags := cmd.Flags()
	flags.StringVarP(&f.output, "output", "o", "", "write to `OUT`: a .csv track, or a .glb of the scene with the camera in it")
	flags.BoolVar(&f.cameraPerShot, "camera-per-shot", false, "give a .glb a camera for each shot too, so that any program keeps the lenses and the cuts")
	flags.BoolVar(&f.planned, "plan", false, "film with the future known: calmer, better placed, and cut on cue")
	flags.StringVar(&f.cutList, "cut-list", "", "write each shot's frames, lens and camera to `FILE.csv`")
	flags.Var(&f.eye, "eye", "where the camera starts (default: on the best shot)")
	flags.Var(&f.look, "look", "what it looks at when it starts")
	f.castFlags.declare(cmd)
	f.declareTake(cmd)
	cmd.MarkFlagsRequiredTogether("eye", "look")
	cmd.MarkFlagsOneRequired("profile", "name")
	_ = cmd.MarkFlagRequired("output") // it fails only for a flag that is not declared
	return cmd
}

// declareTake declares the flags that say what is played, and in what frames.
func (f *shootFlags) declareTake(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar(&f.cues, "cues", "", cuesUsage)
	flags.Var(&f.aspect, "aspect", "the frame's shape, such as 9:16 or 2.39 (default 16:9)")
	flags.Float64Var(&f.fps, "fps", track.TickRate, "frames a second")
	flags.Float64Var(&f.duration, "duration", 0, "film for `S` seconds (default: all of the animation, and of the sequence or the move)")
	flags.StringArrayVar(&f.animations, "animation", nil, "play the animation `NAME` (repeatable; default: all that can play together)")
	declareEmbedOutside(cmd, &f.embedOutside)
	f.sceneFlags.declare(cmd)
}

func (f *shootFlags) check() error {
	switch err := track.CheckName(f.output); {
	case err != nil:
		return usageError{err}
	case f.cameraPerShot && !strings.EqualFold(filepath.Ext(f.output), ".glb"):
		return usageErrorf("--camera-per-shot needs a .glb as the --output")
	case f.cutList != "" && !strings.EqualFold(filepath.Ext(f.cutList), ".csv"):
		return usageErrorf("--cut-list must name a .csv file")
	case f.eye.given && f.eye.point == f.look.point:
		return usageErrorf("--eye and --look are the same point, which gives no direction")
	}
	return f.checkTiming()
}

func (f *shootFlags) checkTiming() error {
	switch {
	case !(minFPS <= f.fps && f.fps <= maxFPS):
		return usageErrorf("--fps must be from %g to %d", minFPS, maxFPS)
	case !(0 <= f.duration && f.duration <= maxDuration):
		return usageErrorf("--duration must be from 0 to %d seconds", maxDuration)
	}
	return nil
}

func (f *shootFlags) shoot(cmd *cobra.Command, path string) error {
	if err := f.check(); err != nil {
		return err
	}
	if err := output.Check(append([]string{path, f.cues}, f.profiles...), f.output, f.cutList); err != nil {
		return err
	}
	library, name, err := f.chooseEntry(cmd)
	if err != nil {
		return err
	}
	set, err := f.open(cmd, path)
	if err == nil && f.leavesHeroOpen(library.Subjects(name), set.world) {
		set, err = f.offItsGround(cmd, set)
	}
	if err != nil {
		return err
	}
	name = suitedTo(set.world, library, name)
	t, options, err := f.prepare(cmd, set, library, func(*scene.Scene, *prompter) (string, error) { return name, nil })
	if err != nil {
		return err
	}
	if err := t.save(cmd, f.output, f.cutList, options); err != nil {
		return err
	}
	return t.report.print(cmd.OutOrStdout(), name)
}

// An entryChooser names the entry to film with, once the scene and its cues are read.
type entryChooser func(*scene.Scene, *prompter) (name string, err error)

// set is a scene that is ready to be filmed.
type set struct {
	path   string
	world  *scene.Scene
	played []int // the indices of its animations in use
}

func (f *shootFlags) open(cmd *cobra.Command, path string) (set, error) {
	f.options.NoTextures = true
	world, level, err := f.load(cmd, path)
	if err != nil {
		return set{}, err
	}
	played, err := chooseClips(level, f.animations)
	if err != nil {
		return set{}, fmt.Errorf("%s: %w", path, err)
	}
	return set{path, world, played}, nil
}

func (f *shootFlags) trackOptions(set set) track.Options {
	return track.Options{Scene: set.path, Clips: set.played, Edited: true, FPS: f.fps, Aspect: float64(f.aspect),
		CameraPerShot: f.cameraPerShot, EmbedOutside: f.embedOutside, Conversion: set.world.Conversion()}
}

// prepare reads the cues, and returns the take with the options of its track.
func (f *shootFlags) prepare(cmd *cobra.Command, set set, library *profiles.Library, choose entryChooser) (_ *take, options track.Options, _ error) {
	world := set.world
	cues, err := newPrompter(cmd, f.cues, world)
	if err != nil {
		return nil, options, err
	}
	name, err := choose(world, cues)
	if err != nil {
		return nil, options, err
	}
	if err := f.cast(library, name, world); err != nil {
		return nil, options, err
	}
	rig, seconds, err := f.timedRig(cmd, library, name, world)
	if err != nil {
		return nil, options, err
	}
	if err := cues.check(cmd, f.cues, library.Directed(name), library.Subjects(name)); err != nil {
		return nil, options, err
	}
	cues.noteLate(cmd, f.cues, seconds)
	cues.introduce(rig)
	noteOrientations(cmd, world, library.Subjects(name))
	t := &take{world: world, rig: rig, cues: cues, name: name, input: camera.Input{Aspect: float64(f.aspect)}, fps: f.fps, duration: seconds}
	if f.eye.given {
		fromFile := world.Conversion().FromFile()
		t.start = &camera.Pose{Eye: fromFile.Point(f.eye.point), Look: fromFile.Point(f.look.point)}
	}
	if f.planned {
		t.remake = func() (camera.Rig, error) {
			rig, err := library.Shot(name, world, seconds)
			cues.introduce(rig)
			return rig, err
		}
	}
	return t, f.trackOptions(set), nil
}

// chooseClips puts the named animations in use, and returns the indices of those that are.
func chooseClips(level *scene.Instance, names []string) (played []int, err error) {
	all := level.Model().Clips()
	var chosen []*scene.Clip
	for _, name := range names {
		clip := level.Model().Clip(name)
		if clip == nil {
			return nil, fmt.Errorf("none of its %d animations is called %q; camon inspect lists them", len(all), name)
		}
		chosen = append(chosen, clip)
	}
	if chosen != nil {
		level.SetClips(chosen...)
	}
	for _, clip := range level.Clips() {
		played = append(played, slices.Index(all, clip))
	}
	return played, nil
}
