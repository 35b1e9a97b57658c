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

func TestCuesPastTheEndAreWarnedOf(t *testing.T) {
	studio(t)
	writeCues(t, "0,Walker\n3500,Crate\n6500,Walker\n")
	if status, _, stderr := runLine(talk); status != exitSuccess || !strings.Contains(stderr, "cues.csv:3: the take ends at 8 s, before 2 cues from 3500 s on") {
		t.Errorf("exit %d and %q", status, stderr)
	}
	writeCues(t, "0,Walker\n8,Crate\n")
	if _, _, stderr := runLine(talk); strings.Contains(stderr, "the take ends") {
		t.Errorf("a cue on the last frame gives %q", stderr)
	}
}

func TestANameIsFoundHoweverItsAccentsAreSpelled(t *testing.T) {
	t.Chdir(t.TempDir())
	spellings := []string{"Vi\u1ec7t", "Vie\u0323\u0302t", "Vi\u00ea\u0323t"}
	for _, inScene := range spellings {
		writeSet(t, figure("A", 0, 1.8), figure(inScene, 2, 1.8))
		for _, typed := range spellings {
			writeCues(t, "0,"+typed+"\n")
			mustRunLine(t, "shoot set.glb --name dialogue --hero A --target "+typed+" --duration 0 --output take.csv --cues cues.csv")
		}
	}
}
