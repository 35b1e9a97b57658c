package scenario_test

import (
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"camon/geom"
	"camon/internal/scenario"
	"camon/internal/score"
)

func mustMake(t *testing.T, name string, seed uint64) *scenario.Scenario {
	t.Helper()
	s, err := scenario.New(name, seed, 30)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestPeopleWalkFarAndKeepOutOfWalls(t *testing.T) {
	for _, name := range slices.DeleteFunc(scenario.Names(), scenario.Played) {
		for seed := range uint64(3) {
			s := mustMake(t, name, seed)
			for _, actor := range s.Actors {
				roamed, fastest, nearest := 0.0, 0.0, math.Inf(1)
				for frame := range s.Frames {
					at := actor.Box(frame).Center
					roamed = max(roamed, at.Dist(actor.Box(0).Center))
					fastest = max(fastest, at.Dist(actor.Box(frame+1).Center)*scenario.FPS)
					if hit, ok := s.Obstacles.Nearest(at, 1, geom.Filter{Layers: geom.Solid}); ok {
						nearest = min(nearest, hit.Distance)
					}
				}
				if (roamed > 4) == s.Still || fastest > 4.01 || nearest < 0.36 {
					t.Errorf("%s, seed %d: %s roams %.1f m at up to %.1f m/s, %.2f m from a wall", name, seed, actor.Name, roamed, fastest, nearest)
				}
			}
		}
	}
}

func TestTheCameraStartsClear(t *testing.T) {
	for _, name := range scenario.Names() {
		for seed := range uint64(5) {
			s := mustMake(t, name, seed)
			take := score.Take{World: s.NewWorld(), Closed: s.Boxes != nil}
			if take.Add(0, s.Start).Clipped || s.Profile.Validate() != nil {
				t.Errorf("%s, seed %d: starts clipped, or %v", name, seed, s.Profile.Validate())
			}
		}
	}
}

func TestTheSeedDecidesEverything(t *testing.T) {
	if !reflect.DeepEqual(mustMake(t, "crowd-2", 1), mustMake(t, "crowd-2", 1)) {
		t.Error("one seed gave two takes")
	}
	if reflect.DeepEqual(mustMake(t, "maze", 1).Boxes, mustMake(t, "maze", 2).Boxes) {
		t.Error("two seeds gave one maze")
	}
}

func TestTownIsTheHouseAHundredTimes(t *testing.T) {
	house, town := mustMake(t, "house", 1), mustMake(t, "town", 1)
	if len(town.Boxes) != 100*len(house.Boxes) || town.Actors[0].Box(town.Frames).Center.Dist(house.Actors[0].Box(house.Frames).Center) > 1e-6 {
		t.Errorf("%d boxes against %d, or another walk", len(town.Boxes), len(house.Boxes))
	}
}

func TestBadNamesAndLengths(t *testing.T) {
	for name, want := range map[string]string{"": "the levels are", "castle": "forest", "open-0": "1 to 16", "open-17": "1 to 16", "open-": "1 to 16", "player-2": "one hero"} {
		if _, err := scenario.New(name, 1, 5); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v", name, err)
		}
	}
	for _, seconds := range []float64{0, -1, 1e9, math.NaN()} {
		if _, err := scenario.New("open", 1, seconds); err == nil {
			t.Errorf("%v seconds were accepted", seconds)
		}
	}
}
