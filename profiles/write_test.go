package profiles_test

import (
	"bytes"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"camon/apf"
	"camon/camera"
	"camon/profiles"
	"camon/profiles/internal/profilexml"
)

func TestSaveNeverOverwrites(t *testing.T) {
	const subject = `R&D's "<robot>" é`
	folder := t.TempDir()
	precious := filepath.Join(folder, "my-shot-2.xml")
	if err := os.WriteFile(precious, []byte("<free/>"), 0o644); err != nil {
		t.Fatal(err)
	}
	profile := apf.Profile{Name: "../my shot", Subjects: []apf.Subject{{Name: subject, ProjectionSize: &apf.ProjectionSize{Size: 0.25}}}}
	for _, want := range []string{"my-shot-1.xml", "my-shot-3.xml"} {
		if path, err := profiles.Save(folder, profile); err != nil || path != filepath.Join(folder, want) {
			t.Fatalf("saved as %s, want %s (%v)", path, want, err)
		}
	}
	var library profiles.Library
	if _, err := library.Load(folder); err != nil {
		t.Fatal(err)
	}
	if got := names(&library); !slices.Equal(got, []string{"my-shot-1", "free", "my-shot-3"}) {
		t.Errorf("the folder holds %q", got)
	}
	if got := library.Subjects("my-shot-3"); !slices.Equal(got, []string{subject}) {
		t.Errorf("the subject came back as %q", got)
	}
}

func TestSaveRefusesWhatCouldNotBeLoaded(t *testing.T) {
	folder := t.TempDir()
	for _, subjects := range [][]apf.Subject{nil, {{Name: "A", Importance: math.NaN()}}, {{Name: "A", Part: 99}}, {{Name: "A\x00"}}} {
		if path, err := profiles.Save(folder, apf.Profile{Subjects: subjects}); err == nil {
			t.Errorf("%+v was saved as %s", subjects, path)
		}
	}
	if left, _ := os.ReadDir(folder); len(left) > 0 {
		t.Errorf("%v was left behind", left)
	}
}

// Whatever is read must make cameras, have sliders that can be set, and be
// written as a file that reads the same.
func FuzzAdd(f *testing.F) {
	fixture, err := os.ReadFile("testdata/version1.xml")
	if err != nil {
		f.Fatal(err)
	}
	f.Add(fixture)
	f.Add([]byte("\ufeff<Subject name=' A '><viewAngle subject='B' vertical='−3,5'/></subject><subject name='B'/>"))
	f.Add([]byte("<?xml version='1.0' encoding='latin1'?><chase name='\xe9'/><free key=”1” near=2>"))
	f.Add([]byte("\xff\xfe<\x00f\x00r\x00e\x00e\x00/\x00>\x00"))
	f.Add([]byte(`<sequence><shot profile="free" seconds="1"/></sequence><free/><profile><subject name="A"/></profile>`))
	f.Add([]byte(scripted))
	f.Add([]byte(`<chase><change of="fov" to="9"/><shake/></chase><sequence><shot profile="chase" seconds="1" hero="A" lock="eye"/></sequence>`))
	f.Fuzz(func(t *testing.T, data []byte) {
		var library profiles.Library
		if _, err := library.Add(profiles.File{Name: "f.xml", Data: data}); err != nil {
			for line := range strings.Lines(err.Error()) {
				if !strings.HasPrefix(line, "f.xml:") && !strings.HasSuffix(line, "faults are listed") || strings.Contains(line, "\r") {
					t.Fatalf("a fault is not one line that starts with its place: %q", err)
				}
			}
			return
		}
		for _, name := range names(&library) {
			if _, err := library.Driver(name, camera.NewStage(nil)); err != nil {
				t.Fatal(err)
			}
			if edited, err := profilexml.Set("f.xml", data, name, "fov", 50); err == nil {
				add(t, new(profiles.Library), profiles.File{Name: "f.xml", Data: edited})
			}
		}
		canonical, _ := library.XML(names(&library)...)
		again := add(t, new(profiles.Library), profiles.File{Name: "f.xml", Data: canonical})
		if second, _ := again.XML(names(again)...); !bytes.Equal(second, canonical) {
			t.Fatalf("%s\nreads as\n%s", canonical, second)
		}
	})
}
