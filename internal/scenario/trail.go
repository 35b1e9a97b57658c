package scenario

import (
	"math"
	"slices"

	"camon/geom"
)

// solid is what stops people, and the camera.
var solid = geom.Filter{Layers: geom.Solid}

const (
	// elbowRoom is kept between a trail and any wall, in metres: half a person,
	// and what smoothing cuts off a corner.
	elbowRoom = 0.58
	// The body is two spheres of that radius, at these heights.
	kneeSphere, chestSphere = 0.75, 1.3

	shortestLeg, longestLeg = 0.5, 9.0
)

// trail is a line of straight legs on level floor.
type trail struct {
	corners []geom.Vec
	lengths []float64 // from the start to each corner
}

// wander lays a trail of at least a length. Of the legs that it tries from each
// corner, it takes the one that leads furthest from where it has been, which
// draws it through doors. After the first lead metres it sometimes doubles back.
func (l *level) wander(d dice, lead, length float64) trail {
	const tries, memory, doubleBack = 48, 40, 0.08
	t := trail{[]geom.Vec{l.start}, []float64{0}}
	for n := 1; t.lengths[n-1] < length; n++ {
		here, visited := t.corners[n-1], t.corners[max(n-memory, 0):]
		next, best := t.corners[max(n-2, 0)], 0.0
		if t.lengths[n-1] < lead || d.Float64() > doubleBack {
			for range tries {
				end := l.leg(here, geom.Heading(d.yaw()), d.between(2, longestLeg))
				if score := novelty(end, visited); score > best && end.Dist(here) >= shortestLeg {
					next, best = end, score
				}
			}
		}
		// Someone who is walled in stands for the length of a leg.
		t.corners, t.lengths = append(t.corners, next), append(t.lengths, t.lengths[n-1]+max(next.Dist(here), shortestLeg))
	}
	return t
}

// leg returns where a walk in one direction ends: a little short of a wall, and
// nowhere if it would leave the area or the floor.
func (l *level) leg(from, direction geom.Vec, length float64) geom.Vec {
	const shortOfWall, ledge = 0.3, 0.2
	for _, height := range [...]float64{kneeSphere, chestSphere} {
		center := from.AddScaled(geom.Up(), height)
		if hit, ok := l.obstacles.Sweep(center, center.AddScaled(direction, length), elbowRoom, solid); ok {
			length = max(hit.Distance-shortOfWall, 0)
		}
	}
	end := from.AddScaled(direction, length)
	_, floored := l.obstacles.Cast(end.AddScaled(geom.Up(), ledge), end.AddScaled(geom.Up(), -ledge), solid)
	if !floored || end.Max(l.area.Min).Min(l.area.Max).Flat() != end.Flat() {
		return from
	}
	return end
}

// novelty returns how far a point is from the nearest of some legs.
func novelty(p geom.Vec, corners []geom.Vec) float64 {
	least := math.Inf(1)
	for i, corner := range corners {
		before := corners[max(i-1, 0)]
		along := corner.Sub(before).Unit()
		foot := before.AddScaled(along, min(max(p.Sub(before).Dot(along), 0), corner.Dist(before)))
		least = min(least, p.Dist(foot))
	}
	return least
}

// at returns the point a distance along the trail.
func (t trail) at(distance float64) geom.Vec {
	i, _ := slices.BinarySearch(t.lengths, distance)
	i = min(max(i, 1), len(t.lengths)-1)
	return t.corners[i-1].Lerp(t.corners[i], (distance-t.lengths[i-1])/(t.lengths[i]-t.lengths[i-1]))
}
