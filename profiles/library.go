package profiles

import (
	"errors"
	"fmt"
	"slices"

	"camon/camera"
	"camon/internal/suggest"
	"camon/profiles/internal/profilexml"
	"camon/profiles/internal/xmltree"
)

// Library is a set of named profiles, rigs and sequences. The zero value is
// empty. Any number of goroutines may use one, while none adds to it.
type Library struct {
	items []item
	index map[string]int // into items, by name
}

type item struct {
	profilexml.Entry
	file File
}

// Entry tells of one profile, rig or sequence.
type Entry struct {
	Name string

	// Mode is "apf" for a profile, "sequence", "director", "stack", or a rig's: "chase", "fixed",
	// "first-person", "pursuit", "follow", "free", "viewer" or "strategy".
	Mode string

	Key        string            // a digit, or empty
	Transition camera.Transition // how the camera should get to it
	Listed     bool              // false for a shot that only a sequence needs
	File       File              // where it is written; do not change its Data
}

// Shipped returns a new library of the profiles that come with CamOn.
func Shipped() *Library {
	library := new(Library)
	_, _ = library.Add(ShippedFiles()...) // a test holds that they are sound
	return library
}

// Load reads files and folders as [ReadFiles] does, and adds them together.
func (l *Library) Load(paths ...string) (warnings []string, err error) {
	files, err := ReadFiles(paths...)
	if err != nil {
		return nil, err
	}
	return l.Add(files...)
}

// Add parses files and adds their entries, all or none. Among the files no name
// or key may stand twice. An entry replaces an older one of its name, and keeps
// that one's key if it has none; it takes its key from any older entry. A
// sequence may play whatever the library then holds.
//
// The error has a line for each fault of any file. Each of those, and each
// warning, starts with file:line:column.
func (l *Library) Add(files ...File) (warnings []string, err error) {
	next := Library{index: map[string]int{}}
	keys := map[profilexml.Key]int{}
	var faults xmltree.Faults
	allNamed := true // else a sequence may play an entry of a file that is not XML
	for _, file := range files {
		parsed := profilexml.ReadAll(file.Name, file.Data, &faults)
		if parsed == nil {
			allNamed = false
			continue
		}
		warnings = append(warnings, parsed.Warnings...)
		for _, entry := range parsed.Entries {
			next.addNew(item{entry, file}, keys, &faults)
		}
	}
	for _, old := range l.items {
		next.addOld(old, keys)
	}
	if allNamed {
		next.checkSequences(&faults)
		next.checkDirectors(&faults)
		next.checkStacks(&faults)
	}
	if faults.Count() == 0 {
		next.checkShots(&faults)
	}
	if err := faults.Err(); err != nil {
		return nil, err
	}
	*l = next
	return warnings, nil
}

func (l *Library) addNew(it item, keys map[profilexml.Key]int, faults *xmltree.Faults) {
	if i, taken := l.index[it.Name]; taken {
		faults.Addf(it.PlaceOf("name"), "the name %q is already used at %s; each profile needs a name of its own",
			it.Name, l.items[i].PlaceOf("name"))
	}
	if i, taken := keys[it.Key]; taken && it.Key != 0 {
		faults.Addf(it.PlaceOf("key"), "the key %s is already used at %s; each of 1 to 9 and 0 can choose one profile",
			it.Key, l.items[i].PlaceOf("key"))
	}
	keys[it.Key], l.index[it.Name] = len(l.items), len(l.items)
	l.items = append(l.items, it)
}

func (l *Library) addOld(it item, newKeys map[profilexml.Key]int) {
	if _, taken := newKeys[it.Key]; taken {
		it.Key = 0
	}
	i, replaced := l.index[it.Name]
	switch {
	case !replaced:
		l.index[it.Name] = len(l.items)
		l.items = append(l.items, it)
	case l.items[i].Key == 0:
		l.items[i].Key = it.Key
	}
}

func (l *Library) checkSequences(faults *xmltree.Faults) {
	for _, it := range l.items {
		for _, shot := range it.Played() {
			if shot.Name == "" || faults.Full() {
				continue // the reader has noted it
			}
			if played, err := l.find(shot.Name); err != nil {
				faults.Addf(shot.Place, "%w", err)
			} else if played.Kind == profilexml.Sequence {
				faults.Addf(shot.Place, "%q is a sequence; a shot must name a profile or a rig", shot.Name)
			}
		}
	}
}

func (l *Library) find(name string) (*item, error) {
	if i, ok := l.index[name]; ok {
		return &l.items[i], nil
	}
	if len(l.items) == 0 {
		return nil, errors.New("no profiles are loaded")
	}
	var names []string
	for _, it := range l.items {
		names = append(names, it.Name)
	}
	return nil, fmt.Errorf("unknown profile %q%s", name, suggest.Hint("; the nearest known is %q", name, names))
}

// Directed reports whether an entry is a director, or a sequence or a stack that plays one.
func (l *Library) Directed(name string) bool {
	it, err := l.find(name)
	return err == nil && (it.Kind == profilexml.Director ||
		slices.ContainsFunc(append(it.Played(), it.Stacked()...), func(m profilexml.Mention) bool { return l.Directed(m.Name) }))
}

// Entries lists the library: the files added last come first, each in its own order.
func (l *Library) Entries() []Entry {
	entries := make([]Entry, len(l.items))
	for i := range l.items {
		entries[i] = l.items[i].public()
	}
	return entries
}

// Entry finds an entry by its name. The error suggests one that is near.
func (l *Library) Entry(name string) (Entry, error) {
	it, err := l.find(name)
	if err != nil {
		return Entry{}, err
	}
	return it.public(), nil
}

func (it *item) public() Entry {
	return Entry{
		Name: it.Name, Mode: it.Kind.Mode(), Key: it.Key.String(), Transition: it.Transition,
		Listed: it.Listing == profilexml.Listed, File: it.file,
	}
}
