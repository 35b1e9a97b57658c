package flat

import (
	"bytes"
	"sync"

	"camon/profiles"
)

type library struct {
	sync.Mutex
	profiles *profiles.Library
	warnings []string
}

func (*library) kind() string { return "library" }

// openLibrary returns a library, locked.
func openLibrary(handle int32) *library {
	l := find[*library](handle)
	l.Lock()
	return l
}

func (l *library) entry(name string) profiles.Entry {
	entry, err := l.profiles.Entry(name)
	refuseIf(err, BadProfile)
	return entry
}

// LibraryNew is camon_library_new.
func LibraryNew() int32 { return issue(&library{profiles: profiles.Shipped()}) }

// LibraryAdd is camon_library_add.
func LibraryAdd(handle int32, file string, xml []byte) int32 {
	l := openLibrary(handle)
	defer l.Unlock()
	var err error
	l.warnings, err = l.profiles.Add(profiles.File{Name: file, Data: bytes.Clone(xml)})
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
	for _, entry := range l.profiles.Entries() {
		names = append(names, entry.Name)
	}
	return giveLines(text, names)
}

// LibrarySubjects is camon_library_subjects.
func LibrarySubjects(handle int32, entry string, text []byte) int32 {
	l := openLibrary(handle)
	defer l.Unlock()
	return giveLines(text, l.profiles.Subjects(l.entry(entry).Name))
}

// LibraryXML is camon_library_xml.
func LibraryXML(handle int32, entry string, text []byte) int32 {
	l := openLibrary(handle)
	defer l.Unlock()
	xml, err := l.profiles.XML(entry)
	refuseIf(err, BadProfile)
	return Give(text, xml)
}

// LibrarySource is camon_library_source.
func LibrarySource(handle int32, entry string, xml []byte) int32 {
	l := openLibrary(handle)
	defer l.Unlock()
	return Give(xml, l.entry(entry).File.Data)
}
