package graphics

import (
	"camon/geom"
)

// LightKind says how a light spreads.
type LightKind int

// The kinds of light.
const (
	PointLight       LightKind = iota // all round its position
	SpotLight                         // in a cone round its direction
	DirectionalLight                  // along its direction everywhere, as the sun
)

// Light is a light that came with a file, through KHR_lights_punctual.
type Light struct {
	Kind      LightKind
	Position  geom.Vec
	Direction geom.Vec   // the way that it shines, of unit length
	Color     [3]float32 // linear RGB, from 0 to 1
	Intensity float64    // lux for a directional light, and candela for the others
	Range     float64    // metres past which it lights nothing; can be infinite

	// A spot fades out between these angles from its direction, in degrees.
	InnerAngle, OuterAngle float64
}
