// Package lensrange has the ends of the ranges that every camera brings a lens and a frame into.
package lensrange

// The field of view, in degrees.
const (
	MinFOV = 1.0
	MaxFOV = 170.0
)

// The distance to the near plane, in metres.
const (
	MinNear = 1e-4
	MaxNear = 100.0
)

// The frame's width ÷ height.
const (
	MinAspect = 0.1
	MaxAspect = 10.0
)
