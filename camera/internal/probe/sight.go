package probe

import (
	"camon/geom"
	"camon/internal/calc"
	"camon/internal/person"
)

// Target is a subject, as one that is to be kept in sight.
type Target struct {
	Box       geom.Box // what is filmed of it, where it really is
	Whole     geom.Box
	Velocity  geom.Vec
	Tags      [1]geom.TagRange
	SteadyY   float64 // the height of the box's centre, without its bobbing and jumping
	Gap       float64 // m from its feet to the ground, if it leads; infinite if none is near
	Descent   float64 // m by which to lower its line of sight, for a moment ahead on a slope
	Threshold float64 // the share of it that may be hidden
	Weight    float64 // ÷ the lead's

	Patient          bool // it is on an arm, which looks through what is thin, moving or brief
	Present, Watched bool // it is in the world; and is kept unhidden
	Jolted, New      bool // its velocity has changed too sharply to follow; and is still being learnt

	// Passing is how fast the shot's own travel sweeps the line of sight
	// sideways, in m/s. No dodge would spare it a post that it has to cross.
	Passing float64

	// Overlooked is the width, in metres, of a pillar that may hide it for as long as it likes.
	Overlooked float64
}

// Drop returns the metres that its steady height will sink, if it falls to the ground.
func (t *Target) Drop() float64 { return max(t.Gap+t.SteadyY-t.Box.Center.Y, 0) }

// Moved returns the target some way on.
func (t Target) Moved(way geom.Vec) Target {
	t.Box.Center, t.Whole.Center = t.Box.Center.Add(way), t.Whole.Center.Add(way)
	return t
}

// Upper returns the target without its feet. While the middle of that is seen, so is half of it all.
func (t Target) Upper() Target {
	const feet = 0.14 // of its height
	t.Box.Center.Y, t.Box.Half.Y = t.Box.Center.Y+feet*t.Box.Half.Y, (1-feet)*t.Box.Half.Y
	return t
}

// Breadth returns about how wide the target looks from any side.
func (t *Target) Breadth() float64 { return min(t.Box.Half.X+t.Box.Half.Z, 2*t.Box.Half.Y) }

// Margin returns the room that a line of sight wants at the target. A half-hidden
// subject still shows its middle; a lower threshold guards its flanks too.
func (t *Target) Margin() float64 { return t.Breadth() * (0.3 + max(0.5-t.Threshold, 0)) }

// ProbeRadius returns the radius of the sphere that tries a line of sight. It holds
// the eye's clearance too, unless the target is too small for that.
func (l *Level) ProbeRadius(t *Target) float64 { return min(l.Clearance(), 0.6*t.Breadth()) }

// Reach returns the farthest place on the way from a target to a point that
// has a clear view of it. It reports whether that place is known to have room.
func (l *Level) Reach(t *Target, from, far geom.Vec) (place geom.Vec, roomy bool) {
	sight := l.LookFrom(t, from, far)
	return sight.End, sight.Roomy
}

// Sight is how far a target's line of sight gets towards an eye.
type Sight struct {
	End, Normal  geom.Vec // the second is of what stops it
	Short, Roomy bool     // it ends before the eye; and is known to have room
}

// Look tries the line of sight from a target's middle to an eye.
func (l *Level) Look(t *Target, eye geom.Vec) Sight { return l.LookFrom(t, t.Box.Center, eye) }

// LookFrom is the same from any point of it.
func (l *Level) LookFrom(t *Target, from, eye geom.Vec) Sight {
	const mostPosts, passage = 3, 0.7 // m that an eye on an arm needs behind what it looks through
	radius, length, sight := l.ProbeRadius(t), eye.Dist(from), Sight{End: eye}
	passed, posts := 0.0, 0
	for ; passed < length; posts++ {
		hit, ok := l.Sweep(from.Lerp(eye, passed/length), eye, radius, geom.Filter{Ignore: l.Subjects})
		if !ok {
			break
		}
		passed += hit.Distance
		if posts < mostPosts && l.Contains(t, hit) {
			exit, _ := t.Whole.Sweep(eye, from, radius)
			passed = max(passed, length-exit.Distance)
			continue
		}
		if posts == mostPosts || t.Patient && length-passed < passage*l.Length+2*radius || !l.Negligible(t, eye, hit) {
			sight = Sight{End: from.Lerp(eye, passed/length), Normal: hit.Normal, Short: true}
			break
		}
		passed += 3 * radius
	}
	sight.Roomy = posts == 0 && radius >= l.PassageRadius()
	return sight
}

