package main

import (
	"context"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"camon/camera"
	"camon/cmd/internal/output"
	"camon/cmd/internal/picture"
)

// stillSide is the longer side of a still, in pixels.
const stillSide = 1920

// still is a view, and what the report says of it.
type still struct {
	pose         camera.Pose
	name, reason string
}

func (f *filmFlags) isStill() bool { return picture.Encoder(f.output) != nil }

// stillPaths numbers the output's name if there are several stills.
func (f *filmFlags) stillPaths() []string {
	if f.stills == 1 {
		return []string{f.output}
	}
	ending, paths := filepath.Ext(f.output), make([]string, f.stills)
	for i := range paths {
		paths[i] = fmt.Sprintf("%s-%d%s", strings.TrimSuffix(f.output, ending), i+1, ending)
	}
	return paths
}

// writeStills draws the first of some views, as many as were asked for. What they are of heads the report.
func (f *filmFlags) writeStills(ctx context.Context, report io.Writer, film picture.Film, of string, views []still) error {
	if f.sheet != "" {
		return usageErrorf("--sheet is of a film's shots, and the --output is a still")
	}
	if len(views) < f.stills {
		return fmt.Errorf("%s has only %s that differ, and --stills asks for %d", film.Scene, counted(len(views), "view"), f.stills)
	}
	if err := output.Check([]string{film.Scene}, f.stillPaths()...); err != nil {
		return err
	}
	var stills []picture.Still
	var rows []string
	for i, path := range f.stillPaths() {
		stills = append(stills, picture.Still{Path: path, View: picture.View{Pose: views[i].pose}})
		rows = append(rows, fmt.Sprintf("%s\t%s\t%s", shown(path), shown(views[i].name), views[i].reason))
	}
	if err := film.WriteStills(ctx, film.Size(stillSide), stills...); err != nil {
		return err
	}
	return printTable(report, of+": "+counted(len(stills), "still")+"\n"+section("FILE\tVIEW\tREASON", rows))
}
