package profilexml

import (
	"cmp"
	"fmt"
	"slices"

	"camon/internal/suggest"
	"camon/profiles/internal/xmltree"
)

// maxWarnings bounds the warnings of one file.
const maxWarnings = 100

// read fills an element's fields from its tag. It goes on past a fault, but
// notes none that may only follow from another.
func (f *File) read(e element, source, parent *xmltree.Element) {
	before := f.faults.Count()
	var meant []string
	for _, written := range source.Attributes {
		if f.faults.Full() {
			return
		}
		meant = append(meant, f.readAttribute(e, written, parent))
	}
	f.checkCompany(e, source, meant)
	sound := f.faults.Count() == before
	f.readChildren(e, source)
	if sound && e.check != nil {
		if err := e.check(); err != nil {
			f.faults.Addf(source.Place, "%w", err)
		}
	}
}

// checkCompany notes each attribute that is missing, or that cannot stand with another.
func (f *File) checkCompany(e element, source *xmltree.Element, meant []string) {
	for _, a := range e.attributes {
		rival := slices.IndexFunc(a.excludes, func(name string) bool { return slices.Contains(meant, name) })
		switch written := slices.Contains(meant, a.name); {
		case a.required && !written:
			f.faults.Addf(source.Place, "<%s> needs the attribute %s: %s", e.tag, a.name, a.value.allowed())
		case written && a.needs != "" && !slices.Contains(meant, a.needs):
			f.faults.Addf(placeOf(source, a.name), "%s does nothing without %s", a.name, a.needs)
		case written && rival >= 0:
			f.faults.Addf(placeOf(source, a.name), "%s and %s say the same thing; keep one", a.name, a.excludes[rival])
		}
	}
}

// readAttribute returns the name of the attribute that was meant, if it can tell.
func (f *File) readAttribute(e element, written xmltree.Attribute, parent *xmltree.Element) (meant string) {
	a, known := e.attribute(written.Name)
	switch {
	case !known && xmltree.SameName(written.Name, "subject") && parent != nil && parent.Is("subject"):
		if owner, _ := parent.Attribute("name"); owner.Value != written.Value && len(f.Warnings) < maxWarnings {
			f.Warnings = append(f.Warnings, fmt.Sprintf("%s: subject=%.60q is ignored; <%s> applies to the subject that holds it, %q",
				written.Place, written.Value, e.tag, owner.Value))
		}
	case !known:
		names := e.attributeNames()
		f.faults.Addf(written.Place, "unknown attribute %.40s of <%s>%s", written.Name, e.tag,
			cmp.Or(suggest.Hint("; the nearest known is %s", written.Name, names), "; it takes "+list(names, "and")))
		return suggest.Nearest(written.Name, names)
	case written.Value == "":
		f.faults.Addf(written.ValuePlace, "%s is empty; it must be %s", a.name, a.value.allowed())
	default:
		if err := a.value.parse(written.Value); err != nil {
			f.faults.Addf(written.ValuePlace, "%s=%.40q %w; it must be %s", a.name, written.Value, err, a.value.allowed())
		}
	}
	return a.name
}

func (f *File) readChildren(e element, source *xmltree.Element) {
	counts, strays := make([]int, len(e.children)), false
	var kept []*xmltree.Element
	defer func() { source.Children = kept }() // so that each stands for one that was read
	for _, written := range source.Children {
		if f.faults.Full() {
			return
		}
		i := slices.IndexFunc(e.children, func(c child) bool { return written.Is(c.tag) })
		if i < 0 {
			strays = true
			f.noteStray(written, e)
			continue
		}
		c := e.children[i]
		if counts[i]++; counts[i] == c.most+1 {
			f.faults.Addf(written.Place, "one <%s> too many; <%s> can hold at most %d", c.tag, e.tag, c.most)
		}
		if counts[i] <= c.most {
			f.read(c.add(), written, source)
			kept = append(kept, written)
		}
	}
	for i, c := range e.children {
		if counts[i] < c.least && !strays {
			has := "no"
			if counts[i] > 0 {
				has = fmt.Sprint("only ", counts[i])
			}
			f.faults.Addf(source.Place, "<%s> has %s %s; it needs from %d to %d <%[3]s> elements", e.tag, has, c.tag, c.least, c.most)
		}
	}
}

// noteStray tells an element in the wrong place from one that is misspelt.
func (f *File) noteStray(written *xmltree.Element, parent element) {
	home := ""
	blankRoot().walk(func(e element) {
		if slices.ContainsFunc(e.childTags(), written.Is) {
			home = cmp.Or(home, e.tag)
		}
	})
	switch {
	case home != "":
		f.faults.Addf(written.Place, "<%s> cannot stand in <%s>; it belongs in <%s>", written.Name, parent.tag, home)
	case len(parent.children) == 0:
		f.faults.Addf(written.Place, "unknown element <%.40s>; <%s> holds none, and ends with />", written.Name, parent.tag)
	default:
		f.faults.Addf(written.Place, "unknown element <%.40s> in <%s>%s", written.Name, parent.tag,
			cmp.Or(suggest.Hint("; the nearest known is <%s>", written.Name, parent.childTags()), "; it holds "+list(parent.childTags(), "and")))
	}
}
