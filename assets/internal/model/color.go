package model

import (
	"math"

	"camon/internal/calc"
)

// Color is a linear colour, as glTF stores it.
type Color struct{ R, G, B float64 }

// Hex returns the colour that 0xRRGGBB names in sRGB.
func Hex(rgb uint32) Color {
	linear := func(channel uint32) float64 {
		encoded := float64(channel&0xff) / 0xff
		if encoded <= 0.04045 {
			return encoded / 12.92
		}
		return math.Pow((encoded+0.055)/1.055, 2.4)
	}
	return Color{linear(rgb >> 16), linear(rgb >> 8), linear(rgb)}
}

// Times scales the brightness, up to white.
func (c Color) Times(factor float64) Color {
	return Color{min(c.R*factor, 1), min(c.G*factor, 1), min(c.B*factor, 1)}
}

// Mix returns c at share 0 and d at share 1.
func (c Color) Mix(d Color, share float64) Color {
	return Color{calc.Mix(c.R, d.R, share), calc.Mix(c.G, d.G, share), calc.Mix(c.B, d.B, share)}
}

// Material is how a face takes light. The zero value is matte, and shows the
// vertex colours as they are.
type Material struct {
	Name string
	Glow Color // emitted
}
