package gltf

import (
	"encoding/json"
	"strings"
)

// item is one object of one of a document's lists.
type item struct {
	list  string
	index int
}

// listOfKey says which list the indices under a key lead into.
var listOfKey = map[string]string{
	"nodes": "nodes", "children": "nodes", "mesh": "meshes", "skin": "skins", "material": "materials",
	"attributes": "accessors", "targets": "accessors", "indices": "accessors",
	"inverseBindMatrices": "accessors", "input": "accessors", "output": "accessors",
	"bufferView": "bufferViews", "source": "images", "specularImages": "images",
}

// usage finds what a file's scenes and animations refer to. It follows the JSON
// and not the [Document], so that extensions that name things as glTF does count.
type usage struct {
	lists   map[string][]json.RawMessage
	used    map[item]bool
	waiting []item
	owner   string // the list of the item that is being read
}

func (f *File) usedItems() map[item]bool {
	u := usage{lists: map[string][]json.RawMessage{}, used: map[item]bool{}}
	var top object
	_ = json.Unmarshal(f.text, &top) // it was read before
	for name, text := range top {
		var list []json.RawMessage
		_ = json.Unmarshal(text, &list) // what is no list has no items
		u.lists[name] = list
	}
	for _, root := range f.Roots() {
		u.use(item{"nodes", root})
	}
	for _, name := range []string{"scenes", "animations", "extensions"} {
		u.read(top[name], name)
	}
	for len(u.waiting) > 0 {
		next := u.waiting[0]
		u.waiting = u.waiting[1:]
		u.read(u.lists[next.list][next.index], next.list)
	}
	return u.used
}

func (u *usage) use(it item) {
	if it.index >= 0 && it.index < len(u.lists[it.list]) && !u.used[it] {
		u.used[it], u.waiting = true, append(u.waiting, it)
	}
}

func (u *usage) read(text json.RawMessage, owner string) {
	var value any
	_ = json.Unmarshal(text, &value) // an absent one refers to nothing
	u.owner = owner
	u.follow(value, "", "")
}

// follow marks what a value refers to. It stands under a key, and its numbers
// are indices into list, if that is not empty.
func (u *usage) follow(value any, key, list string) {
	switch value := value.(type) {
	case float64:
		u.use(item{list, int(value)})
	case []any:
		for _, element := range value {
			u.follow(element, key, list)
		}
	case map[string]any:
		for name, member := range value {
			switch {
			case name == "extras", key == dracoName && name == "attributes": // those are IDs within a stream
			case key == "attributes" || key == "targets": // named by the file
				u.follow(member, key, list)
			case name == "index" && strings.Contains(strings.ToLower(key), "texture"):
				u.follow(member, name, "textures")
			case key == "MSFT_lod" && name == "ids":
				u.follow(member, name, u.owner)
			default:
				u.follow(member, name, listOfKey[name])
			}
		}
	}
}
