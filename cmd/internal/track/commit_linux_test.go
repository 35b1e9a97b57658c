package track_test

import (
	"bytes"
	"os"
	"strings"
	"testing"

	"camon/cmd/internal/track"
)

func TestACutListThatFailsLeavesTheOldTrack(t *testing.T) {
	const fullDisk = "/dev/full"
	path := export(t, track.Options{})
	before, _ := os.ReadFile(path)
	w, err := track.Create(path, track.Options{})
	must(t, err)
	defer w.Discard()
	must(t, w.Add(orbit(0)))
	if err := w.CommitWith(fullDisk, w.WriteCutList); err == nil || !strings.HasPrefix(err.Error(), "cannot write "+fullDisk+": no space") {
		t.Errorf("got %v", err)
	}
	if after, _ := os.ReadFile(path); !bytes.Equal(before, after) {
		t.Error("the track was replaced")
	}
}
