//go:build wasip1

package main

import (
	"cmp"
	"slices"
	"unsafe"

	"camon/hosts/internal/flat"
)

const (
	wordBytes = 8
	mostBytes = 1 << 30
)

// loans holds what camon_alloc gave out, by address, which keeps it from the collector.
var loans [][]uint64

func addressOf(loan []uint64) uintptr { return uintptr(unsafe.Pointer(&loan[0])) }

func findLoan(address uintptr) (index int, exact bool) {
	return slices.BinarySearchFunc(loans, address, func(loan []uint64, address uintptr) int { return cmp.Compare(addressOf(loan), address) })
}

// borrow refuses memory that is not within one loan: it would be Go's own, or none at all.
func borrow[T any](what string, memory unsafe.Pointer, length int32) []T {
	if length > 0 && memory != nil {
		index, exact := findLoan(uintptr(memory))
		if !exact {
			index--
		}
		var element T
		end := uintptr(memory) + uintptr(length)*unsafe.Sizeof(element)
		if index < 0 || end > addressOf(loans[index])+wordBytes*uintptr(len(loans[index])) {
			flat.Refuse(flat.BadLength, "%s, of length %d, does not lie within memory from camon_alloc", what, length)
		}
	}
	return flat.Borrow[T](what, memory, length)
}

//go:wasmexport camon_alloc
func camon_alloc(bytes int32) unsafe.Pointer {
	var code int32
	defer guard(&code)
	if bytes < 0 || bytes > mostBytes {
		flat.Refuse(flat.BadLength, "%d bytes were asked for; the most is %d", bytes, mostBytes)
	}
	loan := make([]uint64, max((bytes+wordBytes-1)/wordBytes, 1))
	index, _ := findLoan(addressOf(loan))
	loans = slices.Insert(loans, index, loan)
	return unsafe.Pointer(&loan[0])
}

//go:wasmexport camon_dealloc
func camon_dealloc(address uint32) (result int32) {
	defer guard(&result)
	if index, exact := findLoan(uintptr(address)); exact {
		loans = slices.Delete(loans, index, index+1)
	} else if address != 0 {
		flat.Refuse(flat.BadLength, "address %d is not from camon_alloc, or was given back", address)
	}
	return 0
}
