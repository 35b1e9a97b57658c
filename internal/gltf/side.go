package gltf

import (
	"encoding/json"
	"fmt"
	"net/url"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"camon/internal/realpath"
)

// SideFiles returns the paths that a file on disk names for its buffers and
// images, used or not. What is not glTF has none.
func SideFiles(path string) (paths []string) {
	f := &File{folder: folderOf(path), room: MaxBytes}
	text, _, err := f.readText(filepath.Base(path))
	if err != nil || measureJSON(text) != nil {
		return nil
	}
	var lists struct{ Buffers, Images []struct{ URI string } }
	_ = json.Unmarshal(text, &lists) // [Open] reports what is wrong
	for _, item := range slices.Concat(lists.Buffers, lists.Images) {
		if namesFile(item.URI) {
			paths = append(paths, filepath.Join(string(folderOf(path)), fileName(item.URI)))
		}
	}
	return paths
}

// folderOf returns the real folder of a file, so that ".." leads where it does for other programs.
func folderOf(path string) diskFolder {
	folder, _ := filepath.Split(path)
	return diskFolder(realpath.Of(folder))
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

// SideFile is a file that a URI names.
type SideFile struct {
	Named  string // its path as the scene gives it, from the scene's real folder
	Path   string // the same with every link followed
	Reason string // why an export does not embed it by default; empty if it does
}

// bufferEndings are those that the glTF specification gives to a buffer's file.
var bufferEndings = []string{".bin", ".glbin", ".glbuf"}

// locate judges a side file by where it really lies, whatever links lead there.
func (f *File) locate(uri string) SideFile {
	name, folder := filepath.FromSlash(fileName(uri)), "."
	s := SideFile{Named: name, Path: name}
	if disk, ok := f.folder.(diskFolder); ok {
		folder, s.Named = string(disk), filepath.Join(string(disk), name)
		s.Path = realpath.Of(s.Named)
	}
	if relative, err := filepath.Rel(folder, s.Path); err != nil || !filepath.IsLocal(relative) {
		s.Reason = "lies outside the scene's folder"
	} else if strings.Contains("/"+filepath.ToSlash(relative), "/.") {
		s.Reason = "lies under a hidden name"
	}
	return s
}

func (f *File) locateBuffer(index int) SideFile {
	s := f.locate(f.Buffers[index].URI)
	if s.Reason == "" && !slices.Contains(bufferEndings, strings.ToLower(filepath.Ext(s.Path))) {
		s.Reason = "does not end as a buffer does, in " + strings.Join(bufferEndings, ", ")
	}
	return s
}

// ForeignBuffers returns the buffers' files that the scene uses, and that an export does not embed by default.
func (f *File) ForeignBuffers() (buffers []SideFile) {
	used := sync.OnceValue(f.usedItems)
	isUsed := func(view int) bool { return used()[item{"bufferViews", view}] }
	for i, views := range f.viewsBy(f.origin) {
		if namesFile(f.Buffers[i].URI) && !f.decoded[i] {
			if side := f.locateBuffer(i); side.Reason != "" && slices.ContainsFunc(views, isUsed) {
				buffers = append(buffers, side)
			}
		}
	}
	return buffers
}

// ForeignPictures is [File.ForeignBuffers] for images.
func (f *File) ForeignPictures() (pictures []SideFile) {
	used := sync.OnceValue(f.usedItems)
	for i := range f.Images {
		if side := f.ImageFile(i); side.Reason != "" && used()[item{"images", i}] {
			pictures = append(pictures, side)
		}
	}
	return pictures
}

// ImageFile returns the side file that an image is read from, or the zero value if it has none.
func (f *File) ImageFile(index int) SideFile {
	if image := f.Images[index]; image.BufferView == nil && namesFile(image.URI) && !notRelative.MatchString(fileName(image.URI)) {
		return f.locate(image.URI)
	}
	return SideFile{}
}

// ReferenceFrom returns the URI that leads to the file from an export. It is relative, and
// goes through the scene's links, so it tells only the way from one folder to the other.
func (s SideFile) ReferenceFrom(export string) (string, error) {
	path := s.Named
	if filepath.IsAbs(path) {
		var err error
		if path, err = filepath.Rel(string(folderOf(export)), path); err != nil {
			return "", fmt.Errorf("%s cannot refer to %s on another drive; write it there, or give --embed-outside", export, s.Named)
		}
	}
	return (&url.URL{Path: filepath.ToSlash(path)}).String(), nil
}
