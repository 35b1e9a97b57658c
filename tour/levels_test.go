package tour_test

import (
	"errors"
	"io/fs"
	"math"
	"testing"

	"camon/assets"
	"camon/geom"
	"camon/scene"
	"camon/tour"
)

func surveyModel(t *testing.T, model *scene.Model, err error) (site, *scene.Scene) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	world := new(scene.Scene)
	world.AddLevel(model)
	plan, err := tour.NewPlan(t.Context(), world.SolidTriangles(), tour.PlanSettings{})
	if err != nil {
		t.Fatal(err)
	}
	return site{plan: plan, walls: world.Static()}, world
}

// checkClimb plays a tour that must rise by some metres, with a faultless camera and planted feet.
func checkClimb(t *testing.T, s site, r tour.Request, rise float64) {
	t.Helper()
	planned := s.tour(t, r)
	low, high := math.Inf(1), math.Inf(-1)
	for _, p := range planned.Route() {
		low, high = min(low, p.Y), max(high, p.Y)
	}
	if high-low < rise || len(planned.Warnings()) > 0 {
		t.Errorf("the route goes from height %.2f to %.2f, with warnings %q", low, high, planned.Warnings())
	}
	if k := film(s, planned, handsOff); k.hidden+k.clipped+k.jolts > 0 {
		t.Errorf("%+v", k)
	}
	if g := watchLegs(s, planned, tour.DefaultSettings().Guide.Legs); !(g.slide < 1e-6 && g.sink < 0.02 && g.jump < 0.1) {
		t.Errorf("%+v", g)
	}
}

func TestTourOfTheDemoLevelClimbsToTheTerrace(t *testing.T) {
	model, err := scene.LoadFS(assets.FS, "level.glb", scene.Options{NoTextures: true})
	s, world := surveyModel(t, model, err)
	r := tour.Request{Start: s.plan.Home()}
	for _, place := range world.Places() {
		r.Stops = append(r.Stops, tour.Stop{Name: place.Name, At: place.Position})
	}
	terrace, _ := world.Locate("Terrace")
	checkClimb(t, s, r, max(terrace.Origin.Y-0.01, 1))
}

func TestTourOfTheDungeonTakesItsStairs(t *testing.T) {
	model, err := scene.Load("../../shared/data/levels/recast-dungeon.gltf", scene.Options{NoTextures: true})
	if errors.Is(err, fs.ErrNotExist) {
		t.Skip("the Recast dungeon is not in ../shared/data/levels")
	}
	s, _ := surveyModel(t, model, err)
	checkClimb(t, s, request(tour.Settings{}, geom.V(-12, 0, 0), geom.V(20, 15, -70)), 14)
}
