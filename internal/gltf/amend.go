package gltf

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
)

// Export says where an amended file goes, and what it may hold.
type Export struct {
	Path         string // references lead from its folder
	EmbedOutside bool   // it takes every side file that the scene uses, wherever that lies
}

// Amend returns a builder that starts from the file, with its buffers and images
// moved into the binary chunk. Nodes, plain meshes, skins, cameras, accessors and used extensions can
// be added. The builder's animations start empty, and go before the file's, where
// viewers look first. All else is written as it was read, including what a
// [Document] does not hold.
//
// A URI can name any of the user's files, and the result is passed on. So it takes
// only the side files that the scene uses, and of those only pictures, and buffers
// with a buffer's ending, that lie in the scene's folder or below under no hidden
// name. The others stay references. A warning names each that is not embedded.
//
// Compressed views and meshes that are embedded are written plain, so that any reader opens the result,
// and a promise of a single root is dropped, since roots can be added.
func (f *File) Amend(to Export) (b *Builder, warnings []string, err error) {
	dropped := append([]string{singleRoot, dracoName}, meshoptNames...)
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
	for _, animation := range f.Animations {
		Append(&b.baseAnimations, animation.Name)
	}
	warnings, err = b.embed(to)
	return b, warnings, err
}

// RemoveMesh leaves a node without its mesh, and what only a node with a mesh may have.
func (b *Builder) RemoveMesh(node int) {
	n := &b.Nodes[node]
	n.Mesh, n.Weights, n.Extensions.Instancing = nil, nil, nil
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
		"nodes": {"name", "mesh"}, "meshes": nil, "materials": nil, "skins": nil, "cameras": {"name", "extras"}, "accessors": nil, "animations": nil, "scenes": {"nodes"},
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
		for i, name := range b.baseAnimations {
			if name != b.base.Animations[i].Name {
				old[i]["name"], _ = json.Marshal(name) // a string cannot fail
			}
		}
		return json.Marshal(append(fresh, old...))
	}
	for i, item := range old[:min(len(old), len(fresh))] {
		if name == "bufferViews" && item["extensions"] != nil {
			if err := takeExtensions(item, fresh[i], meshoptNames...); err != nil {
				return nil, err
			}
		}
		if name == "nodes" && item["mesh"] != nil && fresh[i]["mesh"] == nil {
			item.take(fresh[i], "weights", "extensions")
		}
		if item != nil {
			if err := b.base.takeUnpacked(name, i, item, fresh[i]); err != nil {
				return nil, err
			}
			item.take(fresh[i], changed...)
			fresh[i] = item
		}
	}
	return json.Marshal(fresh)
}

// takeExtensions replaces some of an item's extensions with those of another, or with none, and leaves the rest.
func takeExtensions(item, from object, names ...string) (err error) {
	var extensions, others object
	_ = json.Unmarshal(from["extensions"], &others) // most have none
	if err := json.Unmarshal(item["extensions"], &extensions); err != nil || extensions == nil {
		return err
	}
	if extensions.take(others, names...); len(extensions) == 0 {
		delete(item, "extensions")
		return nil
	}
	item["extensions"], err = json.Marshal(extensions)
	return err
}
