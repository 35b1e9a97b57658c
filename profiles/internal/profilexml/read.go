package profilexml

import (
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"camon/internal/suggest"
	"camon/profiles/internal/xmltree"
)

// File is a file that has been read.
type File struct {
	Entries  []Entry
	Warnings []string // each starts with its place

	doc  *xmltree.Document
	bare bool // it is a list of subjects
}

// Read parses a file, and checks all that can be checked without the files
// loaded with it. An error starts with file:line:column.
func Read(fileName string, data []byte) (*File, error) {
	doc, err := xmltree.Parse(fileName, data)
	if err != nil {
		return nil, err
	}
	f := &File{doc: doc}
	root, err := f.root()
	if err != nil {
		return nil, err
	}
	if err := refuseNewer(root); err != nil {
		return nil, err
	}
	if err := f.read(rootElement(new(int), &f.Entries), root, nil); err != nil {
		return nil, err
	}
	if len(f.Entries) == 0 {
		return nil, root.Place.Errorf("the file has no subject; it needs a <profile> that holds one, a rig or a <sequence>")
	}
	for i := range f.Entries {
		f.Entries[i].source = root.Children[i]
		if err := f.Entries[i].checkRelations(); err != nil {
			return nil, err
		}
	}
	f.nameEntries(strings.TrimSuffix(filepath.Base(fileName), filepath.Ext(fileName)))
	return f, nil
}

// root returns the <camon> element, and supplies the outer ones that a short file leaves out.
func (f *File) root() (*xmltree.Element, error) {
	roots := f.doc.Roots
	if len(roots) == 0 {
		return &xmltree.Element{Name: "camon", Place: f.doc.Start()}, nil
	}
	first := roots[0]
	switch tags := append(blankRoot().childTags(), "camon", "subject"); {
	case !slices.ContainsFunc(tags, first.Is):
		return nil, first.Place.Errorf("unknown element <%.40s>; the nearest that can start a file is <%s>", first.Name, suggest.Nearest(first.Name, tags))
	case first.Is("camon") && len(roots) > 1:
		return nil, roots[1].Place.Errorf("<%.40s> stands after </camon>; move it, or what it holds, inside", roots[1].Name)
	case first.Is("camon"):
		return first, nil
	case first.Is("subject"):
		f.bare = true
		roots = []*xmltree.Element{{Name: "profile", Place: first.Place, Children: roots}}
	}
	return &xmltree.Element{Name: "camon", Place: first.Place, Children: roots}, nil
}

// refuseNewer comes before all else, since a newer file may use names that are unknown here.
func refuseNewer(root *xmltree.Element) error {
	a, _ := root.Attribute("version")
	if version, err := strconv.ParseFloat(a.Value, 64); err == nil && version > Version {
		return a.ValuePlace.Errorf("the file is of version %.20s, newer than this program's, which is %d; update CamOn", a.Value, Version)
	}
	return nil
}

func (f *File) read(e element, source, parent *xmltree.Element) error {
	for _, written := range source.Attributes {
		if err := f.readAttribute(e, written, parent); err != nil {
			return err
		}
	}
	for _, a := range e.attributes {
		if _, ok := source.Attribute(a.name); a.required && !ok {
			return source.Place.Errorf("<%s> needs the attribute %s: %s", e.tag, a.name, a.value.allowed())
		}
	}
	if err := f.readChildren(e, source); err != nil {
		return err
	}
	if e.check != nil {
		if err := e.check(); err != nil {
			return source.Place.Errorf("%w", err)
		}
	}
	return nil
}

// maxWarnings bounds the warnings of one file.
const maxWarnings = 100

func (f *File) readAttribute(e element, written xmltree.Attribute, parent *xmltree.Element) error {
	a, known := e.attribute(written.Name)
	switch {
	case !known && xmltree.SameName(written.Name, "subject") && parent != nil && parent.Is("subject"):
		if owner, _ := parent.Attribute("name"); owner.Value != written.Value && len(f.Warnings) < maxWarnings {
			f.Warnings = append(f.Warnings, fmt.Sprintf("%s: subject=%.60q is ignored; <%s> applies to the subject that holds it, %q",
				written.Place, written.Value, e.tag, owner.Value))
		}
		return nil
	case !known:
		return written.Place.Errorf("unknown attribute %.40s of <%s>; the nearest known is %s",
			written.Name, e.tag, suggest.Nearest(written.Name, e.attributeNames()))
	case written.Value == "":
		return written.ValuePlace.Errorf("%s is empty; it must be %s", a.name, a.value.allowed())
	}
	if err := a.value.parse(written.Value); err != nil {
		return written.ValuePlace.Errorf("%s=%.40q %w; it must be %s", a.name, written.Value, err, a.value.allowed())
	}
	return nil
}

func (f *File) readChildren(e element, source *xmltree.Element) error {
	counts := make([]int, len(e.children))
	for _, written := range source.Children {
		i := slices.IndexFunc(e.children, func(c child) bool { return written.Is(c.tag) })
		if i < 0 {
			return strayElement(written, e)
		}
		c := e.children[i]
		if counts[i]++; counts[i] > c.most {
			return written.Place.Errorf("one <%s> too many; <%s> can hold at most %d", c.tag, e.tag, c.most)
		}
		if err := f.read(c.add(), written, source); err != nil {
			return err
		}
	}
	for i, c := range e.children {
		if counts[i] < c.least {
			return source.Place.Errorf("<%s> has no %s; it needs from %d to %d <%[2]s> elements", e.tag, c.tag, c.least, c.most)
		}
	}
	return nil
}

// strayElement tells an element in the wrong place from one that is misspelt.
func strayElement(written *xmltree.Element, parent element) error {
	home := ""
	blankRoot().walk(func(e element) {
		if slices.ContainsFunc(e.childTags(), written.Is) {
			home = e.tag
		}
	})
	switch {
	case home != "":
		return written.Place.Errorf("<%s> cannot stand in <%s>; it belongs in <%s>", written.Name, parent.tag, home)
	case len(parent.children) == 0:
		return written.Place.Errorf("unknown element <%.40s>; <%s> holds none, and ends with />", written.Name, parent.tag)
	}
	return written.Place.Errorf("unknown element <%.40s> in <%s>; the nearest known is <%s>",
		written.Name, parent.tag, suggest.Nearest(written.Name, parent.childTags()))
}

// nameEntries names those that the file leaves unnamed: stem, stem-2 and so on.
func (f *File) nameEntries(stem string) {
	uses := map[string]int{}
	for _, e := range f.Entries {
		uses[e.Name] = 1
	}
	for i := range f.Entries {
		e := &f.Entries[i]
		if e.Unnamed = e.Name == ""; e.Unnamed {
			e.Name = stem
			if e.Kind != Profile && e.Kind != Sequence {
				e.Name = e.Kind.Mode()
			}
			if uses[e.Name]++; uses[e.Name] > 1 {
				e.Name += "-" + strconv.Itoa(uses[e.Name])
			}
		}
		e.Profile.Name = e.Name
	}
}
