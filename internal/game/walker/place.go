package walker

import (
	"math"

	"camon/geom"
)

const (
	columns     = 400  // places tried, on a spiral that is densest in the middle
	maxStoreys  = 12   // surfaces tried in each column
	levelEnough = 0.85 // the least upward share of a floor's normal: about 30°
	bearings    = 8
	roomWanted  = 4.0  // m of open floor each way, which leaves room for a camera
	sceneryFar  = 40.0 // m within which a wall counts as something to look at
)

// Place is somewhere to stand, and the way to face there in radians.
type Place struct {
	Feet geom.Vec
	Yaw  float64
	Room float64 // the mean of the metres that can be walked each way, up to 4
}

// Drop returns the floor at or below a point, if the shape can stand on it.
func (s Shape) Drop(p geom.Vec, depth float64, level Level) (geom.Vec, bool) {
	height, _, ok := s.floor(p, depth, level)
	feet := geom.V(p.X, height, p.Z)
	return feet, ok && s.fits(feet, level)
}

// fits reports whether the body touches nothing when it stands at feet.
func (s Shape) fits(feet geom.Vec, level Level) bool {
	for height := range s.spheres {
		if _, ok := level.Obstacles.Nearest(feet.Add(geom.Vec{Y: height}), s.Radius, level.Filter); ok {
			return false
		}
	}
	for _, pillar := range level.Pillars {
		if pillar.Overlap(Pillar{feet, s.Radius, s.Height}) > 0 {
			return false
		}
	}
	return true
}

// FindPlace returns a good place to start in a level that marks none: on open,
// level floor, among the scenery and not on its roof, low down and near the middle.
// It returns false if there is nowhere to stand.
func (s Shape) FindPlace(bounds geom.Bounds, level Level) (best Place, found bool) {
	const goldenAngle = 2.399963229728653
	bestMerit := math.Inf(-1)
	for i := range columns {
		out := math.Pow(float64(i)/columns, 2)
		top := bounds.Center().Add(geom.Heading(float64(i) * goldenAngle).Times(bounds.Size()).Mul(out * math.Sqrt2 / 2))
		top.Y = bounds.Max.Y + s.Height
		for range maxStoreys {
			hit, ok := level.Obstacles.Cast(top, geom.V(top.X, bounds.Min.Y-s.Height, top.Z), level.Filter)
			if !ok {
				break
			}
			top.Y = hit.Point.Y - skin
			if hit.Normal.Y < levelEnough || !s.fits(hit.Point, level) {
				continue
			}
			place, merit := s.judge(hit, level)
			merit -= 0.2*out + 0.3*(hit.Point.Y-bounds.Min.Y)/(bounds.Size().Y+s.Height)
			if merit > bestMerit {
				best, bestMerit, found = place, merit, true
			}
		}
	}
	return best, found
}

// judge turns a place to face along its longest open stretch, and rates it up to about 1.5.
func (s Shape) judge(floor geom.Hit, level Level) (place Place, merit float64) {
	place.Feet = floor.Point
	eyes := floor.Point.Add(geom.Vec{Y: s.Height})
	var room [bearings]float64
	for i := range room {
		heading := geom.Heading(2 * math.Pi * float64(i) / bearings)
		_, room[i] = s.Walk(floor.Point, heading, roomWanted, level)
		place.Room += room[i] / bearings
		if wall, ok := level.Obstacles.Cast(eyes, eyes.AddScaled(heading, sceneryFar), level.Filter); ok && !wall.Behind {
			merit += 0.5 / bearings
		}
	}
	longest := 0.0
	for i := range room {
		if stretch := 1.1*room[i] + room[(i+bearings/2)%bearings]; stretch > longest {
			longest, place.Yaw = stretch, geom.WrapAngle(2*math.Pi*float64(i)/bearings)
		}
	}
	if floor.Behind {
		merit-- // the inside of a solid, or a floor that was wound the wrong way
	}
	return place, merit + place.Room/roomWanted - floor.Normal.Flat().Len()
}

// Walk follows the floor along a heading for up to a distance, and returns
// where a wall or an edge stopped it and how far that is.
func (s Shape) Walk(feet, heading geom.Vec, distance float64, level Level) (end geom.Vec, walked float64) {
	const stride = 0.25 // m
	for ; walked < distance; walked += stride {
		next, ok := s.stride(feet, heading.Mul(stride), level)
		if !ok {
			break
		}
		feet = next
	}
	return feet, walked
}
