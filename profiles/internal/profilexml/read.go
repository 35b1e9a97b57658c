package profilexml

import (
	"cmp"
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

	doc    *xmltree.Document
	bare   bool // it is a list of subjects
	faults *xmltree.Faults
}

// Read parses a file, and checks all that can be checked without the files
// loaded with it. The error has a line for each fault, which starts with
// file:line:column.
func Read(fileName string, data []byte) (*File, error) {
	var faults xmltree.Faults
	f := ReadAll(fileName, data, &faults)
	if err := faults.Err(); err != nil {
		return nil, err
	}
	return f, nil
}

// ReadAll is [Read] for one file of several. It notes the faults, and returns
// the entries as far as it understood them, or nil if it cannot tell them apart.
func ReadAll(fileName string, data []byte, faults *xmltree.Faults) *File {
	f := &File{faults: faults}
	root, err := f.parse(fileName, data)
	if err != nil {
		faults.Addf(xmltree.Place{}, "%w", err)
		return nil
	}
	before := faults.Count()
	f.read(rootElement(new(int), &f.Entries), root, nil)
	if len(f.Entries) == 0 && faults.Count() == before {
		faults.Addf(root.Place, "the file has no subject; it needs a <profile> that holds one, a rig or a <sequence>")
	}
	for i := range f.Entries {
		f.Entries[i].source = root.Children[i]
		f.Entries[i].checkRelations(faults)
		f.Entries[i].checkBlends(faults)
		f.Entries[i].placeChanges()
	}
	for i, sound := 0, faults.Count() == before; sound && i < len(f.Entries) && !faults.Full(); i++ {
		if err := f.Entries[i].CheckChanges(Shot{}); err != nil {
			faults.Addf(xmltree.Place{}, "%w", err)
		}
	}
	f.nameEntries(strings.TrimSuffix(filepath.Base(fileName), filepath.Ext(fileName)))
	return f
}

func (f *File) parse(fileName string, data []byte) (root *xmltree.Element, err error) {
	if f.doc, err = xmltree.Parse(fileName, data); err != nil {
		return nil, err
	}
	if root, err = f.root(); err != nil {
		return nil, err
	}
	return root, refuseNewer(root)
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
		return nil, first.Place.Errorf("unknown element <%.40s>%s", first.Name,
			cmp.Or(suggest.Hint("; the nearest that can start a file is <%s>", first.Name, tags), "; a file of profiles starts with <camon> or <profile>"))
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
			if e.Kind != Profile && !e.Kind.Mixes() {
				e.Name = e.Kind.Mode()
			}
			if uses[e.Name]++; uses[e.Name] > 1 {
				e.Name += "-" + strconv.Itoa(uses[e.Name])
			}
		}
		e.Profile.Name = e.Name
	}
}
