package draco

// The prediction schemes.
const (
	predictNothing       = 0xfe
	predictDifference    = 0
	predictParallelogram = 1
	predictConstrained   = 4
	predictTexCoords     = 5
	predictNormal        = 6
)

// The transforms, which lay a correction on a prediction.
const transformWrap, transformOctahedron = 1, 3

// predictor writes its guess at one value, from those before it.
type predictor func(value int, guess []int32)

// corrector turns a correction into its value, in place.
type corrector func(guess, correction []int32)

// readIntegers reads count values of a width. It returns nil after a fault.
func readIntegers(r *reader, count, width int, around neighbours) []int32 {
	scheme, transform := r.byte(), transformWrap
	if scheme != predictNothing {
		transform = r.byte()
	}
	codes := readCodes(r, count*width, width)
	s := series{around, make([]int32, len(codes)), width}
	for i, code := range codes {
		if transform != transformOctahedron { // the sign is in the lowest bit
			code = code>>1 ^ -(code & 1)
		}
		s.numbers[i] = int32(code)
	}
	if scheme == predictNothing {
		return s.numbers
	}
	predict, correct := s.readScheme(r, scheme, transform)
	guess := make([]int32, width)
	for value := 0; value < count && r.err == nil; value++ {
		predict(value, guess)
		correct(guess, s.at(value))
	}
	if r.err != nil {
		return nil
	}
	return s.numbers
}

func readCodes(r *reader, count, width int) []uint32 {
	if r.byte() != 0 {
		return readSymbols(r, count, width)
	}
	size := r.byte()
	if size < 1 || size > 4 {
		r.failf("an integer has %d bytes", size)
		return nil
	}
	return r.integers(count, size)
}

func (s series) readScheme(r *reader, scheme, transform int) (predictor, corrector) {
	wraps, folds := transform == transformWrap, transform == transformOctahedron && s.width == 2
	joined := s.traversal != nil
	placed := joined && s.position != nil
	switch {
	case scheme == predictDifference && wraps:
		return s.previous, readWrap(r)
	case scheme == predictDifference && folds:
		return s.previous, readOctahedron(r).correct
	case scheme == predictParallelogram && wraps && joined:
		return s.oneParallelogram, readWrap(r)
	case scheme == predictConstrained && wraps && joined:
		return s.readConstrained(r), readWrap(r)
	case scheme == predictTexCoords && wraps && placed && s.width == 2:
		return s.readTexCoords(r), readWrap(r)
	case scheme == predictNormal && folds && placed:
		o := readOctahedron(r)
		return s.geometricNormals(o, readFlags(r)), o.correct
	}
	r.failf("the prediction %d with the transform %d is unknown, or does not suit the mesh", scheme, transform)
	return nil, nil
}

// readWrap reads the range of the values. A sum that leaves it comes in at the other end.
func readWrap(r *reader) corrector {
	least, greatest := int32(r.fixed(4)), int32(r.fixed(4))
	if least > greatest {
		r.failf("a range runs from %d down to %d", least, greatest)
	}
	span := greatest - least + 1
	return func(guess, correction []int32) {
		for k := range correction {
			sum := min(max(guess[k], least), greatest) + correction[k]
			if sum > greatest {
				sum -= span
			} else if sum < least {
				sum += span
			}
			correction[k] = sum
		}
	}
}
