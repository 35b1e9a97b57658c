package gltf

import "fmt"

// Limits on what is read. Each is far above real files, and is checked before
// the memory that it guards is allocated.
const (
	MaxBytes     = 1 << 30    // of a file together with its side files
	MaxJSONBytes = 256 << 20  // of the JSON, without the content of data URIs or other strings
	MaxNesting   = 128        // levels of JSON arrays and objects
	MaxObjects   = 4_000_000  // JSON objects: nodes, accessors and all the rest
	MaxValues    = 32_000_000 // JSON values of any kind
	MaxDepth     = 1024       // levels of the node hierarchy
	MaxNumbers   = 1 << 28    // in all accessors together

	MaxDracoNumbers = 1 << 27 // in all Draco streams together
)

// OverLimit words the refusal of a count that is past its limit.
func OverLimit(what string, limit int) error {
	return fmt.Errorf("it has more than the limit of %d %s", limit, what)
}
