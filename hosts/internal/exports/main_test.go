package main

import (
	"bytes"
	"os"
	"testing"
)

func TestGeneratedFilesFollowTheHeader(t *testing.T) {
	files, err := generate("../..")
	if err != nil {
		t.Fatal(err)
	}
	for path, want := range files {
		if got, err := os.ReadFile(path); err != nil || !bytes.Equal(got, want) {
			t.Errorf("%s is out of date (%v): run go generate ./hosts/...", path, err)
		}
	}
}
