package replay

import (
	"fmt"
	"slices"

	"camon/cmd/camon-demo/internal/game"
)

// drift is how far from a check, in metres, play is taken to have gone another way.
const drift = 0.01

// Playback steps a game through a recording.
type Playback struct {
	game  *game.Game
	files []string
	runs  []run // that are left
	inRun int   // steps taken of the first

	played, steps int

	ownCamera  bool    // the viewer has the camera, and the recording only the world
	joinsTours bool    // the viewer asked for the tour's camera
	aspect     float64 // of the viewer's window, kept until they take the camera
	paused     bool
	drifted    bool

	origin   origin
	goal     int            // steps to have played, after a seek
	scrubbed bool           // so the end pauses it, and does not end it
	carried  []game.Command // give the viewer's camera back after a restart
}

// Game returns the game that is being played.
func (p *Playback) Game() *game.Game { return p.game }

// Files lists what the recording was made with, which no output may replace.
func (p *Playback) Files() []string { return p.files }

// Steps returns how many steps have been played, and how many there are.
func (p *Playback) Steps() (played, total int) { return p.played, p.steps }

// Paused reports whether the viewer has stopped the replay.
func (p *Playback) Paused() bool { return p.paused }

// Step plays the next step, or reports false if there is none. Of the viewer's
// input it heeds pause, single step and whatever works the camera, which is
// theirs from then on.
func (p *Playback) Step(viewer game.Input) bool {
	if len(p.runs) == 0 && !p.scrubbed {
		return false
	}
	viewer, advance := p.heed(viewer)
	if p.paused = p.paused || len(p.runs) == 0; !advance || len(p.runs) == 0 {
		if p.ownCamera {
			p.game.Look(viewer)
		}
		return true
	}
	p.playStep(viewer)
	return true
}

func (p *Playback) playStep(viewer game.Input) {
	viewer.Commands, p.carried = append(p.carried, viewer.Commands...), nil
	r := p.runs[0]
	if p.ownCamera {
		r.Input = p.merge(r.Input, viewer)
	}
	p.game.Redo(r.Input)
	p.played++
	if p.inRun++; p.inRun == r.Steps {
		p.runs, p.inRun = p.runs[1:], 0
		p.verify(r.Check)
	}
}

// heed returns the camera's part of the viewer's input, and whether the recording moves on.
func (p *Playback) heed(viewer game.Input) (camera game.Input, advance bool) {
	camera.Camera = viewer.Camera
	for _, c := range viewer.Commands {
		switch {
		case c.Do == game.TogglePause:
			p.paused = !p.paused
		case c.Do == game.StepOnce:
			p.paused, advance = true, true
		case c.Do == game.SetAspect:
			p.aspect = c.Value
		case c.Do == game.StartTour:
			camera.Commands = append(camera.Commands, game.Command{Do: game.SetMode, Mode: game.ModeTour})
		case c.Do.OnCamera():
			camera.Commands = append(camera.Commands, c)
		}
	}
	if camera.Camera.Moves() || len(camera.Commands) > 0 {
		p.ownCamera = true
	}
	if p.ownCamera && p.aspect != 0 {
		camera.Commands, p.aspect = append(camera.Commands, game.Command{Do: game.SetAspect, Value: p.aspect}), 0
	}
	return camera, advance || !p.paused
}

// merge returns the recorded input with the viewer's camera.
func (p *Playback) merge(recorded, viewer game.Input) game.Input {
	commands := slices.DeleteFunc(slices.Clone(recorded.Commands), func(c game.Command) bool { return c.Do.OnCamera() })
	for i, c := range commands {
		if c.Do == game.TourReady && !p.joinsTours || c.Do == game.Talk {
			commands[i].Mode = ""
		}
	}
	recorded.Camera, recorded.Commands = viewer.Camera, slices.Concat(commands, viewer.Commands)
	return recorded
}

// verify tells the viewer, once, if the hero has left the recorded course. The
// camera may leave its own, since a later release films the same play better.
func (p *Playback) verify(want *check) {
	if want == nil || p.drifted {
		return
	}
	off := checkOf(p.game).Hero.Dist(want.Hero)
	if p.drifted = off > drift; p.drifted {
		p.game.Fail(fmt.Errorf("at %.1f s the hero is %.2f m from where it was recorded: a side file of the scene, the release or the kind of processor is not the same",
			float64(p.played)/game.Rate, off))
	}
}
