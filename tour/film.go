package tour

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"sort"

	"camon/camera"
	"camon/geom"
	"camon/tour/internal/reel"
)

// UsualFilm is the length of a building's film, in seconds.
const UsualFilm = 60.0

const (
	shortestShot, longestShot = 3.5, 7.5 // s
	mostShots                 = 400
	shotsInARoom, mostOutside = 2, 4 // past the first, time goes to more sides of the building
	outsideFOV                = 45.0 // degrees, across the frame's shorter side
	insideFOV                 = 62.0
)

// FilmRequest asks for a film of a building.
type FilmRequest struct {
	Rooms    []Room  // from [Plan.Rooms]
	Duration float64 // seconds; zero means [UsualFilm]
	Aspect   float64 // the frame's width ÷ height; zero means [camera.DefaultAspect]
}

// Film is an edited film of a building: the outside if it has one, and then a calm move in each room.
type Film struct {
	Shots   []Shot
	Omitted []Room // those for which there was no time, or no space for a camera
}

// Shot is one move of a film, from a cut to the next.
type Shot struct {
	Room       int     // its index in the request, or [Outside]
	Move       string  // such as "push in"
	Start, End float64 // seconds

	move reel.Move
	lens camera.Lens
}

// Outside is the room of a shot of the whole building.
const Outside = -1

// NewFilm plans a film. Where time is short the largest rooms are filmed, and where it is long they get several shots.
func NewFilm(ctx context.Context, obstacles geom.Obstacles, r FilmRequest) (*Film, error) {
	const speed, fastest = 0.28, 4 // m/s in a room; the most that a large space multiplies it by
	const roomWidth = 8.0          // m
	r.Duration = cmp.Or(r.Duration, UsualFilm)
	s := Walkthrough.Settings()
	s.Camera.Aspect = cmp.Or(r.Aspect, camera.DefaultAspect)
	if err := s.Validate(); err != nil {
		return nil, err
	}
	if !(r.Duration > 0 && r.Duration <= maxDuration) {
		return nil, fmt.Errorf("a building's film lasts up to %d s, not %g", maxDuration, r.Duration)
	}
	film := new(Film)
	fewest, most := min(int(math.Ceil(r.Duration/longestShot)), mostShots), min(max(int(r.Duration/shortestShot), 1), mostShots)
	s.Camera.FOV = verticalFOV(outsideFOV, s.Camera.Aspect)
	whole := reel.Set{Obstacles: obstacles, Lens: s.lens(), Subject: shell(obstacles, r.Rooms)}
	for _, move := range whole.Outside(min(max(fewest-shotsInARoom*len(r.Rooms), 1), mostOutside)) {
		film.add(Outside, move, s)
	}
	outsides := len(film.Shots)
	s.Camera.FOV = verticalFOV(insideFOV, s.Camera.Aspect)
	counts, total := allot(r.Rooms, fewest-len(film.Shots), most-len(film.Shots))
	seconds, before := min(r.Duration/float64(total+len(film.Shots)), longestShot), ""
	for _, i := range visitingOrder(r.Rooms, counts) {
		room := r.Rooms[i]
		set := reel.Set{Obstacles: obstacles, Lens: s.lens(), Subject: room.space()}
		travel := seconds * speed * min(max(math.Sqrt(room.Area)/roomWidth, 1), fastest)
		moves := set.Inside(room.eyes(s, counts[i]), counts[i], travel, before)
		for _, move := range moves {
			film.add(i, move, s)
			before = move.Kind
		}
		if counts[i] = len(moves); ctx.Err() != nil {
			return nil, ctx.Err()
		}
	}
	if len(film.Shots) == 0 {
		return nil, errors.New("no room has space for a camera")
	}
	if outsides > 1 { // the film closes on the second best
		closing := film.Shots[1]
		film.Shots = append(slices.Delete(film.Shots, 1, 2), closing)
	}
	for i, room := range r.Rooms {
		if counts[i] == 0 && room.worthAShot() {
			film.Omitted = append(film.Omitted, room)
		}
	}
	for i, count := 0, float64(len(film.Shots)); i < len(film.Shots); i++ {
		film.Shots[i].Start, film.Shots[i].End = r.Duration*float64(i)/count, r.Duration*(float64(i+1)/count)
	}
	return film, nil
}

func (f *Film) add(room int, move reel.Move, s Settings) {
	f.Shots = append(f.Shots, Shot{Room: room, Move: move.Kind, move: move, lens: s.levelPose(geom.Vec{}, 0).Lens})
}

// Duration returns the film's length in seconds.
func (f *Film) Duration() float64 { return f.Shots[len(f.Shots)-1].End }

// At returns the camera at a time in seconds, and the index of its shot. The caller sets Cut when that changes.
func (f *Film) At(time float64) (pose camera.Pose, shot int) {
	shot = sort.Search(len(f.Shots)-1, func(i int) bool { return f.Shots[i].End > time })
	s := &f.Shots[shot]
	view := s.move.At(min(max((time-s.Start)/(s.End-s.Start), 0), 1))
	return camera.Pose{Eye: view.Eye, Look: view.Look, Up: geom.Up(), Lens: s.lens}, shot
}

