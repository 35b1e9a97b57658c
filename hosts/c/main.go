// C is the flat interface as a shared library; camon.h describes it. Build it with "make lib".
package main

/*
#include <stdint.h>

void camon_keep_error(_GoString_ cause);
const char *camon_kept_error(int32_t *length);
int32_t camon_ask_host(uintptr_t query, uintptr_t user, double *question, double *hit);
*/
import "C"

import (
	"unsafe"

	"camon/hosts/internal/flat"
)

var version = "dev"

func main() {}

// guard ends every export. A panic that reached C would kill the host.
func guard(result *int32) {
	if recovered := recover(); recovered != nil {
		err := flat.Caught(recovered)
		C.camon_keep_error(err.Cause)
		*result = err.Code
	}
}

func borrow[T any](what string, memory unsafe.Pointer, length int32) []T {
	return flat.Borrow[T](what, memory, length)
}

//export camon_version
func camon_version(text unsafe.Pointer, length int32) (result int32) {
	defer guard(&result)
	return flat.Give(borrow[byte]("text", text, length), version)
}

//export camon_error
func camon_error(text unsafe.Pointer, length int32) (result int32) {
	defer guard(&result)
	var kept C.int32_t
	cause := C.camon_kept_error(&kept)
	return flat.Give(borrow[byte]("text", text, length), C.GoStringN(cause, kept))
}

// The pointers arrive as integers, since user may be any number, which Go's collector must not follow.
//
//export camon_world_from_host
func camon_world_from_host(query, user C.uintptr_t, hasNearest int32) (result int32) {
	defer guard(&result)
	if query == 0 {
		flat.Refuse(flat.BadLength, "query is null")
	}
	return flat.WorldFromHost(func(question *[flat.QueryLen]float64, hit *[flat.HitLen]float64) bool {
		return C.camon_ask_host(query, user, (*C.double)(&question[0]), (*C.double)(&hit[0])) != 0
	}, hasNearest != 0)
}
