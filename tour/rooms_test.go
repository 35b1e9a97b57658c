package tour_test

import (
	"slices"
	"testing"

	"camon/geom"
	"camon/tour"
	"camon/tour/internal/testlevel"
)

// pairOfRooms is two roofed rooms of 4 × 4 m, with an opening of some width in a wall of 6 cm at about x = 4.
func pairOfRooms(wall, opening float64) testlevel.Level {
	block, low, high := testlevel.Block, 2-opening/2, 2+opening/2
	return append(testlevel.Yard(40, 40),
		block(-0.2, 2.7, -0.2, 8.2, 2.9, 4.2), block(-0.2, 0, -0.2, 8.2, 2.7, 0), block(-0.2, 0, 4, 8.2, 2.7, 4.2), block(-0.2, 0, 0, 0, 2.7, 4), block(8, 0, 0, 8.2, 2.7, 4),
		block(wall, 0, 0, wall+0.06, 2.7, low), block(wall, 2.1, low, wall+0.06, 2.7, high), block(wall, 0, high, wall+0.06, 2.7, 4))
}

func TestThinWallsAndPairsOfDoorsDivideRooms(t *testing.T) {
	for _, opening := range []float64{0.8, 2.2} {
		for _, wall := range []float64{3.92, 3.97, 4.02, 4.07} {
			rooms := survey(t, pairOfRooms(wall, opening)).rooms(t, geom.V(2, 0, 2))
			if rooms = slices.DeleteFunc(rooms, func(r tour.Room) bool { return !r.Indoors }); len(rooms) != 2 {
				t.Errorf("an opening of %g m at x = %g: %d rooms", opening, wall, len(rooms))
			}
		}
	}
}

func TestAPlatformUpSteepStairsCountsAndTheTopOfATowerDoesNot(t *testing.T) {
	level := append(testlevel.Yard(30, 30), testlevel.Block(5, 0, 5, 11, 3, 11), testlevel.Block(20, 0, 20, 26, 3, 26))
	for i := 1.0; i < 6; i++ {
		level = append(level, testlevel.Block(11, 0, 6, 14-i/2, i/2, 10))
	}
	cutOff := slices.DeleteFunc(survey(t, level).rooms(t, geom.V(1, 0, 1)), func(r tour.Room) bool { return r.Reached })
	if len(cutOff) != 1 || cutOff[0].Middle.Dist(geom.V(8, 3, 8)) > 1 {
		t.Errorf("%d parts are cut off, want the platform alone", len(cutOff))
	}
}

func TestAShotOfARoofedRoomIsFromInsideIt(t *testing.T) {
	level := pairOfRooms(4, 0.8)
	for i := range 30 { // detail that draws a look from the air
		level = append(level, testlevel.Block(0.25*float64(i), 1, 4.2, 0.25*float64(i)+0.1, 2.5, 4.4))
	}
	film, middles := survey(t, level).shotsOf(t)
	rooms := survey(t, level).rooms(t, survey(t, level).plan.Home())
	for i, shot := range film.Shots {
		if eye := middles[i].Eye; shot.Room != tour.Outside && rooms[shot.Room].Indoors && (eye.Y > 3 || eye.Z > 5.5 || eye.X > 9.5) {
			t.Errorf("shot %d is said to be of a room, from %v", i+1, eye)
		}
	}
}

func TestTilesWithGroovesBetweenThemAreFloorAndNotFurniture(t *testing.T) {
	level := testlevel.Level{testlevel.Block(0, -0.4, 0, 12, -0.2, 12)}
	for tile := range 36 {
		x, z := float64(2*(tile%6)), float64(2*(tile/6))
		level = append(level, testlevel.Block(x+0.08, -0.2, z+0.08, x+1.92, 0, z+1.92))
	}
	s := survey(t, level)
	planned := s.tour(t, tour.Request{Start: s.plan.Home(), FreeStart: true, Settings: walkthrough, Cover: 0.9})
	if seen := planned.Seen(s.walls); seen < 0.9 || slices.ContainsFunc(planned.Route(), func(at geom.Vec) bool { return at.Y < -0.01 }) {
		t.Errorf("shows %.2f of the floor, or steps in a groove", seen)
	}
}

func TestStairsWithGapsBetweenTheirTreadsAreClimbed(t *testing.T) {
	level := append(testlevel.Yard(12, 6), testlevel.Block(6, 1.8, 0, 12, 2, 6))
	for i := 1.0; i < 10; i++ {
		level = append(level, testlevel.Block(2+0.4*i, 0.2*i-0.04, 2, 2.28+0.4*i, 0.2*i, 4))
	}
	if !survey(t, level).plan.Reachable(geom.V(1, 0, 3), geom.V(9, 2, 3)) {
		t.Error("the deck is cut off")
	}
}

func TestAFilmDoesNotStartInASmallCellar(t *testing.T) {
	block, level := testlevel.Block, testlevel.Level{}
	for _, room := range []struct{ y, side float64 }{{-3, 3}, {0, 10}} {
		y, side := room.y, room.side
		level = append(level, block(0, y-0.2, 0, side, y, side), block(0, y+2.6, 0, side, y+2.8, side), block(0.1, y, 0.1, 0.6, y+1.9, 0.6),
			block(-0.2, y, 0, 0, y+2.8, side), block(side, y, 0, side+0.2, y+2.8, side), block(0, y, -0.2, side, y+2.8, 0), block(0, y, side, side, y+2.8, side+0.2))
	}
	s := survey(t, level)
	film, _ := s.shotsOf(t)
	rooms, storeys := s.rooms(t, s.plan.Home()), []float64{}
	for _, shot := range film.Shots {
		if shot.Room != tour.Outside {
			storeys = append(storeys, rooms[shot.Room].Middle.Y)
		}
	}
	if storeys[0] < -1 || slices.Min(storeys) > -1 {
		t.Errorf("the rooms are at heights %.1f", storeys)
	}
}

func TestStairsUnderTheSkyDoNotDivideTheGrounds(t *testing.T) {
	level := append(testlevel.Yard(20, 10), testlevel.Block(12, 0, 0, 20, 3, 10))
	for i := 1.0; i < 15; i++ {
		level = append(level, testlevel.Block(7.5+0.3*i, 0, 4, 12, 0.2*i, 6))
	}
	if rooms := survey(t, level).rooms(t, geom.V(1, 0, 1)); len(rooms) != 1 {
		t.Errorf("the grounds are in %d parts", len(rooms))
	}
}

func TestFineCellsDoNotHideTheRoomsThatAreFarOff(t *testing.T) {
	level := pairOfRooms(4, 0.8)[len(testlevel.Yard(40, 40)):]
	level = append(level, testlevel.Block(0, -0.2, 0, 8, 0, 4))
	for _, box := range slices.Clone(level) {
		box.Center = box.Center.Add(geom.V(120, 0, 120))
		level = append(level, box)
	}
	start := geom.V(2, 0, 2)
	plan, err := tour.NewPlan(t.Context(), level.Triangles(), tour.PlanSettings{Cell: 0.05, Start: &start})
	if err != nil {
		t.Fatal(err)
	}
	if rooms := (site{level, plan, geom.NewBVH(level.Triangles())}).rooms(t, start); len(rooms) != 4 {
		t.Errorf("%d rooms, want two near and two far", len(rooms))
	}
}
