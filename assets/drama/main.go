// Drama stages half a minute in the demo's level: a robot has words with the
// ninja, and then chases him. It writes the scene and its cue sheet, drama.glb
// and drama.csv, into a folder. It places no camera; film.xml says how to film it.
package main

import (
	"camon/assets"
	"camon/assets/internal/cast"
	"camon/assets/internal/stage"
	"camon/geom"
)

const seconds = 30

func script() stage.Script {
	const talk, speed = 14.5, 4 // s, and m/s
	ninjaAt, robotAt := geom.V(-0.9, 0, 9), geom.V(0.9, 0, 9)
	escape := []geom.Vec{
		{X: -4, Z: 7.5}, {X: -5, Z: 1}, {X: 1, Z: -5.5}, {X: 11, Z: -6}, {X: 14, Z: -6}, {X: 17, Z: -6},
		{X: 17, Z: -2}, {X: 17, Z: 14}, {X: 16, Z: 18.5}, {X: 8, Z: 18},
	}
	flee := stage.Move{Leaves: talk, Speed: speed, Gait: stage.Gait{Clip: "run", Speed: assets.NinjaRunSpeed}, Route: escape}
	chase := stage.Move{Leaves: talk + 0.3, Speed: speed, Gait: stage.Gait{Clip: "walk", Speed: assets.RobotWalkSpeed}, Route: append([]geom.Vec{ninjaAt}, escape...)}
	return stage.Script{
		Name: "drama", Seconds: seconds,
		Lines: []stage.Line{{Speaker: "Robot"}, {From: 5.5, Speaker: "Ninja"}, {From: 8.5, Speaker: "Robot"}, {From: 11.5, Speaker: "Ninja"}, {From: talk}},
		Actors: []stage.Actor{
			{Name: "Ninja", Character: cast.Ninja(), Mark: ninjaAt, Looks: []stage.Look{{At: robotAt}}, Moves: []stage.Move{flee}},
			{Name: "Robot", Character: cast.Robot(), Mark: robotAt, Looks: []stage.Look{{At: ninjaAt}}, Moves: []stage.Move{chase}},
		},
	}
}

func main() { script().Main() }
