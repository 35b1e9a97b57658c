package gltf

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
)

// A .glb file is a header and then chunks, each after its length and type.
const (
	glbMagic       = "glTF"
	glbVersion     = 2
	glbHeaderSize  = 12
	chunkHeadSize  = 8
	jsonChunkType  = "JSON"
	binChunkType   = "BIN\x00"
	chunkAlignment = 4
)

// padding returns how many bytes bring a length up to the chunk alignment.
func padding(length int) int { return -length & (chunkAlignment - 1) }

func writeGLB(w io.Writer, text, bin []byte) error {
	word := func(n int) []byte { return binary.LittleEndian.AppendUint32(nil, uint32(n)) }
	chunk := func(kind string, data []byte, filler byte) [][]byte {
		pad := bytes.Repeat([]byte{filler}, padding(len(data)))
		return [][]byte{word(len(data) + len(pad)), []byte(kind), data, pad}
	}
	parts := chunk(jsonChunkType, text, ' ')
	if len(bin) > 0 {
		parts = append(parts, chunk(binChunkType, bin, 0)...)
	}
	total := glbHeaderSize
	for _, part := range parts {
		total += len(part)
	}
	if int64(total) > math.MaxUint32 {
		return errors.New("a .glb file cannot hold more than 4 GiB")
	}
	for _, part := range append([][]byte{[]byte(glbMagic), word(glbVersion), word(total)}, parts...) {
		if _, err := w.Write(part); err != nil {
			return err
		}
	}
	return nil
}

// splitGLB returns a .glb file's JSON, and its binary chunk if it has one.
func splitGLB(data []byte) (text, bin []byte, err error) {
	if len(data) < glbHeaderSize+chunkHeadSize {
		return nil, nil, fmt.Errorf("the file is cut short at %d bytes", len(data))
	}
	if version := binary.LittleEndian.Uint32(data[4:]); version != glbVersion {
		return nil, nil, fmt.Errorf("this is glTF %d, and only glTF 2 can be read", version)
	}
	length := int64(binary.LittleEndian.Uint32(data[8:]))
	if length > int64(len(data)) {
		return nil, nil, fmt.Errorf("the file is cut short: it has %d of its %d bytes", len(data), length)
	}
	for rest := data[glbHeaderSize:max(length, glbHeaderSize)]; len(rest) >= chunkHeadSize; {
		size, kind := int64(binary.LittleEndian.Uint32(rest)), string(rest[4:chunkHeadSize])
		if rest = rest[chunkHeadSize:]; size > int64(len(rest)) {
			return nil, nil, fmt.Errorf("chunk %q claims %d bytes, but %d are left", kind, size, len(rest))
		}
		switch {
		case kind == jsonChunkType && text == nil:
			text = bytes.TrimRight(rest[:size], "\x00") // some exporters pad with zeros, not spaces
		case kind == binChunkType && bin == nil:
			bin = rest[:size]
		}
		rest = rest[size:]
	}
	if text == nil {
		return nil, nil, errors.New("the file has no JSON chunk")
	}
	return text, bin, nil
}
