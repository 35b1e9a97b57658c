package replay

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"unicode"

	encoding "golang.org/x/text/encoding/unicode"

	"camon/cmd/camon-demo/internal/game"
	"camon/cmd/camon-demo/internal/game/world"
)

// CheckReplaceable returns an error if a path holds anything but a recording.
func CheckReplaceable(path string) error {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || info.Size() == 0 {
		return nil // there is nothing to lose
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	var first struct{ Format string }
	text := encoding.UTF8BOM.NewDecoder().Reader(io.LimitReader(file, MaxLineBytes))
	if json.NewDecoder(text).Decode(&first) != nil || first.Format != formatName {
		return fmt.Errorf("%s is %w, and a recording would overwrite it; give the recording another name", path, errNotRecording)
	}
	return nil
}

// files lists the glTF files and the profiles that a recording was made with.
func (r *recording) files() (paths []string) {
	r.withPaths(func(path string) string {
		paths = append(paths, path)
		return path
	})
	for _, file := range r.Setup.Profiles {
		if !file.Shipped {
			paths = append(paths, file.Name)
		}
	}
	slices.Sort(paths)
	return slices.Compact(paths)
}

// checkOpenedFiles checks the files that were opened during play, before any of it is shown.
func (r *recording) checkOpenedFiles() error {
	checked := map[[2]string]bool{}
	for _, run := range r.runs {
		for _, c := range run.Input.Commands {
			if c.Do == game.OpenProfiles {
				return fmt.Errorf("it opens profiles at %q, where a recording holds their text", c.Name)
			}
			if key := [2]string{c.Name, c.Digest}; opensFile(c) && !checked[key] {
				if err := checkFile(c.Name, c.Name, c.Digest); err != nil {
					return err
				}
				checked[key] = true
			}
		}
	}
	return nil
}

// checkFile makes sure that a path holds the bytes that were recorded under a name.
func checkFile(path, recorded, digest string) error {
	switch got, err := world.Digest(path); {
	case err != nil:
		return fmt.Errorf("recorded with %s: %w", shown(recorded), err)
	case got == digest:
		return nil
	case path == recorded:
		return fmt.Errorf("%s has changed since this was recorded", shown(path))
	}
	return fmt.Errorf("recorded with %s, and %s is a different file", shown(recorded), shown(path))
}

// shown quotes a path only if it must.
func shown(path string) string {
	switch {
	case path == "":
		return "the demo's level"
	case strings.ContainsFunc(path, unicode.IsControl):
		return fmt.Sprintf("%q", path)
	}
	return path
}
