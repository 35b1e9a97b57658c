// Package person has the measures of a person that the cameras and their judge go by, where a world gives none.
package person

const (
	// Height is in metres. Lengths and speeds that are given "for a person" scale with it.
	Height = 1.8
	// Head is the share of that height which is above the neck.
	Head = 1.0 / 6
	// SteepestFloor is the least upward part of the normal of a floor, which is a slope of about 45°.
	SteepestFloor = 0.7
)
