package architecture

import (
	"bytes"
	"encoding/json"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const module = "camon/"

// mayImport lists, for each layered part, the other parts that it may import.
// A part is a folder with all that lies below it.
var mayImport = map[string][]string{
	"geom":          {},
	"internal/gltf": {},
	"camera":        {"geom"},
	"apf":           {"geom", "camera"},
	"director":      {"geom", "camera", "apf"},
	"profiles":      {"geom", "camera", "apf", "director"},
	"scene":         {"geom", "camera", "internal/gltf"},
	"tour":          {"geom", "camera", "apf"},
	"render":        {"geom", "camera", "scene"},
	"hosts":         {"geom", "camera", "profiles"},
	"assets":        {"geom", "internal/gltf"},
}

// mayImportOnlyFrom lists the parts whose users are kept few, so that they stay easy to replace.
var mayImportOnlyFrom = map[string][]string{
	"internal/gltf": {"scene", "assets", "cmd/internal/track", "cmd/internal/output"},
	"render":        {"cmd/camon-demo"},
}

// testSupport lists the only parts of the top-level internal folder that use the library. They
// are not under cmd because the library's tests need them.
var testSupport = []string{"internal/portable", "internal/scenario", "internal/score"}

// mayUseCgo reports whether a package draws, or is the C library. The demo's game does not, so that it is tested without a window.
func mayUseCgo(path string) bool {
	return within(path, "render", "hosts/c") || path == module+"cmd/camon-demo"
}

type goPackage struct {
	ImportPath string
	Standard   bool
	CgoFiles   []string
	Imports    []string
	Deps       []string
}

// watchFolders opens each folder of the module. Go's test cache cannot see what
// a subprocess reads, and would otherwise keep a result that is out of date.
func watchFolders(t *testing.T) {
	t.Helper()
	err := filepath.WalkDir("../..", func(_ string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && entry.Name() == ".git" {
			return fs.SkipDir
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

// listPackages returns the module's packages and all that they depend on.
func listPackages(t *testing.T) map[string]goPackage {
	t.Helper()
	watchFolders(t)
	list := exec.CommandContext(t.Context(), "go", "list", "-deps", "-json=ImportPath,Standard,CgoFiles,Imports,Deps", module+"...")
	list.Env = append(os.Environ(), "CGO_ENABLED=1")
	list.Stderr = os.Stderr
	out, err := list.Output()
	if err != nil {
		t.Fatal(err)
	}
	packages := map[string]goPackage{}
	for decoder := json.NewDecoder(bytes.NewReader(out)); decoder.More(); {
		var p goPackage
		if err := decoder.Decode(&p); err != nil {
			t.Fatal(err)
		}
		packages[p.ImportPath] = p
	}
	if _, ok := packages[module+"geom"]; !ok {
		t.Fatal("go list did not find the module's packages")
	}
	return packages
}

func within(path string, parts ...string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.HasPrefix(path+"/", module+part+"/") })
}

func ours(path string) bool { return strings.HasPrefix(path, module) }

// isLeafHelper reports whether a package is internal and needs nothing of the library but geom, and so is free to all.
func isLeafHelper(p goPackage) bool {
	return within(p.ImportPath, "internal") && !slices.ContainsFunc(p.Deps, func(path string) bool { return ours(path) && !within(path, "geom", "internal") })
}

func allowed(from string, to goPackage) bool {
	for part, users := range mayImportOnlyFrom {
		if within(to.ImportPath, part) {
			return within(from, part) || within(from, users...)
		}
	}
	for part, imports := range mayImport {
		if within(from, part) {
			return within(to.ImportPath, part) || within(to.ImportPath, imports...) || isLeafHelper(to)
		}
	}
	return within(from, "cmd") || within(from, testSupport...) || within(from, "internal") && (within(to.ImportPath, "geom") || isLeafHelper(to))
}

func TestImportRules(t *testing.T) {
	packages := listPackages(t)
	for path, p := range packages {
		for _, imported := range p.Imports {
			if ours(path) && ours(imported) && !allowed(path, packages[imported]) {
				t.Errorf("%s may not import %s", path, imported)
			}
		}
	}
}

func TestOnlyDrawingNeedsCgo(t *testing.T) {
	packages := listPackages(t)
	for path, p := range packages {
		if !ours(path) || mayUseCgo(path) {
			continue
		}
		for _, used := range append(p.Deps, path) {
			if !packages[used].Standard && len(packages[used].CgoFiles) > 0 {
				t.Errorf("%s needs cgo, through %s", path, used)
			}
		}
	}
}
