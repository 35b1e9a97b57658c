package main

import (
	"cmp"
	"fmt"

	"github.com/spf13/cobra"

	"camon/cmd/internal/output"
	"camon/cmd/internal/picture"
	"camon/cmd/internal/showcase"
	"camon/cmd/internal/track"
)

// revealSeconds is the length of a model's film, unless its animation is longer.
const revealSeconds = 10

// filmModel shows a model in a studio: in stills, or in a short film.
func (f *filmFlags) filmModel(cmd *cobra.Command, set set) error {
	ctx, stop := output.Interruptible(cmd.Context())
	defer stop()
	model, err := showcase.Of(ctx, set.world, float64(f.aspect))
	if ctx.Err() != nil {
		return output.ErrInterrupted
	} else if err != nil {
		return fmt.Errorf("%s: %w", set.path, err)
	}
	film := picture.Film{Stage: picture.Stage{Scene: set.path, Options: f.options, Clips: set.played, Studio: true}, Aspect: float64(f.aspect), FPS: f.fps}
	if f.isStill() {
		var views []still
		for _, shot := range model.Stills(f.stills) {
			views = append(views, still{shot.Pose(0), shot.Name, shot.Reason})
		}
		return f.writeStills(ctx, cmd.OutOrStdout(), film, "a model", views)
	}
	seconds := cmp.Or(f.duration, max(revealSeconds, set.world.Duration()))
	if err := f.checkLength("the film", seconds); err != nil {
		return err
	}
	shots := model.Reveal(seconds)
	film.Frames = framesOf(shots, f.fps)
	var rows []string
	for i, s := range shots {
		film.Shots = append(film.Shots, picture.Shot{Name: s.Name, Reason: s.Reason, Start: s.Start, End: s.End})
		rows = append(rows, fmt.Sprintf("%d %s\t%s\t%s\t%s", i+1, s.Name, brief(s.Start), brief(s.End-s.Start), s.Reason))
	}
	if err := f.saveFilm(ctx, cmd, film, f.trackOptions(set)); err != nil {
		return err
	}
	summary := fmt.Sprintf("a model: %s in %s s, %s\n", counted(len(film.Frames), "frame"), brief(seconds), counted(len(shots)-1, "cut"))
	return printTable(cmd.OutOrStdout(), summary+section("SHOT\tSTART\tSECONDS\tREASON", rows))
}

func framesOf(shots []showcase.Shot, fps float64) (frames []track.Frame) {
	const rounding = 1e-6 // of a frame
	for i, shot := range shots {
		end := shot.End*fps - rounding
		if i == len(shots)-1 {
			end += 2 * rounding // the film's last moment has a frame
		}
		for first := len(frames); float64(len(frames)) < end; {
			time := float64(len(frames)) / fps
			frame := track.Frame{Time: time, Pose: shot.Pose(time), Shot: shot.Name, Age: max(time-shot.Start, 0)}
			frame.Pose.Cut = first > 0 && len(frames) == first
			frames = append(frames, frame)
		}
	}
	return frames
}
