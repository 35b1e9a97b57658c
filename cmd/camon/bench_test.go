package main

import (
	"strings"
	"testing"
)

func TestBenchPrintsARowForEachCamera(t *testing.T) {
	var stdout, stderr strings.Builder
	status := run(strings.Fields("bench forest-2 --camera camon,spring-arm --takes 1 --seconds 1"), &stdout, &stderr)
	if status != exitSuccess || strings.Count(stdout.String(), "\n| forest-2 ") != 2 || !strings.Contains(stdout.String(), "re-implementation") {
		t.Errorf("status %d:\n%s%s", status, &stdout, &stderr)
	}
}

func TestBenchExplainsBadUsage(t *testing.T) {
	for args, want := range map[string]string{
		"castle":         "the levels are still, open",
		"open-99":        "from 1 to 16",
		"--camera drone": "the cameras are camon",
		"--camera=":      "at least one",
		"--takes 0":      "from 1 to 1000",
		"--seconds NaN":  "from 1 to 600",
		"--seed -1":      "--seed",
	} {
		var stdout, stderr strings.Builder
		status := run(strings.Fields("bench "+args), &stdout, &stderr)
		if status != exitBadUsage || stdout.Len() > 0 || !strings.Contains(stderr.String(), want) {
			t.Errorf("%s: status %d, %q", args, status, &stderr)
		}
	}
}
