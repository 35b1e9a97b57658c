package main

import (
	"cmp"
	"os"
	"runtime"
	"strings"
	"testing"
)

func TestFilmCastsASceneFromItsCuesAndPlansAsShootDoes(t *testing.T) {
	studio(t)
	writeCues(t, "0,Walker\n2,Crate\n")
	report := mustRunLine(t, "film yard.glb --cues cues.csv --duration 4 -o film.csv")
	mustRunLine(t, "shoot yard.glb --plan --name dialogue --hero Walker --target Crate --cues cues.csv --duration 4 -o shoot.csv")
	film, _ := os.ReadFile("film.csv")
	shot, _ := os.ReadFile("shoot.csv")
	if named := strings.NewReplacer("@hero", "Walker", "@target", "Crate").Replace(string(shot)); named == string(shot) || named != string(film) {
		t.Error("film is not shoot --plan with names for its aliases")
	}
	if strings.Contains(report, "@") {
		t.Errorf("the report has an alias: %s", report)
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

func TestAFilmThatCannotBeSavedLeavesNoSheet(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("it needs /dev/full, and a script for a drawer")
	}
	studio(t)
	here, _ := os.Getwd()
	t.Setenv("PATH", here+":"+os.Getenv("PATH"))
	// The drawer answers an order for the yard with one black picture of 480 × 270.
	const blackPicture = "#!/bin/sh\nif grep -q yard.glb; then head -c 518400 /dev/zero; fi\n"

	if err := cmp.Or(os.WriteFile("camon-demo", []byte(blackPicture), 0o700), os.Symlink("/dev/full", "full.csv")); err != nil { //nolint:gosec // it is a program
		t.Fatal(err)
	}
	const line = "film yard.glb --duration 0.1 --sheet sheet.png -o "
	status, _, stderr := runLine(line + "full.csv")
	if _, err := os.Stat("sheet.png"); status == exitSuccess || !strings.Contains(stderr, "full.csv") || err == nil {
		t.Errorf("exit %d and %q, and of the sheet: %v", status, stderr, err)
	}
	mustRunLine(t, line+"film.csv")
	if _, err := os.Stat("sheet.png"); err != nil {
		t.Error(err)
	}
}

func TestACharacterWithNoSetIsFilmedInTheStudioFromTheFront(t *testing.T) {
	studio(t)
	if out := mustRunLine(t, "film ninja.glb --duration 3 --fps 1 -o film.csv"); !strings.HasPrefix(out, "a model: ") {
		t.Errorf("he is filmed as %s", out)
	}
	if z := readColumns(t, "film.csv")["eye_z"]; strings.HasPrefix(z[len(z)-1], "-") {
		t.Errorf("the film ends behind him, at z = %s", z[len(z)-1])
	}
}

func TestLateSubtitlesAreNotToldOfAColumn(t *testing.T) {
	studio(t)
	if err := os.WriteFile("lines.srt", []byte("1\n00:00:05,000 --> 00:00:06,000\nWALKER: Late.\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, _, stderr := runLine("film yard.glb --cues lines.srt -o film.csv"); !strings.Contains(stderr, "the take ends") || strings.Contains(stderr, "milliseconds") {
		t.Errorf("it warns %q", stderr)
	}
}
