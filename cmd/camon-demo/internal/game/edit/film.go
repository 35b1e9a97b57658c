package edit

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"camon/camera"
	"camon/cmd/camon-demo/internal/game/world"
	"camon/director"
	"camon/profiles"
)

// Film is the latest play, as the directors have shot and cut it.
type Film struct {
	Frames []Frame
	Cuts   []Cut
}

// Frame is one step of a film.
type Frame struct {
	world.Past
	Pose     camera.Pose
	Director string // [Auto], [Dialogue], or the camera that was asked for
}

// Order says how to film.
type Order struct {
	Camera   string             // a name in the library; empty leaves it to the directors
	Aspect   float64            // of the frame
	Progress func(done float64) // hears of the share of the work that is done; can be nil
}

// Shoot plans a film of a world's history. It leaves the scene in the past, and
// @target and @focus as the film last had them.
func Shoot(ctx context.Context, w *world.World, library *profiles.Library, order Order) (Film, error) {
	history := w.History()
	if len(history) < 2 {
		return Film{}, errors.New("there is no play to show yet")
	}
	if _, err := library.Entry(Auto); err != nil && order.Camera == "" {
		library = profiles.Shipped() // a recording brings its own profiles, and may have no director among them
	}
	film := Film{Frames: make([]Frame, len(history))}
	for i, past := range history {
		film.Frames[i] = Frame{Past: past, Director: cmp.Or(order.Camera, Auto)}
		if past.Line.Robot != "" {
			film.Frames[i].Director = cmp.Or(order.Camera, Dialogue)
		}
	}
	for first, end := 0, 1; first < len(history); end++ {
		if end < len(history) && (order.Camera != "" || history[end].Line.Robot == history[first].Line.Robot) {
			continue
		}
		if err := film.plan(ctx, w, library, order, first, end); err != nil {
			return Film{}, err
		}
		first = end
	}
	return film, nil
}

// plan films the frames from first up to end, which have one director.
func (f *Film) plan(ctx context.Context, w *world.World, library *profiles.Library, order Order, first, end int) error {
	frames, crew := f.Frames[first:end], &logged{hero: w.Hero.Name, target: f.Frames[first].Line.Robot}
	if order.Camera == "" {
		w.Scene.Alias(director.Target, cmp.Or(crew.target, crew.hero))
	}
	played := 0
	take := camera.Take{
		Ticks: len(frames), Concurrent: true,
		Play: func(tick int) camera.Input {
			past := &frames[tick].Past
			w.Relive(past, tick != played+1)
			Cue(w.Scene, nil, past.Line)
			played, crew.now = tick, float64(first+tick)*camera.Tick
			ending := float64(len(frames)-tick)*camera.Tick < director.DefaultShortest // a shot that opened now would be a flash
			return camera.Input{Aspect: order.Aspect, Focus: past.Line.Speaker, Held: ending}
		},
		Driver: func() (camera.Driver, error) { return library.Driver(frames[0].Director, w.Scene) },
	}
	take.Progress = func(done float64) {
		if order.Progress != nil {
			order.Progress((float64(first) + done*float64(len(frames))) / float64(len(f.Frames)))
		}
	}
	poses, err := crew.film(ctx, take)
	if err != nil {
		return err
	}
	poses[0].Cut = true
	for i, pose := range poses {
		frames[i].Pose = pose
	}
	planned := func(c Cut) bool { return f.Frames[int(c.Time/camera.Tick+0.5)].Pose.Cut }
	f.Cuts = append(f.Cuts, slices.DeleteFunc(crew.log.Cuts, func(c Cut) bool { return !planned(c) })...)
	return nil
}

// logged is a rig whose cuts are listed as it is played.
type logged struct {
	rig          camera.Driver
	log          Log
	now          float64 // seconds
	hero, target string
}

// film plans a take. It first chooses all the cuts of any director.
func (l *logged) film(ctx context.Context, take camera.Take) ([]camera.Pose, error) {
	const editing = 0.5 // of the work
	progress := take.Progress
	take.Progress = func(done float64) { progress(editing * done) }
	take, err := director.Edited(ctx, take)
	if err != nil {
		return nil, err
	}
	newRig := take.Driver
	take.Progress = func(done float64) { progress(editing + (1-editing)*done) }
	take.Driver = func() (_ camera.Driver, err error) {
		l.log = Log{}
		l.rig, err = newRig()
		return l, err
	}
	return camera.Plan(ctx, take)
}

func (l *logged) Update(dt float64, in camera.Input) camera.Pose {
	pose := l.rig.Update(dt, in)
	l.log.Note(l.rig, l.now, l.hero, l.target)
	return pose
}

func (l *logged) ShotInUse() (name string, age float64) { return camera.ShotInUse(l.rig) }
