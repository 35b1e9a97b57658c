package gltf

import (
	"encoding/json"
	"errors"
	"maps"
	"slices"
)

// storeDraco writes plain what was decoded from the streams that are embedded. A primitive
// whose stream is not stays compressed, since its plain bytes would tell what that file holds.
func (e *embedder) storeDraco() {
	f := e.base
	for _, index := range slices.Sorted(maps.Keys(f.unpacked)) {
		plain := f.unpacked[index]
		if e.isReferred(plain.view) {
			continue
		}
		if e.leftOut[plain.view] {
			plain.data = make([]byte, len(plain.data))
		}
		view := e.addView(plain.data, plain.target)
		if plain.stride != f.Accessors[index].elementSize() {
			e.BufferViews[view].ByteStride = plain.stride
		}
		e.Accessors[index].BufferView = &view
	}
	for m := range e.Meshes {
		primitives := slices.Clone(e.Meshes[m].Primitives)
		for i, p := range primitives {
			if source := p.Extensions.Draco; source != nil && e.isReferred(source.BufferView) && !f.hasPlainCopy(&p) {
				e.require(dracoName)
			} else {
				primitives[i].Extensions.Draco = nil
			}
		}
		e.Meshes[m].Primitives = primitives
	}
}

// takeUnpacked brings the JSON of an accessor or a mesh up to date with what Draco streams held.
func (f *File) takeUnpacked(list string, index int, old, fresh object) (err error) {
	if _, ok := f.unpacked[index]; ok && list == "accessors" {
		old.take(fresh, "bufferView", "byteOffset", "componentType", "count", "min", "max")
	}
	if list != "meshes" || !slices.ContainsFunc(f.Meshes[index].Primitives, func(p Primitive) bool { return p.Extensions.Draco != nil }) {
		return nil
	}
	var primitives, plain []object
	if err := errors.Join(json.Unmarshal(old["primitives"], &primitives), json.Unmarshal(fresh["primitives"], &plain)); err != nil {
		return err
	}
	for i, p := range primitives[:min(len(primitives), len(plain))] {
		if p["extensions"] != nil {
			p.take(plain[i], "attributes", "indices", "mode")
			err = errors.Join(err, takeExtensions(p, plain[i], dracoName))
		}
	}
	if err == nil {
		old["primitives"], err = json.Marshal(primitives)
	}
	return err
}
