package main

import (
	"errors"
	"fmt"
	"image"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"camon/cmd/camon-demo/internal/game"
	"camon/cmd/camon-demo/internal/game/world"
	"camon/cmd/camon-demo/internal/hud"
	"camon/cmd/internal/picture"
	"camon/cmd/internal/track"
	"camon/render"
)

// The limits of the flags.
const (
	leastSide, greatestSide               = 16, 8192 // pixels
	greatestFPS                           = 240
	leastSensitivity, greatestSensitivity = 0.05, 20.0
	longestSkip                           = 3600 // seconds
)

// gifFPS is the usual rate of a GIF, which counts in hundredths of a second.
const gifFPS = 25

// options is the command line.
type options struct {
	game  game.Options
	tour  tourOptions
	walk  []string
	bench string

	look look

	size     image.Point
	sized    bool // the size was asked for
	quality  render.Quality
	exposure float64 // stops
	views    hud.Views

	frames int
	skip   float64 // seconds
	fps    int

	screenshot, track, record, replay, video string
	plan, cameraPerShot, embedOutside        bool

	// As typed, until complete has read them.
	sizeText, qualityText string
	viewNames             []string
	noOverlay             bool
}

func (o *options) declare(f *pflag.FlagSet) {
	f.SortFlags = false
	f.StringVar(&o.game.Hero, "hero", "", "the character to drive: a `NODE` of the scene, or a glTF file; none shows the scene as it is")
	f.StringVar(&o.game.Profiles, "profiles", "", "your own profiles: a `FILE` or a folder, reloaded when saved")
	f.StringVar(&o.game.Camera, "camera", "", "start in, or watch a replay through, the mode or profile of this `NAME`")
	f.BoolVar(&o.game.NoIntro, "no-intro", false, "start without the intro")
	f.StringArrayVar(&o.game.NoCollide, "no-collide", nil, "let the camera and the hero pass through this `NODE`; repeatable")
	f.StringArrayVar(&o.game.NoOcclude, "no-occlude", nil, "let this `NODE` hide nothing; repeatable")
	f.StringArrayVar(&o.game.Hide, "hide", nil, "leave out the nodes, meshes or materials that match `PATTERN`; repeatable")
	f.StringArrayVar(&o.game.Front, "front", nil, "say which way your files' subjects face, as `[PATTERN=]AXIS`, such as -z; repeatable")
	f.StringArrayVar(&o.game.Up, "up", nil, "say which way is up for them, as `[PATTERN=]AXIS`; an AXIS alone also stands a building up")
	f.Float64Var(&o.game.Scale, "scale", 0, "the `METRES` to one of the scene's units, such as 0.001 (default: 1, or found for a building)")
	f.StringSliceVar(&o.walk, "walk", nil, "have the hero run to these named `PLACES` in turn")
	f.StringVar(&o.bench, "bench", "", "watch this `SCENARIO` of 'camon bench'; --camera picks the baseline")
	o.tour.declare(f)

	f.Float64Var(&o.look.sensitivity, "sensitivity", 1, "turn the player's camera this many `TIMES` as fast")
	f.BoolVar(&o.look.invert, "invert-look", false, "under the player's camera, look down when the mouse or the stick goes up")

	f.StringVar(&o.sizeText, "size", "1280x720", "the window's `WIDTHxHEIGHT`")
	f.StringVar(&o.qualityText, "quality", "auto", "the `QUALITY` of drawing: low, high, or auto, which is low on a software renderer")
	f.Float64Var(&o.exposure, "exposure", 0, "brighten the picture by this many `STOPS`; a negative number darkens it")
	f.StringSliceVar(&o.viewNames, "show", nil, "start with these `VIEWS` on: field, guides, map, sliders, help")
	f.BoolVar(&o.noOverlay, "no-overlay", false, "start without the status overlay")

	f.IntVar(&o.frames, "frames", 0, "quit after `N` frames, each 1/60 s of game time")
	f.Float64Var(&o.skip, "skip", 0, "play this many `SECONDS` before the first frame, without drawing")
	f.StringVar(&o.screenshot, "screenshot", "", "on quitting, save the picture as `FILE.png` or .jpg")
	f.StringVar(&o.track, "track", "", "write the camera's track to `FILE.csv`, or with all that it films to a .glb")
	f.BoolVar(&o.cameraPerShot, "camera-per-shot", false, "give a .glb track a camera for each shot too, so that any program keeps the lenses")
	f.BoolVar(&o.embedOutside, "embed-outside", false, "let a .glb hold side files from outside the scene's folder, or with hidden or odd names")
	f.StringVar(&o.record, "record", "", "record the play to `FILE`")
	f.StringVar(&o.replay, "replay", "", "play the recording in `FILE`, and quit at its end")
	f.BoolVar(&o.plan, "plan", false, "film the replay with its future known, through the --camera or else the directors")
	f.StringVar(&o.video, "video", "", "render offline to `FILE`: .mp4, .webm or .gif through ffmpeg, or else numbered PNGs")
	f.IntVar(&o.fps, "fps", 60, "the video has `N` frames a second; a GIF has 25 unless told")
}

