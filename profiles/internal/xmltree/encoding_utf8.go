//go:build utf8only

package xmltree

import "golang.org/x/text/encoding"

// encodingOf is for a host that has decoded the text itself, as JavaScript has. The tables of the
// other encodings would be a quarter of the WebAssembly.
func encodingOf([]byte) (encoding.Encoding, error) { return encoding.Nop, nil }
