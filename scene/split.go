package scene

import (
	"camon/geom"
)

// Split is a model taken apart, so that a game can drive one of its nodes.
type Split struct {
	Level *Model // all the rest
	Actor *Model // the node, on the origin and facing +Z

	// Placing the actor so puts it where it was.
	Position geom.Vec
	Yaw      float64 // degrees
}

// Split takes the named node and all below it out of the model. Any part of a
// skinned character brings the whole character. Clips go to both halves, but
// no longer move the actor as a whole. It reports false for an unknown name.
func (m *Model) Split(name string) (Split, bool) {
	node, ok := m.anatomy.Node(name)
	if !ok {
		return Split{}, false
	}
	level, actor, position, yaw := m.anatomy.Split(node)
	rest := newModel(level)
	rest.conversion = m.conversion
	return Split{rest, newModel(actor), position, yaw / geom.Degree}, true
}
