// Package flat is the library as functions on integers, numbers and slices. It is
// all that lies behind the C library and the WebAssembly, and has no camera logic.
//
// hosts/c/camon.h is its contract: camon_put_box there is [PutBox] here. The exports
// of both builds, and the constants of this package, are generated from that header.
//
// A function refuses a call by a panic with an [*Error], before it has changed
// anything. Each export must recover in any case, and hands what it got to [Caught].
package flat

//go:generate go run ../exports ../..
