package main

import (
	"os"
	"slices"
	"strings"
	"testing"
)

func TestFilmCastsASceneFromItsCuesAndPlansAsShootDoes(t *testing.T) {
	studio(t)
	writeCues(t, "0,Walker\n2,Crate\n")
	mustRunLine(t, "film yard.glb --cues cues.csv --duration 4 -o film.csv")
	mustRunLine(t, "shoot yard.glb --plan --name dialogue --hero Walker --target Crate --cues cues.csv --duration 4 -o shoot.csv")
	film, _ := os.ReadFile("film.csv")
	if shot, err := os.ReadFile("shoot.csv"); err != nil || !slices.Equal(film, shot) {
		t.Errorf("film and shoot --plan differ: %v", err)
	}
	if err := os.WriteFile("lines.srt", []byte("1\n00:00:00,000 --> 00:00:02,000\nWALKER: Who is there?\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	if out := mustRunLine(t, "film yard.glb --cues lines.srt --duration 3 -o one.csv"); !strings.HasPrefix(out, "auto: ") || !strings.Contains(out, "SPEAKER") {
		t.Errorf("one speaker is filmed as %s", out)
	}
}

func TestFilmRefusesBadOutputsBeforeTheWork(t *testing.T) {
	studio(t)
	for _, flags := range []string{"-o film.csv --sheet sheet.txt", "-o yard.glb", "-o film.txt", "-o film.csv --fps 0"} {
		if status, stdout, _ := runLine("film yard.glb " + flags); status == exitSuccess || stdout != "" {
			t.Errorf("%s gives exit %d and %q", flags, status, stdout)
		}
	}
}
