package geom

import "cmp"

// Space is a game's frame of reference, which is right-handed. The zero value is
// glTF's: metres, with +Y up and a yaw of 0 facing +Z.
type Space struct {
	Up            Vec     // zero is +Y
	Forward       Vec     // what a yaw of 0 faces; zero is where the shortest turn from +Y to Up takes +Z
	UnitsPerMetre float64 // 100 for centimetres; zero is 1
}

// Place returns the map from metres with +Y up into the space. A part of the space that makes no sense counts as zero.
func (s Space) Place() Affine {
	const least, most = 1e-6, 1e6
	up, units := s.Up.Unit(), s.UnitsPerMetre
	if !up.Finite() || up == (Vec{}) {
		up = Up()
	}
	if !(units >= least && units <= most) {
		units = 1
	}
	right := up.Cross(s.Forward.Unit())
	if !(right.Len() > least) {
		// The shortest turn reflects twice; straight down it is a half turn about Z.
		halfway := cmp.Or(up.Add(Up()), Vec{X: 1})
		right = Vec{X: 1}.AddScaled(halfway, -2*halfway.X/halfway.Dot(halfway))
	}
	right = right.Unit()
	return Affine{X: right.Mul(units), Y: up.Mul(units), Z: right.Cross(up).Mul(units)}
}

// StandingBox is [StandingBox] in the space: feet and size are in its units, and the box stands along its up.
func (s Space) StandingBox(feet, size Vec, yaw float64) Box {
	place := s.Place()
	return Box{feet.AddScaled(place.Y.Unit(), size.Y/2), size.Mul(0.5), place.Rotation().Mul(YawRotation(yaw))}
}
