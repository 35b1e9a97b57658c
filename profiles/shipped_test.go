package profiles_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"camon/profiles"
)

func TestShipped(t *testing.T) {
	var library profiles.Library
	if warnings, err := library.Add(profiles.ShippedFiles()...); err != nil || len(warnings) > 0 {
		t.Fatal(err, warnings)
	}
	for name, key := range map[string]string{"right-profile": "1", "two-shot": "2", "two-shot-free": "3", "follow-behind": "4"} {
		if e, err := library.Entry(name); err != nil || e.Key != key || e.Mode != "apf" {
			t.Errorf("%s is not a profile on key %s (%v)", name, key, err)
		}
	}
	for _, mode := range []string{"chase", "fixed", "first-person", "pursuit", "follow", "free"} {
		if e, err := library.Entry(mode); err != nil || e.Mode != mode {
			t.Errorf("%s is a %s (%v)", mode, e.Mode, err)
		}
	}
}

func TestTheManualIsTrue(t *testing.T) {
	manual, err := os.ReadFile("../docs/profiles.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, e := range profiles.Shipped().Entries() {
		if e.Listed && !strings.Contains(string(manual), "`"+e.Name+"`") {
			t.Errorf("the manual does not list %s", e.Name)
		}
	}
	moves, err := os.ReadFile("../docs/moves.md")
	if err != nil {
		t.Fatal(err)
	}
	blocks := regexp.MustCompile("(?s)```xml(.*?)```")
	for _, example := range append(blocks.FindAllSubmatch(moves, -1), blocks.FindSubmatch(manual)) {
		add(t, profiles.Shipped(), profiles.File{Name: "example.xml", Data: example[1]})
	}
}

func TestXSD(t *testing.T) {
	if _, err := exec.LookPath("xmllint"); err != nil {
		t.Skip("xmllint is not installed; make test installs it")
	}
	validate := func(text string) (string, error) {
		xmllint := exec.CommandContext(t.Context(), "xmllint", "--noout", "--nonet", "--schema", "camon.xsd", "-")
		xmllint.Stdin = strings.NewReader(text)
		out, err := xmllint.CombinedOutput()
		return string(out), err
	}
	library := profiles.Shipped()
	canonical, _ := library.XML(names(library)...)
	files, err := profiles.ReadFiles(".", filepath.Join("testdata", "version1.xml"))
	if err != nil {
		t.Fatal(err)
	}
	for _, f := range append(files, profiles.File{Name: "canonical", Data: canonical}, file("scripted", scripted)) {
		if out, err := validate(string(f.Data)); err != nil {
			t.Errorf("%s: %s", f.Name, out)
		}
	}
	for _, text := range []string{
		`<chase fov="0"/>`, `<chase fob="60"/>`, `<profile/>`, `<subject/>`, `<free form="x"/>`, `<camon><free key="1"/><chase key="1"/></camon>`,
	} {
		if _, err := validate(text); err == nil {
			t.Errorf("the XSD lets %s pass", text)
		}
	}
}

func TestShippedForGivesEachEntryWhatItNeedsAndThePlayerLittleElse(t *testing.T) {
	for _, entry := range profiles.Shipped().Entries() {
		files, library := profiles.ShippedFor([]byte(`"`+entry.Name+`"`)), new(profiles.Library)
		if _, err := library.Add(files...); err != nil {
			t.Errorf("%s: %v", entry.Name, err)
		}
		if _, err := library.Entry(entry.Name); err != nil {
			t.Error(err)
		}
		if entry.Name == "player" && len(files) != 1 {
			t.Errorf("player needs %d files", len(files))
		}
	}
	if files := profiles.ShippedFor([]byte(`<profile name="mine"/>`)); len(files) > 0 {
		t.Errorf("a profile that names no other needs %d files", len(files))
	}
}
