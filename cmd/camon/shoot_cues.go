package main

import (
	"cmp"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"camon/camera"
	"camon/director"
	"camon/internal/cuesheet"
	"camon/scene"
)

const cuesUsage = "read who speaks when from `FILE`: a .csv with the columns t and focus, or .srt or .vtt subtitles that name their speakers"

// prompter passes the floor from one subject to the next as a take goes on.
type prompter struct {
	world    *scene.Scene
	cues     []cuesheet.Cue // those still to come
	focus    string
	speakers []string // all that the sheet names
}

// newPrompter reads a cue sheet, if there is a path, and lets @focus mean the hero until its first cue.
func newPrompter(cmd *cobra.Command, path string, world *scene.Scene) (*prompter, error) {
	p := &prompter{world: world}
	p.rewind()
	if path == "" {
		return p, nil
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	var sheet cuesheet.Sheet
	if cuesheet.AreSubtitles(path) {
		names := charactersOf(world)
		for _, s := range world.Subjects() {
			if s.Kind != scene.Character {
				names = append(names, s.Name)
			}
		}
		sheet, err = cuesheet.ReadSubtitles(path, file, names)
	} else {
		sheet, err = cuesheet.Read(path, file)
	}
	for _, warning := range sheet.Warnings {
		warnf(cmd, "%s", warning)
	}
	p.cues = sheet.Cues
	for _, cue := range p.cues {
		if cue.Focus != "" {
			p.speakers = append(p.speakers, cue.Focus)
		}
	}
	p.speakers = slices.Compact(slices.Sorted(slices.Values(p.speakers)))
	return p, err
}

// check makes sure that each cue names a subject, and warns of cues that nothing heeds.
func (p *prompter) check(cmd *cobra.Command, path string, directed bool, filmed []string) error {
	for _, cue := range p.cues {
		if _, ok := p.world.Subject(cue.Focus); cue.Focus != "" && !ok {
			return fmt.Errorf("%s:%d: %w", path, cue.Line, unknownNode(cue.Focus, subjectNames(p.world)))
		}
	}
	namesFocus := func(name string) bool { return strings.HasPrefix(name, director.Focus) }
	switch {
	case path == "":
	case len(p.cues) == 0:
		warnf(cmd, "%s has no cues", path)
	case !directed && !slices.ContainsFunc(filmed, namesFocus):
		warnf(cmd, "the cues change nothing; they are for a director, such as dialogue, or a shot of @focus")
	}
	return nil
}

// introduce names the speakers to each director, for its master shots.
func (p *prompter) introduce(rig camera.Driver) {
	director.Each(rig, func(d *director.Director) { d.SetCast(p.speakers...) })
}

// noteLate warns of the cues that a take of some seconds never reaches.
func (p *prompter) noteLate(cmd *cobra.Command, path string, seconds float64) {
	first := slices.IndexFunc(p.cues, func(cue cuesheet.Cue) bool { return !due(cue, seconds) })
	if first < 0 {
		return
	}
	cue, units := p.cues[first], "t is in seconds, not milliseconds or frames, and "
	if cuesheet.AreSubtitles(path) {
		units = ""
	}
	warnf(cmd, "%s:%d: the take ends at %s s, before %s from %s s on; %s--duration films for longer",
		path, cue.Line, brief(seconds), counted(len(p.cues)-first, "cue"), brief(cue.Time), units)
}

func due(cue cuesheet.Cue, time float64) bool {
	const rounding = 1e-9 // s
	return cue.Time <= time+rounding
}

// prompt gives the cues that are due by a time, and returns who then has the floor.
func (p *prompter) prompt(time float64) string {
	for len(p.cues) > 0 && due(p.cues[0], time) {
		p.focus, p.cues = p.cues[0].Focus, p.cues[1:]
		p.world.Alias(director.Focus, cmp.Or(p.focus, director.Hero))
	}
	return p.focus
}

// rewind gives the floor back to whoever has it before the first cue.
func (p *prompter) rewind() { p.world.Alias(director.Focus, director.Hero) }
