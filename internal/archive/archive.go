// Package archive turns a camera's memory into bytes and back, bit for bit.
// A type lists what it keeps once, in one method, which serves both ways.
package archive

import (
	"encoding/binary"
	"errors"
	"hash/crc32"
	"hash/fnv"
	"reflect"
)

// ErrForeign is the error for bytes that this kind of camera did not save.
var ErrForeign = errors.New("the state is damaged, or was saved by another kind of camera or another version of the library")

// Archive is being either written or read.
type Archive struct {
	data    []byte
	reading bool
	err     error
}

// Save returns the bytes of all that keep lists, with a checksum.
func Save(keep func(*Archive)) []byte {
	var a Archive
	keep(&a)
	return binary.LittleEndian.AppendUint32(a.data, crc32.ChecksumIEEE(a.data))
}

// Restore reads what [Save] wrote into all that keep lists. On an error all stays as it was.
func Restore(data []byte, keep func(*Archive)) error {
	before := Save(keep)
	err := read(data, keep)
	if err != nil {
		_ = read(before, keep) // these bytes have just been written
	}
	return err
}

func read(data []byte, keep func(*Archive)) error {
	end := len(data) - crc32.Size
	if end < 0 || binary.LittleEndian.Uint32(data[end:]) != crc32.ChecksumIEEE(data[:end]) {
		return ErrForeign
	}
	a := Archive{data: data[:end], reading: true}
	if keep(&a); a.err == nil && len(a.data) > 0 {
		return ErrForeign
	}
	return a.err
}

// Value keeps a value of a fixed size, whose fields are all exported.
func Value[T any](a *Archive, value *T) {
	name := fnv.New32()
	name.Write([]byte(reflect.TypeFor[T]().String()))
	Same(a, name.Sum32()+uint32(binary.Size(value)))
	a.code(value)
}

// Slice keeps a slice of such values. It is read into the room that it has.
func Slice[T any](a *Archive, values *[]T) {
	length := uint32(len(*values))
	if a.code(&length); length > uint32(cap(*values)) {
		a.err = ErrForeign
	}
	if a.err == nil {
		*values = (*values)[:length]
		a.code(*values)
	}
}

// Same keeps a number that must be the same on reading.
func Same(a *Archive, number uint32) {
	saved := number
	if a.code(&saved); saved != number {
		a.err = ErrForeign
	}
}

// Saver is a thing that saves itself.
type Saver interface {
	Save() []byte
	Restore(state []byte) error
}

// Part keeps a thing if it is a [Saver], and passes it by if not.
func Part[T any](a *Archive, thing T) {
	saver, ok := any(thing).(Saver)
	if !ok || a.err != nil {
		return
	}
	state := make([]byte, 0, len(a.data))
	if !a.reading {
		state = saver.Save()
	}
	if Slice(a, &state); a.reading && a.err == nil {
		a.err = saver.Restore(state)
	}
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
