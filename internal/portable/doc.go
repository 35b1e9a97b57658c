// Package portable holds the tests of a promise: that poses are the same, bit for bit,
// on amd64 with and without the tag purego, and on WebAssembly. They need Node.
package portable
