package motion

import (
	"math"

	"camon/camera/internal/probe"
	"camon/geom"
	"camon/internal/calc"
)

const (
	clearReach               = 1.5        // m round the eye in which surfaces count
	calmRate, hardRate       = 5.0, 20.0  // 1/s at which the last of a gap is closed, in a slow frame and in a fast one
	calmBraking, hardBraking = 14.0, 42.0 // m/s² that an approach plans on, likewise; the rest of the limit is a reserve

	foresight = 0.3  // s that the eye looks along its way, at the least
	creeping  = 0.3  // m/s; at this speed the nearest surface is warning enough
	actorRoom = 0.15 // m more for what moves
	actorLift = 0.4  // how much a walker's push leans upwards, so that it cannot pin the eye to a wall
)

// nearest finds a surface as it was at the start of the tick, which is when the eye is where it is.
func (m *Mover) nearest(p geom.Vec, reach float64, filter geom.Filter) (hit geom.Hit, found bool) {
	if hit, found = m.level.Nearest(p.AddScaled(m.level.Platform, calc.Tick), reach, filter); found {
		hit.Point = hit.Point.AddScaled(hit.Velocity, -calc.Tick)
	}
	return hit, found
}

// guardClearance raises barriers against what is near the eye, and against
// what lies along its present and its wanted velocity.
func (m *Mover) guardClearance() {
	level := m.level
	m.guardBounds()
	m.Room = level.Clearance() + clearReach*level.Length
	for _, body := range m.course.Bodies {
		body.Box.Center = body.Box.Center.AddScaled(body.Velocity, -calc.Tick)
		hit := body.Box.Nearest(m.At)
		hit.Velocity = body.Velocity
		m.keepFrom(hit)
		m.touch(hit)
	}
	m.guardAlong(m.barriers.admit(m.Pull))
	m.guardAlong(m.Velocity)

	nearest, found := m.nearest(m.At, level.Clearance()+clearReach*level.Length, level.Scenery())
	if !found {
		return
	}
	// The nearest surface masks the others: look again from the side away from it.
	if nearest.Distance < 2*level.Clearance()+actorRoom {
		if second, ok := m.nearest(m.At.AddScaled(nearest.Normal, 0.9*nearest.Distance), 1.8*nearest.Distance, level.Scenery()); ok {
			second.Normal = m.At.Sub(second.Point).Unit()
			m.keepFrom(second)
		}
	}
	m.keepFrom(nearest)
	m.touch(nearest)
}

// touch notes how near a surface is, and the way out of it if it is in the collision sphere.
func (m *Mover) touch(hit geom.Hit) {
	m.Room, m.overlap = min(m.Room, hit.Distance), m.overlap.AddScaled(hit.Normal, max(m.level.CollisionRadius-hit.Distance, 0))
}

func (m *Mover) guardAlong(velocity geom.Vec) {
	level := m.level
	velocity = velocity.Sub(level.Platform)
	speed := velocity.Len()
	if speed < creeping*level.Length {
		return
	}
	from := m.At.AddScaled(level.Platform, calc.Tick)
	if hit, ok := level.Sweep(from, from.AddScaled(velocity, max(foresight, eyeLag+speed/(2*m.braking))), level.PassageRadius(), level.Scenery()); ok {
		hit.Point = hit.Point.AddScaled(hit.Velocity, -calc.Tick)
		m.keepFrom(hit)
	}
}

// keepFrom raises a barrier on the plane of a surface.
func (m *Mover) keepFrom(hit geom.Hit) {
	const riding = 0.05 // m/s; a surface that moves less against the platform is part of it
	level := m.level
	distance := hit.Normal.Dot(m.At.Sub(hit.Point))
	gap := distance - level.Clearance()
	if m.course.Travelling {
		gap = distance - level.PassageRadius()
	}
	normal, own := hit.Normal, hit.Velocity.Sub(level.Platform)
	walker := own.Len() > riding && hit.Velocity != geom.Vec{}
	if walker {
		gap -= actorRoom * level.Length
	}
	closing := m.closing(gap, m.braking, calc.Mix(calmRate, hardRate, m.Haste))
	if walker && normal.Dot(own) > max(closing, 0) && normal.Y >= 0 && gap < clearReach*level.Length {
		normal = normal.Add(geom.Vec{Y: actorLift}).Unit()
	}
	m.barriers = append(m.barriers, barrier{
		normal: normal, least: hit.Normal.Dot(hit.Velocity) - closing, strongest: math.Inf(1), hardest: hardest,
		coming: normal.Dot(hit.Velocity), gap: distance - (level.CollisionRadius+level.PassageRadius())/2,
	})
}

// closing returns the speed at which a gap may be closed. It is negative for one that must be opened.
func (m *Mover) closing(gap, braking, rate float64) float64 {
	if gap > 0 {
		return min(rate*gap, math.Sqrt(2*braking*gap))
	}
	return calmRate * gap
}

// guardBounds raises barriers on the floor of a fall, and on the faces of the bounds.
func (m *Mover) guardBounds() {
	wall := func(normal geom.Vec, gap, braking, rate float64) {
		m.barriers = append(m.barriers, barrier{
			normal: normal, least: -m.closing(max(gap, 0), braking, rate), strongest: math.Inf(1), hardest: hardest, gap: max(gap, m.level.CollisionRadius),
		})
	}
	if !math.IsInf(m.course.Floor, -1) {
		wall(geom.Up(), m.At.Y-m.course.Floor, hardBraking, hardRate)
	}
	if bounds := m.course.Bounds; bounds.Half != (geom.Vec{}) {
		at := bounds.Local(m.At)
		for _, axis := range probe.Axes {
			wall(bounds.Rotation.Rotate(axis), math.Abs(axis.Dot(bounds.Half))+axis.Dot(at), m.braking, calmRate)
		}
	}
}
