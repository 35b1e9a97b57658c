package main

import (
	"cmp"
	"context"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"camon/cmd/internal/itinerary"
	"camon/cmd/internal/judge"
	"camon/cmd/internal/output"
	"camon/cmd/internal/picture"
	"camon/cmd/internal/track"
	"camon/tour"
)

// buildingFilm is a planned film of a place.
type buildingFilm struct {
	*tour.Film
	site  *tourSite
	shots []picture.Shot
}

// filmBuilding films a place: its outside, and then its rooms.
func (f *filmFlags) filmBuilding(cmd *cobra.Command, path string) error {
	const stillSeconds = 7.5 // of a film, in which it has at least one shot
	seconds := cmp.Or(f.duration, tour.UsualFilm)
	if f.isStill() {
		seconds = max(tour.UsualFilm, stillSeconds*float64(f.stills))
	}
	if err := f.checkLength("the film", seconds); err != nil {
		return err
	}
	touring := tourFlags{sceneFlags: f.sceneFlags}
	site, err := touring.openSite(cmd, path)
	if err != nil {
		return err
	}
	f.options = touring.options // so that the building is drawn as it was read
	ctx, stop := output.Interruptible(cmd.Context())
	defer stop()
	film, err := f.planBuilding(ctx, cmd, site, seconds)
	if ctx.Err() != nil {
		return output.ErrInterrupted
	} else if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	pictures := picture.Film{Stage: picture.Stage{Scene: path, Options: f.options}, Aspect: float64(f.aspect), FPS: f.fps}
	if f.isStill() {
		return f.writeStills(ctx, cmd.OutOrStdout(), pictures, "a building", film.stills())
	}
	pictures.Frames, pictures.Shots = film.frames(f.fps), film.shots
	options := site.export
	options.Edited, options.FPS, options.Aspect, options.CameraPerShot, options.EmbedOutside = true, f.fps, float64(f.aspect), f.cameraPerShot, f.embedOutside
	if err := f.saveFilm(ctx, cmd, pictures, options); err != nil {
		return err
	}
	return film.print(cmd.OutOrStdout(), float64(f.aspect))
}

func (f *filmFlags) planBuilding(ctx context.Context, cmd *cobra.Command, site *tourSite, seconds float64) (*buildingFilm, error) {
	it, err := itinerary.Words{Settings: tour.Walkthrough.Settings()}.Read(site.world)
	if err != nil {
		return nil, err
	}
	rooms, err := it.Rooms(ctx, site.triangles, site.obstacles)
	if err != nil {
		return nil, err
	}
	planned, err := tour.NewFilm(ctx, site.world.Pictured(), tour.FilmRequest{Triangles: site.triangles, Rooms: rooms, Duration: seconds, Aspect: float64(f.aspect)})
	if err != nil {
		return nil, err
	}
	if len(planned.Omitted) > 0 && !f.isStill() {
		warnf(cmd, "%g s leave out %s, which a longer --duration would show: %s", seconds, counted(len(planned.Omitted), "room"), it.Labels.List(planned.Omitted))
	}
	film := &buildingFilm{Film: planned, site: site}
	for _, shot := range planned.Shots {
		name := "outside"
		if shot.Room != tour.Outside {
			name = it.Labels.Name(rooms[shot.Room])
		}
		film.shots = append(film.shots, picture.Shot{Name: name, Reason: shot.Move, Start: shot.Start, End: shot.End})
	}
	return film, nil
}

func (b *buildingFilm) frames(fps float64) (frames []track.Frame) {
	const slack = 0.01 // of a frame
	for i, before := 0, 0; i <= int(b.Duration()*fps+slack); i++ {
		time := float64(i) / fps
		pose, shot := b.At(time)
		pose.Cut, before = shot != before, shot
		frames = append(frames, track.Frame{Time: time, Pose: pose, Shot: b.shots[shot].Name, Age: time - b.shots[shot].Start})
	}
	return frames
}

// stills returns the middle of each shot, from the one that the film could least do without.
func (b *buildingFilm) stills() []still {
	views := make([]still, len(b.Shots))
	for i, shot := range b.Shots {
		pose, _ := b.At((shot.Start + shot.End) / 2)
		views[shot.Rank] = still{pose, b.shots[i].Name, "the middle of a shot: " + shot.Move}
	}
	return views
}

// print lists the shots, with what the judge finds of each.
func (b *buildingFilm) print(out io.Writer, aspect float64) error {
	const samples, mostlyBlank = 12, 0.9 // in each shot; of the frame
	var lines []string
	var seen judge.Picture
	blankPictures := 0
	for _, shot := range b.shots {
		mean := 0.0
		for i := range samples {
			pose, _ := b.At(shot.Start + (shot.End-shot.Start)*(float64(i)+0.5)/samples)
			seen.Take(b.site.world, pose, aspect)
			blank := seen.Frame().Blank()
			if mean += blank / samples; blank > mostlyBlank {
				blankPictures++
			}
		}
		lines = append(lines, fmt.Sprintf("%.1f s\t%s\t%s\t%.0f%%", shot.Start, shown(shot.Name), shot.Reason, 100*mean))
	}
	summary := fmt.Sprintf("%s in %.1f s; %s of the film is mostly blank wall or nothing\n", counted(len(lines), "shot"), b.Duration(), percent(blankPictures, samples*len(lines)))
	return printTable(out, summary+section("STARTS\tSHOWS\tMOVE\tWALL OR NOTHING", lines))
}
