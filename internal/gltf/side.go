package gltf

import (
	"encoding/json"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// SideFiles returns the paths that a file on disk names for its buffers and
// images, used or not. What is not glTF has none.
func SideFiles(path string) (paths []string) {
	f := &File{folder: diskFolder(filepath.Dir(path)), room: MaxBytes}
	text, _, err := f.readText(filepath.Base(path))
	if err != nil || measureJSON(text) != nil {
		return nil
	}
	var lists struct{ Buffers, Images []struct{ URI string } }
	_ = json.Unmarshal(text, &lists) // [Open] reports what is wrong
	for _, item := range slices.Concat(lists.Buffers, lists.Images) {
		if namesFile(item.URI) {
			paths = append(paths, filepath.Join(filepath.Dir(path), fileName(item.URI)))
		}
	}
	return paths
}

func namesFile(uri string) bool { return uri != "" && !strings.HasPrefix(uri, "data:") }

// fileName decodes a URI into a path with forward slashes.
func fileName(uri string) string {
	name, err := url.PathUnescape(uri)
	if err != nil {
		name = uri // a bare %, from an exporter that does not encode
	}
	return strings.ReplaceAll(name, `\`, "/")
}

// reach is how far from the scene a side file lies.
type reach int

const (
	inside reach = iota // the scene's folder, or below it
	beside              // the folder above, or below that, but not in a hidden place there such as .ssh
	beyond
)

// locate returns the path of a side file with its links resolved, and how far that is from the scene.
func (f *File) locate(uri string) (string, reach) {
	path, folder := filepath.FromSlash(fileName(uri)), "."
	if disk, ok := f.folder.(diskFolder); ok {
		path, folder = resolved(filepath.Join(string(disk), path)), resolved(string(disk))
	}
	if relative, err := filepath.Rel(folder, path); err == nil && filepath.IsLocal(relative) {
		return path, inside
	}
	relative, err := filepath.Rel(filepath.Join(folder, ".."), path)
	if err == nil && filepath.IsLocal(relative) && !strings.Contains("/"+filepath.ToSlash(relative), "/.") {
		return path, beside
	}
	return path, beyond
}

// resolved returns an absolute path that goes through no link, as far as it exists.
func resolved(path string) string {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if filepath.IsAbs(path) {
		return path
	}
	working, err := os.Getwd() // which can itself be named through a link
	if err != nil {
		return path
	}
	return filepath.Join(resolved(working), path)
}
