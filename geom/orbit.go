package geom

// Orbit is a place round a pivot: a yaw and a pitch in radians, as [Direction]
// takes them, and a distance in metres.
type Orbit struct{ Yaw, Pitch, Distance float64 }

// OrbitOf returns the orbit that lies at an offset from its pivot.
func OrbitOf(offset Vec) Orbit { return Orbit{offset.Yaw(), offset.Pitch(), offset.Len()} }

// Offset returns the way from the pivot to the place.
func (o Orbit) Offset() Vec { return Direction(o.Yaw, o.Pitch).Mul(o.Distance) }
