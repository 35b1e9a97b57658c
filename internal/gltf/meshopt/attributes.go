package meshopt

import (
	"encoding/binary"
	"fmt"
	"math/bits"
)

const (
	attributesMark = 0xa0
	groupSize      = 16   // elements that are packed at one width
	blockBytes     = 8192 // the most that a block decodes to
	blockElements  = 256  // and the most elements in it
)

// decodeAttributes reads blocks of elements. A block holds the differences from
// each element to the next, as one plane for each byte of an element.
func decodeAttributes(out []byte, stride int, r *reader) {
	version := r.header(attributesMark, 1)
	channels := stride / word * int(version) // bytes that say how each word's differences are taken
	leastTail := [...]int{32, 24}[version]
	tail := r.tail(max(stride+channels, leastTail))
	previous, modes := tail[len(tail)-stride-channels:][:stride], make([]byte, stride/word)
	copy(modes, tail[len(tail)-channels:])

	size := min(blockBytes/stride&^(groupSize-1), blockElements) * stride
	for ; len(out) > 0 && r.err == nil; out = out[min(size, len(out)):] {
		block := out[:min(size, len(out))]
		readBlock(block, stride, r.take(channels), r)
		for i, mode := range modes {
			if !accumulate(block[i*word:], stride, binary.LittleEndian.Uint32(previous[i*word:]), mode) {
				r.fail(fmt.Errorf("the channel mode %#x is unknown", mode))
			}
		}
		previous = block[len(block)-stride:]
	}
}

// readBlock puts each difference where its byte goes. Version 0 has no controls.
func readBlock(block []byte, stride int, controls []byte, r *reader) {
	const narrow, wide, zeros, literal = 0, 1, 2, 3
	count := len(block) / stride
	for offset := range stride {
		var plane [blockElements]byte
		if len(controls) == 0 {
			readPlane(plane[:], count, [...]int{0, 2, 4, 8}, r)
		} else {
			switch pairAt(controls, offset) {
			case narrow:
				readPlane(plane[:], count, [...]int{0, 1, 2, 4}, r)
			case wide:
				readPlane(plane[:], count, [...]int{1, 2, 4, 8}, r)
			case literal:
				copy(plane[:], r.take(count))
			case zeros:
			}
		}
		for i, difference := range plane[:count] {
			block[i*stride+offset] = difference
		}
	}
}

// pairAt returns one of the two-bit numbers in packed, lowest bits first.
func pairAt(packed []byte, i int) byte { return packed[i/4] >> (i % 4 * 2) & 3 }

// readPlane reads groups of differences, each at one of four widths in bits.
func readPlane(plane []byte, count int, widths [4]int, r *reader) {
	groups := (count + groupSize - 1) / groupSize
	choices := r.take((groups + 3) / 4)
	for i := range groups {
		readGroup(plane[i*groupSize:][:groupSize], widths[pairAt(choices, i)], r)
	}
}

func readGroup(group []byte, width int, r *reader) {
	packed := r.take(groupSize * width / 8)
	if width%8 == 0 {
		copy(group, packed)
		return
	}
	escape := byte(1)<<width - 1 // stands for a whole byte, which follows the group
	for i := range group {
		shift := i * width % 8
		if width > 1 { // only single bits come lowest first
			shift = 8 - width - shift
		}
		if group[i] = packed[i*width/8] >> shift & escape; group[i] == escape {
			group[i] = r.next()
		}
	}
}

// accumulate turns one word of each element from a difference into a value, and
// reports whether the mode is known.
func accumulate(block []byte, stride int, value uint32, mode byte) bool {
	const perByte, perShort, exclusiveOr = 0, 1, 2
	for ; len(block) > 0; block = block[min(stride, len(block)):] {
		difference, sum := binary.LittleEndian.Uint32(block), uint32(0)
		switch {
		case mode == perByte:
			for shift := 0; shift < 32; shift += 8 {
				sum |= uint32(uint8(value>>shift)+unzigzag(uint8(difference>>shift))) << shift
			}
		case mode == perShort:
			for shift := 0; shift < 32; shift += 16 {
				sum |= uint32(uint16(value>>shift)+unzigzag(uint16(difference>>shift))) << shift
			}
		case mode&0xf == exclusiveOr:
			sum = value ^ bits.RotateLeft32(difference, -int(mode>>4))
		default:
			return false
		}
		value = sum
		binary.LittleEndian.PutUint32(block, value)
	}
	return true
}
