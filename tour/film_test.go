package tour_test

import (
	"math"
	"slices"
	"testing"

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
		film, err := tour.NewFilm(t.Context(), s.walls, tour.FilmRequest{Rooms: rooms, Duration: c.seconds})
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
		if _, err := tour.NewFilm(t.Context(), s.walls, tour.FilmRequest{Rooms: rooms, Duration: seconds}); err == nil {
			t.Errorf("a film of %g s is planned", seconds)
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
