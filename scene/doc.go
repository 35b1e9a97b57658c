// Package scene is a world made of glTF files, ready to be filmed and drawn.
//
// A [Model] is a loaded file, and never changes. A [Scene] holds instances of
// models: levels, which stay where their file puts them, and actors, which a
// game places and poses. A frame changes what it likes, calls [Scene.Update],
// and hands the scene to a camera as its [camera.World]:
//
//	level, err := scene.Load("level.glb", scene.Options{})
//	…
//	var world scene.Scene
//	world.AddLevel(level)
//	hero := world.AddActor("Hero", character)
//	idle, _, _ := character.Gaits()
//
//	// Each frame:
//	hero.Place(feet, geom.YawRotation(yaw))
//	hero.Pose(scene.Layer{Clip: idle, Time: idle.Loop(clock), Weight: 1})
//	world.Update(dt)
//	pose := rig.Update(dt, input)
//
// Every actor and every named node of a level is a subject, and "Hero/Head" is
// a part of one. [Scene.Orientation] tells which way each was found to face, and
// [Scene.Part] where its head is. Every triangle is an obstacle, except that a
// skinned character stops a camera as one box, and hides things as a box a limb.
//
// Between changes, any number of goroutines can query one scene. A frame's cost
// does not depend on how much stands still, and it allocates nothing unless a
// clip squashes or morphs a mesh that is not skinned.
package scene
