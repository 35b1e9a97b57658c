// Package output holds the one rule for what the programs write: an output
// never replaces an input, a side file of one, or another output.
package output

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"camon/internal/atomicfile"
	"camon/internal/gltf"
	"camon/internal/realpath"
)

// Check holds a run's outputs to the rule, and makes sure that each can be
// written, so call it before the work. An input is any file, with its side files
// if it is glTF, or a folder of profiles. Empty paths are passed over.
func Check(inputs []string, outputs ...string) error {
	var read []input // listed only if there is a file to lose
	type place struct{ path, final string }
	taken := map[string]place{} // by name, as a disk sees it that ignores case and how accents are composed
	for _, path := range outputs {
		old, err := os.Stat(path)
		if path == "" || err == nil && isStream(old) {
			continue
		}
		if err == nil && read == nil {
			read = list(inputs)
		}
		for _, in := range read {
			if os.SameFile(old, in.FileInfo) {
				return fmt.Errorf("%s would overwrite %s; give the output another name", path, in.what)
			}
		}
		final, err := probe(path)
		if err != nil {
			return err
		}
		key := cases.Fold().String(norm.NFD.String(final))
		if other, ok := taken[key]; ok && other.final == final {
			return fmt.Errorf("the outputs %s and %s are the same file", other.path, path)
		} else if ok {
			return fmt.Errorf("the outputs %s and %s are the same file on a disk that ignores case, as those of Windows and macOS do; give one another name", other.path, path)
		}
		taken[key] = place{path, final}
	}
	return nil
}

// isStream reports whether a file is a device or a pipe, which is written to and never replaced.
func isStream(info fs.FileInfo) bool { return !info.Mode().IsRegular() && !info.IsDir() }

// probe tries to start a file, and returns where it would go.
func probe(path string) (string, error) {
	file, err := atomicfile.Create(path)
	if err != nil {
		return "", err
	}
	file.Discard()
	final, err := atomicfile.Destination(path)
	return realpath.Of(final), err
}

type input struct {
	fs.FileInfo
	what string
}

func list(inputs []string) []input {
	read := []input{}
	add := func(path, what string) {
		if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() {
			read = append(read, input{info, what})
		}
	}
	for _, path := range inputs {
		add(path, "the input "+path)
		for _, side := range gltf.SideFiles(path) {
			add(side, "a side file of "+path)
		}
		if info, err := os.Stat(path); err != nil || !info.IsDir() {
			continue
		}
		entries, _ := os.ReadDir(path) // its reader reports the failure
		for _, entry := range entries {
			if strings.EqualFold(filepath.Ext(entry.Name()), ".xml") {
				add(filepath.Join(path, entry.Name()), "one of the profiles in "+path)
			}
		}
	}
	return read
}
