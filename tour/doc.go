// Package tour plans guided tours: a guide walks to a set of stops, and a
// camera that knows the whole walk in advance follows it. A walkthrough is the
// same walk at eye height, with no guide.
//
//	plan, err := tour.NewPlan(ctx, triangles, tour.PlanSettings{})
//	if err != nil {
//		return err
//	}
//	walls := geom.NewBVH(triangles)
//	t, err := tour.New(ctx, plan, walls, tour.Request{
//		Start: plan.Home(),
//		Stops: []tour.Stop{{Name: "fountain", At: geom.V(12, 0, 5)}},
//	})
//	if err != nil {
//		return err
//	}
//	for player := t.Play(walls); !player.Done(); {
//		pose := player.Update(1.0/60, camera.Input{})
//		draw(pose, t.Guide(player.Time()))
//	}
//
// [Plan.Rooms] divides the floor at its doorways, and [NewFilm] plans an edited film of those rooms.
//
// A [Plan] and a [Tour] never change once made, so they can be made on one
// goroutine and read on any. The same input always gives the same tour.
//
// The system is that of Li, Lien, Chiu and Yu, "Automatically Generating Virtual
// Guided Tours" (1999). Their route and their camera search are options; the
// defaults are shorter and smoother.
package tour
