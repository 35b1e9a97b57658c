package main

import (
	"strings"
	"testing"
)

func TestATourCountsAndNamesARoomThatItCannotReach(t *testing.T) {
	plans(t)
	status, stdout, stderr := runLine("tour rooms.map --style walkthrough --cover 100 -o tour.csv")
	if status != exitSuccess || !strings.Contains(stdout, "showing 7") || !strings.Contains(stderr, "of the floor: the room at 13.") {
		t.Errorf("exit %d, with %q and %q", status, stdout, stderr)
	}
}
