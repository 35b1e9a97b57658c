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
	shortestShot, usualShot, longestShot = 3.5, 5.5, 7.5 // s
	mostShots                            = 400
)

// FilmRequest asks for a film of a building.
type FilmRequest struct {
	Triangles []geom.Triangle // of the level, in which it finds what is worth a closer look
	Rooms     []Room          // from [Plan.Rooms]
	Duration  float64         // seconds; zero means [UsualFilm]
	Aspect    float64         // the frame's width ÷ height; zero means [camera.DefaultAspect]
}

// Film is an edited film of a building: the outside if it has one, a calm move in each room, and the best of the rest.
type Film struct {
	Shots   []Shot
	Omitted []Room // those for which there was no time, or no space for a camera
}

// Shot is one move of a film, from a cut to the next.
type Shot struct {
	Room       int     // its index in the request, or [Outside]
	Move       string  // such as "push in"
	Start, End float64 // seconds
	Rank       int     // 0 for the shot that the film could least do without, and so on

	move reel.Move
	lens camera.Lens
}

// Outside is the room of a shot that is of no one room.
const Outside = -1

// NewFilm plans a film. Where time is short the largest rooms are filmed. Where it is long, the rest goes to whatever adds most.
func NewFilm(ctx context.Context, obstacles geom.Obstacles, r FilmRequest) (*Film, error) {
	r.Duration = cmp.Or(r.Duration, UsualFilm)
	s := Walkthrough.Settings()
	s.Camera.Aspect = cmp.Or(r.Aspect, camera.DefaultAspect)
	if err := s.Validate(); err != nil {
		return nil, err
	}
	if !(r.Duration > 0 && r.Duration <= maxDuration) {
		return nil, fmt.Errorf("a building's film lasts up to %d s, not %g", maxDuration, r.Duration)
	}
	c := casting{scout: scout{obstacles: obstacles, settings: s, rooms: r.Rooms, detail: reel.Survey(r.Triangles)}}
	film := c.cast(ctx, r.Duration)
	if ctx.Err() != nil {
		return nil, ctx.Err()
	} else if len(film.Shots) == 0 {
		return nil, errors.New("no room has space for a camera")
	}
	for i, count := 0, float64(len(film.Shots)); i < len(film.Shots); i++ {
		film.Shots[i].Start, film.Shots[i].End = r.Duration*float64(i)/count, r.Duration*(float64(i+1)/count)
	}
	return film, nil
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

// inVisitingOrder sorts shots: those of no room first, then from the largest room of the lowest storey, and always to the nearest next.
func inVisitingOrder(shots []Shot, rooms []Room) {
	const storey, climb = 2.0, 10 // m; what a metre up or down counts for
	const cellar = 0.25           // of the largest room, under which one is too small to make its storey the first
	indoors := func(s Shot) bool { return s.Room != Outside && rooms[s.Room].Indoors }
	place := func(s Shot) geom.Vec {
		if indoors(s) {
			return rooms[s.Room].Middle
		}
		return s.move.To.Look
	}
	lowest, largest := math.Inf(1), 0.0
	for _, s := range shots {
		if indoors(s) {
			largest = max(largest, rooms[s.Room].Area)
		}
	}
	for _, s := range shots {
		if largest == 0 || indoors(s) && rooms[s.Room].Area >= cellar*largest {
			lowest = min(lowest, place(s).Y)
		}
	}
	for k := range shots {
		key := func(s Shot) []float64 {
			var inside, area float64
			if indoors(s) {
				inside, area = 1, rooms[s.Room].Area
			}
			if k == 0 || indoors(s) && !indoors(shots[k-1]) {
				return []float64{inside, math.Floor(math.Abs(place(s).Y-lowest) / storey), -area}
			}
			return []float64{inside, place(s).Sub(place(shots[k-1])).Times(geom.V(1, climb, 1)).Len(), s.move.To.Eye.Dist(shots[k-1].move.To.Eye)}
		}
		slices.SortStableFunc(shots[k:], func(a, b Shot) int { return slices.Compare(key(a), key(b)) })
	}
}
