package tour_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"camon/camera"
	"camon/geom"
	"camon/tour"
	"camon/tour/internal/testlevel"
)

func (s site) rooms(t *testing.T, from geom.Vec) []tour.Room {
	t.Helper()
	rooms, err := s.plan.Rooms(t.Context(), s.walls, from)
	if err != nil {
		t.Fatal(err)
	}
	return rooms
}

func TestDoorwaysDivideRoomsAndFurnitureDoesNot(t *testing.T) {
	table, roof, solid := testlevel.Block(2, 0, 1, 3, 0.8, 4), testlevel.Block(0, 6, 0, 20, 6.2, 5), testlevel.Block(30, 0, 0, 35, 4, 5)
	shut := testlevel.Block(14.9, 0, 0, 15.1, 6, 5)
	rooms := survey(t, append(testlevel.Rooms(4), table, roof, solid, shut)).rooms(t, geom.V(1, 0, 1))
	if len(rooms) != 4 {
		t.Fatalf("%d rooms", len(rooms))
	}
	for _, room := range rooms {
		if !room.Indoors || room.Reached != (room.Middle.X < 15) || room.Extent.Size().X > 5.5 {
			t.Errorf("the room at %v, of %v: indoors %v, reached %v", room.Middle, room.Extent, room.Indoors, room.Reached)
		}
	}
}

func TestAFilmOpensOutsideAndGivesEachRoomACalmMove(t *testing.T) {
	s := survey(t, testlevel.Offices(2))
	rooms := s.rooms(t, s.plan.Home())
	for _, c := range []struct {
		seconds float64
		omitted int
	}{{30, 0}, {11, 2}} {
		film, err := tour.NewFilm(t.Context(), s.walls, tour.FilmRequest{Triangles: s.level.Triangles(), Rooms: rooms, Duration: c.seconds})
		if err != nil {
			t.Fatal(err)
		}
		if film.Duration() != c.seconds || film.Shots[0].Room != tour.Outside || len(film.Omitted) != c.omitted || len(film.Shots) != 5-c.omitted {
			t.Fatalf("%g s last %g, with %d shots and %d rooms left out", c.seconds, film.Duration(), len(film.Shots), len(film.Omitted))
		}
		for _, shot := range film.Shots[1:] {
			first, _ := film.At(shot.Start)
			for time := shot.Start + 0.5; time < shot.End; time += 0.5 {
				pose, _ := film.At(time)
				speed, turn := pose.Eye.Dist(first.Eye)/(time-shot.Start), forward(pose).Angle(forward(first))/(time-shot.Start)
				if s.level.Distance(pose.Eye) < 0.19 || speed == 0 || speed > 0.5 || turn > 10*geom.Degree {
					t.Fatalf("at %.1f s the eye is at %v, moves at %.2f m/s and turns at %.2f rad/s", time, pose.Eye, speed, turn)
				}
			}
		}
	}
	for _, seconds := range []float64{-1, math.NaN(), math.Inf(1)} {
		if _, err := tour.NewFilm(t.Context(), s.walls, tour.FilmRequest{Triangles: s.level.Triangles(), Rooms: rooms, Duration: seconds}); err == nil {
			t.Errorf("a film of %g s is planned", seconds)
		}
	}
}

// shotsOf plans a film of the usual length, and returns it with the middle picture of each shot.
func (s site) shotsOf(t *testing.T) (film *tour.Film, middles []camera.Pose) {
	t.Helper()
	film, err := tour.NewFilm(t.Context(), s.walls, tour.FilmRequest{Triangles: s.level.Triangles(), Rooms: s.rooms(t, s.plan.Home())})
	if err != nil {
		t.Fatal(err)
	}
	for _, shot := range film.Shots {
		pose, _ := film.At((shot.Start + shot.End) / 2)
		middles = append(middles, pose)
	}
	return film, middles
}

// hamlet is a field of 200 m with three piles of crates far apart, the last on a plinth that nobody can climb.
func hamlet() (level testlevel.Level, piles []geom.Vec) {
	level, piles = append(testlevel.Yard(200, 200), testlevel.Block(150, 0, 30, 170, 6, 50)), []geom.Vec{{X: 40, Z: 40}, {X: 60, Z: 160}, {X: 160, Y: 6, Z: 40}}
	random := rand.New(rand.NewPCG(1, 2))
	for _, pile := range piles {
		for range 40 {
			feet := pile.Add(geom.V(12*random.Float64()-6, 0, 12*random.Float64()-6))
			level = append(level, geom.StandingBox(feet, geom.V(1.2, 1+4*random.Float64(), 1.2), 6*random.Float64()))
		}
	}
	return level, piles
}

func TestAFilmOfOpenGroundGoesToWhereTheDetailIs(t *testing.T) {
	level, piles := hamlet()
	_, middles := survey(t, level).shotsOf(t)
	for _, pile := range piles {
		if !slices.ContainsFunc(middles, func(pose camera.Pose) bool {
			return pose.Eye.Dist(pile) > 10 && pose.Eye.Dist(pile) < 45 && pose.Eye.Y > pile.Y && forward(pose).Angle(pile.Sub(pose.Eye)) < 25*geom.Degree
		}) {
			t.Errorf("no shot is of the pile at %v", pile)
		}
	}
}

func TestAFilmOfOneSquareHallDoesNotRepeatItself(t *testing.T) {
	hall := append(testlevel.Rooms(1), testlevel.Block(0, 3, 0, 5, 3.2, 5))
	for i := range 4 {
		hall = append(hall, geom.StandingBox(geom.V(1+3*float64(i%2), 0, 1+3*float64(i/2)), geom.V(0.5, 2, 0.5), 0))
	}
	film, middles := survey(t, hall).shotsOf(t)
	for i, a := range middles {
		for j, b := range middles[:i] {
			if a.Eye.Dist(b.Eye) < 1 && forward(a).Angle(forward(b)) < 30*geom.Degree {
				t.Errorf("shots %d and %d of %d are alike: %+v", j+1, i+1, len(film.Shots), a)
			}
		}
	}
}

func TestHundredsOfRoomsAreCovered(t *testing.T) {
	s := survey(t, testlevel.Offices(18))
	planned := s.tour(t, tour.Request{Start: s.plan.Home(), Settings: walkthrough, Cover: 0.9})
	t.Logf("%d stops in %.0f s", len(planned.Visits()), planned.Duration())
	if seen := planned.Seen(s.walls); seen < 0.9 || slices.ContainsFunc(s.rooms(t, s.plan.Home()), func(r tour.Room) bool { return !r.Reached }) {
		t.Errorf("shows %.2f of 324 rooms, or calls one cut off", seen)
	}
}
