package scene

import (
	"strings"

	"camon/geom"
)

// Alias makes one name stand for another, as "@hero" does for the character
// that the user drives. An empty name takes the alias away.
func (s *Scene) Alias(alias, name string) {
	if s.aliases == nil {
		s.aliases = map[string]string{}
	}
	if s.aliases[alias] = name; name == "" {
		delete(s.aliases, alias)
	}
}

// Subject implements [camera.Subjects]. A name is an alias, an actor's, or that
// of a level's node: the first, if several share it. "#12" is the node with
// that index in its file, whether it has a name or not. [Whole] is all of a level.
//
// "Hero/Head" is a part: the node Head below Hero or, in a skeleton that has no
// such node, the topmost joint with that word in its name, such as "b_head_05".
// A part has the tags of the whole, so that the body does not hide its head.
func (s *Scene) Subject(name string) (geom.Body, bool) {
	found, ok := s.find(name, 0)
	if !ok {
		return geom.Body{}, false
	}
	in := found.in
	first, end := in.model.Span(found.whole)
	return geom.Body{Box: in.boxes.Box(found.node), Tags: geom.TagRange{First: in.tag + geom.Tag(first), End: in.tag + geom.Tag(end)}}, true
}

// Locate returns the transform from a subject's node to the world. Its Origin
// is where an empty node marks, and where a character's feet usually are.
func (s *Scene) Locate(name string) (geom.Affine, bool) {
	found, ok := s.find(name, 0)
	if !ok {
		return geom.Affine{}, false
	}
	return found.in.pose.Transform(&found.in.model.Nodes[found.node]), true
}

// Part returns the box round the "head", "shoulders", "torso" or "legs" of a
// subject, without what it carries. The box is calm and faces as the body does,
// or with gaze as the part itself does. It reports false where no joint tells
// where that is. Of a head or another joint, "whole" or "" is that joint.
// Any part of [Whole] is all of it, since a thing has no shoulders.
func (s *Scene) Part(subject, part string, gaze bool) (geom.Box, bool) {
	found, ok := s.find(subject, 0)
	if !ok {
		return geom.Box{}, false
	}
	if found.node == 0 && !found.in.actor {
		return found.in.boxes.Box(0), true
	}
	return found.in.boxes.Part(found.node, part, gaze)
}

// address is a node, and the one that it was asked for as a part of.
type address struct {
	in          *Instance
	node, whole int
}

func (s *Scene) find(name string, depth int) (address, bool) {
	const deepest = 16 // aliases and parts in one name; it ends a loop of aliases
	if depth > deepest {
		return address{}, false
	}
	if meant, ok := s.aliases[name]; ok && meant != name {
		return s.find(meant, depth+1)
	}
	if in, ok := s.actors[name]; ok {
		return address{in: in}, true
	}
	for _, in := range s.instances {
		if !in.actor {
			if i, ok := in.model.Node(name); ok {
				return address{in, i, i}, true
			}
			if name == Whole {
				return address{in: in}, true
			}
		}
	}
	slash := strings.LastIndexByte(name, '/')
	if slash == none {
		return address{}, false
	}
	found, ok := s.find(name[:slash], depth+1)
	if ok {
		found.node, ok = found.in.model.FindPart(found.node, name[slash+1:])
	}
	return found, ok
}
