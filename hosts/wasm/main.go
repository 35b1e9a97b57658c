//go:build wasip1

// Wasm is the flat interface as a WASI reactor; hosts/c/camon.h describes it. Build it with "make wasm".
package main

import (
	"unsafe"

	"camon/hosts/internal/flat"
)

var (
	version     = "dev"
	latestError string
)

func main() {}

// guard ends every export. A panic that got out would stop the module for good.
func guard(result *int32) {
	if recovered := recover(); recovered != nil {
		err := flat.Caught(recovered)
		latestError, *result = err.Cause, err.Code
	}
}

//go:wasmexport camon_version
func camon_version(text unsafe.Pointer, length int32) (result int32) {
	defer guard(&result)
	return flat.Give(borrow[byte]("text", text, length), version)
}

//go:wasmexport camon_error
func camon_error(text unsafe.Pointer, length int32) (result int32) {
	defer guard(&result)
	return flat.Give(borrow[byte]("text", text, length), latestError)
}

//go:wasmimport camon query
func query(user int32, question, hit *float64) int32

//go:wasmexport camon_world_from_host
func camon_world_from_host(_, user, hasNearest int32) (result int32) {
	defer guard(&result)
	return flat.WorldFromHost(func(question *[flat.QueryLen]float64, hit *[flat.HitLen]float64) bool {
		return query(user, &question[0], &hit[0]) != 0
	}, hasNearest != 0)
}
