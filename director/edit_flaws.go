package director

import (
	"cmp"
	"slices"

	"camon/geom"
	"camon/internal/calc"
	"camon/internal/person"
)

// What a picture's own faults cost, for each second, whatever happens in it.
const (
	lackingCost    = 4.0  // for each share of its people whose heads it lacks
	emptyCost      = 40.0 // it has none of them, which is worse than a cut across the line
	backCost       = 1.5  // they all have their backs to it; half of them may
	foregroundCost = 5.0  // for each share of it that something else takes before them, and more as that grows
	tiltCost       = 3.0  // it looks steeply down on them, or up
	outsideCost    = 8.0  // it looks in from outside the set
)

// flaws returns the cost of the faults in a picture of some people. It needs the world as it is.
func (v *view) flaws(members []int) (cost float64) {
	members = slices.DeleteFunc(slices.Clone(members), func(person int) bool { return !v.people[person].Present })
	if len(members) == 0 {
		return 0
	}
	each, backs, heads := 1/float64(len(members)), 0.0, 0.0
	for _, person := range members {
		head := v.people[person].Head
		heads += each * v.seen(person, head, facePoints[0], geom.Vec{Y: 0.4})
		backs += each * calc.LinearRamp(v.pose.Eye.Sub(head.Center).Angle(head.Forward()), 90*geom.Degree, 150*geom.Degree)
	}
	if cost = lackingCost * (1 - heads); heads == 0 {
		cost += emptyCost
	}
	if v.overWalls(members[0]) || v.overNothing(members[0]) {
		cost += outsideCost
	}
	before, pitch := v.foreground(members), v.frame.Forward.Pitch()/geom.Degree
	return cost + backCost*calc.LinearRamp(backs, 0.5, 1) + foregroundCost*before*(1+2*before) + tiltCost*(calc.LinearRamp(pitch, -15, -45)+calc.LinearRamp(pitch, 6, 30))
}

// overWalls reports whether the eye looks in at someone over the top of something that is taller than he is.
func (v *view) overWalls(person int) bool {
	const over = 1.3 // of his height
	whole := &v.people[person].Whole
	above := whole.Center.Add(geom.Vec{Y: (2*over - 1) * whole.Half.Y})
	if v.pose.Eye.Y < above.Y {
		return false
	}
	_, walled := v.d.world.Cast(above, geom.V(v.pose.Eye.X, above.Y, v.pose.Eye.Z), v.set)
	return walled
}

// overNothing reports whether someone has ground under him, and the eye has none.
func (v *view) overNothing(person int) bool {
	const depth = 3.0 // of his height
	whole := &v.people[person].Whole
	grounded := func(place geom.Vec) bool {
		_, found := v.d.world.Cast(place, geom.V(place.X, whole.Center.Y-2*depth*whole.Half.Y, place.Z), v.set)
		return found
	}
	return !grounded(v.pose.Eye) && grounded(whole.Center)
}

// foreground returns the share of the picture in which something other than a floor stands well before
// the farthest of some people. One of them may do so himself, up to the share that a shoulder takes.
func (v *view) foreground(members []int) (share float64) {
	const (
		across, down = 7, 4
		before, by   = 0.97, 0.7 // of the depth, from which a thing counts, and from which in full
		shoulder     = 0.35
	)
	eye := v.pose.Eye
	depth := func(person int) float64 { return v.people[person].Head.Center.Sub(eye).Dot(v.frame.Forward) }
	nearer := func(a, b int) int { return cmp.Compare(depth(a), depth(b)) }
	first, last, own := slices.MinFunc(members, nearer), slices.MaxFunc(members, nearer), 0.0
	whole := &v.people[first].Whole
	ankle := whole.Center.Y - 0.7*whole.Half.Y
	for i := range across * down {
		way := gridRay(&v.frame, i, across, down)
		hit, found := v.d.world.Cast(eye, eye.AddScaled(way, before*depth(last)), geom.Filter{Layers: geom.Opaque})
		switch at := hit.Distance / way.Len(); {
		case !found, hit.Normal.Y > person.SteepestFloor && hit.Point.Y < ankle:
		case slices.ContainsFunc(members, func(person int) bool { return v.people[person].Tags.Holds(hit.Tag) }):
			if first != last {
				own += calc.LinearRamp(at/depth(last), before, by) / (across * down)
			}
		default:
			share += calc.LinearRamp(at/depth(first), before, by) / (across * down)
		}
	}
	return share + max(own-shoulder, 0)
}
