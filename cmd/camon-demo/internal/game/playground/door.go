// Package playground is the moving parts of the demo's level, as plain state:
// a sliding door, a lift and a cloud to ride. They answer to where the hero is,
// and to nothing else.
package playground

import (
	"camon/geom"
	"camon/internal/calc"
)

const (
	doorReach = 3.0  // m from the doorway within which the hero opens it
	doorway   = 1.3  // m within which he is in its way
	doorTime  = 0.45 // s to open or to close
	doorWidth = 1.05 // m that each leaf slides
)

// Door is a pair of leaves that part for whoever comes near.
type Door struct {
	at   geom.Vec // the middle of the threshold
	open float64  // from 0 to 1
}

// NewDoor returns a shut door.
func NewDoor(threshold geom.Vec) Door { return Door{at: threshold} }

// Step moves the door on by dt seconds. A locked one stays shut, but never closes on the hero.
func (d *Door) Step(dt float64, hero geom.Vec, locked bool) {
	away := hero.Dist(d.at)
	if inTheWay := !d.Shut() && away < doorway; away > doorReach || locked && !inTheWay {
		dt = -dt
	}
	d.open = calc.Clamp(d.open+dt/doorTime, 0, 1)
}

// Shut reports whether it is wholly closed.
func (d *Door) Shut() bool { return d.open == 0 }

// Slide returns how far each leaf has gone from the middle, in metres.
func (d *Door) Slide() float64 { return doorWidth * calc.Ramp(d.open, 0, 1) }
