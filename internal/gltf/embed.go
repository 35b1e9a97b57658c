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

// embedder moves a file's data into a builder's binary chunk, by the rule of [File.Amend].
type embedder struct {
	*Builder
	to       Export
	used     map[item]bool // nil if there are no side files
	leftOut  []bool        // by view
	referred map[int]int   // the new index of each buffer that is not embedded
	warnings []string
}

func (b *Builder) embed(to Export) (warnings []string, err error) {
	f := b.base
	e := &embedder{Builder: b, to: to, leftOut: make([]bool, len(f.BufferViews)), referred: map[int]int{}}
	if slices.ContainsFunc(f.Buffers, func(b Buffer) bool { return namesFile(b.URI) }) ||
		slices.ContainsFunc(f.Images, func(i Image) bool { return namesFile(i.URI) }) {
		e.used = f.usedItems()
	}
	for buffer, views := range f.viewsBy(f.origin) {
		if namesFile(f.Buffers[buffer].URI) && !f.decoded[buffer] {
			if err := e.admit(buffer, views); err != nil {
				return nil, err
			}
		}
	}
	e.storeBuffers()
	e.storeDraco()
	for i := range b.Images {
		if err := e.storeImage(i); err != nil {
			return nil, err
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
func (e *embedder) admit(buffer int, views []int) error {
	isUsed := func(view int) bool { return e.used[item{"bufferViews", view}] }
	side, needed := e.base.locateBuffer(buffer), slices.ContainsFunc(views, isUsed)
	if needed && e.withholds(side) {
		uri, err := e.refer(side)
		e.referred[buffer] = 1 + Append(&e.references, Buffer{URI: uri, ByteLength: e.base.Buffers[buffer].ByteLength})
		return err
	}
	e.tell(side, needed)
	for _, view := range views {
		e.leftOut[view] = !needed || side.Reason != "" && !isUsed(view)
	}
	return nil
}

func (e *embedder) withholds(side SideFile) bool { return side.Reason != "" && !e.to.EmbedOutside }

// refer returns the URI that a withheld file gets.
func (e *embedder) refer(side SideFile) (string, error) {
	uri, err := side.ReferenceFrom(e.to.Path)
	e.warnf("%s is not embedded, since it %s; the export refers to it as %s, and --embed-outside embeds it", side.Path, side.Reason, uri)
	return uri, err
}

func (e *embedder) tell(side SideFile, needed bool) {
	if !needed {
		e.warnf("%s is left out, since the scene does not use it", side.Path)
	} else if side.Reason != "" {
		e.warnf("the export holds %s, which %s", side.Path, side.Reason)
	}
}

// isReferred reports whether a view's bytes stay in a file that is not embedded.
func (e *embedder) isReferred(view int) bool {
	_, ok := e.referred[e.base.origin(e.base.BufferViews[view])]
	return ok
}

// storeBuffers points the views that are left out at zeros, so that every index still holds.
func (e *embedder) storeBuffers() {
	f, blank := e.base, min(len(e.references), 1) // references count from 1, so there must be a binary chunk
	for i, view := range f.BufferViews {
		if e.leftOut[i] {
			blank = max(blank, view.ByteLength)
		}
	}
	var starts []int
	for buffer, views := range f.viewsBy(func(v BufferView) int { return v.Buffer }) {
		data := f.buffers[buffer]
		if namesFile(f.Buffers[buffer].URI) || f.decoded[buffer] {
			data = f.covered(data, slices.DeleteFunc(views, func(view int) bool { return e.leftOut[view] || e.isReferred(view) }))
		}
		starts = append(starts, e.store(data))
	}
	zeros := e.store(make([]byte, blank))
	for i, view := range f.BufferViews {
		if e.isReferred(i) {
			e.BufferViews[i] = e.referredView(view)
			continue
		}
		if view.ByteOffset += starts[view.Buffer]; e.leftOut[i] {
			view.ByteOffset = zeros
		}
		view.Buffer, view.Extensions = 0, Compressions{}
		e.BufferViews[i] = view
	}
}

// referredView renumbers a view's buffers. One that was decoded stays compressed,
// since its plain bytes would tell what the file holds.
func (e *embedder) referredView(view BufferView) BufferView {
	f := e.base
	if !f.decoded[view.Buffer] {
		view.Buffer, view.Extensions = e.referred[view.Buffer], Compressions{}
		return view
	}
	if _, ok := e.referred[view.Buffer]; !ok {
		e.referred[view.Buffer] = 1 + Append(&e.references, Buffer{ByteLength: f.Buffers[view.Buffer].ByteLength})
	}
	stream := *view.Extensions.either()
	stream.Buffer, view.Buffer = e.referred[stream.Buffer], e.referred[view.Buffer]
	name := meshoptEXT
	if view.Extensions.KHR != nil {
		name, view.Extensions = meshoptKHR, Compressions{KHR: &stream}
	} else {
		view.Extensions = Compressions{EXT: &stream}
	}
	e.require(name)
	return view
}

func (e *embedder) require(extension string) {
	if !slices.Contains(e.ExtensionsRequired, extension) {
		Append(&e.ExtensionsUsed, extension)
		Append(&e.ExtensionsRequired, extension)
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

func (e *embedder) storeImage(index int) (err error) {
	picture := &e.Images[index]
	switch side := e.base.ImageFile(index); {
	case picture.BufferView != nil:
		if e.leftOut[*picture.BufferView] {
			e.setImage(picture, blankImage())
		}
	case side == SideFile{}:
		e.copyImage(index) // a data URI; or an absolute one, which is never read, and stays as it is written
	case !e.used[item{"images", index}]:
		e.tell(side, false)
		e.setImage(picture, blankImage())
	case e.withholds(side):
		picture.URI, err = e.refer(side)
	case e.copyImage(index):
		e.tell(side, true)
	default:
		picture.URI, err = side.ReferenceFrom(e.to.Path)
	}
	return err
}

// copyImage embeds what an image's URI names, and reports whether that is a picture that can be read.
func (e *embedder) copyImage(index int) bool {
	data, err := e.base.ImageData(index)
	if err == nil && ImageType(data) == "" {
		err = errors.New("it is not an image of a known type")
	}
	if err != nil {
		e.warnf("images[%d] is not embedded: %v", index, err)
		return false
	}
	e.setImage(&e.Images[index], data)
	return true
}

func (e *embedder) setImage(picture *Image, data []byte) {
	picture.URI, picture.MimeType, picture.BufferView = "", ImageType(data), new(e.addView(data, ForData))
}

// blankImage returns one pixel, which stands in for an image that is left out.
var blankImage = sync.OnceValue(func() []byte {
	var data bytes.Buffer
	_ = png.Encode(&data, image.NewGray(image.Rect(0, 0, 1, 1))) // a buffer cannot fail
	return data.Bytes()
})
