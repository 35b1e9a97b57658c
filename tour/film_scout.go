package tour

import (
	"math"
	"slices"

	"camon/geom"
	"camon/tour/internal/reel"
)

// Fields of view in degrees, across the frame's shorter side.
const aerialFOV, insideFOV = 45.0, 62.0

// steepCost is that of a radian of looking down, which an overview minds less.
const steepCost = 0.2

// scout finds the views that a film of a building could use.
type scout struct {
	obstacles geom.Obstacles
	settings  Settings
	rooms     []Room
	detail    reel.Detail
	seconds   float64 // that a shot lasts
}

func (s *scout) set(subject geom.Bounds, fov float64) *reel.Set {
	settings := s.settings
	settings.Camera.FOV = verticalFOV(fov, settings.Camera.Aspect)
	return &reel.Set{Obstacles: s.obstacles, Lens: settings.lens(), Subject: subject}
}

// verticalFOV returns the field of view that gives a frame's shorter side an angle, in degrees.
func verticalFOV(shorter, aspect float64) float64 {
	const widest = 85
	return min(2*math.Atan(math.Tan(shorter*geom.Degree/2)/min(aspect, 1))/geom.Degree, widest)
}

// round returns views of a sight from the air, in which it takes a share of the frame. None is bare.
func (s *scout) round(sight reel.Sight, place int, fill, steepCost float64, pitches ...float64) []*reel.Offer {
	const margin = 0.1 // of its size, within which a surface is the sight's
	if len(sight.Points) == 0 {
		return nil
	}
	grown := geom.V(1, 1, 1).Mul(margin * sight.Bounds.Size().Len())
	set := s.set(geom.Bounds{Min: sight.Bounds.Min.Sub(grown), Max: sight.Bounds.Max.Add(grown)}, aerialFOV)
	return of(place, slices.DeleteFunc(set.Round(sight.Points, fill, steepCost, pitches...), (*reel.Offer).Bare))
}

func of(place int, offers []*reel.Offer) []*reel.Offer {
	for _, o := range offers {
		o.Place = place
	}
	return offers
}

// wholes returns views of all that there is, or of the building round the rooms that have a roof if it would be lost in that.
func (s *scout) wholes() (offers []*reel.Offer) {
	const lost, enough = 5, 4                      // times its size; views to choose from
	const tallest, steepCost = 30.0, steepCost / 3 // the first is m from a floor to its roof
	shell := geom.EmptyBounds()
	for _, room := range s.rooms {
		if roof, ok := s.obstacles.Cast(room.Middle.AddScaled(geom.Up(), tallest), room.Middle.Add(geom.Up()), geom.Filter{}); ok && room.Indoors {
			shell = shell.Union(room.space()).With(roof.Point.Add(geom.Up()))
		}
	}
	sight := s.detail.Whole()
	if house := s.detail.Within(shell); len(house.Points) > 0 && lost*house.Bounds.Size().Len() < sight.Bounds.Size().Len() {
		sight = house
	}
	// What is lost in an empty picture, as a spire is, may overflow the frame instead.
	for _, fill := range [...]float64{0.86, 1, 1.25} {
		if len(offers) < enough {
			offers = append(offers, s.round(sight, Outside, fill, steepCost, 15, 27, 40)...)
		}
	}
	return offers
}

// inRoom returns views of a room: from its floor, in at its doors, and from above if it has no roof.
func (s *scout) inRoom(index int) []*reel.Offer {
	const (
		speed, fastest = 0.28, 3   // m/s in a room; the most that a large space multiplies lengths by
		roomWidth      = 8.0       // m
		deep, table    = 3.5, 1.05 // m: from where things are seen well; the height of what a room is furnished with
	)
	room := s.rooms[index]
	set, width := s.set(room.space(), insideFOV), math.Sqrt(room.Area)
	spacious := min(max(width/roomWidth, 1), fastest)
	set.Depth = min(1+width, deep*spacious)
	travel := s.seconds * speed * spacious
	offers := set.From(room.eyes(s.settings), travel)
	if room.Indoors {
		middle := room.Extent.Center()
		offers = append(offers, set.Into(geom.V(middle.X, room.Middle.Y+table, middle.Z), set.Lens.Over(room.Middle).Y, travel)...)
	}
	if room.Indoors && !room.roofed {
		offers = append(offers, s.round(s.detail.Within(room.space()), index, 1, steepCost, 52, 64)...)
	}
	return of(index, offers)
}

// sights returns views of the places where detail crowds, at each scale from a third of the level down to a piece of furniture.
func (s *scout) sights() (offers []*reel.Offer) {
	const scales, each, smallest, fill = 4, 5, 1.5, 0.75 // the third in m
	for scale, radius := 0, s.detail.Size/3; scale < scales && radius >= smallest; scale, radius = scale+1, radius/2 {
		for _, sight := range s.detail.Clusters(radius, each) {
			middle := sight.Bounds.Center()
			place := slices.IndexFunc(s.rooms, func(r Room) bool { return r.Indoors && r.space().With(middle) == r.space() })
			for _, o := range s.round(sight, place, fill, steepCost, 8, 18, 30) {
				if place != Outside && !s.rooms[place].seenFrom(o.Eye) {
					o.Place = Outside
				}
				offers = append(offers, o)
			}
		}
	}
	return offers
}

// seenFrom reports whether a view from an eye can be of a room's inside: from within it, or from over its walls.
func (r Room) seenFrom(eye geom.Vec) bool {
	space := r.space()
	return space.With(eye) == space || !r.roofed && eye.Y > space.Max.Y
}

// eyes returns places to film from, each as far as can be from those before, so that the corners are among them.
func (r Room) eyes(s Settings) (eyes []geom.Vec) {
	const fewest, areaEach, mostEyes = 20, 4, 120 // the second in m²
	const mostPlaces, elbowRoom = 3000, 0.35      // the second in m
	var places []geom.Vec
	for i := 0; i < len(r.nodes); i += 1 + len(r.nodes)/mostPlaces {
		if n := r.nodes[i]; i == 0 || r.grid.Clearance(n) >= elbowRoom && !r.grid.Raised(n) {
			places = append(places, r.grid.Position(n))
		}
	}
	gaps := slices.Repeat([]float64{math.Inf(1)}, len(places))
	for range min(fewest+int(r.Area/areaEach), mostEyes, len(places)) {
		next := places[slices.Index(gaps, slices.Max(gaps))]
		for i, place := range places {
			gaps[i] = min(gaps[i], place.Dist(next))
		}
		eyes = append(eyes, s.lens().Over(next))
	}
	return eyes
}
