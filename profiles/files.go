package profiles

import (
	"embed"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"camon/profiles/internal/xmltree"
)

//go:embed *.xml
var shipped embed.FS

// maxFolderFiles is the most profile files that a folder may hold.
const maxFolderFiles = 1000

// File is the text of a profile file.
type File struct {
	Name    string // for errors, and for a profile that has no name; its path, if it has one
	Data    []byte // as it was saved, in any encoding
	Shipped bool   // it is built into the program, and Name is not a path
}

// ShippedFiles returns the files that [Shipped] holds.
func ShippedFiles() []File {
	names, _ := fs.Glob(shipped, "*.xml") // embedded files cannot fail to be read
	files := make([]File, len(names))
	for i, name := range names {
		data, _ := shipped.ReadFile(name)
		files[i] = File{Name: name, Data: data, Shipped: true}
	}
	return files
}

// ReadFiles reads files, and the .xml files that lie directly in folders, in
// the order of their names. A file that is named twice is read once.
func ReadFiles(paths ...string) ([]File, error) {
	var files []File
	seen := map[string]bool{}
	for _, path := range paths {
		names, err := expand(path)
		if err != nil {
			return nil, err
		}
		for _, name := range names {
			if seen[filepath.Clean(name)] {
				continue
			}
			seen[filepath.Clean(name)] = true
			data, err := readFile(name)
			if err != nil {
				return nil, err
			}
			files = append(files, File{Name: name, Data: data})
		}
	}
	return files, nil
}

func expand(path string) ([]string, error) {
	if info, err := os.Stat(path); err != nil || !info.IsDir() {
		return []string{path}, nil //nolint:nilerr // opening it says what is wrong, in plainer words
	}
	entries, err := os.ReadDir(path)
	if err != nil {
		return nil, err
	}
	var names []string
	for _, entry := range entries {
		// Editors and macOS leave hidden files of the same ending beside the real ones.
		if name := entry.Name(); strings.EqualFold(filepath.Ext(name), ".xml") && name[0] != '.' && !entry.IsDir() {
			names = append(names, filepath.Join(path, name))
		}
	}
	if len(names) > maxFolderFiles {
		return nil, fmt.Errorf("%s: the folder has more than the limit of %d .xml files", path, maxFolderFiles)
	}
	return names, nil
}

// readFile stops one byte past the limit, which is enough for the parser to refuse the file.
func readFile(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, xmltree.MaxBytes+1))
}
