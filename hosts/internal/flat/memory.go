package flat

import "unsafe"

// Borrow returns the caller's memory as a slice, which must not outlive the call.
func Borrow[T any](what string, memory unsafe.Pointer, length int32) []T {
	var element T
	switch {
	case length == 0:
		return nil
	case length < 0:
		Refuse(BadLength, "the length of %s is %d", what, length)
	case memory == nil:
		Refuse(BadLength, "%s is null, but its length is %d", what, length)
	case uintptr(memory)%unsafe.Alignof(element) != 0:
		Refuse(BadLength, "%s is not aligned to %d bytes", what, unsafe.Alignof(element))
	}
	return unsafe.Slice((*T)(memory), length)
}
