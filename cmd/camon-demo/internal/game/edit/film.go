package edit

import (
	"cmp"
	"errors"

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
	Director string // [Auto] or [Dialogue]
}

// Shoot films a world's history, in steps of dt seconds. It leaves the scene in the
// past, and @target and @focus as the film last had them.
func Shoot(w *world.World, library *profiles.Library, dt, aspect float64) (Film, error) {
	history := w.History()
	if len(history) < 2 {
		return Film{}, errors.New("there is no play to show yet")
	}
	rigs := map[string]camera.Rig{}
	for _, name := range [...]string{Auto, Dialogue} {
		rig, err := library.Driver(name, w.Scene)
		if err != nil {
			return Film{}, err
		}
		rigs[name] = rig
	}
	var log Log
	frames := make([]Frame, len(history))
	for i, past := range history {
		f := Frame{Past: past, Director: Auto}
		if past.Line.Robot != "" {
			f.Director = Dialogue
		}
		rig, opens := rigs[f.Director], i == 0 || past.Line.Robot != history[i-1].Line.Robot
		if opens {
			w.Scene.Alias(director.Target, cmp.Or(past.Line.Robot, w.Hero.Name))
			rig.Reset()
		}
		w.Relive(&past, i == 0)
		Cue(w.Scene, rig, past.Line)
		ending := float64(len(history)-i)*dt < director.DefaultShortest // a shot that opened now would be a flash
		f.Pose = rig.Update(dt, camera.Input{Aspect: aspect, Held: ending})
		f.Pose.Cut = f.Pose.Cut || opens
		log.Note(rig, float64(i)*dt, w.Hero.Name, past.Line.Robot)
		frames[i] = f
	}
	return Film{frames, log.Cuts}, nil
}
