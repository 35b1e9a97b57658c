package itinerary

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"

	"camon/geom"
	"camon/scene"
	"camon/tour"
)

// label is a named node that may stand for a room.
type label struct {
	name   string
	bounds geom.Bounds
	tags   geom.TagRange
}

// Labels name the rooms of a scene.
type Labels struct {
	nodes      []label
	conversion scene.Conversion
}

func readLabels(world *scene.Scene) Labels {
	labels := Labels{conversion: world.Conversion()}
	for _, listing := range world.Subjects() {
		if body, ok := world.Subject(listing.Name); ok && listing.Kind != scene.Marker && listing.Kind != scene.Character && !isGUID(listing.Name) {
			labels.nodes = append(labels.nodes, label{listing.Name, body.Box.Bounds(), body.Tags})
		}
	}
	return labels
}

var uuid, ifcGUID = regexp.MustCompile(`[[:xdigit:]]{8}(-[[:xdigit:]]{4}){3}-[[:xdigit:]]{12}`), regexp.MustCompile(`^[0-3][\w$]{21}$`)

// isGUID reports whether a name is an exporter's, and tells a reader nothing. IFC's are 22 digits in base 64, and so of mixed case.
func isGUID(name string) bool {
	return uuid.MatchString(name) || ifcGUID.MatchString(name) && name != strings.ToLower(name)
}

// Name returns the name of the node that has about a room's outline and holds its floor, or else says where in the file the room is.
func (labels Labels) Name(room tour.Room) string {
	const leastOverlap, margin = 0.65, 0.3 // of the two outlines together; m from standing room to wall
	area := func(low, high geom.Vec) float64 { return max(high.X-low.X, 0) * max(high.Z-low.Z, 0) }
	low, high := room.Extent.Min.Sub(geom.V(margin, 0, margin)), room.Extent.Max.Add(geom.V(margin, 0, margin))
	round := func(v float64) float64 { return math.Round(10*v)/10 + 0 } // adding 0 drops the sign of −0
	kind, at := "grounds", labels.conversion.ToFile().Point(room.Middle)
	if room.Indoors {
		kind = "room"
	}
	name, most := fmt.Sprintf("the %s at %.9g,%.9g,%.9g", kind, round(at.X), round(at.Y), round(at.Z)), leastOverlap
	for _, l := range labels.nodes {
		if !l.tags.Holds(room.Floor) {
			continue
		}
		shared := area(low.Max(l.bounds.Min), high.Min(l.bounds.Max))
		if overlap := shared / (area(low, high) + area(l.bounds.Min, l.bounds.Max) - shared); overlap > most {
			name, most = l.name, overlap
		}
	}
	return name
}

// List names the largest few of some rooms, and counts the rest.
func (labels Labels) List(rooms []tour.Room) string {
	const listed = 8
	rooms = slices.SortedStableFunc(slices.Values(rooms), func(a, b tour.Room) int { return cmp.Compare(b.Area, a.Area) })
	var names []string
	for _, room := range rooms[:min(len(rooms), listed)] {
		names = append(names, fmt.Sprintf("%s (%.0f m²)", labels.Name(room), room.Area))
	}
	if len(rooms) > listed {
		names = append(names, fmt.Sprintf("and %d more", len(rooms)-listed))
	}
	return strings.Join(names, "; ")
}

// unreached returns the rooms that no walk leads to, and the share of the floor that the others have.
func unreached(rooms []tour.Room) (cutOff []tour.Room, reachedShare float64) {
	var reached, all float64
	for _, room := range rooms {
		if all += room.Counted(); room.Reached {
			reached += room.Counted()
		} else {
			cutOff = append(cutOff, room)
		}
	}
	return cutOff, reached / all
}
