package scene

import (
	"strings"

	"camon/geom"
	"camon/scene/internal/model"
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

// Listing is an entry in a list of what can be filmed.
type Listing struct {
	Name string // as [Scene.Subject] takes it
	Kind Kind
}

// Subjects lists what there is to film, in the order of the instances and their
// nodes: all that has a name, and the characters and moving things that have none.
// A node whose name is taken is listed as a part of its nearest named ancestor if
// that tells it apart, and otherwise with its number, as "Tree#12".
func (s *Scene) Subjects() []Listing { return s.list(false) }

// Nodes is [Scene.Subjects] with every node that has no name too, as "#12".
func (s *Scene) Nodes() []Listing { return s.list(true) }

func (s *Scene) list(all bool) (list []Listing) {
	for _, in := range s.instances {
		m := in.model
		kinds, prefixes := in.kinds(), make([]string, len(m.Nodes))
		if in.actor {
			list, prefixes[0] = append(list, Listing{in.name, Character}), in.name+"/"
		}
		for i := 1; i < len(m.Nodes); i++ {
			n := &m.Nodes[i]
			prefixes[i] = prefixes[n.Parent]
			leads := kinds[i] == Character || kinds[i] == Moving && m.Bones[n.Bone].Node == i && m.Bones[n.Bone].Parent == 0
			if n.Name == "" && !all && !leads {
				continue
			}
			if name, ok := s.nameOf(in, i, prefixes[0], prefixes[i]); ok {
				list = append(list, Listing{name, kinds[i]})
				if strings.HasSuffix(name, n.Name) && n.Name != "" {
					prefixes[i] = name + "/"
				}
			}
		}
	}
	return list
}

// nameOf returns the plainest name that leads to a node.
func (s *Scene) nameOf(in *Instance, index int, actor, ancestor string) (string, bool) {
	n := &in.model.Nodes[index]
	leadsThere := func(name string) bool {
		found, ok := s.find(name, 0)
		return ok && found.in == in && found.node == index
	}
	for _, prefix := range [...]string{"", actor, ancestor} {
		if n.Name != "" && leadsThere(prefix+n.Name) {
			return prefix + n.Name, true
		}
	}
	name := actor + n.NumberedName()
	return name, leadsThere(name)
}

// kinds sorts the nodes out from their parts alone, without measuring them.
func (in *Instance) kinds() []Kind {
	m := in.model
	contents, kinds := m.Contents(), make([]Kind, len(m.Nodes))
	named := make([]bool, len(m.Armatures))
	for i := 1; i < len(m.Nodes); i++ {
		switch n, c := &m.Nodes[i], contents[i]; {
		case in.actor:
			kinds[i] = Limb
		case c >= 0 && !named[c] && n.Name != "" && (n.Character == none || n.Skin != nil):
			kinds[i], named[c] = Character, true
		case c >= 0 || n.Character != none:
			kinds[i] = Limb
		case c == model.Nothing:
			kinds[i] = Marker
		case n.Bone != 0:
			kinds[i] = Moving
		default:
			kinds[i] = Still
		}
	}
	for i := 1; i < len(m.Nodes) && !in.actor; i++ { // characters with no name at all
		if c := contents[i]; c >= 0 && !named[c] && (m.Nodes[i].Character == none || m.Nodes[i].Skin != nil) {
			kinds[i], named[c] = Character, true
		}
	}
	return kinds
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
		for i := range in.model.Nodes {
			if n := &in.model.Nodes[i]; n.Marks.Place {
				places = append(places, Place{n.Name, in.pose.Transform(n).Origin})
			}
		}
	}
	return places
}
