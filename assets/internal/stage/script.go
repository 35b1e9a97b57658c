// Package stage has the demo's characters act a script in its level.
package stage

import (
	"encoding/csv"
	"fmt"
	"io"
	"log"
	"os"
	"path/filepath"

	"camon/assets/internal/level"
	"camon/assets/internal/model"
	"camon/internal/atomicfile"
)

// Script is a scene to be played.
type Script struct {
	Name    string
	Seconds float64
	Lines   []Line // in order; the last is nobody's
	Actors  []Actor
}

// Line gives the floor to a speaker, or to nobody, from a second on.
type Line struct {
	From    float64
	Speaker string
}

// WriteScene writes a .glb of the level and the actors, with one animation.
func (s Script) WriteScene(w io.Writer) error {
	var performances []model.Performance
	for _, actor := range s.Actors {
		performances = append(performances, actor.perform(s))
	}
	return level.Temple().Play(s.Name, performances...).WriteGLB(w)
}

// WriteCues writes the cue sheet.
func (s Script) WriteCues(w io.Writer) error {
	rows := [][]string{{"t", "focus"}}
	for _, line := range s.Lines {
		rows = append(rows, []string{fmt.Sprint(line.From), line.Speaker})
	}
	return csv.NewWriter(w).WriteAll(rows)
}

// Main is a program that writes the scene and its cue sheet into the folder that its argument names.
func (s Script) Main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatalf("usage: go run ./assets/%s FOLDER", s.Name)
	}
	for extension, write := range map[string]func(io.Writer) error{".glb": s.WriteScene, ".csv": s.WriteCues} {
		if err := atomicfile.Write(filepath.Join(os.Args[1], s.Name+extension), write); err != nil {
			log.Fatal(err)
		}
	}
}