// complete reads what was typed, and returns the first mistake of usage.
func (o *options) complete(f *pflag.FlagSet, args []string) (err error) {
	if len(args) > 0 {
		o.game.Level = args[0]
	}
	if o.size, err = parseSize(o.sizeText); err != nil {
		return err
	}
	if o.quality, err = parseQuality(o.qualityText); err != nil {
		return err
	}
	if o.views, err = parseViews(o.viewNames); err != nil {
		return err
	}
	if err := o.tour.complete(f, o.aspect()); err != nil {
		return err
	}
	if extension(o.video) == ".gif" && !f.Changed("fps") {
		o.fps = gifFPS
	}
	o.sized, o.views.Status = f.Changed("size"), !o.noOverlay
	if o.game.Hero == world.NoHero {
		o.game.Aspect = o.aspect()
	}
	o.game.WaitForPlans = o.scripted() || o.skip > 0

	switch {
	case f.Changed("frames") && o.frames < 1:
		return errors.New("--frames must be at least 1")
	case !(o.skip >= 0 && o.skip <= longestSkip):
		return fmt.Errorf("--skip must be from 0 to %d seconds", longestSkip)
	case !(o.look.sensitivity >= leastSensitivity && o.look.sensitivity <= greatestSensitivity):
		return fmt.Errorf("--sensitivity must be from %g to %g", leastSensitivity, greatestSensitivity)
	case !(o.exposure >= -render.MaxExposure && o.exposure <= render.MaxExposure):
		return fmt.Errorf("--exposure must be from -%d to %[1]d stops", render.MaxExposure)
	case o.fps < 1 || o.fps > greatestFPS:
		return fmt.Errorf("--fps must be from 1 to %d", greatestFPS)
	case o.track != "" && track.CheckName(o.track) != nil:
		return errors.New("--track must name a .csv or .glb file")
	case o.cameraPerShot && extension(o.track) != ".glb":
		return errors.New("--camera-per-shot needs a .glb as the --track")
	case o.screenshot != "" && picture.Encoder(o.screenshot) == nil:
		return errors.New("--screenshot must name a .png or .jpg file")
	}
	return o.checkTogether(f)
}

func (o *options) checkTogether(f *pflag.FlagSet) error {
	switch {
	case f.Changed("scale") && o.game.Level == "" && o.replay == "":
		return errors.New("--scale needs a scene of your own")
	case o.plan && o.replay == "":
		return errors.New("--plan needs a --replay")
	case f.Changed("fps") && o.video == "":
		return errors.New("--fps is the rate of a --video")
	case o.video != "" && o.frames == 0 && o.replay == "" && o.bench == "" && o.game.Hero != world.NoHero:
		return errors.New("--video needs a length: give --frames, --replay, --bench or --hero none")
	case o.game.Hero == world.NoHero && len(o.walk) > 0:
		return errors.New("--walk needs a hero")
	case o.bench != "" && o.game.Level != "":
		return errors.New("--bench brings its own scene")
	case o.bench != "" && (o.views.Map || o.views.Sliders):
		return errors.New("--bench has no map and no sliders")
	}
	for _, rule := range [][]string{
		{"replay", "record", "walk", "tour"},
		{"plan", "track"},
		{"bench", "replay", "record", "walk", "tour", "hero", "profiles", "no-collide", "no-occlude"},
	} {
		if i := slices.IndexFunc(rule[1:], f.Changed); i >= 0 && f.Changed(rule[0]) {
			return fmt.Errorf("--%s and --%s cannot go together", rule[0], rule[1+i])
		}
	}
	return nil
}

func (o *options) aspect() float64 { return float64(o.size.X) / float64(o.size.Y) }

func (o *options) trackOptions() track.Options {
	return track.Options{Columns: game.TrackColumns(), Edited: true, FPS: game.Rate, Aspect: o.aspect(), CameraPerShot: o.cameraPerShot, EmbedOutside: o.embedOutside}
}

// scripted reports whether time goes by frames, and not by the clock.
func (o *options) scripted() bool { return o.frames > 0 || o.video != "" }

func parseSize(text string) (image.Point, error) {
	left, right, _ := strings.Cut(strings.ReplaceAll(strings.ToLower(text), "×", "x"), "x")
	width, _ := strconv.Atoi(strings.TrimSpace(left))
	height, _ := strconv.Atoi(strings.TrimSpace(right))
	if min(width, height) < leastSide || max(width, height) > greatestSide {
		return image.Point{}, fmt.Errorf("--size %q: give it as 1280x720, each side from %d to %d", text, leastSide, greatestSide)
	}
	return image.Pt(width, height), nil
}

func parseQuality(text string) (render.Quality, error) {
	for _, quality := range []render.Quality{render.Auto, render.Low, render.High} {
		if strings.EqualFold(text, quality.String()) {
			return quality, nil
		}
	}
	return 0, fmt.Errorf("--quality %q: choose low, high or auto", text)
}

func parseViews(names []string) (v hud.Views, err error) {
	switches := map[string]*bool{"field": &v.Field, "guides": &v.Guides, "map": &v.Map, "sliders": &v.Sliders, "help": &v.Help}
	for _, name := range names {
		on := switches[strings.ToLower(strings.TrimSpace(name))]
		if on == nil {
			return v, fmt.Errorf("--show %q: choose from field, guides, map, sliders and help", name)
		}
		*on = true
	}
	return v, nil
}

func extension(path string) string { return strings.ToLower(filepath.Ext(path)) }
