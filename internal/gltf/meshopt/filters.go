package meshopt

import (
	"encoding/binary"
	"fmt"
	"math"
	"math/bits"
	"slices"
)

// Filter names a form that attributes were put in to compress better.
type Filter string

// The filters. An empty one is None.
const (
	None        Filter = "NONE"
	Octahedral  Filter = "OCTAHEDRAL"
	Quaternion  Filter = "QUATERNION"
	Exponential Filter = "EXPONENTIAL"
	Color       Filter = "COLOR"
)

func (l Layout) checkFilter() error {
	suits := l.Mode == Attributes
	switch l.Filter {
	case "", None:
		return nil
	case Octahedral, Color:
		suits = suits && l.Stride <= 2*word
	case Quaternion:
		suits = suits && l.Stride == 2*word
	case Exponential:
	default:
		return fmt.Errorf("the filter %q is unknown", l.Filter)
	}
	if !suits {
		return fmt.Errorf("the filter %s is not for %s with a byteStride of %d", l.Filter, l.Mode, l.Stride)
	}
	return nil
}

func (l Layout) unfilter(data []byte) {
	if l.Filter == Exponential {
		for number := range slices.Chunk(data, word) {
			packed := int32(binary.LittleEndian.Uint32(number))
			binary.LittleEndian.PutUint32(number, math.Float32bits(float32(math.Ldexp(float64(packed<<8>>8), int(packed>>24)))))
		}
	} else if undo := map[Filter]func(quad){Octahedral: unfold, Quaternion: completeRotation, Color: toRGB}[l.Filter]; undo != nil {
		for element := range slices.Chunk(data, l.Stride) {
			undo(element)
		}
	}
}

// quad is an element of four integers, of one byte each or of two.
type quad []byte

func (q quad) unsigned(i int) int {
	if len(q) == word {
		return int(q[i])
	}
	return int(binary.LittleEndian.Uint16(q[2*i:]))
}

func (q quad) signed(i int) float64 {
	if len(q) == word {
		return float64(int8(q[i]))
	}
	return float64(int16(q.unsigned(i)))
}

// greatest returns the greatest unsigned integer that fits.
func (q quad) greatest() int { return 1<<(2*len(q)) - 1 }

// set stores a share of the integer that stands for 1.
func (q quad) set(i int, share float64, one int) {
	if value := int(math.Round(share * float64(one))); len(q) == word {
		q[i] = byte(value)
	} else {
		binary.LittleEndian.PutUint16(q[2*i:], uint16(value))
	}
}

// unfold takes a point of an octahedron that was folded flat to its unit vector.
func unfold(q quad) {
	x, y := q.signed(0)/q.signed(2), q.signed(1)/q.signed(2)
	z := 1 - math.Abs(x) - math.Abs(y)
	if z < 0 {
		x, y = x-math.Copysign(z, x), y-math.Copysign(z, y)
	}
	length := math.Sqrt(x*x + y*y + z*z)
	for i, v := range [...]float64{x, y, z} {
		q.set(i, v/length, q.greatest()/2)
	}
}

// completeRotation finds the largest component of a unit quaternion, whose place
// is in the last two bits, from the other three.
func completeRotation(q quad) {
	place, one := q.unsigned(3)&3, float64(q.unsigned(3)|3)*math.Sqrt2
	x, y, z := q.signed(0)/one, q.signed(1)/one, q.signed(2)/one
	for i, v := range [...]float64{math.Sqrt(max(1-x*x-y*y-z*z, 0)), x, y, z} {
		q.set((place+i)%4, v, math.MaxInt16)
	}
}

// toRGB converts from YCoCg. The top bit of alpha tells how many bits are in use.
func toRGB(q quad) {
	one := 1<<bits.Len(uint(q.unsigned(3))) - 1
	luma, orange, green, alpha := float64(q.unsigned(0)), q.signed(1), q.signed(2), q.unsigned(3)&(one>>1)
	for i, v := range [...]float64{luma + orange - green, luma + green, luma - orange - green, float64(alpha<<1 | alpha&1)} {
		q.set(i, v/float64(one), q.greatest())
	}
}
