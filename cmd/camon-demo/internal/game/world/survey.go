package world

import (
	"math"

	"camon/geom"
)

// TourLevel returns the triangles that a tour must keep out of: the level's and the door's.
// In a recording of version 1 the guide cannot wait, and so keeps off the robots' posts and patrols too.
func (w *World) TourLevel() []geom.Triangle {
	triangles := append(w.Scene.SolidTriangles(), w.machinery.shutDoor...)
	for _, g := range w.guards {
		if w.version1 {
			triangles = append(triangles, g.beat.Triangles()...)
		}
	}
	return triangles
}

// MeetingPoint returns where the guide should appear: near the hero, with nothing
// between them, and if it can be to the side of the way to a goal, so that the
// hero does not stand between the guide and its camera.
func (w *World) MeetingPoint(goal geom.Vec) geom.Vec {
	const bearings, apart = 12, 1.5 // m
	h, level := w.Hero, w.level()
	beside := goal.Sub(h.Feet()).Yaw() + math.Pi/2
	for i := range bearings {
		aside := float64((i+1)/2*(1-i%2*2)) * 2 * math.Pi / bearings
		heading := geom.Heading(beside + aside)
		if feet, walked := h.shape.Walk(h.Feet(), heading, apart, level); walked >= apart {
			return feet
		}
	}
	return h.Feet()
}

// Vantage returns a place from which a fixed camera sees the hero: as far off
// as the walls allow, and behind him where that makes no difference.
func (w *World) Vantage() geom.Vec {
	const bearings, distance, rise, room = 12, 8.0, 20 * geom.Degree, 0.4 // m, but for the first and the angle
	head := w.Hero.Feet().Add(geom.Vec{Y: w.Hero.shape.Height - room})
	best := head
	for i := range bearings {
		way := geom.Direction(w.Hero.Yaw()+math.Pi+2*math.Pi*float64(i)/bearings, rise)
		free := distance
		if hit, ok := w.Scene.Sweep(head, head.AddScaled(way, distance), room, geom.Filter{Ignore: w.actors}); ok {
			free = hit.Distance
		}
		if free > best.Dist(head)+room {
			best = head.AddScaled(way, free)
		}
	}
	return best
}
