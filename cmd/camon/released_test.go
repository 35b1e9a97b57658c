package main

import (
	"bytes"
	"encoding/xml"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// Each profile file in testdata/released was saved by a release, and the file
// beside it is what that release's "camon check" printed. Never make them anew.
func TestReleasedProfilesKeepTheirValues(t *testing.T) {
	paths, _ := filepath.Glob("testdata/released/*.xml")
	if len(paths) == 0 {
		t.Fatal("no profiles")
	}
	for _, path := range paths {
		understood, err := os.ReadFile(strings.TrimSuffix(path, ".xml") + ".checked")
		if err != nil {
			t.Fatal(err)
		}
		expectValues(t, path, understood)
	}
}

func TestSharedReleasedProfilesOpen(t *testing.T) {
	paths, _ := filepath.Glob("../../../shared/data/released/*.xml")
	if len(paths) == 0 {
		t.Skip("the shared data is absent")
	}
	for _, path := range paths {
		var stdout, stderr bytes.Buffer
		if status := run([]string{"check", path}, &stdout, &stderr); status != exitSuccess || stderr.Len() > 0 {
			t.Errorf("%s: status %d: %s", path, status, &stderr)
		}
	}
}

func expectValues(t *testing.T, path string, understood []byte) {
	t.Helper()
	var stdout, stderr bytes.Buffer
	if status := run([]string{"check", path}, &stdout, &stderr); status != exitSuccess || stderr.Len() > 0 {
		t.Fatalf("%s: status %d: %s", path, status, &stderr)
	}
	var then, now xmlElement
	for tree, text := range map[*xmlElement][]byte{&then: understood, &now: stdout.Bytes()} {
		if err := xml.Unmarshal(text, tree); err != nil {
			t.Fatal(err)
		}
	}
	then.Attributes = nil // the version of the format may rise
	then.expectIn(t, now, path)
}

type xmlElement struct {
	XMLName    xml.Name
	Attributes []xml.Attr   `xml:",any,attr"`
	Children   []xmlElement `xml:",any"`
}

// expectIn lets a later release spell out attributes that it has added, and nothing else.
func (e xmlElement) expectIn(t *testing.T, now xmlElement, place string) {
	t.Helper()
	place += "/" + e.XMLName.Local
	if now.XMLName != e.XMLName || len(now.Children) != len(e.Children) {
		t.Errorf("%s had %d children, and is now %s with %d", place, len(e.Children), now.XMLName.Local, len(now.Children))
		return
	}
	for _, attribute := range e.Attributes {
		if !slices.Contains(now.Attributes, attribute) {
			t.Errorf("%s had %s=%q, and now has %v", place, attribute.Name.Local, attribute.Value, now.Attributes)
		}
	}
	for i, child := range e.Children {
		child.expectIn(t, now.Children[i], place)
	}
}
