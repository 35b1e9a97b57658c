// Package camera has what every camera shares, and the classic ones.
//
// A [Driver] takes time and the user's [Input], and gives a [Pose] to draw from.
// It sees the game as a [World]: named boxes to film, and obstacles to keep out of.
//
//	stage := camera.NewStage(geom.NewBVH(levelTriangles))
//	chase := camera.NewChase(stage, camera.DefaultChase("Hero"))
//	for running {
//		stage.Put("Hero", geom.StandingBox(feet, size, yaw), velocity)
//		pose := chase.Update(dt, camera.Input{Aspect: aspect})
//		draw(pose.View(), pose.Lens.Frustum(aspect, 500).Matrix())
//	}
//
// The rigs are [Chase], [Fixed], [FirstPerson], [Pursuit], [Follow] and [Free];
// package apf has one that is told what the picture should show. All of them stay
// out of walls, move smoothly, and give the same path at any frame rate. A [Director]
// blends or cuts between drivers when it is told to, a [Sequence] plays them in turn,
// and a [Stack] picks one by priority; each is a [Mixer].
//
// Give a mouse's movement as [Input.LookRight], LookUp and Wheel, and a stick as rates.
// [Status.Occluders] lists what is in the way, for a game to fade.
//
// Lengths are in metres and +Y is up, unless the world is [Spatial]; [Input.Up] changes
// the up while a camera runs. Angles are in degrees here, but in radians in package
// geom. A rig's setting that is out of range counts as the nearest value that is in it.
//
// A driver belongs to one goroutine. Drivers on several goroutines can share a
// world while nothing changes it.
package camera
