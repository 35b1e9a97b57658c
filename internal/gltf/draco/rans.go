package draco

// rans is the state of an asymmetric numeral system, which takes its bytes from the end.
type rans struct {
	data         []byte
	state, floor uint32
}

func readRANS(r *reader, floor uint32) rans {
	data := r.block()
	size := 1
	if len(data) > 0 {
		size += int(data[len(data)-1] >> 6)
	}
	if size > len(data) {
		r.failf("an entropy-coded block is cut short")
		return rans{}
	}
	rest := len(data) - size
	return rans{data[:rest], littleEndian(data[rest:])&(1<<(8*size-2)-1) + floor, floor}
}

func (a *rans) refill() {
	for a.state < a.floor && len(a.data) > 0 {
		last := len(a.data) - 1
		a.state, a.data = a.state<<8|uint32(a.data[last]), a.data[:last]
	}
}

// flags is a series of entropy-coded bits.
type flags struct {
	rans
	chance uint32 // of a set bit, in 256ths
}

func readFlags(r *reader) *flags {
	chance := uint32(256 - r.byte())
	return &flags{readRANS(r, 4096), chance}
}

func (f *flags) next() bool {
	f.refill()
	whole, rest := f.state>>8, f.state&255
	if rest < f.chance {
		f.state = whole*f.chance + rest
		return true
	}
	f.state -= (whole + 1) * f.chance
	return false
}

// symbolDecoder gives entropy-coded symbols. Each owns a run of slots, as long as it is likely.
type symbolDecoder struct {
	rans
	precision int      // there are 2^precision slots
	owners    []uint32 // by slot: an index into runs
	runs      []slotRun
}

type slotRun struct{ symbol, start, length uint32 }

func readSymbolDecoder(r *reader, symbolBits int) *symbolDecoder {
	d := &symbolDecoder{precision: min(max(3*symbolBits/2, 12), 20)}
	slots, total := uint32(1)<<d.precision, uint32(0)
	for symbol, count := 0, r.count(); symbol < count && total <= slots && r.err == nil; symbol++ {
		head := r.byte()
		if head&3 == 3 { // a stretch of symbols that never occur
			symbol += head >> 2
		} else if length := uint32(head>>2) | r.fixed(head&3)<<6; length > 0 {
			d.runs = append(d.runs, slotRun{uint32(symbol), total, length})
			total += length
		}
	}
	if total != slots {
		r.failf("the probabilities of its symbols do not add up")
	}
	if d.rans = readRANS(r, 4*slots); r.err != nil {
		return nil
	}
	d.owners = make([]uint32, slots)
	for i, run := range d.runs {
		for k := range run.length {
			d.owners[run.start+k] = uint32(i)
		}
	}
	return d
}

func (d *symbolDecoder) next() uint32 {
	d.refill()
	slot := d.state & (1<<d.precision - 1)
	run := d.runs[d.owners[slot]]
	d.state = d.state>>d.precision*run.length + slot - run.start
	return run.symbol
}

const (
	schemeTagged = 0 // the length in bits of each element's numbers is coded, and they are plain
	schemeRaw    = 1 // the numbers themselves are coded
	tagBits      = 5
)

// readSymbols reads count numbers, in elements of a width. It returns nil after a fault.
func readSymbols(r *reader, count, width int) []uint32 {
	if count == 0 {
		return nil
	}
	scheme, symbolBits := r.byte(), tagBits
	if scheme == schemeRaw {
		symbolBits = r.byte()
	} else if scheme != schemeTagged {
		r.failf("the symbol coding %d is unknown", scheme)
	}
	coded := readSymbolDecoder(r, symbolBits)
	if r.err != nil {
		return nil
	}
	values := make([]uint32, count)
	if scheme == schemeRaw {
		for i := range values {
			values[i] = coded.next()
		}
		return values
	}
	plain := bitReader{data: r.data}
	for i := 0; i < count; i += width {
		length := coded.next()
		if length > 32 {
			r.failf("a number is %d bits long", length)
			return nil
		}
		for k := range width {
			values[i+k] = plain.read(length)
		}
	}
	if r.bytes(plain.bytesRead()); r.err != nil {
		return nil
	}
	return values
}
