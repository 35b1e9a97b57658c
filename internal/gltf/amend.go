package gltf

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
)

// Amend returns a builder that starts from the file, with its buffers and images
// moved into the binary chunk. Nodes, plain meshes, skins, cameras, accessors and used extensions can
// be added. The builder's animations start empty, and go before the file's, where
// viewers look first. All else is written as it was read, including what a
// [Document] does not hold.
//
// Of side files it takes only what the scene uses. A warning names each that is
// left out, or comes from outside the scene's folder. A buffer from beyond that
// folder's siblings is an [ErrBeyond], unless it is allowed.
//
// Compressed views are written plain, so that any reader opens the result,
// and a promise of a single root is dropped, since roots can be added.
func (f *File) Amend(allowBeyond bool) (b *Builder, warnings []string, err error) {
	dropped := append([]string{singleRoot}, meshoptNames...)
	b = &Builder{base: f, Document: Document{
		Scene: f.Scene, Scenes: slices.Clone(f.Scenes),
		ExtensionsUsed: without(f.ExtensionsUsed, dropped), ExtensionsRequired: without(f.ExtensionsRequired, dropped),
		Nodes: slices.Clone(f.Nodes), Cameras: slices.Clone(f.Cameras), Images: slices.Clone(f.Images),
		Accessors: slices.Clone(f.Accessors), BufferViews: slices.Clone(f.BufferViews),
		Meshes: slices.Clone(f.Meshes), Materials: slices.Clone(f.Materials), Skins: slices.Clone(f.Skins),
	}}
	if len(b.Scenes) == 0 {
		b.Scenes = []Scene{{Nodes: f.Roots()}}
	}
	if b.Scene == nil {
		b.Scene = new(0)
	}
	warnings, err = b.embed(allowBeyond)
	return b, warnings, err
}

func without(names, dropped []string) []string {
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool { return slices.Contains(dropped, name) })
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
		"nodes": nil, "meshes": nil, "materials": nil, "skins": nil, "cameras": nil, "accessors": nil, "animations": nil, "scenes": {"nodes"},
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
			if err := dropCompression(item); err != nil {
				return nil, err
			}
		}
	}
	return json.Marshal(fresh)
}

// dropCompression takes a view's compressed twin away, and leaves its other extensions.
func dropCompression(view object) (err error) {
	var extensions object
	if err := json.Unmarshal(view["extensions"], &extensions); err != nil {
		return err
	}
	if extensions.take(nil, meshoptNames...); len(extensions) == 0 {
		delete(view, "extensions")
		return nil
	}
	view["extensions"], err = json.Marshal(extensions)
	return err
}
