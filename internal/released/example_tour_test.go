package released_test

import (
	"context"
	"fmt"
	"log"

	"camon/camera"
	"camon/geom"
	"camon/tour"
)

// square returns 20 × 20 m of ground with a monument in the middle.
func square() []geom.Triangle {
	ground := geom.StandingBox(geom.V(0, -1, 0), geom.V(20, 1, 20), 0)
	monument := geom.StandingBox(geom.Vec{}, geom.V(2, 4, 2), 0)
	return append(ground.Triangles(), monument.Triangles()...)
}

func Example_tour() {
	ctx, triangles := context.Background(), square()
	plan, err := tour.NewPlan(ctx, triangles, tour.PlanSettings{})
	if err != nil {
		log.Fatal(err)
	}
	walls := geom.NewBVH(triangles)
	t, err := tour.New(ctx, plan, walls, tour.Request{
		Start: geom.V(-8, 0, 0),
		Stops: []tour.Stop{{Name: "gate", At: geom.V(8, 0, 0)}, {Name: "well", At: geom.V(-4, 0, 5)}},
	})
	if err != nil {
		log.Fatal(err)
	}
	for _, visit := range t.Visits() {
		fmt.Println(visit.Stop.Name)
	}

	var pose camera.Pose
	player := t.Play(walls)
	for !player.Done() {
		pose = player.Update(1.0/60, camera.Input{})
	}
	away := pose.Eye.Dist(t.Guide(player.Time()).Pelvis)
	fmt.Println("filmed from a few metres away:", away > 1 && away < 8)
	// Output:
	// well
	// gate
	// filmed from a few metres away: true
}

func Example_tourPlanNearest() {
	plan, err := tour.NewPlan(context.Background(), square(), tour.PlanSettings{})
	if err != nil {
		log.Fatal(err)
	}
	inMonument := geom.V(0.8, 0, 0)
	fmt.Printf("x = %.0f m\n", plan.Nearest(inMonument).X)
	// Output: x = 1 m
}
