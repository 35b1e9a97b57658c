package gltf

import "encoding/json"

// Names points at the names of the nodes and the cameras, and of the animations of an amended file.
func (b *Builder) Names() (names []*string) {
	for i := range b.Nodes {
		names = append(names, &b.Nodes[i].Name)
	}
	for i := range b.Cameras {
		names = append(names, &b.Cameras[i].Name)
	}
	for i := range b.baseAnimations {
		names = append(names, &b.baseAnimations[i])
	}
	return names
}

// Rename changes each of [Builder.Names], and the cut lists that refer to them.
func (b *Builder) Rename(change func(name string) string) {
	for _, name := range b.Names() {
		*name = change(*name)
	}
	for i := range b.Cameras {
		b.Cameras[i].renameInEdit(change)
	}
}

// renameInEdit leaves the rest of the extras as they are, and those that hold no cut list.
func (c *Camera) renameInEdit(change func(name string) string) {
	var extras object
	edit, err := c.Edit()
	if err != nil || edit == nil || json.Unmarshal(c.Extras, &extras) != nil {
		return
	}
	for i := range edit.Shots {
		edit.Shots[i].Camera = change(edit.Shots[i].Camera)
	}
	extras["camon"], _ = json.Marshal(edit) // what was read can be written
	c.Extras, _ = json.Marshal(extras)
}
