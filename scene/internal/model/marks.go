package model

import (
	"camon/geom"
)

// Marks is what a node's extras and the load options say of it.
type Marks struct {
	on, off geom.Layers // whatever its materials say; children inherit these
	Place   bool
	Stated  StatedAxes
	Hidden  bool // it is never drawn; inherited
	Absent  bool // and is no subject either; inherited
}

// Apply returns the layers that a primitive of the node is in, given its material's.
func (m Marks) Apply(layers geom.Layers) geom.Layers { return (layers | m.on) &^ m.off }

// Force puts the node in a layer or takes it out, whatever its materials say.
func (m *Marks) Force(layer geom.Layers, on bool) {
	if m.on, m.off = m.on&^layer, m.off|layer; on {
		m.on, m.off = m.on|layer, m.off&^layer
	}
}
