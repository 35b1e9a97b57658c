// Package apf is a camera that is told what the picture should show, and finds it.
//
// A [Profile] names subjects and constrains them: how much of each is visible,
// how large it is, from which side it is seen, and where on screen. A [Controller]
// moves the eye and the aim towards that shot as two particles in artificial
// potential fields, after Burelli and Jhala (2009).
//
//	stage := camera.NewStage(geom.NewBVH(levelTriangles))
//	cam, err := apf.New(stage, apf.Profile{Subjects: []apf.Subject{{
//		Name:           "Hero",
//		Visibility:     &apf.Visibility{Fraction: 1},
//		ProjectionSize: &apf.ProjectionSize{Size: 0.5},
//		ViewAngle:      &apf.ViewAngle{Horizontal: 180, Vertical: 15},
//	}}})
//	if err != nil {
//		return err
//	}
//	for running {
//		stage.Put("Hero", geom.StandingBox(feet, size, yaw), velocity)
//		pose := cam.Update(dt, camera.Input{Aspect: aspect})
//		draw(pose.View(), pose.Lens.Frustum(aspect, 500).Matrix())
//	}
//
// When not all can be met, the camera keeps out of geometry, then keeps its
// subjects visible, then obeys the user, then minds size and position, and last
// the angle. What a profile leaves unsaid is the user's to choose.
//
// Package profiles reads profiles from XML. A controller belongs to one goroutine;
// controllers on several can share a world while nothing changes it.
package apf
