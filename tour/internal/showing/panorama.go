package showing

import (
	"math"

	"camon/geom"
)

const (
	// Bearings is the number of directions that a panorama tells apart.
	Bearings = 48
	// BearingStep is the angle between two of them, in radians.
	BearingStep = 2 * math.Pi / Bearings

	deep = 3.5 // m; a wall this far off no longer crowds the frame
)

// Panorama says how open the view from an eye is in each bearing, from 0 for a
// wall at the lens to 1. Bearing i is the yaw i × BearingStep.
type Panorama [Bearings]float64

// LookRound measures a panorama.
func LookRound(obstacles geom.Obstacles, eye geom.Vec) (p Panorama) {
	const void, dip = 0.35, 0.25 // the worth of a view off the level's edge; the gradient at which ground is looked for
	for i := range p {
		way := geom.Heading(float64(i) * BearingStep)
		if hit, ok := obstacles.Cast(eye, eye.AddScaled(way, Range), opaque); ok {
			p[i] = min(hit.Distance/deep, 1)
		} else if _, ground := obstacles.Cast(eye, eye.AddScaled(way.Add(geom.Vec{Y: -dip}), 4*Range), opaque); ground {
			p[i] = 1
		} else {
			p[i] = void
		}
	}
	return p
}

// Openness returns how little of a level picture is near wall, from 0 to 1. Its middle counts most.
func (p *Panorama) Openness(yaw float64, lens Lens) float64 {
	half, sum, weights := lens.halfAngle(), 0.0, 0.0
	for i := int(math.Ceil((yaw - half) / BearingStep)); float64(i)*BearingStep <= yaw+half; i++ {
		weight := 1 - 0.75*math.Abs(float64(i)*BearingStep-yaw)/half
		sum, weights = sum+weight*p[bearing(i)], weights+weight
	}
	return sum / weights
}

// Mean returns how open the view is all round, from 0 to 1.
func (p *Panorama) Mean() (mean float64) {
	for _, open := range p {
		mean += open / Bearings
	}
	return mean
}

// findDetail returns, for each bearing, how much there is to look at besides plain
// wall and floor, from 0 to 1: how often a fan of rays meets a break in the surface.
func findDetail(obstacles geom.Obstacles, eye geom.Vec, lens Lens) (detail [Bearings]float64) {
	const rows, flat = 5, 0.04 // m off a plane, within which a point is on it
	for row := range rows {
		rise := lens.HalfHeight * (float64(row)/(rows-1) - 0.7) // from most of the way down the picture to a little above its middle
		cast := func(b int) (geom.Hit, bool) {
			return obstacles.Cast(eye, eye.AddScaled(geom.Heading(float64(b)*BearingStep).Add(geom.Vec{Y: rise}), Range), opaque)
		}
		last, lastMet := cast(-1)
		for b := range detail {
			hit, met := cast(b)
			if met != lastMet || met && math.Abs(hit.Point.Sub(last.Point).Dot(hit.Normal)) > flat {
				detail[b] += 1.0 / rows
			}
			last, lastMet = hit, met
		}
	}
	return detail
}

// room returns, for each bearing, how far the room goes: to a wall, or to a door
// that the eye is not in. Through a door, the walls to both sides are much nearer.
func (p *Panorama) room() (reach [Bearings]float64) {
	const halfDoor, doorway, beyond = 0.6, 0.9, 0.4 // m: half the widest door; from the eye; past a wall's face
	for b := range reach {
		reach[b] = Range
		for depth := doorway; depth < deep && reach[b] == Range; depth += beyond / 2 {
			walled := func(side int) bool {
				for k := 1; float64(k-1)*BearingStep < math.Atan(halfDoor/depth); k++ {
					if p[bearing(b+side*k)]*deep < depth {
						return true
					}
				}
				return false
			}
			if walled(-1) && walled(1) {
				reach[b] = depth + beyond
			}
		}
	}
	return reach
}

// bearing wraps an index.
func bearing(i int) int { return (i%Bearings + Bearings) % Bearings }

// Lens is the tangents of half a picture's width and height, and the height of its eye over the floor.
type Lens struct{ HalfWidth, HalfHeight, EyeLevel float64 }

// Over returns the eye of one who stands at a point.
func (l Lens) Over(feet geom.Vec) geom.Vec { return feet.AddScaled(geom.Up(), l.EyeLevel) }

// halfAngle is in radians, and takes in at least one bearing.
func (l Lens) halfAngle() float64 { return max(math.Atan(l.HalfWidth), BearingStep) }

var opaque = geom.Filter{Layers: geom.Opaque}
