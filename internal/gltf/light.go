package gltf

// Lights is a file's list of lights, for its nodes to place.
type Lights struct {
	Lights []Light `json:"lights"`
}

// Light shines from its node's origin, along the node's −Z.
type Light struct {
	Type      string      `json:"type"`                // "directional", "point" or "spot"
	Color     *[3]float64 `json:"color,omitempty"`     // linear; white if absent
	Intensity *float64    `json:"intensity,omitempty"` // lux if directional, or else candela; 1 if absent
	Range     float64     `json:"range,omitempty"`     // metres; endless if absent
	Spot      Spot        `json:"spot,omitzero"`
}

// Spot gives the angles from a light's axis, in radians, between which it fades out.
type Spot struct {
	InnerConeAngle float64  `json:"innerConeAngle,omitempty"`
	OuterConeAngle *float64 `json:"outerConeAngle,omitempty"` // π/4 if absent
}

// NodeLight places one of the file's lights. The index is not checked.
type NodeLight struct {
	Light int `json:"light"`
}
