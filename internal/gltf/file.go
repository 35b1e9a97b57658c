package gltf

import (
	"bytes"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// File is a checked document with its buffers. It is for one goroutine.
type File struct {
	Document
	text     []byte
	buffers  [][]byte
	decoded  []bool           // by buffer: it was not read, but filled by decoding its views
	unpacked map[int]unpacked // by accessor: what a Draco stream holds for it
	folder   fs.FS
	room     int64 // what is left of MaxBytes
}

// Open reads a .glb or .gltf file, and the buffers that it refers to. Errors
// start with the path.
func Open(name string) (*File, error) {
	return open(folderOf(name), filepath.Base(name), name)
}

// OpenFS is [Open] within a file system.
func OpenFS(fsys fs.FS, name string) (*File, error) {
	return open(subFolder{fsys, path.Dir(name)}, path.Base(name), name)
}

// diskFolder and subFolder, unlike os.DirFS and fs.Sub, reach ../textures.
type (
	diskFolder string
	subFolder  struct {
		fsys fs.FS
		dir  string
	}
)

func (d diskFolder) Open(name string) (fs.File, error) {
	return os.Open(filepath.Join(string(d), name))
}
func (d diskFolder) Stat(name string) (fs.FileInfo, error) {
	return os.Stat(filepath.Join(string(d), name))
}
func (s subFolder) Open(name string) (fs.File, error) { return s.fsys.Open(path.Join(s.dir, name)) }

func open(folder fs.FS, name, title string) (*File, error) {
	f := &File{folder: folder, room: MaxBytes}
	if err := f.load(name); err != nil {
		return nil, fmt.Errorf("%s: %w", title, err)
	}
	return f, nil
}

// readText returns a file's JSON, and its binary chunk if it has one.
func (f *File) readText(name string) (text, bin []byte, err error) {
	data, err := f.readFile(name)
	if err != nil {
		return nil, nil, err
	}
	if bytes.HasPrefix(data, []byte(glbMagic)) {
		return splitGLB(data)
	}
	text, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	return text, nil, err
}

func (f *File) load(name string) error {
	text, bin, err := f.readText(name)
	if err != nil {
		return err
	}
	if f.text, err = parseJSON(text, &f.Document); err != nil {
		return err
	}
	if err := f.checkSupport(); err != nil {
		return err
	}
	if err := f.check(); err != nil {
		return err
	}
	if err := f.loadBuffers(bin); err != nil {
		return err
	}
	return f.unpackDraco()
}

func (f *File) loadBuffers(bin []byte) error {
	placeholders := f.placeholders(bin != nil)
	for i, buffer := range f.Buffers {
		data, err := bin, error(nil)
		switch {
		case placeholders[i] && int64(buffer.ByteLength) > f.room:
			err = OverLimit("bytes once it is decompressed", MaxBytes)
		case placeholders[i]:
			data, f.room = make([]byte, buffer.ByteLength), f.room-int64(buffer.ByteLength)
		case buffer.URI != "":
			data, err = f.readURI(buffer.URI)
		case i > 0 || bin == nil:
			err = errors.New("it has no uri, and is not the binary chunk of a .glb file")
		}
		if err == nil && len(data) < buffer.ByteLength {
			err = fmt.Errorf("it should have %d bytes, but has %d", buffer.ByteLength, len(data))
		}
		if err != nil {
			return fmt.Errorf("buffers[%d]: %w", i, err)
		}
		f.buffers = append(f.buffers, data[:buffer.ByteLength])
	}
	f.decoded = placeholders
	return f.decompress(placeholders)
}

// ImageData returns an image as it is encoded.
func (f *File) ImageData(index int) ([]byte, error) {
	switch image := f.Images[index]; {
	case image.BufferView != nil:
		return f.view(*image.BufferView), nil
	case image.URI != "":
		return f.readURI(image.URI)
	}
	return nil, errors.New("it has neither a uri nor a bufferView")
}

func (f *File) view(index int) []byte {
	v := f.BufferViews[index]
	return f.buffers[v.Buffer][v.ByteOffset:][:v.ByteLength]
}

// notRelative matches a URI with a scheme or a drive, or one from the root.
var notRelative = regexp.MustCompile(`^([A-Za-z][A-Za-z0-9+.-]*:|/)`)

func (f *File) readURI(uri string) ([]byte, error) {
	if strings.HasPrefix(uri, "data:") {
		_, encoded, ok := strings.Cut(uri, ";base64,")
		if !ok {
			return nil, errors.New("its data URI is not in base64")
		}
		return base64.RawStdEncoding.DecodeString(strings.TrimRight(encoded, "="))
	}
	name := fileName(uri)
	if notRelative.MatchString(name) {
		return nil, fmt.Errorf("%q is an absolute path or a network address; only relative paths are read", uri)
	}
	data, err := f.readFile(name)
	if err != nil {
		return nil, fmt.Errorf("%q: %w", name, err)
	}
	return data, nil
}

func (f *File) readFile(name string) ([]byte, error) {
	info, err := fs.Stat(f.folder, name)
	switch {
	case err != nil:
		return nil, cause(err)
	case !info.Mode().IsRegular():
		return nil, errors.New("it is a folder or a device, not a file")
	case info.Size() > f.room:
		return nil, OverLimit("bytes, side files included", MaxBytes)
	}
	f.room -= info.Size()
	file, err := f.folder.Open(name)
	if err != nil {
		return nil, cause(err)
	}
	defer file.Close()
	data := make([]byte, info.Size())
	_, err = io.ReadFull(file, data)
	return data, cause(err)
}

// cause drops the path from an error, for a caller that names the file itself.
func cause(err error) error {
	if withPath, ok := errors.AsType[*fs.PathError](err); ok {
		return withPath.Err
	}
	return err
}
