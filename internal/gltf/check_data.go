package gltf

// maxStride is the format's limit on the bytes from one element to the next.
const maxStride = 252

// checkData holds every byte range against the lengths that the buffers declare.
func (c *checker) checkData() {
	checkEach(c, "buffers", c.Buffers, func(b *Buffer) {
		if b.ByteLength < 0 || b.ByteLength > MaxBytes {
			c.failf("its byteLength %d is not between 0 and the limit of %d", b.ByteLength, MaxBytes)
		}
	})
	checkEach(c, "bufferViews", c.BufferViews, c.bufferView)
	numbers := 0
	checkEach(c, "accessors", c.Accessors, func(a *Accessor) {
		switch {
		case a.Type.Width() == 0:
			c.failf("the type %q is unknown", a.Type)
		case a.ComponentType.size() == 0:
			c.failf("the componentType %d is unknown", a.ComponentType)
		case a.Count < 1:
			c.failf("its count is %d, and must be at least 1", a.Count)
		case a.Count > (MaxNumbers-numbers)/a.Type.Width():
			c.failf("the file has more than the limit of %d numbers in its accessors", MaxNumbers)
		default:
			numbers += a.Count * a.Type.Width()
			c.accessorRanges(a)
		}
	})
}

// within checks a range of a buffer's bytes, and reports whether it can be followed.
func (c *checker) within(buffer, offset, length int) bool {
	if c.refer("buffer", &buffer, len(c.Buffers)) {
		if room := c.Buffers[buffer].ByteLength; offset < 0 || length < 0 || length > room-offset {
			c.failf("%d bytes from %d do not fit in the %d of buffer %d", length, offset, room, buffer)
		}
	}
	return c.err == nil
}

func (c *checker) bufferView(v *BufferView) {
	c.within(v.Buffer, v.ByteOffset, v.ByteLength)
	if v.ByteStride < 0 || v.ByteStride > maxStride {
		c.failf("its byteStride %d is not between 0 and %d", v.ByteStride, maxStride)
	}
}

func (c *checker) accessorRanges(a *Accessor) {
	size := a.elementSize()
	if c.refer("bufferView", a.BufferView, len(c.BufferViews)) {
		if stride := c.stride(a); stride < size {
			c.failf("its elements of %d bytes overlap at a byteStride of %d", size, stride)
		} else {
			c.fits(*a.BufferView, a.ByteOffset, a.Count, size, stride)
		}
	}
	switch s := a.Sparse; {
	case s == nil:
	case s.Count < 1 || s.Count > a.Count:
		c.failf("its sparse count %d is not between 1 and %d", s.Count, a.Count)
	case !s.Indices.ComponentType.unsigned():
		c.failf("its sparse indices are not unsigned integers")
	default:
		indexSize := s.Indices.ComponentType.size()
		c.fits(s.Indices.BufferView, s.Indices.ByteOffset, s.Count, indexSize, indexSize)
		c.fits(s.Values.BufferView, s.Values.ByteOffset, s.Count, size, size)
	}
}

func (c *checker) fits(view, offset, count, size, stride int) {
	if !c.refer("bufferView", &view, len(c.BufferViews)) {
		return
	}
	length := c.BufferViews[view].ByteLength
	if offset < 0 || int64(count-1)*int64(stride)+int64(size) > int64(length-offset) {
		c.failf("%d elements from byte %d do not fit in the %d bytes of bufferView %d", count, offset, length, view)
	}
}
