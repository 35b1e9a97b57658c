package render

import (
	"encoding/binary"
	"runtime"
	"slices"
	"sync"
)

// edgeFilter smooths the stairs along the edges in a picture, in the manner of
// morphological anti-aliasing. It follows each run of contrast between two rows
// or two columns to its ends, reads the edge's slope from the steps there, and
// blends across the run by what a line of that slope would cover.
type edgeFilter struct {
	pixels        []uint32 // four channels of a byte; the second lowest is green, and the highest alpha
	luma          []uint8
	width, height int
	bands         []edgeBand
}

// edgeBand is the rows that one core works on.
type edgeBand struct {
	*edgeFilter
	top, bottom int
	blends      []edgeBlend
}

type edgeBlend struct {
	pixel, color, share uint32 // the colour's share is out of 256
}

// edgeContrast is the least step in luma, out of 255, that makes an edge.
const edgeContrast = 8

func (f *edgeFilter) apply(pixels []uint32, width, height int) {
	f.pixels, f.width, f.height = pixels, width, height
	f.luma = slices.Grow(f.luma[:0], len(pixels))[:len(pixels)]
	if f.bands == nil {
		f.bands = make([]edgeBand, runtime.GOMAXPROCS(0))
	}
	f.eachBand((*edgeBand).measure)
	f.eachBand((*edgeBand).scan)
	for i := range f.bands {
		for _, b := range f.bands[i].blends {
			pixels[b.pixel] = mixPixels(pixels[b.pixel], b.color, b.share)
		}
	}
}

func (f *edgeFilter) eachBand(work func(*edgeBand)) {
	var running sync.WaitGroup
	for i := range f.bands {
		b := &f.bands[i]
		b.edgeFilter, b.top, b.bottom = f, i*f.height/len(f.bands), (i+1)*f.height/len(f.bands)
		running.Go(func() { work(b) })
	}
	running.Wait()
}

// measure weighs red, green and blue as 1, 2 and 1, in one multiplication.
func (b *edgeBand) measure() {
	const highSixBits, weights = 0x3f3f3f, 1<<16 | 2<<8 | 1
	pixels := b.pixels[b.top*b.width : b.bottom*b.width]
	luma := b.luma[b.top*b.width:][:len(pixels)]
	for i, p := range pixels {
		luma[i] = uint8(p >> 2 & highSixBits * weights >> 16)
	}
}

// scan follows the runs that start in the band. The picture's outermost pixels
// are left out, so every run has neighbours all round.
func (b *edgeBand) scan() {
	const group = 8 // pixels that are passed over at once where they are plain
	b.blends = b.blends[:0]
	for y := max(b.top, 1); y < min(b.bottom, b.height-1); y++ {
		start := y * b.width
		above, row, below := b.luma[start-b.width:start], b.luma[start:][:b.width], b.luma[start+b.width:][:b.width]
		for left := 1; left < b.width-1; left += group {
			if left+group < b.width && plain(row[left:], below[left:]) {
				continue
			}
			for x := left; x < min(left+group, b.width-1); x++ {
				if differ(row[x], below[x]) && (x == 1 || !differ(row[x-1], below[x-1])) {
					b.follow(start+x, b.width-1-x, 1, b.width)
				}
				if differ(row[x], row[x+1]) && (y == 1 || !differ(above[x], above[x+1])) {
					b.follow(start+x, b.height-1-y, b.width, 1)
				}
			}
		}
	}
}

// plain reports that no edge lies below or after the first eight of a row.
func plain(row, below []uint8) bool {
	const eachByte, coarse = 0x0101010101010101, 256 - edgeContrast
	word := binary.LittleEndian.Uint64
	return ((word(row)^word(below))|(word(row)^word(row[1:])))&(coarse*eachByte) == 0
}

func contrast(a, b uint8) int { return max(int(a)-int(b), int(b)-int(a)) }
func differ(a, b uint8) bool  { return uint(int(a)-int(b)+edgeContrast-1) > 2*(edgeContrast-1) }

// follow smooths the run of at most room pixels that starts between first and
// first + across. along is the step of the index from one pixel to the next.
func (b *edgeBand) follow(first, room, along, across int) {
	last, length := first, 1
	for ; length < room && differ(b.luma[last+along], b.luma[last+along+across]); length++ {
		last += along
	}
	b.ramp(first, length, along, across)
	b.ramp(last, length, -along, across)
}

// ramp blends half of a run, from an end at which the edge steps to one side.
func (b *edgeBand) ramp(end, length, inward, across int) {
	near, far := contrast(b.luma[end], b.luma[end-inward]), contrast(b.luma[end+across], b.luma[end+across-inward])
	if max(near, far) < edgeContrast || 3*min(near, far) > 2*max(near, far) {
		return // it fades out, or meets another edge
	}
	if far > near {
		end, across = end+across, -across
	}
	if behind := end - across; max(behind, behind-inward) < len(b.luma) &&
		!differ(b.luma[behind], b.luma[end]) && !differ(b.luma[behind-inward], b.luma[end-inward]) {
		return // a step of two pixels or more is a true corner
	}
	// The true edge leaves the middle of the step, and meets the run halfway
	// along. That covers half a pixel at the step, and an eighth of a lone pixel.
	const half, eighth = 128, 32
	slope := half / float32(length)
	for i := 0; 2*i < length; i++ {
		pixel := end + i*inward
		share := slope * max(float32(length-2*i-1), eighth/float32(half))
		b.blends = append(b.blends, edgeBlend{uint32(pixel), b.pixels[pixel+across], uint32(share)})
	}
}

// mixPixels blends two channels at a time.
func mixPixels(from, to, share uint32) uint32 {
	const alternate = 0x00ff00ff
	mix := func(a, b uint32) uint32 { return (a&alternate*(256-share) + b&alternate*share) >> 8 & alternate }
	return mix(from, to) | mix(from>>8, to>>8)<<8
}
