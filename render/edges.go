package render

import "slices"

// edgeFilter smooths the stairs along the edges in a picture, after Reshetov's
// morphological anti-aliasing. It follows each run of contrast between two rows
// or two columns to its ends, reads the edge's slope from the steps there, and
// blends across the run by what a line of that slope would cover.
type edgeFilter struct {
	pixels        []uint32 // RGBA, red lowest
	width, height int
	luma          []uint8
	blends        []edgeBlend
}

type edgeBlend struct {
	pixel, color, share uint32 // the share of the colour is out of 256
}

// edgeContrast is the least step in luma, out of 255, that makes an edge.
const edgeContrast = 10

func (f *edgeFilter) apply(pixels []uint32, width, height int) {
	f.pixels, f.width, f.height = pixels, width, height
	f.luma = slices.Grow(f.luma[:0], len(pixels))[:len(pixels)]
	for i, p := range pixels {
		f.luma[i] = lumaOf(p)
	}
	f.blends = f.blends[:0]
	// The outermost pixels are left out, so every run has neighbours all round.
	for y := 1; y < height-1; y++ {
		f.scan(y)
	}
	for _, b := range f.blends {
		pixels[b.pixel] = mixPixels(pixels[b.pixel], b.color, b.share)
	}
}

// lumaOf weighs red, green and blue as 2, 5 and 1, in one multiplication.
func lumaOf(p uint32) uint8 {
	const redAndBlue, green = 0x00ff00ff, 0x0000ff00
	return uint8(((p&redAndBlue)*(2<<16|1) + (p&green)*(5<<8)) >> 19)
}

func differ(a, b uint8) bool { return uint(int(a)-int(b)+edgeContrast-1) > 2*(edgeContrast-1) }

func (f *edgeFilter) edge(pixel, across int) bool { return differ(f.luma[pixel], f.luma[pixel+across]) }

// scan follows the runs that start in a row.
func (f *edgeFilter) scan(y int) {
	start := y * f.width
	row := f.luma[start:][:f.width]
	next := f.luma[start+f.width:][:len(row)]
	for x := 1; x < len(row)-1; x++ {
		if differ(row[x], next[x]) && (x == 1 || !differ(row[x-1], next[x-1])) {
			f.follow(start+x, f.width-1-x, 1, f.width)
		}
		if differ(row[x], row[x+1]) && (y == 1 || !f.edge(start+x-f.width, 1)) {
			f.follow(start+x, f.height-1-y, f.width, 1)
		}
	}
}

// follow smooths the run of at most room pixels that starts between first and
// first + across. along is the step of the index from one to the next.
func (f *edgeFilter) follow(first, room, along, across int) {
	length := 1
	for length < room && f.edge(first+length*along, across) {
		length++
	}
	last := first + (length-1)*along
	f.ramp(first, length, along, across)
	f.ramp(last, length, -along, across)
}

// ramp blends half of a run, from the end at which the edge steps to one side.
func (f *edgeFilter) ramp(end, length, inward, across int) {
	step := func(pixel int) int {
		d := int(f.luma[pixel]) - int(f.luma[pixel-inward])
		return max(d, -d)
	}
	near, far := step(end), step(end+across)
	if max(near, far) < edgeContrast || 3*min(near, far) > 2*max(near, far) {
		return // it fades out, or meets another edge
	}
	if far > near {
		end, across = end+across, -across
	}
	// The true edge leaves the middle of the step, and meets the run halfway along.
	for i := 0; 2*i < length; i++ {
		share := 128 * (length - 2*i - 1) / length
		if 2*i+1 == length {
			share = 32 / length
		}
		pixel := end + i*inward
		f.blends = append(f.blends, edgeBlend{uint32(pixel), f.pixels[pixel+across], uint32(share)})
	}
}

// mixPixels blends two channels at a time.
func mixPixels(from, to, share uint32) uint32 {
	const alternate = 0x00ff00ff
	mix := func(a, b uint32) uint32 { return (a&alternate*(256-share) + b&alternate*share) >> 8 & alternate }
	return mix(from, to) | mix(from>>8, to>>8)<<8
}