// Graze returns how far an obstacle reaches into a line of sight that has been tried: from 0 at the probe's edge, to 1 if it hides the target.
func (l *Level) Graze(t *Target, eye geom.Vec, sight Sight) float64 {
	center, radius := t.Box.Center, l.ProbeRadius(t)
	if !sight.Short {
		if sight.Roomy || !l.screened(t, eye) {
			return 0
		}
		return 1
	}
	if _, hidden := l.Blocker(t, eye, center); hidden {
		return 1
	}
	hit, _ := l.Nearest(sight.End, 2*radius, geom.Filter{Ignore: l.Subjects})
	line := eye.Sub(center)
	foot := center.AddScaled(line, calc.Clamp(hit.Point.Sub(center).Dot(line)/line.Dot(line), 0, 1))
	return calc.Ramp(foot.Dist(hit.Point), radius, radius/3)
}

// screened reports whether a target stands behind more than may hide it. Posts
// that [Level.Reach] passes one by one may together be that.
func (l *Level) screened(t *Target, eye geom.Vec) bool {
	hit, blocked := l.Sweep(t.Box.Center, eye, 0.9*l.ProbeRadius(t), l.Opaque())
	return blocked && !l.passes(t, hit) && l.Hidden(t, eye) > t.Threshold
}

// passes reports whether a target is on the move past what a query has met.
func (l *Level) passes(t *Target, hit geom.Hit) bool {
	const creep = 0.1 // m/s
	return t.Velocity.Dist(hit.Velocity) >= creep*l.Speed
}

// Glimpses reports whether an eye has a line to a target's middle, with its margin, but for a pillar
// that a group overlooks as it passes. It is a cheap [Level.Reach].
func (l *Level) Glimpses(t *Target, eye geom.Vec) bool {
	hit, blocked := l.Sweep(t.Box.Center, l.Parallel.Source(eye, t.Box.Center), min(t.Margin(), l.PassageRadius()), l.Opaque())
	return !blocked || l.Contains(t, hit) || t.Overlooked > 0 && l.passes(t, hit) && l.Negligible(t, eye, hit)
}

// Blocker returns what hides a point of a target from an eye, if anything does.
func (l *Level) Blocker(t *Target, eye, point geom.Vec) (geom.Hit, bool) {
	hit, blocked := l.Cast(eye, point, l.Opaque())
	return hit, blocked && !l.Contains(t, hit)
}

// Contains reports whether a hit is on something that lies inside a target, and
// so does not hide it. A wall that only cuts through its box goes on outside,
// and the ground beside the box is no sign of that.
func (l *Level) Contains(t *Target, hit geom.Hit) bool {
	const rounding = 1e-6 // m
	radius := t.Whole.Half.Len()
	if hit.Point.Dist(t.Whole.Center) > radius || t.Whole.Dist(hit.Point) > rounding {
		return false
	}
	plane := geom.Frame{Right: geom.Vec{X: 1}, Zenith: geom.Up()}.Toward(hit.Point, hit.Normal)
	for _, along := range [...]geom.Vec{plane.Right, plane.Right.Mul(-1), plane.Up} {
		edge, _ := t.Whole.Cast(hit.Point.AddScaled(along, 2*radius), hit.Point)
		beyond, found := l.Nearest(edge.Point.AddScaled(along, t.Margin()), 0.9*t.Margin(), l.Opaque())
		if found && (beyond.Normal.Y < person.SteepestFloor || beyond.Distance <= rounding || hit.Normal.Y >= person.SteepestFloor) {
			return false
		}
	}
	return true
}

// Hidden returns the share of a target that obstacles hide from an eye.
func (l *Level) Hidden(t *Target, eye geom.Vec) (share float64) {
	points := SightPoints(t.Box, l.Parallel.Source(eye, t.Box.Center))
	for _, point := range points {
		if _, hidden := l.Blocker(t, l.Parallel.Source(eye, point), point); hidden {
			share++
		}
	}
	return share / float64(len(points))
}

// SightPoints returns nine points spread through a box, across the view from an eye.
func SightPoints(box geom.Box, eye geom.Vec) (points [9]geom.Vec) {
	const spread = 2.0 / 3 // the middles of the outer thirds
	view := geom.Frame{Right: geom.Vec{X: 1}, Zenith: geom.Up()}.Toward(geom.Vec{}, box.Local(eye))
	right, up := view.Right.Mul(spread), view.Up.Mul(spread)
	for i := range points {
		points[i] = box.Point(right.Mul(float64(i%3-1)).AddScaled(up, float64(i/3-1)))
	}
	return points
}

// Onward returns the way that a target will go on the level in some seconds. It
// stops halfway to a wall, since whoever runs at one turns before it.
func (l *Level) Onward(t *Target, seconds float64) geom.Vec {
	way := t.Velocity.Sub(l.Platform).Flat().Mul(2 * seconds)
	if way.Len() < l.CollisionRadius/2 {
		return geom.Vec{}
	}
	return l.Farthest(t.Box.Center, t.Box.Center.Add(way), l.ProbeRadius(t), l.Scenery()).Sub(t.Box.Center).Mul(0.5)
}
