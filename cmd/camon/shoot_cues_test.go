package main

import (
	"os"
	"slices"
	"strings"
	"testing"
)

const talk = "shoot yard.glb --name dialogue --hero Crate --target Walker --fps 24 --duration 8 --output take.csv --cues cues.csv"

func writeCues(t *testing.T, rows string) {
	t.Helper()
	if err := os.WriteFile("cues.csv", []byte("t,focus\n"+rows), 0o600); err != nil {
		t.Fatal(err)
	}
}

func TestACueCutsOnItsFrameAndTheReportSaysWhy(t *testing.T) {
	studio(t)
	writeCues(t, "0,Walker\n2,Crate\n4,Walker\n")
	out := strings.Join(strings.Fields(mustRunLine(t, talk)), " ")
	got := readColumns(t, "take.csv")
	for frame, speaker := range map[int]string{48: ":@hero", 96: ":@target"} {
		if got["cut"][frame] != "1" || !strings.HasSuffix(got["shot"][frame], speaker) {
			t.Errorf("frame %d shows %s, among %q", frame, got["shot"][frame], slices.Compact(slices.Clone(got["shot"])))
		}
	}
	for _, want := range []string{":@hero cut, on a cue 2 2 ", ":@target cut, on a cue 4 "} {
		if !strings.Contains(out, want) {
			t.Errorf("%q is not in %q", want, out)
		}
	}
}

func TestABadCueIsNamedAndNothingIsWritten(t *testing.T) {
	studio(t)
	for rows, want := range map[string]string{"0,Crate\n2,Wlaker\n": `cues.csv:3: `, "soon,Crate\n": `cues.csv:2: t is "soon"`} {
		writeCues(t, rows)
		status, _, stderr := runLine(talk)
		if _, err := os.Stat("take.csv"); err == nil || status == exitSuccess || !strings.Contains(stderr, want) {
			t.Errorf("%q gives exit %d and %q", rows, status, stderr)
		}
	}
}

func TestCuesThatChangeNothingAreWarnedOf(t *testing.T) {
	studio(t)
	for rows, want := range map[string]string{"": "has no cues", "1,Crate\n": "the cues change nothing"} {
		writeCues(t, rows)
		if status, _, stderr := runLine("shoot yard.glb --profile shot.xml --output take.csv --cues cues.csv"); status != exitSuccess || !strings.Contains(stderr, want) {
			t.Errorf("%q gives exit %d and %q", rows, status, stderr)
		}
	}
}
