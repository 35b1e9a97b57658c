package meshopt

import (
	"encoding/binary"
	"errors"
)

const (
	trianglesMark = 0xe1
	indicesMark   = 0xd1
	remembered    = 16  // edges, and vertices
	spelled       = 0xf // in place of a vertex's age: its index is in the stream
)

func putIndex(out []byte, index uint32) {
	if len(out) == word {
		binary.LittleEndian.PutUint32(out, index)
	} else {
		binary.LittleEndian.PutUint16(out, uint16(index))
	}
}

// decodeIndices reads each index as a step from one of two earlier ones.
func decodeIndices(out []byte, stride int, r *reader) {
	r.header(indicesMark, 0)
	r.tail(word)
	var last [2]uint32
	for ; len(out) > 0 && r.err == nil; out = out[stride:] {
		code := r.varint()
		last[code&1] += unzigzag(code >> 1)
		putIndex(out[:stride], last[code&1])
	}
}

// recent holds the last few things that were pushed.
type recent[T uint32 | [2]uint32] struct {
	items  [remembered]T
	pushed int
}

func (q *recent[T]) push(item T) {
	q.items[q.pushed%remembered] = item
	q.pushed++
}

// at returns the item that has had so many pushed after it.
func (q *recent[T]) at(age byte, r *reader) (item T) {
	if int(age) >= q.pushed {
		r.fail(errors.New("a triangle refers to an edge or a vertex before the first"))
		return item
	}
	return q.items[(q.pushed-1-int(age))%remembered]
}

// triangleDecoder makes triangles from the edges and vertices of recent ones.
type triangleDecoder struct {
	*reader
	table    []byte // usual pairs of vertices' ages
	edges    recent[[2]uint32]
	vertices recent[uint32]
	unused   uint32 // the lowest index that has not been counted out
	last     uint32 // the last index that was spelled
}

func decodeTriangles(out []byte, stride int, r *reader) {
	r.header(trianglesMark, 0)
	d := triangleDecoder{reader: r, table: r.tail(remembered)}
	for _, code := range r.take(len(out) / stride / 3) {
		if r.err != nil {
			return
		}
		var corners [3]uint32
		if age := code >> 4; age < spelled {
			corners = d.onEdge(age, code&0xf)
		} else {
			corners = d.apart(code & 0xf)
		}
		d.edges.push([2]uint32{corners[2], corners[1]})
		d.edges.push([2]uint32{corners[0], corners[2]})
		for _, index := range corners {
			putIndex(out[:stride], index)
			out = out[stride:]
		}
	}
}

// onEdge makes a triangle of a recent edge and one more vertex.
func (d *triangleDecoder) onEdge(age, code byte) [3]uint32 {
	const before, after = 0xd, 0xe // the last index that was spelled
	edge := d.edges.at(age, d.reader)
	var third uint32
	switch code {
	case before:
		d.last--
		third = d.last
	case after:
		d.last++
		third = d.last
	case 0, spelled:
		third = d.fresh(code == spelled)
	default:
		return [3]uint32{edge[0], edge[1], d.vertices.at(code, d.reader)}
	}
	d.vertices.push(third)
	return [3]uint32{edge[0], edge[1], third}
}

// apart makes a triangle that shares no edge with a recent one.
func (d *triangleDecoder) apart(code byte) (corners [3]uint32) {
	const tabled = 0xe // codes below this index the table
	pair := d.table[code]
	if code >= tabled {
		if pair = d.next(); pair == 0 {
			d.unused = 0
		}
	}
	ages := [3]byte{0, pair >> 4, pair & 0xf}
	if code == spelled {
		ages[0] = spelled
	}
	isFresh := func(age byte) bool { return age == 0 || age == spelled }
	for i, age := range ages {
		if isFresh(age) {
			corners[i] = d.fresh(age == spelled)
		} else {
			corners[i] = d.vertices.at(age-1, d.reader)
		}
	}
	for i, age := range ages {
		if isFresh(age) {
			d.vertices.push(corners[i])
		}
	}
	d.edges.push([2]uint32{corners[1], corners[0]})
	return corners
}

// fresh returns an index from the stream, or else the next unused one.
func (d *triangleDecoder) fresh(fromStream bool) uint32 {
	if fromStream {
		d.last += unzigzag(d.varint())
		return d.last
	}
	d.unused++
	return d.unused - 1
}
