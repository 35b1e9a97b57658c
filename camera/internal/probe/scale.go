package probe

import "math"

// Scale fits the camera's lengths and speeds, which are given for a person
// filmed from a few metres, to a cup or a tower.
type Scale struct {
	Length             float64 // as Size, but under 1 for a close shot
	Size, Speed, Force float64 // factors on lengths, speeds and accelerations: over 1 for a large subject
	Gap                float64 // m that the collision sphere keeps from surfaces
	CollisionRadius    float64 // m; the radius of the sphere round the eye that holds the near rectangle
}

const (
	largeSubject = 4.0  // m; lengths and speeds grow for a subject larger than this
	closeShot    = 2.5  // m; lengths shrink for a shot nearer than this
	mostForce    = 2.15 // more would bring the usual acceleration to a jolt
	wallGap      = 0.12 // m that the collision sphere keeps from surfaces
)

// NewScale returns the scale for a subject of some extent, filmed from a distance.
func NewScale(extent, distance, radius float64) Scale {
	size := max(1, extent/largeSubject)
	force := min(size, mostForce)
	return Scale{Length: min(distance/closeShot, size), Size: size, Speed: math.Sqrt(size * force), Force: force, CollisionRadius: radius, Gap: wallGap * min(distance/closeShot, size)}
}

// Snug lets the eye nearer to walls, as one on an arm must be. It has no other way to stay out of its lead.
func (s *Scale) Snug() { s.Gap /= 3 }

// Clearance returns the distance that the eye keeps from surfaces.
func (s *Scale) Clearance() float64 { return s.CollisionRadius + s.Gap }

// PassageRadius returns the radius of the narrowest passage that the eye will take.
func (s *Scale) PassageRadius() float64 { return s.CollisionRadius + s.Gap/2 }
