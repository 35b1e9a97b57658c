package archive

import (
	"hash/crc32"
	"reflect"
	"strconv"
	"strings"
	"sync"
)

// Revision is raised when a value in an exact part keeps its name and type, and changes its
// meaning. Any other change is noticed by itself. Tests raise it to stand for a later release.
var Revision = 1

// Exact keeps all that bit-for-bit play needs, for a library that remembers the same things.
// It reports whether a state is being read whose exact part is of no use: what keep lists
// may then be half read, and must be made afresh from the part that lasts.
func Exact(a *Archive, keep func(*Archive)) (outdated bool) {
	part := Archive{reading: a.reading, exact: true}
	if a.reading {
		if part.data = a.block(nil); a.err != nil {
			return false
		}
	}
	if Same(&part, Revision); part.err == nil {
		keep(&part)
	}
	if !a.reading {
		a.block(part.data)
		return false
	}
	return part.finish() != nil
}

// mark keeps the fingerprint of a type, within an exact part.
func mark(a *Archive, t reflect.Type) {
	if !a.exact {
		return
	}
	sum, known := fingerprints.Load(t)
	if !known {
		sum = int(crc32.ChecksumIEEE([]byte(layout(t))) >> 1)
		fingerprints.Store(t, sum)
	}
	Same(a, sum.(int))
}

var fingerprints sync.Map // from reflect.Type to int

// layout spells out the names and kinds of all that a type holds.
func layout(t reflect.Type) string {
	switch t.Kind() {
	case reflect.Array:
		return strconv.Itoa(t.Len()) + layout(t.Elem())
	case reflect.Struct:
		var fields []string
		for field := range t.Fields() {
			fields = append(fields, field.Name+" "+layout(field.Type))
		}
		return "{" + strings.Join(fields, ";") + "}"
	}
	return t.Kind().String()
}
