package gltf

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
)

// Amend returns a builder that starts from the file, with its buffers and images
// moved into the binary chunk. Nodes, cameras, accessors and used extensions can
// be added. The builder's animations start empty, and go before the file's, where
// viewers look first. All else is written as it was read, including what a
// [Document] does not hold. Each image that cannot be read gives a warning.
//
// Compressed views gain their plain bytes, so that any reader opens the result,
// and a promise of a single root is dropped, since roots can be added.
func (f *File) Amend() (b *Builder, warnings []string) {
	b = &Builder{base: f, Document: Document{
		Scene: f.Scene, Scenes: slices.Clone(f.Scenes),
		ExtensionsUsed: without(f.ExtensionsUsed, singleRoot), ExtensionsRequired: without(without(f.ExtensionsRequired, singleRoot), meshoptNames...),
		Nodes: slices.Clone(f.Nodes), Cameras: slices.Clone(f.Cameras), Images: slices.Clone(f.Images),
		Accessors: slices.Clone(f.Accessors), BufferViews: slices.Clone(f.BufferViews),
	}}
	if len(b.Scenes) == 0 {
		b.Scenes = []Scene{{Nodes: f.Roots()}}
	}
	if b.Scene == nil {
		b.Scene = new(0)
	}
	for _, buffer := range f.buffers {
		b.starts = append(b.starts, b.store(buffer))
	}
	for i, view := range b.BufferViews {
		b.BufferViews[i].Buffer, b.BufferViews[i].ByteOffset = 0, b.starts[view.Buffer]+view.ByteOffset
	}
	for i := range b.Images {
		if err := b.embed(i); err != nil {
			warnings = append(warnings, fmt.Sprintf("images[%d] is not embedded: %v", i, err))
		}
	}
	return b, warnings
}

func without(names []string, dropped ...string) []string {
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool { return slices.Contains(dropped, name) })
}

func (b *Builder) embed(index int) error {
	image := &b.Images[index]
	if image.BufferView != nil {
		return nil
	}
	data, err := b.base.ImageData(index)
	if err != nil {
		return err
	}
	// A URI can name any file, and only pictures may be copied into one that is passed on.
	if ImageType(data) == "" {
		return errors.New("it is not an image of a known type")
	}
	image.URI, image.MimeType, image.BufferView = "", ImageType(data), new(b.addView(data, ForData))
	return nil
}

// object is a JSON object whose values are kept as they were written.
type object map[string]json.RawMessage

// take replaces some values with those of another object, or with none.
func (o object) take(from object, keys ...string) {
	for _, key := range keys {
		if o[key] = from[key]; o[key] == nil {
			delete(o, key)
		}
	}
}

// merge lays the builder's JSON over that of the file that it started from.
func (b *Builder) merge(text []byte) ([]byte, error) {
	var old, fresh object
	err := errors.Join(json.Unmarshal(b.base.text, &old), json.Unmarshal(text, &fresh))
	if err != nil {
		return nil, err
	}
	old.take(fresh, "scene", "buffers", "extensionsUsed", "extensionsRequired")
	for name, changed := range map[string][]string{
		"nodes": nil, "cameras": nil, "accessors": nil, "animations": nil, "scenes": {"nodes"},
		"images": {"uri", "mimeType", "bufferView"}, "bufferViews": {"buffer", "byteOffset"},
	} {
		if fresh[name] == nil {
			continue
		}
		if old[name], err = b.mergeList(name, old[name], fresh[name], changed); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
	}
	return json.Marshal(old)
}

func (b *Builder) mergeList(name string, oldText, freshText json.RawMessage, changed []string) ([]byte, error) {
	var old, fresh []object
	if oldText == nil {
		return freshText, nil
	}
	if err := errors.Join(json.Unmarshal(oldText, &old), json.Unmarshal(freshText, &fresh)); err != nil {
		return nil, err
	}
	if name == "animations" {
		return json.Marshal(append(fresh, old...))
	}
	for i, item := range old[:min(len(old), len(fresh))] {
		if item != nil {
			item.take(fresh[i], changed...)
			fresh[i] = item
		}
		if name == "bufferViews" && item["extensions"] != nil {
			if err := b.moveCompressed(item); err != nil {
				return nil, err
			}
		}
	}
	return json.Marshal(fresh)
}

// moveCompressed moves the optional, compressed twin of a view along with its buffer.
func (b *Builder) moveCompressed(view object) error {
	var extensions map[string]object
	if err := json.Unmarshal(view["extensions"], &extensions); err != nil {
		return err
	}
	for _, name := range meshoptNames {
		var buffer, offset int
		twin := extensions[name]
		if json.Unmarshal(twin["buffer"], &buffer) != nil || buffer < 0 || buffer >= len(b.starts) {
			continue
		}
		_ = json.Unmarshal(twin["byteOffset"], &offset) // 0 if absent
		twin["buffer"], twin["byteOffset"] = []byte("0"), fmt.Append(nil, b.starts[buffer]+offset)
	}
	text, err := json.Marshal(extensions)
	view["extensions"] = text
	return err
}