// verticalFOV returns the field of view that gives a frame's shorter side an angle, in degrees.
func verticalFOV(shorter, aspect float64) float64 {
	const widest = 85
	return min(2*math.Atan(math.Tan(shorter*geom.Degree/2)/min(aspect, 1))/geom.Degree, widest)
}

// allot shares shots out among rooms: one each, from the largest, and then any that are still needed by size.
func allot(rooms []Room, fewest, most int) (counts []int, total int) {
	const shotArea = 80.0     // m² that one shot shows
	const groundsArea = 400.0 // m² that open ground counts for at most, so that a garden does not crowd out its house
	counts = make([]int, len(rooms))
	for ; total < most; total++ {
		best, greatest := -1, 0.0
		for i, room := range rooms {
			area := room.Area
			if !room.Indoors {
				area = min(area, groundsArea)
			}
			claim := math.Sqrt(area) / float64(1+counts[i])
			if counts[i] == 0 && room.worthAShot() {
				claim += math.MaxInt32
			} else if total >= fewest && (area < shotArea*float64(1+counts[i]) || total >= (fewest+most)/2) {
				continue
			}
			if claim > greatest {
				best, greatest = i, claim
			}
		}
		if best < 0 {
			break
		}
		counts[best]++
	}
	return counts, total
}

// visitingOrder lists the rooms that have shots: from the grounds or the largest room of the lowest storey, and always to the nearest next.
func visitingOrder(rooms []Room, counts []int) (order []int) {
	const storey, climb = 2.0, 10 // m; what a metre up or down counts for
	lowest := math.Inf(1)
	for i, room := range rooms {
		if counts[i] > 0 {
			order, lowest = append(order, i), min(lowest, room.Middle.Y)
		}
	}
	for k := range order {
		slices.SortStableFunc(order[k:], func(a, b int) int {
			if k == 0 {
				return cmp.Or(cmp.Compare(int((rooms[a].Middle.Y-lowest)/storey), int((rooms[b].Middle.Y-lowest)/storey)), cmp.Compare(rooms[b].Area, rooms[a].Area))
			}
			away := func(i int) float64 {
				return rooms[i].Middle.Sub(rooms[order[k-1]].Middle).Times(geom.V(1, climb, 1)).Len()
			}
			return cmp.Compare(away(a), away(b))
		})
	}
	return order
}

// shell returns the bounds of the building round some rooms, up to its roof. With no room
// indoors, it is those of the middle of the grounds, or of the whole level if that is a tower.
func shell(obstacles geom.Obstacles, rooms []Room) geom.Bounds {
	const tallest, little = 30.0, 2.0 // m from a floor to its roof; times the size of the grounds
	const rim = 0.22                  // of the grounds' width, at each side
	bounds, indoors := geom.EmptyBounds(), slices.ContainsFunc(rooms, func(r Room) bool { return r.Indoors })
	for _, room := range rooms {
		if room.Indoors != indoors {
			continue
		}
		bounds = bounds.Union(room.space())
		if roof, ok := obstacles.Cast(room.Middle.AddScaled(geom.Up(), tallest), room.Middle, geom.Filter{}); ok {
			bounds = bounds.With(roof.Point)
		}
	}
	if indoors || len(rooms) == 0 {
		return bounds
	}
	if level := rooms[0].grid.Level(); level.Size().Len() < little*bounds.Size().Len() && level.Size().Y > bounds.Size().Flat().Len() {
		return level
	}
	inset := bounds.Size().Flat().Mul(rim)
	return geom.Bounds{Min: bounds.Min.Add(inset), Max: bounds.Max.Sub(inset)}
}

func (r Room) worthAShot() bool {
	const least = 1.0 // m² of standing room
	return r.Area >= least
}

// eyes returns places to film so many shots from, each as far as can be from those before, so that the corners are among them.
func (r Room) eyes(s Settings, shots int) (eyes []geom.Vec) {
	const each, mostEyes, mostPlaces, elbowRoom = 16, 160, 3000, 0.35 // the last in m
	var places []geom.Vec
	for i := 0; i < len(r.nodes); i += 1 + len(r.nodes)/mostPlaces {
		if n := r.nodes[i]; i == 0 || r.grid.Clearance(n) >= elbowRoom && !r.grid.Raised(n) {
			places = append(places, r.grid.Position(n))
		}
	}
	gaps := slices.Repeat([]float64{math.Inf(1)}, len(places))
	for range min(each*(1+shots), mostEyes, len(places)) {
		next := places[slices.Index(gaps, slices.Max(gaps))]
		for i, place := range places {
			gaps[i] = min(gaps[i], place.Dist(next))
		}
		eyes = append(eyes, s.lens().Over(next))
	}
	return eyes
}
