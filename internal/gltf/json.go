package gltf

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"strconv"
	"unicode/utf8"
)

// parseJSON fills in a document, and returns the text in the form that it was read from.
func parseJSON(text []byte, document *Document) ([]byte, error) {
	if len(text) == 0 {
		return nil, errors.New("the file is empty")
	}
	if !bytes.HasPrefix(bytes.TrimSpace(text), []byte("{")) {
		return nil, errors.New("this is not a glTF file: it starts with neither the .glb header nor a JSON object")
	}
	if err := measureJSON(text); err != nil {
		return nil, err
	}
	err := json.Unmarshal(text, document)
	if _, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		text, *document = plainIntegers(text), Document{}
		err = json.Unmarshal(text, document)
	}
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return nil, fmt.Errorf("%s: %w", place(text, syntax.Offset), err)
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		if document.Asset.Version != "" && document.Asset.Version[0] != '2' {
			return nil, document.checkVersion()
		}
		return nil, fmt.Errorf("%s: %s cannot be the JSON %s", place(text, mismatch.Offset), mismatch.Field, mismatch.Value)
	}
	return text, err
}

// place gives the line and column of the byte before an offset.
func place(text []byte, offset int64) string {
	before := text[:min(max(offset, 1), int64(len(text)))]
	line := before[bytes.LastIndexByte(before, '\n')+1:]
	return fmt.Sprintf("line %d, column %d", bytes.Count(before, []byte("\n"))+1, utf8.RuneCount(line))
}

// measureJSON refuses text that would take too much memory or stack to decode.
func measureJSON(text []byte) error {
	const listDepth = 2
	depth, objects, values, size := 0, 0, 0, 0
	for i := 0; i < len(text); i++ {
		switch text[i] {
		case '"':
			i = endOfString(text, i)
		case '{':
			// Those of the document's own lists are counted by their commas,
			// because anything at all in such a list is decoded as an object.
			if depth++; depth != listDepth+1 {
				objects++
			}
		case ',':
			if values++; depth == listDepth {
				objects++
			}
		case '[':
			depth++
		case '}', ']':
			depth--
		}
		switch size++; {
		case depth > MaxNesting:
			return OverLimit("levels of JSON nesting", MaxNesting)
		case objects > MaxObjects:
			return OverLimit("JSON objects", MaxObjects)
		case values > MaxValues:
			return OverLimit("JSON values", MaxValues)
		case size > MaxJSONBytes:
			return OverLimit("bytes of JSON", MaxJSONBytes)
		}
	}
	return nil
}

// endOfString returns the index of the quote that closes the one at start.
func endOfString(text []byte, start int) int {
	i := start + 1
	for ; i < len(text) && text[i] != '"'; i++ {
		if text[i] == '\\' {
			i++
		}
	}
	return min(i, len(text)-1)
}

// plainIntegers rewrites 3.0 and 3e0 as 3. glTF allows them wherever it has an
// integer, and some exporters write them, but encoding/json refuses them.
func plainIntegers(text []byte) []byte {
	out := make([]byte, 0, len(text))
	var end int
	for start := 0; start < len(text); start = end {
		switch end = start + 1; {
		case text[start] == '"':
			end = endOfString(text, start) + 1
		case '0' <= text[start] && text[start] <= '9':
			end = len(text) - len(bytes.TrimLeft(text[start:], "0123456789+-.eE"))
			if v, err := strconv.ParseFloat(string(text[start:end]), 64); err == nil && v == math.Trunc(v) && v <= math.MaxUint32 {
				out = fmt.Appendf(out, "%-*d", end-start, int64(v)) // padded, so that columns in errors stay right
				continue
			}
		}
		out = append(out, text[start:end]...)
	}
	return out
}
