// Package hosts has only the tests of CamOn's builds for other languages: the C
// library in hosts/c, and the WebAssembly in hosts/wasm.
package hosts
