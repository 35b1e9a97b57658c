package geom

import (
	"syscall"
	"unsafe"
)

// preferHugePages asks the kernel to keep a long list in pages of 2 MB, with which
// scattered queries of a large level take an eighth less time. It changes no
// setting of the heap, and a kernel that declines, as those before 6.1 do, does no harm.
func preferHugePages[T any](list []T) {
	const madviseCollapse, leastSize = 25, 2 << 20
	first := unsafe.SliceData(list)
	if size := len(list) * int(unsafe.Sizeof(*first)); size >= leastSize {
		_ = syscall.Madvise(unsafe.Slice((*byte)(unsafe.Pointer(first)), size), madviseCollapse)
	}
}
