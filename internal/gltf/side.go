package gltf

import (
	"encoding/json"
	"net/url"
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
