package motion

import (
	"math"

	"camon/camera/internal/probe"
	"camon/internal/calc"
)

const (
	fewestSightPoints, mostSightPoints = 4, 8

	sightSpacing = 0.7  // m between the points of a sight line that look for surfaces
	sightReach   = 1.5  // m that each looks
	sightAtEye   = 0.35 // m of room that the line wants at the eye while things move
	sightRate    = 3.0  // 1/s at which that room may be used up
	pinchRate    = 8.0  // 1/s, likewise, for an edge that must give way to another
	sightSpeed   = 6.0  // m/s, the most that a line asks
	sightPush    = 12.0 // m/s, the most that it adds
	sightBlind   = 0.05 // of the line; this near the subject, moving the eye changes nothing
	sightStop    = 0.3  // of the way to an edge, the least in which a swing must stop
	sightStirred = 0.5  // m/s between an edge and the subject, from which the line wants all its room

	rushFrom = 1.5 // m/s that an edge must ask before the eye closes in
)

// guardSight raises barriers that swing the eye before an edge reaches the line
// from it to a target. At most some points on that line look for edges.
func (m *Mover) guardSight(t *probe.Target, most int) {
	level := m.level
	from := t.Box.Center.AddScaled(t.Velocity, -calc.Tick)
	line := m.At.Sub(from)
	points := int(calc.Clamp(math.Ceil(line.Len()/(sightSpacing*level.Length)), fewestSightPoints, float64(most)))
	first, atSubject := len(m.barriers), t.Margin()
	for i := range points {
		hit, found := m.nearest(from.AddScaled(line, float64(i+1)/float64(points)), sightReach*level.Length, level.Opaque())
		if !found {
			continue
		}
		// Pushing from the foot of the edge never opposes motion along the line.
		s := min(hit.Point.Sub(from).Dot(line)/line.Dot(line), 1)
		if !(s > sightBlind) {
			continue
		}
		away := from.AddScaled(line, s).Sub(hit.Point)
		normal, room := away.Unit(), away.Len()
		// Where nothing moves the line wants no more room than a vantage has, and
		// wins none back: a still eye is then always admitted, and so comes to rest.
		stirred := calc.Ramp(t.Velocity.Dist(hit.Velocity), 0, sightStirred)
		gap := calc.Mix(max(room-min(atSubject, level.ProbeRadius(t)), 0), room-calc.Mix(atSubject, sightAtEye*level.Length, s), stirred)
		closing := normal.Dot(hit.Velocity.AddScaled(t.Velocity, s-1))
		least := (closing - sightRate*gap) / s
		if least > normal.Dot(m.Pull)-sightSpeed/2 && (level.Contains(t, hit) || level.Negligible(t, m.At, hit)) {
			continue
		}
		riding := normal.Dot(level.Platform)
		m.barriers = append(m.barriers, barrier{
			normal: normal, least: min(least, riding+sightSpeed*level.Speed), strongest: sightPush * level.Speed,
			bare: min((closing-pinchRate*max(room-atSubject/2, 0))/s, least),
			// Only the eye's own swing is braked: fleeing an edge would leave no acceleration for closing in.
			coming: min(closing/s, riding), gap: max(room-atSubject, sightStop*room) / s,
		})
	}
	m.easePinch(t, m.barriers[first:])
}

// easePinch helps a sight line that an edge presses hard. Edges on its other
// side give up their margins, and the eye closes in: the nearer it is to an
// edge, the less it need move to see past it.
func (m *Mover) easePinch(t *probe.Target, edges barriers) {
	level := m.level
	var pressing barrier
	for _, edge := range edges {
		if edge.least -= edge.normal.Dot(level.Platform); edge.least > pressing.least {
			pressing = edge
		}
	}
	if pressing.least == 0 {
		return
	}
	for i := range edges {
		edge := &edges[i]
		edge.least = min(edge.least, max(edge.least+pressing.least*min(edge.normal.Dot(pressing.normal), 0), edge.bare))
	}
	way := t.Box.Center.Sub(m.At).Flat()
	rush := min(pressing.least-rushFrom*level.Speed, sightRate*(way.Len()-m.course.Reach))
	if inward := way.Unit(); rush > 0 && m.course.Reach > 0 {
		m.barriers = append(m.barriers, barrier{
			normal: inward, least: max(inward.Dot(t.Velocity), inward.Dot(level.Platform)) + rush, strongest: sightPush * level.Speed, gap: math.Inf(1),
		})
	}
}
