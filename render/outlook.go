package render

import "math"

// outlook is what can be seen from a cube, as shares of all directions.
type outlook struct {
	sky   float32    // open to the outside
	near  float32    // closed by a surface, counting for less the farther that is
	color [3]float32 // the sum of the surfaces' colours
}

func (o *outlook) add(other *outlook, share float32) {
	o.sky += share * other.sky
	o.near += share * other.near
	o.color[0] += share * other.color[0]
	o.color[1] += share * other.color[1]
	o.color[2] += share * other.color[2]
}

// outlooks casts no rays. For each of 24 broad beams it sweeps the grid once,
// and a cube sees a mix of what its three neighbours up the beam see.
func (v *voxels) outlooks() []outlook {
	const octants, axes, along, aside = 8, 3, 0.66, 0.17
	sums, beam := make([]outlook, len(v.solid)), make([]outlook, len(v.solid))
	for i, solid := range v.solid {
		if beam[i].sky = 1; solid {
			beam[i] = outlook{near: 1, color: v.colors[i]}
		}
	}
	for octant := range octants {
		for axis := range axes {
			shares := [axes]float32{aside, aside, aside}
			shares[axis] = along
			v.sweep(beam, octant, shares)
			for i := range sums {
				sums[i].add(&beam[i], 1.0/(octants*axes))
			}
		}
	}
	return sums
}

// sweep fills the empty cubes of a beam, but for those on the grid's faces,
// which stay open to the sky. The octant has a bit for each axis that runs backwards.
func (v *voxels) sweep(beam []outlook, octant int, shares [3]float32) {
	const reach = 0.9 // metres at which a surface counts for 1/e
	step, first := v.strides(), 0
	for axis := range step {
		if octant>>axis&1 != 0 {
			first += step[axis] * (v.size[axis] - 1)
			step[axis] = -step[axis]
		}
	}
	fading := float32(math.Exp(-v.side / max(reach, 2*v.side)))
	for z := 1; z < v.size[2]-1; z++ {
		for y := 1; y < v.size[1]-1; y++ {
			for x := 1; x < v.size[0]-1; x++ {
				if i := first + x*step[0] + y*step[1] + z*step[2]; !v.solid[i] {
					var seen outlook
					seen.add(&beam[i-step[0]], shares[0])
					seen.add(&beam[i-step[1]], shares[1])
					seen.add(&beam[i-step[2]], shares[2])
					seen.near *= fading
					beam[i] = seen
				}
			}
		}
	}
}
