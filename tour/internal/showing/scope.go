package showing

import (
	"slices"

	"camon/tour/internal/floor"
)

// Zone says how a node of the floor counts.
type Zone uint8

// The zones of a floor.
const (
	Uncounted Zone = iota // out of reach, or bare ground far from everything
	Grounds
	Building // which must be shown as well as the whole is
)

// Scope is the floor that a tour should show.
type Scope struct {
	From  floor.Spot // from which all of it can be reached
	Zones []Zone     // by node
}

// area returns the m² of some zones.
func (f *Floor) area(zones ...Zone) (sum float64) {
	for _, zone := range zones {
		sum += float64(f.sizes[zone]) * f.grid.Cell() * f.grid.Cell()
	}
	return sum
}

// Area returns the m² of standing room that count.
func (f *Floor) Area() float64 { return f.area(Grounds, Building) }

// standingPlaces returns places all over some zones.
func (f *Floor) standingPlaces(zones ...Zone) []floor.Spot {
	const fewest, most, areaEach = 450, 6000, 6.0 // the last in m², on a large floor
	area := f.area(zones...)
	count := min(max(fewest, int(area/areaEach)), most)
	return f.grid.SpreadOver(f.From, area/float64(count), func(n floor.Node) bool { return slices.Contains(zones, f.Zones[n]) })
}
