package walker

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"camon/geom"
)

const (
	columns      = 400  // places tried, on a spiral that is densest in the middle
	maxStoreys   = 12   // surfaces tried in each column
	levelEnough  = 0.85 // the least upward share of a floor's normal: about 30°
	bearings     = 8
	roomWanted   = 4.0  // m of open floor each way, which leaves room for a camera
	sceneryFar   = 40.0 // m within which a wall counts as something to look at
	strideLength = 0.25 // m between two probes of the floor
	leastFloor   = 12.0 // m² within walking reach; with less it is a model, and not a level
	leastRoom    = 4.0  // m² between the furniture that are better than its top

	// Against a merit of 1 for open floor all round, what a place loses for:
	offCentreCost = 0.2 // being at the level's edge
	heightCost    = 0.3 // being at its top
	sceneryWorth  = 0.5 // having no wall in sight, as on a roof
)

// Place is somewhere to stand, and the way to face there in radians.
type Place struct {
	Feet geom.Vec
	Yaw  float64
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
// level floor, among the scenery and not on top of it, low down and near the
// middle. It returns false if there is no floor large enough to walk about on.
func (s Shape) FindPlace(bounds geom.Bounds, level Level) (Place, bool) {
	const home = 40.0 // m
	place, ok := s.bestPlace(bounds, level, true)
	// A stray object can leave the middle of the bounds empty. Levels are built round the origin.
	if nearest, found := level.Obstacles.Nearest(geom.Vec{}, math.Inf(1), level.Filter); !ok && found && bounds.Size().Flat().Len() > home {
		reach := geom.V(home, home, home).Mul(0.5)
		return s.bestPlace(geom.Bounds{Min: nearest.Point.Sub(reach), Max: nearest.Point.Add(reach)}, level, true)
	}
	return place, ok
}

// FindAnyPlace is [Shape.FindPlace] as recordings of version 1 need it: it may be on a table or a roof.
func (s Shape) FindAnyPlace(bounds geom.Bounds, level Level) (Place, bool) {
	return s.bestPlace(bounds, level, false)
}

func (s Shape) bestPlace(bounds geom.Bounds, level Level, careful bool) (Place, bool) {
	places := s.candidates(bounds, level, careful)
	slices.SortStableFunc(places, func(a, b candidate) int { return cmp.Compare(b.merit, a.merit) })
	first := func(area float64, admits func(feet geom.Vec) bool) int {
		cramped := map[cell]bool{}
		return slices.IndexFunc(places, func(c candidate) bool {
			return !cramped[cellOf(c.Feet)] && admits(c.Feet) && s.roams(c.Feet, area, cramped, level)
		})
	}
	best := first(leastFloor, func(geom.Vec) bool { return true })
	if best < 0 {
		return Place{}, false
	}
	if isFloor := func(feet geom.Vec) bool { return !s.isPerch(feet, places, level) }; careful && !isFloor(places[best].Feet) {
		if other := first(leastRoom, isFloor); other >= 0 {
			best = other
		}
	}
	return places[best].Place, true
}

type candidate struct {
	Place
	merit float64
}

// candidates returns the places to stand in each of a spiral of columns, on every storey.
// Thinned, there are none within a pace of another, which in a small level is most.
func (s Shape) candidates(bounds geom.Bounds, level Level, thinned bool) (places []candidate) {
	const goldenAngle, pace = 2.399963229728653, 0.75 // radians; m
	taken := func(p geom.Vec) bool {
		return thinned && slices.ContainsFunc(places, func(c candidate) bool { return c.Feet.Dist(p) < pace && math.Abs(c.Feet.Y-p.Y) < s.Step })
	}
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
			if hit.Normal.Y >= levelEnough && !taken(hit.Point) && s.fits(hit.Point, level) {
				place, merit := s.judge(hit, level)
				up := (hit.Point.Y - bounds.Min.Y) / (bounds.Size().Y + s.Height)
				places = append(places, candidate{place, merit - offCentreCost*out - heightCost*up})
			}
		}
	}
	return places
}

// cell is a cube of space, a stride wide.
type cell [3]int

func cellOf(p geom.Vec) cell {
	return cell{int(math.Round(p.X / strideLength)), int(math.Round(p.Y / strideLength)), int(math.Round(p.Z / strideLength))}
}

// roams reports whether an area, in m², can be walked to from a place. If not, it adds what can to cramped.
func (s Shape) roams(feet geom.Vec, area float64, cramped map[cell]bool, level Level) bool {
	seen := map[cell]bool{cellOf(feet): true}
	for queue := []geom.Vec{feet}; len(queue) > 0; queue = queue[1:] {
		for i := range bearings {
			next, ok := s.stride(queue[0], bearing(i).Mul(strideLength), level)
			if ok && !seen[cellOf(next)] {
				seen[cellOf(next)], queue = true, append(queue, next)
			}
		}
		if float64(len(seen))*strideLength*strideLength >= area {
			return true
		}
	}
	maps.Copy(cramped, seen)
	return false
}

func bearing(i int) geom.Vec { return geom.Heading(2 * math.Pi * float64(i) / bearings) }

// judge turns a place to face along its longest open stretch, and rates it up to about 1.5.
func (s Shape) judge(floor geom.Hit, level Level) (place Place, merit float64) {
	place.Feet = floor.Point
	eyes := floor.Point.Add(geom.Vec{Y: s.Height})
	var room [bearings]float64
	for i := range room {
		heading := bearing(i)
		_, room[i] = s.Walk(floor.Point, heading, roomWanted, level)
		merit += room[i] / roomWanted / bearings
		if wall, ok := level.Obstacles.Cast(eyes, eyes.AddScaled(heading, sceneryFar), level.Filter); ok && !wall.Behind {
			merit += sceneryWorth / bearings
		}
	}
	longest := 0.0
	for i := range room {
		if stretch := 1.1*room[i] + room[(i+bearings/2)%bearings]; stretch > longest {
			longest, place.Yaw = stretch, bearing(i).Yaw()
		}
	}
	if floor.Behind {
		merit-- // the inside of a solid, or a floor that was wound the wrong way
	}
	return place, merit - floor.Normal.Flat().Len()
}

// Walk follows the floor along a heading for up to a distance, and returns
// where a wall or an edge stopped it and how far that is.
func (s Shape) Walk(feet, heading geom.Vec, distance float64, level Level) (end geom.Vec, walked float64) {
	for ; walked < distance; walked += strideLength {
		next, ok := s.stride(feet, heading.Mul(strideLength), level)
		if !ok {
			break
		}
		feet = next
	}
	return feet, walked
}
