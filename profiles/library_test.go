package profiles_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"camon/geom"
	"camon/profiles"
)

func file(name, text string) profiles.File { return profiles.File{Name: name, Data: []byte(text)} }

func add(t *testing.T, library *profiles.Library, files ...profiles.File) *profiles.Library {
	t.Helper()
	if _, err := library.Add(files...); err != nil {
		t.Fatal(err)
	}
	return library
}

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got  %v\nwant %s", err, want)
	}
}

func names(library *profiles.Library) (names []string) {
	for _, e := range library.Entries() {
		names = append(names, e.Name)
	}
	return names
}

func TestUserFilesOverrideNamesAndKeys(t *testing.T) {
	library := add(t, profiles.Shipped(), file("mine.xml", `<chase name="follow-behind"/><free name="mine" key="1"/><free name="two-shot" key="3"/>`))
	if got := names(library); !slices.Equal(got[:3], []string{"follow-behind", "mine", "two-shot"}) || len(got) != len(names(profiles.Shipped()))+1 {
		t.Errorf("entries are %v", got)
	}
	for name, key := range map[string]string{"follow-behind": "4", "mine": "1", "right-profile": "", "two-shot": "3", "two-shot-free": ""} {
		if e, err := library.Entry(name); err != nil || e.Key != key {
			t.Errorf("%s has key %q, want %q (%v)", name, e.Key, key, err)
		}
	}
	if e, _ := library.Entry("follow-behind"); e.Mode != "chase" || e.File.Name != "mine.xml" || e.File.Shipped {
		t.Errorf("follow-behind is %+v", e)
	}
}

func TestAFailedAddChangesNothing(t *testing.T) {
	sound := file("a.xml", `<chase name="one" key="1"/>`)
	for text, want := range map[string]string{
		`<free name="one"/>`: `b.xml:1:13: the name "one" is already used at a.xml:1:14`,
		`<free key="1"/>`:    `b.xml:1:12: the key 1 is already used at a.xml:1:24`,
		`<sequence><shot profile="two-shoot" seconds="1"/></sequence>`: `b.xml:1:26: unknown profile "two-shoot"; the nearest known is "two-shot"`,
		`<sequence><shot profile="b" seconds="1"/></sequence>`:         `b.xml:1:26: "b" is a sequence`,
		`<free`: `b.xml:1:6: the tag is not finished`,
	} {
		library := profiles.Shipped()
		before, _ := library.XML(names(library)...)
		_, err := library.Add(sound, file("b.xml", text))
		wantError(t, err, want)
		if after, _ := library.XML(names(library)...); string(after) != string(before) {
			t.Errorf("%s changed the library", text)
		}
	}
}

func TestLoadFolder(t *testing.T) {
	folder := t.TempDir()
	for name, text := range map[string]string{
		"a.xml":     `<sequence><shot profile="é b" seconds="1"/></sequence>`,
		"é b.XML":   `<subject name="Fox"/>`,
		".#a.xml":   "an editor's lock",
		"notes.txt": "not a profile",
	} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	var library profiles.Library
	if _, err := library.Load(folder, filepath.Join(folder, "a.xml")); err != nil {
		t.Fatal(err)
	}
	if got := names(&library); !slices.Equal(got, []string{"a", "é b"}) {
		t.Errorf("entries are %q", got)
	}
	if got := library.Subjects("a"); !slices.Equal(got, []string{"Fox"}) {
		t.Errorf("subjects are %q", got)
	}
	_, err := library.Load(filepath.Join(folder, "absent.xml"))
	wantError(t, err, "absent.xml")
}

// cast is a world's subjects.
type cast []string

func (c cast) Subject(name string) (geom.Body, bool) { return geom.Body{}, slices.Contains(c, name) }

func TestCheckSubjects(t *testing.T) {
	library := add(t, new(profiles.Library), file("f.xml", `<sequence name="film"><shot profile="bad" seconds="1"/></sequence>
<profile name="bad"><subject name="Ninja"/><subject name="Robto1"/></profile>
<fixed target="Ninja" anchor="MayBeAbsent"/>
<chase/>`))
	world := cast{"Ninja", "Robot1", "Robot2"}
	wantError(t, library.CheckSubjects("film", world, world), `f.xml:2:59: unknown subject "Robto1"; the nearest in the scene is "Robot1"`)
	wantError(t, library.CheckSubjects("chase", world, nil), `f.xml:4:1: unknown subject "@hero"`)
	wantError(t, library.CheckSubjects("flim", world, world), `unknown profile "flim"; the nearest known is "film"`)
	if err := library.CheckSubjects("fixed", world, world); err != nil {
		t.Error(err)
	}
}
