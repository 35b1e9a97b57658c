package replay

import (
	"fmt"
	"path/filepath"
	"slices"

	"camon/cmd/camon-demo/internal/game"
	"camon/cmd/camon-demo/internal/game/world"
	"camon/internal/atomicfile"
)

// checkInterval is the least number of steps between two checks.
const checkInterval = game.Rate

// Recorder collects a game's steps, from its very first.
type Recorder struct {
	game      *game.Game
	recording recording
	unchecked int   // steps
	latest    check // after the last step
	full      bool
}

// NewRecorder returns a recorder for a game that has not yet taken a step.
func NewRecorder(g *game.Game) *Recorder {
	h := header{Format: formatName, Version: formatVersion, Rate: game.Rate, Setup: g.Setup()}
	return &Recorder{game: g, recording: recording{header: h}}
}

// Add takes what [game.Game.Step] has just returned. At a limit it stops, and tells the user.
func (r *Recorder) Add(played game.Input) {
	if r.full {
		return
	}
	if r.full = r.recording.Steps == MaxSteps || len(played.Commands) > MaxCommands; r.full {
		r.game.Fail(fmt.Errorf("the recording ends here: it holds at most %d steps, of %d commands each", MaxSteps, MaxCommands))
		return
	}
	runs := r.recording.runs
	if last := len(runs) - 1; last >= 0 && runs[last].Check == nil && played.Repeats(runs[last].Input) {
		runs[last].Steps++
	} else {
		runs = append(runs, run{Steps: 1, Input: played})
	}
	r.latest = checkOf(r.game)
	if r.unchecked++; r.unchecked == checkInterval {
		runs[len(runs)-1].Check, r.unchecked = new(r.latest), 0
	}
	r.recording.runs = runs
	r.recording.Steps++
}

// Save writes all that was added so far, whole or not at all, and over nothing but a recording.
func (r *Recorder) Save(path string) error {
	if err := CheckReplaceable(path); err != nil {
		return err
	}
	folder, err := filepath.Abs(filepath.Dir(path))
	if err != nil {
		return err
	}
	saved := r.recording.withPaths(func(file string) string {
		if absolute, err := filepath.Abs(file); err == nil {
			file = absolute
		}
		if relative, err := filepath.Rel(folder, file); err == nil {
			file = relative
		}
		return filepath.ToSlash(file)
	})
	if last := len(saved.runs) - 1; last >= 0 {
		saved.runs[last].Check = new(r.latest)
	}
	return atomicfile.Write(path, saved.write)
}

func checkOf(g *game.Game) check {
	row := g.Row()
	return check{Hero: row.Hero, Eye: row.Pose.Eye}
}

// withPaths returns a copy in which the path of each glTF file is changed.
func (r recording) withPaths(change func(path string) string) *recording {
	if r.Setup.Level != "" {
		r.Setup.Level = change(r.Setup.Level)
	}
	if world.IsFile(r.Setup.Hero) {
		r.Setup.Hero = change(r.Setup.Hero)
	}
	r.runs = slices.Clone(r.runs)
	for i := range r.runs {
		commands := slices.Clone(r.runs[i].Input.Commands)
		for j, c := range commands {
			if opensFile(c) {
				commands[j].Name = change(c.Name)
			}
		}
		r.runs[i].Input.Commands = commands
	}
	return &r
}

func opensFile(c game.Command) bool { return c.Do == game.OpenLevel || c.Do == game.OpenHero }
