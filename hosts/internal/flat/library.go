package flat

import (
	"bytes"
	"strconv"
	"sync"

	"camon/profiles"
)

type library struct {
	sync.Mutex
	profiles profiles.Library
	whole    bool // it has all the shipped files; until then only those that have been asked for
	warnings []string
}

func (*library) kind() string { return "library" }

// openLibrary returns a library, locked.
func openLibrary(handle int32) *library {
	l := find[*library](handle)
	l.Lock()
	return l
}

// with returns the profiles, once they have an entry if that is shipped. Parsing is most of a page's start-up.
func (l *library) with(name string) *profiles.Library {
	if _, err := l.profiles.Entry(name); err == nil || l.whole {
		return &l.profiles
	}
	files := profiles.ShippedFor([]byte(strconv.Quote(name)))
	if len(files) == 0 {
		return l.all()
	}
	_, err := l.profiles.Add(files...)
	refuseIf(err, BadProfile)
	return &l.profiles
}

// all returns the profiles with every shipped one, which a user's own may replace or play.
func (l *library) all() *profiles.Library {
	if !l.whole {
		l.profiles, l.whole = *profiles.Shipped(), true
	}
	return &l.profiles
}

func (l *library) entry(name string) profiles.Entry {
	entry, err := l.with(name).Entry(name)
	refuseIf(err, BadProfile)
	return entry
}

// LibraryNew is camon_library_new.
func LibraryNew() int32 { return issue(new(library)) }

// LibraryAdd is camon_library_add.
func LibraryAdd(handle int32, file string, xml []byte) int32 {
	l := openLibrary(handle)
	defer l.Unlock()
	var err error
	l.warnings, err = l.all().Add(profiles.File{Name: file, Data: bytes.Clone(xml)})
	refuseIf(err, BadProfile)
	return 0
}

// LibraryWarnings is camon_library_warnings.
func LibraryWarnings(handle int32, text []byte) int32 {
	l := openLibrary(handle)
	defer l.Unlock()
	return giveLines(text, l.warnings)
}

// LibraryNames is camon_library_names.
func LibraryNames(handle int32, text []byte) int32 {
	l := openLibrary(handle)
	defer l.Unlock()
	var names []string
	for _, entry := range l.all().Entries() {
		names = append(names, entry.Name)
	}
	return giveLines(text, names)
}

// LibrarySubjects is camon_library_subjects.
func LibrarySubjects(handle int32, entry string, text []byte) int32 {
	l := openLibrary(handle)
	defer l.Unlock()
	return giveLines(text, l.with(entry).Subjects(l.entry(entry).Name))
}

// LibraryXML is camon_library_xml.
func LibraryXML(handle int32, entry string, text []byte) int32 {
	l := openLibrary(handle)
	defer l.Unlock()
	xml, err := l.with(entry).XML(entry)
	refuseIf(err, BadProfile)
	return Give(text, xml)
}

// LibrarySource is camon_library_source.
func LibrarySource(handle int32, entry string, xml []byte) int32 {
	l := openLibrary(handle)
	defer l.Unlock()
	return Give(xml, l.entry(entry).File.Data)
}
