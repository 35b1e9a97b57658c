package tour

import (
	"context"
	"errors"
	"slices"

	"camon/camera"
	"camon/geom"
	"camon/tour/internal/filming"
	"camon/tour/internal/glide"
	"camon/tour/internal/walk"
)

// maxDuration is the longest tour that is planned, in seconds.
const maxDuration = 6 * 60 * 60

// Tour is a planned tour: where the guide and the camera are at any time from 0 to its duration.
type Tour struct {
	plan       *Plan
	settings   Settings
	route      []geom.Vec
	visits     []Visit
	warnings   []string
	shortfalls shortfalls

	movement *walk.Movement // these two of a guided tour,
	track    *filming.Track
	glide    *glide.Path // or this of a walkthrough
}

// Visit is the stay at a stop.
type Visit struct {
	Stop          Stop
	Index         int      // of the stop in Request.Stops; those that Request.Cover added count on from there
	Place         geom.Vec // where the guide stands
	Arrive, Leave float64  // seconds
}

// New plans a tour. The obstacles are those of the plan's level, and must not
// change meanwhile. It stops early, with the context's error, if that is
// cancelled. A stop that is cut off gives an [UnreachableError].
func New(ctx context.Context, plan *Plan, obstacles geom.Obstacles, r Request) (t *Tour, err error) {
	if plan == nil || obstacles == nil {
		return nil, errors.New("a tour needs a floor plan and the level's obstacles")
	}
	if err := r.validate(); err != nil {
		return nil, err
	}
	r.Settings = r.Settings.orDefaults()
	d, progress := &draft{Request: r, plan: plan, obstacles: obstacles}, meter{report: r.Progress}
	if err := d.place(ctx); err != nil {
		return nil, err
	}
	if r.Cover > 0 {
		t, err = d.cover(ctx, progress.advance)
	} else {
		t, err = d.compose(ctx, progress.advance)
	}
	if err != nil {
		return nil, err
	}
	t.warnings = d.warnings
	t.numberPicked(len(r.Stops))
	progress.advance(1)
	return t, nil
}

// Settings returns those that it was planned with, with the defaults filled in.
func (t *Tour) Settings() Settings { return t.settings }

// Duration returns the tour's length in seconds.
func (t *Tour) Duration() float64 {
	if t.glide != nil {
		return t.glide.Duration()
	}
	return t.movement.Duration()
}

// Pose returns the planned camera at a time in seconds. Outside the tour it stands still.
func (t *Tour) Pose(time float64) camera.Pose {
	if t.glide != nil {
		return t.settings.levelPose(t.glide.At(t.within(time)))
	}
	return t.followingPose(t.within(time))
}

// CameraPath returns the planned eye, ten times a second.
func (t *Tour) CameraPath() []geom.Vec {
	path := make([]geom.Vec, t.slices())
	for i := range path {
		path[i] = t.Pose(float64(i) * filming.Slice).Eye
	}
	return path
}

func (t *Tour) slices() int { return int(t.Duration()/filming.Slice) + 1 }

// Route returns the guide's path on the floor, as points about 0.1 m apart.
func (t *Tour) Route() []geom.Vec { return slices.Clone(t.route) }

// Visits returns the stops in the order that the guide comes to them.
func (t *Tour) Visits() []Visit { return slices.Clone(t.visits) }

func (t *Tour) places() []geom.Vec {
	places := make([]geom.Vec, len(t.visits))
	for i, v := range t.visits {
		places[i] = v.Place
	}
	return places
}

// Warnings lists the stops that had to be moved, floor that was to be shown and is not, and the plan's shortfalls.
func (t *Tour) Warnings() []string {
	warnings := slices.Clone(t.warnings)
	for _, s := range t.shortfalls {
		warnings = append(warnings, s.String())
	}
	return warnings
}

// meter reports progress that never goes back.
type meter struct {
	report func(float64)
	done   float64
}

func (m *meter) advance(done float64) {
	if done > m.done && m.report != nil {
		m.done = done
		m.report(done)
	}
}

// stage returns the progress of a part of the work.
func stage(progress func(float64), from, to float64) func(float64) {
	return func(done float64) { progress(from + (to-from)*done) }
}
