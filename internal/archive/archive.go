// Package archive turns a camera's memory into bytes and back. A type lists what
// it keeps once, in one method, which serves both ways.
//
// A state is a header with the format's version and the kind of thing saved, then what
// that thing keeps, then a CRC-32. What it keeps with [Exact] is read only by a library
// that remembers the same things. All else lasts: every later release reads it.
package archive

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"reflect"
)

// magic opens a state of version 2 or later. Version 1 has no header.
const magic, version = "CamOn", 2

// Errors for a state that cannot be restored.
var (
	ErrForeign = errors.New("the state is damaged, or was saved by another kind of camera")
	ErrLater   = errors.New("the state was saved by a later release of the library")
)

// Archive is being either written or read.
type Archive struct {
	data    []byte
	reading bool
	exact   bool // within [Exact]
	undoing bool // a restore that has failed, so that no part may stop it
	err     error
}

// Reading reports whether a state is being restored, and is sound so far.
func (a *Archive) Reading() bool { return a.reading && a.err == nil }

// Save returns the state of all that keep lists.
func Save(kind Kind, keep func(*Archive)) []byte {
	a := Archive{data: header(kind)}
	keep(&a)
	return binary.LittleEndian.AppendUint32(a.data, crc32.ChecksumIEEE(a.data))
}

func header(kind Kind) []byte { return append([]byte(magic), version, byte(kind)) }

// Restore reads a state into all that keep lists. On an error all stays as it was.
func Restore(kind Kind, state []byte, keep func(*Archive)) error {
	body, err := open(kind, state)
	if err != nil {
		return err
	}
	before, _ := open(kind, Save(kind, keep)) // these bytes have just been written
	a := Archive{data: body, reading: true}
	if keep(&a); a.finish() != nil {
		keep(&Archive{data: before, reading: true, undoing: true})
	}
	return a.finish()
}

// open checks a state, and returns its body in the present version.
func open(kind Kind, state []byte) ([]byte, error) {
	end := len(state) - crc32.Size
	if end < 0 || binary.LittleEndian.Uint32(state[end:]) != crc32.ChecksumIEEE(state[:end]) {
		return nil, ErrForeign
	}
	rest, versioned := bytes.CutPrefix(state[:end], []byte(magic))
	if !versioned {
		return fromVersion1(kind, rest)
	}
	if len(rest) > 0 && rest[0] > version {
		return nil, ErrLater
	}
	if body, ours := bytes.CutPrefix(state[:end], header(kind)); ours {
		return body, nil
	}
	return nil, ErrForeign
}

func (a *Archive) finish() error {
	if a.err == nil && len(a.data) > 0 {
		return ErrForeign
	}
	return a.err
}

// Value keeps what a pointer leads to: a value of a fixed size, whose fields are all exported.
func Value(a *Archive, value any) {
	mark(a, reflect.TypeOf(value).Elem())
	a.code(value)
}

// Slice keeps a slice of such values. It is read into the room that it has.
func Slice[T any](a *Archive, values *[]T) {
	mark(a, reflect.TypeFor[T]())
	length := uint32(len(*values))
	if a.code(&length); length > uint32(cap(*values)) {
		a.err = ErrForeign
	}
	if a.err == nil {
		*values = (*values)[:length]
		a.code(*values)
	}
}

// Text keeps a string.
func Text(a *Archive, text *string) {
	if data := a.block([]byte(*text)); a.Reading() {
		*text = string(data)
	}
}

// Same keeps a count that must be the same on reading.
func Same(a *Archive, count int) {
	saved := uint32(count)
	if a.code(&saved); saved != uint32(count) {
		a.err = ErrForeign
	}
}

// Index keeps an index from −1 up to a count.
func Index(a *Archive, index *int, count int) {
	saved := int32(*index)
	if a.code(&saved); saved < -1 || int(saved) >= count {
		a.err = ErrForeign
	}
	if a.Reading() {
		*index = int(saved)
	}
}

// Saver is a thing that saves itself.
type Saver interface {
	Save() []byte
	Restore(state []byte) error
}

// Part keeps a thing if it is a [Saver]. If it is not, the state must have nothing of it either.
func Part(a *Archive, thing any) {
	var state []byte
	saver, saves := thing.(Saver)
	if saves && !a.reading {
		state = saver.Save()
	}
	switch state = a.block(state); {
	case !a.Reading():
	case saves && len(state) > 0 && !bytes.HasPrefix(state, []byte(unsaved)):
		if err := saver.Restore(bytes.Clone(state)); !a.undoing {
			a.err = err
		}
	case a.undoing:
	case bytes.HasPrefix(state, []byte(unsaved)):
		a.err = fmt.Errorf("the state is not whole: its driver of type %.100q is no camera.Saver", state[len(unsaved):])
	case len(state) > 0 || saves && len(saver.Save()) > 0:
		a.err = ErrForeign
	}
}

// unsaved stands, with the name of its type, for a driver that could not be saved.
const unsaved = magic + "\x00"

// Driver is [Part] for a thing that has a state, whether or not it can save it. If it cannot, a restore fails.
func Driver(a *Archive, driver any) {
	if _, saves := driver.(Saver); !saves && driver != nil && !a.reading {
		a.block([]byte(unsaved + reflect.TypeOf(driver).String()))
	} else {
		Part(a, driver)
	}
}

// More reports whether there is more to keep. A migrated state may end early.
func More(a *Archive) bool {
	more := true
	a.code(&more)
	return more && a.err == nil
}

// block writes some bytes after their length, or returns those that were so written.
func (a *Archive) block(data []byte) []byte {
	length := uint32(len(data))
	if a.code(&length); !a.reading {
		a.data = append(a.data, data...)
		return data
	}
	return a.take(int64(length))
}

// take reads some bytes.
func (a *Archive) take(count int64) (data []byte) {
	if a.err == nil && count > int64(len(a.data)) {
		a.err = ErrForeign
	}
	if a.err == nil {
		data, a.data = a.data[:count], a.data[count:]
	}
	return data
}

func (a *Archive) code(value any) {
	if !a.reading {
		var err error
		if a.data, err = binary.Append(a.data, binary.LittleEndian, value); err != nil {
			panic(err) // a type with no fixed size is a fault in the library
		}
	} else if a.err == nil {
		count, err := binary.Decode(a.data, binary.LittleEndian, value)
		if a.data = a.data[count:]; err != nil {
			a.err = ErrForeign
		}
	}
}
