package profilexml

import (
	"slices"
	"strings"

	"camon/internal/suggest"
	"camon/profiles/internal/xmltree"
)

// Mention is a name that an entry uses, and where.
type Mention struct {
	Name  string
	Place xmltree.Place
}

// visit calls back for each element of an entry that was read, with its tag in
// the file and the indices that lead there from the entry's own.
func (e *Entry) visit(each func(e element, source *xmltree.Element, path []int)) {
	var descend func(element, *xmltree.Element, []int)
	descend = func(e element, source *xmltree.Element, path []int) {
		each(e, source, path)
		unvisited := make([][]element, len(e.children))
		for kind, c := range e.children {
			unvisited[kind] = c.held()
		}
		for i, written := range source.Children {
			kind := slices.IndexFunc(e.childTags(), written.Is)
			descend(unvisited[kind][0], written, append(slices.Clip(path), i))
			unvisited[kind] = unvisited[kind][1:]
		}
	}
	descend(entryElement(e), e.source, nil)
}

// Subjects returns the subjects that a profile or a rig needs in the scene.
func (e *Entry) Subjects() (mentions []Mention) {
	e.visit(func(described element, source *xmltree.Element, _ []int) {
		for _, a := range described.attributes {
			if n, ok := a.value.(name); ok && n.subject && n.String() != "" {
				mentions = append(mentions, Mention{n.String(), placeOf(source, a.name)})
			}
		}
	})
	return mentions
}

// Recast returns the subjects that one of a sequence's shots needs, given those of the entry that it plays.
func (e *Entry) Recast(shot int, filmed []Mention) (mentions []Mention) {
	s, source := &e.Shots[shot], e.source.Children[shot]
	for _, mention := range filmed {
		if meant := s.Recast(mention.Name); meant != mention.Name {
			role, _, _ := strings.Cut(mention.Name[len("@"):], "/")
			mention = Mention{meant, placeOf(source, role)}
		}
		mentions = append(mentions, mention)
	}
	return mentions
}

// Played returns the entries that a sequence's shots name.
func (e *Entry) Played() (mentions []Mention) {
	for i, shot := range e.Shots {
		mentions = append(mentions, Mention{shot.Entry, placeOf(e.source.Children[i], "profile")})
	}
	return mentions
}

// checkRelations makes sure that each relation names another subject of the profile.
func (e *Entry) checkRelations(faults *xmltree.Faults) {
	var names []string
	for _, s := range e.Profile.Subjects {
		names = append(names, s.Name)
	}
	sources := slices.DeleteFunc(slices.Clone(e.source.Children), func(child *xmltree.Element) bool { return !child.Is("subject") })
	for i, own := range names {
		others := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return name == own })
		for _, written := range sources[i].Children {
			other, _ := written.Attribute("subject")
			switch {
			case !slices.ContainsFunc(relationTags, written.Is) || other.Value == "" || faults.Full() || slices.Contains(others, other.Value):
			case len(others) == 0:
				faults.Addf(other.ValuePlace, "<%s> needs a second <subject> in the profile", written.Name)
			default:
				faults.Addf(other.ValuePlace, "%.60q is not another subject of this profile%s",
					other.Value, suggest.Hint("; the nearest is %q", other.Value, others))
			}
		}
	}
}
