package geom

// Box is a solid, oriented box. As a subject it faces its own +Z.
type Box struct {
	Center   Vec
	Half     Vec  // half its width, height and depth
	Rotation Quat // from the box's frame to the world's
}

// StandingBox returns an upright box of the given width, height and depth
// whose base is centred on feet, and which faces a yaw in radians.
func StandingBox(feet, size Vec, yaw float64) Box {
	return Box{feet.Add(Vec{Y: size.Y / 2}), size.Mul(0.5), YawRotation(yaw)}
}

// Forward returns the unit vector that the box faces.
func (b Box) Forward() Vec { return b.Rotation.Rotate(Vec{Z: 1}) }

// Point maps u in [−1, 1]³ into the box.
func (b Box) Point(u Vec) Vec { return b.Center.Add(b.Rotation.Rotate(u.Times(b.Half))) }

// Local returns p relative to the centre, along the box's axes.
func (b Box) Local(p Vec) Vec { return b.Rotation.Inverse().Rotate(p.Sub(b.Center)) }

// Closest returns the point of the box nearest to p, which is p itself inside it.
func (b Box) Closest(p Vec) Vec {
	return b.Center.Add(b.Rotation.Rotate(b.clamp(b.Local(p))))
}

// Dist returns how far p is from the box, which inside it is 0 but for rounding.
func (b Box) Dist(p Vec) float64 { return b.Closest(p).Dist(p) }

// Bounds returns the bounds round the corners.
func (b Box) Bounds() Bounds {
	bounds := EmptyBounds()
	for _, corner := range b.Corners() {
		bounds = bounds.With(corner)
	}
	return bounds
}

// Corners returns the eight corners. Bits 0, 1 and 2 of the index choose the
// positive side along X, Y and Z.
func (b Box) Corners() (corners [8]Vec) {
	for i := range corners {
		corners[i] = b.Point(Vec{float64(i&1*2 - 1), float64(i&2 - 1), float64(i&4/2 - 1)})
	}
	return corners
}

// Triangles returns the box's surface, facing outwards.
func (b Box) Triangles() []Triangle {
	c := b.Corners()
	triangles := make([]Triangle, 0, 12)
	for _, face := range [6][4]int{{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}} {
		triangles = append(triangles, Triangle{c[face[0]], c[face[1]], c[face[2]]}, Triangle{c[face[0]], c[face[2]], c[face[3]]})
	}
	return triangles
}

// Slice returns the part of a figure's box between two shares of its height. It is
// narrowed to about its own height, since a head is not as wide as the arms.
func (b Box) Slice(shares Interval) Box {
	const widest = 0.9 // width and depth ÷ height
	half := b.Half.Y * shares.Width()
	b.Center = b.Point(Vec{Y: 2*shares.Middle() - 1})
	b.Half = V(min(b.Half.X, widest*half), half, min(b.Half.Z, widest*half))
	return b
}
