package hand

import (
	"camon/camera/internal/motion"
	"camon/camera/internal/probe"
	"camon/geom"
)

// Carry returns where an eye gets to, at once, when the user swings it on an
// arm from a root to another place. Walls shorten the arm and never bend the
// turn. An eye that has no such arm, with a nil lead or a wall between, slides.
// If the lead is solid, an arm that would end in it lifts the eye over its head.
func Carry(level *probe.Level, lead *probe.Target, root, from, to geom.Vec, solid bool) geom.Vec {
	const tries, shortening = 10, 0.75
	if lead != nil {
		// The end of the arm must be seen from the last one too, or the eye would come through a corner.
		place, _ := level.Reach(lead, root, to)
		for range tries {
			end := place
			if solid {
				end = Over(lead.Whole, place, level.Girth())
			}
			if level.Passes(from, end, level.Guard, level.Solid()) {
				return end
			}
			place = root.Lerp(place, shortening)
		}
	}
	place, _ := motion.Slide(level, from, to, geom.Vec{})
	return place
}

// Over returns a place, raised if need be until it is some way clear of a box.
func Over(box geom.Box, place geom.Vec, clearance float64) geom.Vec {
	if box.Closest(place).Dist(place) >= clearance {
		return place
	}
	above := place.Add(geom.Vec{Y: 2*box.Half.Len() + clearance})
	hit, _ := box.Sweep(above, place, clearance)
	return above.Sub(geom.Vec{Y: hit.Distance})
}

// Turn returns the rotation that takes one bearing to another that is some yaw and pitch on.
func Turn(from geom.Orbit, yaw, pitch float64) geom.Quat {
	level := geom.Heading(from.Yaw)
	return geom.YawRotation(yaw).Mul(geom.AxisAngle(geom.V(-level.Z, 0, level.X), pitch))
}
