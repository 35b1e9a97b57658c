package gltf

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/png"
	"slices"
	"sync"
)

// ErrBeyond is the error for a buffer that is exported only if the user allows it.
var ErrBeyond = errors.New("it lies beyond the scene's folder and that folder's siblings")

// embedder moves a file's data into a builder's binary chunk. A URI can name any
// of the user's files, and the result is passed on, so of side files it takes only
// what the scene uses.
type embedder struct {
	*Builder
	used     map[item]bool // nil if there are no side files
	leftOut  []bool        // by view
	warnings []string
}

func (b *Builder) embed(allowBeyond bool) (warnings []string, err error) {
	f := b.base
	e := &embedder{Builder: b, leftOut: make([]bool, len(f.BufferViews))}
	if slices.ContainsFunc(f.Buffers, func(b Buffer) bool { return namesFile(b.URI) }) ||
		slices.ContainsFunc(f.Images, func(i Image) bool { return namesFile(i.URI) }) {
		e.used = f.usedItems()
	}
	for buffer, views := range f.viewsBy(f.origin) {
		if namesFile(f.Buffers[buffer].URI) && !f.decoded[buffer] {
			if err := e.admit(buffer, views, allowBeyond); err != nil {
				return nil, err
			}
		}
	}
	e.storeBuffers()
	for i := range b.Images {
		if err := e.storeImage(i); err != nil {
			e.warnf("images[%d] is not embedded: %v", i, err)
		}
	}
	return e.warnings, nil
}

func (e *embedder) warnf(format string, args ...any) {
	e.warnings = append(e.warnings, fmt.Sprintf(format, args...))
}

// origin returns the buffer that a view's bytes were read, or decoded, from.
func (f *File) origin(view BufferView) int {
	if f.decoded[view.Buffer] {
		return view.Extensions.either().Buffer
	}
	return view.Buffer
}

// viewsBy lists the views of each buffer.
func (f *File) viewsBy(buffer func(BufferView) int) [][]int {
	views := make([][]int, len(f.Buffers))
	for i, view := range f.BufferViews {
		Append(&views[buffer(view)], i)
	}
	return views
}

// admit decides which views of a side file are taken. The scene's own data file
// keeps them all, since an unknown extension may use one.
func (e *embedder) admit(buffer int, views []int, allowBeyond bool) error {
	isUsed := func(view int) bool { return e.used[item{"bufferViews", view}] }
	path, where := e.base.locate(e.base.Buffers[buffer].URI)
	needed := slices.ContainsFunc(views, isUsed)
	if needed && where == beyond && !allowBeyond {
		return fmt.Errorf("buffers[%d] is the file %s: %w", buffer, path, ErrBeyond)
	}
	e.tell(path, where, needed)
	for _, view := range views {
		e.leftOut[view] = !needed || where != inside && !isUsed(view)
	}
	return nil
}

func (e *embedder) tell(path string, where reach, needed bool) {
	if !needed {
		e.warnf("%s is left out, since the scene does not use it", path)
	} else if where != inside {
		e.warnf("the export holds %s, from outside the scene's folder", path)
	}
}

// storeBuffers points the views that are left out at zeros, so that every index still holds.
func (e *embedder) storeBuffers() {
	f, blank := e.base, 0
	for i, view := range f.BufferViews {
		if e.leftOut[i] {
			blank = max(blank, view.ByteLength)
		}
	}
	var starts []int
	for buffer, views := range f.viewsBy(func(v BufferView) int { return v.Buffer }) {
		data := f.buffers[buffer]
		if namesFile(f.Buffers[buffer].URI) || f.decoded[buffer] {
			data = f.covered(data, slices.DeleteFunc(views, func(view int) bool { return e.leftOut[view] }))
		}
		starts = append(starts, e.store(data))
	}
	zeros := e.store(make([]byte, blank))
	for i, view := range f.BufferViews {
		if view.ByteOffset += starts[view.Buffer]; e.leftOut[i] {
			view.ByteOffset = zeros
		}
		view.Buffer, view.Extensions = 0, Compressions{}
		e.BufferViews[i] = view
	}
}

// covered returns a buffer up to the end of some views, with zeros between them.
func (f *File) covered(data []byte, views []int) (kept []byte) {
	slices.SortFunc(views, func(a, b int) int { return cmp.Compare(f.BufferViews[a].ByteOffset, f.BufferViews[b].ByteOffset) })
	for _, index := range views {
		view := f.BufferViews[index]
		kept = append(kept, make([]byte, max(view.ByteOffset-len(kept), 0))...)
		kept = append(kept, data[len(kept):max(view.ByteOffset+view.ByteLength, len(kept))]...)
	}
	return kept
}

func (e *embedder) storeImage(index int) error {
	picture := e.Images[index]
	if picture.BufferView != nil && !e.leftOut[*picture.BufferView] {
		return nil
	}
	sideFile := picture.BufferView == nil && namesFile(picture.URI)
	needed := picture.BufferView == nil && (!sideFile || e.used[item{"images", index}])
	data, err := blankImage(), error(nil)
	if needed {
		data, err = e.base.ImageData(index)
	}
	if err != nil {
		return err
	}
	if ImageType(data) == "" {
		return errors.New("it is not an image of a known type")
	}
	if sideFile {
		path, where := e.base.locate(picture.URI)
		e.tell(path, where, needed)
	}
	picture.URI, picture.MimeType, picture.BufferView = "", ImageType(data), new(e.addView(data, ForData))
	e.Images[index] = picture
	return nil
}

// blankImage returns one pixel, which stands in for an image that is left out.
var blankImage = sync.OnceValue(func() []byte {
	var data bytes.Buffer
	_ = png.Encode(&data, image.NewGray(image.Rect(0, 0, 1, 1))) // a buffer cannot fail
	return data.Bytes()
})
