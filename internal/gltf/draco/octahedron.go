package draco

import "math"

// octahedron maps directions onto a square of integers, whose inner diamond is the half
// with a positive x. Its value is the coordinate of the square's centre.
type octahedron int32

func readOctahedron(r *reader) octahedron {
	steps := int32(r.fixed(4))
	r.fixed(4) // the centre, which follows from that
	if steps < 3 || steps >= 1<<30 || steps&(steps+1) != 0 {
		r.failf("normals cannot have %d steps", steps)
	}
	return octahedron(steps / 2)
}

// project scales a direction onto the octahedron.
func (o octahedron) project(v vector) vector {
	length := v.taxicab()
	if length == 0 {
		return vector{int64(o), 0, 0}
	}
	on := v.scaled(int64(o), length)
	if on[2] = int64(o) - abs(on[0]) - abs(on[1]); v[2] < 0 {
		on[2] = -on[2]
	}
	return on
}

// unfold returns the place in the square of a point on the octahedron.
func (o octahedron) unfold(v vector) (s, t int32) {
	centre, side, y, z := int32(o), 2*int32(o), int32(v[1]), int32(v[2])
	s, t = y+centre, z+centre
	if v[0] < 0 {
		if s = abs(z); y >= 0 {
			s = side - s
		}
		if t = abs(y); z >= 0 {
			t = side - t
		}
	}
	switch { // places on the rim have twins, of which one is used
	case s == 0 && (t == 0 || t == side), s == side && t == 0:
		return side, side
	case s == 0 && t > centre, s == side && t < centre:
		return s, side - t
	case t == side && s < centre, t == 0 && s > centre:
		return side - s, t
	}
	return s, t
}

// correct adds a correction where the guess is inside the diamond, and turned to its lower left.
func (o octahedron) correct(guess, correction []int32) {
	centre := int32(o)
	s, t := guess[0]-centre, guess[1]-centre
	outside := abs(s)+abs(t) > centre
	if outside {
		s, t = o.mirror(s, t)
	}
	turns := 0
	for ; turns < 4 && (s >= 0 || t > 0); turns++ { // the centre itself goes once round
		s, t = t, -s
	}
	s, t = o.wrap(s+correction[0]), o.wrap(t+correction[1])
	for range turns {
		s, t = -t, s
	}
	if outside {
		s, t = o.mirror(s, t)
	}
	correction[0], correction[1] = s+centre, t+centre
}

func (o octahedron) wrap(x int32) int32 {
	switch centre := int32(o); {
	case x > centre:
		return x - 2*centre - 1
	case x < -centre:
		return x + 2*centre + 1
	}
	return x
}

// mirror reflects a place, from the centre, in the nearest edge of the diamond.
func (o octahedron) mirror(s, t int32) (_, _ int32) {
	switch centre := int32(o); {
	case s >= 0 && t >= 0:
		return centre - t, centre - s
	case s <= 0 && t <= 0:
		return -centre - t, -centre - s
	case s > 0:
		return t + centre, s - centre
	default:
		return t - centre, s + centre
	}
}

// normals returns a unit vector for each pair of coordinates.
func (o octahedron) normals(places []int32) []float64 {
	normals, step := make([]float64, 0, len(places)/2*3), 1/float32(max(o, 1))
	for i := 0; i < len(places); i += 2 {
		y, z := float64(float32(float32(places[i])*step)-1), float64(float32(float32(places[i+1])*step)-1)
		x := 1 - math.Abs(y) - math.Abs(z)
		if x < 0 {
			y, z = y-math.Copysign(x, y), z-math.Copysign(x, z)
		}
		length := math.Sqrt(x*x + y*y + z*z)
		normals = append(normals, x/length, y/length, z/length)
	}
	return normals
}
