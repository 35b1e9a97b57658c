// Package lensrange has the ends of the ranges that every camera brings a lens and a frame into.
package lensrange

// The ranges.
const (
	MinFOV, MaxFOV       = 1.0, 170.0  // degrees
	MinNear, MaxNear     = 1e-4, 100.0 // m
	MinAspect, MaxAspect = 0.1, 10.0   // width ÷ height
)
