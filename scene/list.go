package scene

import (
	"camon/camera"
	"camon/geom"
)

// Kind says what sort of thing a subject is.
type Kind string

// The kinds of subject.
const (
	Character Kind = "character" // an actor, or the topmost node that is one skinned body
	Moving    Kind = "moving"    // has meshes, and a clip moves it
	Still     Kind = "still"     // has meshes, and stays where it is
	Limb      Kind = "limb"      // a joint or a mesh of a character
	Marker    Kind = "marker"    // has no meshes
)

// Subject is an entry in a list of what can be filmed.
type Subject struct {
	Name string // as [Scene.Subject] takes it
	Kind Kind
}

// Subjects lists each name that [Scene.Subject] knows, in the order of the
// instances and their nodes, and without the aliases. A node whose name is
// taken is listed as a part of its nearest named ancestor, if that tells it apart.
func (s *Scene) Subjects() (list []Subject) {
	for _, in := range s.instances {
		m := in.model
		kinds, prefixes := in.kinds(), make([]string, len(m.nodes))
		if in.actor {
			list, prefixes[0] = append(list, Subject{in.name, Character}), in.name+"/"
		}
		for i := 1; i < len(m.nodes); i++ {
			n := &m.nodes[i]
			prefixes[i] = prefixes[n.parent]
			for _, name := range [...]string{n.name, prefixes[0] + n.name, prefixes[i] + n.name} {
				if found, ok := s.find(name, 0); ok && n.name != "" && found.in == in && found.node == i {
					list, prefixes[i] = append(list, Subject{name, kinds[i]}), name+"/"
					break
				}
			}
		}
	}
	return list
}

// kinds sorts the nodes out from their parts alone, without measuring them.
func (in *Instance) kinds() []Kind {
	m := in.model
	contents, kinds := m.contents(), make([]Kind, len(m.nodes))
	named := make([]bool, len(m.characters))
	for i := 1; i < len(m.nodes); i++ {
		switch n, c := &m.nodes[i], contents[i]; {
		case in.actor:
			kinds[i] = Limb
		case c >= 0 && !named[c] && n.name != "" && (n.character == none || n.skin != nil):
			kinds[i], named[c] = Character, true
		case c >= 0 || n.character != none:
			kinds[i] = Limb
		case c == nothing:
			kinds[i] = Marker
		case n.bone != 0:
			kinds[i] = Moving
		default:
			kinds[i] = Still
		}
	}
	return kinds
}

// What a subtree draws, where it is not one character.
const (
	nothing = -2
	mixed   = none
)

func (m *Model) contents() []int {
	contents := make([]int, len(m.nodes))
	for i := range contents {
		contents[i] = nothing
	}
	merge := func(node, content int) {
		if contents[node] == nothing {
			contents[node] = content
		} else if content != nothing && content != contents[node] {
			contents[node] = mixed
		}
	}
	for i, c := range m.characters {
		merge(c.first, i)
	}
	for i := range m.parts {
		merge(m.parts[i].index, m.parts[i].owner)
	}
	for i := len(m.nodes) - 1; i > 0; i-- {
		merge(m.nodes[i].parent, contents[i])
	}
	return contents
}

// Place is a node that is marked as worth a visit, with the extras
// {"camon": {"place": true}}.
type Place struct {
	Name     string
	Position geom.Vec
}

// Places lists the places, in the order of the nodes.
func (s *Scene) Places() (places []Place) {
	for _, in := range s.instances {
		for i := range in.model.nodes {
			if n := &in.model.nodes[i]; n.marks.place {
				places = append(places, Place{n.name, in.pose.frame(n).Origin})
			}
		}
	}
	return places
}

// View is a camera that came with a file. It is a [camera.Driver] that shows
// what that camera sees, following it if it is animated. An orthographic one
// keeps its place and direction, with the default lens.
type View struct {
	Name string // of its node; can be empty

	in   *Instance
	node *node
}

// Views lists the levels' own cameras, in the order of the nodes.
func (s *Scene) Views() (views []View) {
	for _, in := range s.instances {
		for i := range in.model.nodes {
			if n := &in.model.nodes[i]; n.lens != nil && !in.actor {
				views = append(views, View{n.name, in, n})
			}
		}
	}
	return views
}

// Pose returns the camera as it is now.
func (v View) Pose() camera.Pose {
	frame := v.in.pose.frame(v.node)
	return camera.Oriented(frame.Origin, rotationOf(frame), *v.node.lens)
}

// Update implements [camera.Driver]. It takes no input.
func (v View) Update(float64, camera.Input) camera.Pose { return v.Pose() }
