package draco

import "math"

// neighbours is what a prediction knows of the mesh. Either part may be nil.
type neighbours struct {
	*traversal
	position func(corner) vector
}

// series is an attribute's integers: values up to the one at hand, and corrections from there on.
type series struct {
	neighbours
	numbers []int32
	width   int
}

func (s series) at(value int) []int32 { return s.numbers[value*s.width:][:s.width] }

func (s series) previous(value int, guess []int32) {
	if value == 0 {
		clear(guess)
	} else {
		copy(guess, s.at(value-1))
	}
}

// parallelogram completes the triangle across from a corner, and reports whether all of that comes before value.
func (s series) parallelogram(value int, c corner, guess []int32) bool {
	across := s.opposite[c]
	if across == none {
		return false
	}
	far, next, previous := s.value(across), s.value(across.next()), s.value(across.previous())
	if max(far, next, previous) >= value {
		return false
	}
	for k := range guess {
		guess[k] = s.at(next)[k] + s.at(previous)[k] - s.at(far)[k]
	}
	return true
}

func (s series) oneParallelogram(value int, guess []int32) {
	if !s.parallelogram(value, s.corners[value], guess) {
		s.previous(value, guess)
	}
}

const maxParallelograms = 4

// readConstrained predicts by the mean of the parallelograms round a vertex that cross no crease.
func (s series) readConstrained(r *reader) predictor {
	var creases [maxParallelograms]*flags // by the count of parallelograms
	var left [maxParallelograms]int
	var found [maxParallelograms][]int32
	for i := range creases {
		if left[i], found[i] = r.count(), make([]int32, s.width); left[i] > 0 {
			creases[i] = readFlags(r)
		}
	}
	return func(value int, guess []int32) {
		count, used := 0, int32(0)
		for c := range s.fan(s.corners[value]) {
			if s.parallelogram(value, c, found[count]) {
				if count++; count == maxParallelograms {
					break
				}
			}
		}
		clear(guess)
		for _, one := range found[:count] {
			if left[count-1]--; left[count-1] < 0 {
				r.failf("it has too few crease flags")
			} else if !creases[count-1].next() {
				used++
				for k := range guess {
					guess[k] += one[k]
				}
			}
		}
		if used == 0 {
			s.previous(value, guess)
			return
		}
		for k := range guess {
			guess[k] /= used
		}
	}
}

// readTexCoords predicts that a triangle has the same shape in the texture as in
// space. A stack of flags says on which side of the known edge its tip lies.
func (s series) readTexCoords(r *reader) predictor {
	count, unchanged := r.fixed(4), readFlags(r)
	if count > uint32(len(s.corners)) {
		r.failf("it has more orientations than texture coordinates")
		return nil
	}
	sides, side := make([]int8, count), int8(1)
	for i := range sides {
		if !unchanged.next() {
			side = -side
		}
		sides[i] = side
	}
	return func(value int, guess []int32) {
		c := s.corners[value]
		next, previous := s.value(c.next()), s.value(c.previous())
		if next >= value {
			s.previous(value, guess)
			return
		}
		from, to, origin := [2]int32(s.at(next)), [2]int32(s.at(previous)), s.position(c.next())
		edge := s.position(c.previous()).minus(origin)
		switch {
		case previous >= value || from == to || edge.dot(edge) == 0:
			copy(guess, from[:])
		case len(sides) == 0:
			r.failf("it has too few orientations")
		default:
			guess[0], guess[1] = similarTip(from, to, edge, s.position(c).minus(origin), int64(pop(&sides)))
		}
	}
}

// similarTip returns the point that lies to the edge from one texture coordinate to another as tip does to edge.
func similarTip(from, to [2]int32, edge, tip vector, side int64) (u, v int32) {
	squared, along := edge.dot(edge), edge.dot(tip)
	height := tip.minus(edge.scaled(along, squared))
	across := side * floorSqrt(uint64(height.dot(height)*squared))
	du, dv := int64(to[0])-int64(from[0]), int64(to[1])-int64(from[1])
	return int32((int64(from[0])*squared + du*along + dv*across) / squared), int32((int64(from[1])*squared + dv*along - du*across) / squared)
}

func floorSqrt(n uint64) int64 {
	root := min(uint64(math.Sqrt(float64(n)))+1, math.MaxUint32)
	for root*root > n {
		root--
	}
	return int64(root)
}

// geometricNormals predicts by the triangles round a vertex, weighted by area.
func (s series) geometricNormals(o octahedron, flipped *flags) predictor {
	const longest = 1 << 29
	return func(value int, guess []int32) {
		var sum vector
		centre := s.position(s.corners[value])
		for c := range s.fan(s.corners[value]) {
			sum = sum.plus(s.position(c.next()).minus(centre).cross(s.position(c.previous()).minus(centre)))
		}
		if length := sum.taxicab(); length > longest {
			sum = sum.scaled(1, length/longest)
		}
		if sum = o.project(sum); flipped.next() {
			sum = vector{}.minus(sum)
		}
		guess[0], guess[1] = o.unfold(sum)
	}
}

// vector has integers, so that a prediction is the encoder's to the last bit.
type vector [3]int64

func (a vector) plus(b vector) vector  { return vector{a[0] + b[0], a[1] + b[1], a[2] + b[2]} }
func (a vector) minus(b vector) vector { return vector{a[0] - b[0], a[1] - b[1], a[2] - b[2]} }
func (a vector) dot(b vector) int64    { return a[0]*b[0] + a[1]*b[1] + a[2]*b[2] }
func (a vector) taxicab() int64        { return abs(a[0]) + abs(a[1]) + abs(a[2]) }

func (a vector) cross(b vector) vector {
	return vector{a[1]*b[2] - a[2]*b[1], a[2]*b[0] - a[0]*b[2], a[0]*b[1] - a[1]*b[0]}
}

func (a vector) scaled(times, over int64) vector {
	return vector{a[0] * times / over, a[1] * times / over, a[2] * times / over}
}

func abs[T int32 | int64](x T) T { return max(x, -x) }
