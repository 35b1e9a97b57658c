package operator

import (
	"cmp"
	"math"
)

// Every length and speed of this package is given for a person filmed from a
// few metres. scale fits them to a cup or a tower.
type scale struct {
	length             float64 // as size, but under 1 for a close shot
	size, speed, force float64 // factors on lengths, speeds and accelerations: over 1 for a large subject
	reach              float64 // the distance that the shot wants
}

const (
	personHeight  = 1.8  // m
	largeSubject  = 4.0  // m; lengths and speeds grow for a subject larger than this
	closeShot     = 2.5  // m; lengths shrink for a shot nearer than this
	nearPerReach  = 0.1  // the near plane of a close shot ÷ its distance
	wallClearance = 0.12 // m that the guard's sphere keeps from surfaces
)

func (s *scale) measure(o *Operator) {
	s.reach = cmp.Or(o.goal.Distance.Value, closeShot)
	s.size = 1
	if o.Lead != nil {
		s.size = max(1, Extent(o.Lead.Box)/largeSubject)
	}
	s.force = min(s.size, hardestAcceleration/acceleration)
	s.speed = math.Sqrt(s.size * s.force)
	s.length = min(s.reach/closeShot, s.size)
}

func (s *scale) near() float64 { return min(defaultNear, s.reach*nearPerReach) }

// clearance returns the distance that the eye keeps from surfaces.
func (o *Operator) clearance() float64 { return o.optics.guard() + wallClearance*o.scale.length }

// girth returns the radius of the narrowest passage that the eye will take.
func (o *Operator) girth() float64 { return o.optics.guard() + wallClearance*o.scale.length/2 }
