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

// prompter passes the floor from one subject to the next as a take goes on.
type prompter struct {
	world *scene.Scene
	cues  []cuesheet.Cue // those still to come
}

// newPrompter reads a cue sheet, if there is a path, and lets @focus mean the hero until its first cue.
func newPrompter(path string, world *scene.Scene) (*prompter, error) {
	p := &prompter{world: world}
	world.Alias(director.Focus, director.Hero)
	if path == "" {
		return p, nil
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	p.cues, err = cuesheet.Read(path, file)
	return p, err
}

// check makes sure that each cue names a subject, and warns of cues that nothing heeds.
func (p *prompter) check(cmd *cobra.Command, path string, rig camera.Driver, filmed []string) error {
	for _, cue := range p.cues {
		if _, ok := p.world.Subject(cue.Focus); cue.Focus != "" && !ok {
			var known []string
			for _, s := range p.world.Subjects() {
				known = append(known, s.Name)
			}
			return fmt.Errorf("%s:%d: %w", path, cue.Line, unknownNode(cue.Focus, known))
		}
	}
	namesFocus := func(name string) bool { return strings.HasPrefix(name, director.Focus) }
	switch {
	case path == "":
	case len(p.cues) == 0:
		warnf(cmd, "%s has no cues", path)
	case len(directorsOf(rig)) == 0 && !slices.ContainsFunc(filmed, namesFocus):
		warnf(cmd, "the cues change nothing; they are for a director, such as dialogue, or a shot of @focus")
	}
	return nil
}

// prompt gives the cues that are due by a time.
func (p *prompter) prompt(time float64, rig camera.Driver) {
	const rounding = 1e-9 // s
	for len(p.cues) > 0 && p.cues[0].Time <= time+rounding {
		focus := p.cues[0].Focus
		p.cues = p.cues[1:]
		p.world.Alias(director.Focus, cmp.Or(focus, director.Hero))
		for _, d := range directorsOf(rig) {
			d.Focus(focus)
		}
	}
}

// directorsOf returns the directors that a driver is or plays.
func directorsOf(driver camera.Driver) (found []*director.Director) {
	switch d := driver.(type) {
	case *director.Director:
		return append(found, d)
	case *camera.Sequence:
		for _, shot := range d.Shots() {
			found = append(found, directorsOf(shot.Driver)...)
		}
	case interface{ Driver() camera.Driver }:
		return directorsOf(d.Driver())
	}
	return found
}

// reasonOf says, after a comma, why the director on air has just cut. It is empty if there is none.
func reasonOf(driver camera.Driver) string {
	switch d := driver.(type) {
	case *director.Director:
		if why := d.LastCut().Reason; why > director.Opening {
			return ", " + why.String()
		}
	case interface{ Driver() camera.Driver }:
		return reasonOf(d.Driver())
	}
	return ""
}
