// Ensemble stages a scene for four in the demo's level. Three robots question
// the ninja, and one of them leaves. Their captain fights him, and then chases
// him. It writes the scene and its cue sheet, ensemble.glb and ensemble.csv,
// into a folder, and places no camera.
package main

import (
	"camon/assets"
	"camon/assets/internal/cast"
	"camon/assets/internal/model"
	"camon/assets/internal/stage"
	"camon/geom"
)

// The seconds at which things happen.
const (
	scoutLeaves = 20.5
	closing     = 29.5
	fightStarts = 31
	fightEnds   = 40
	seconds     = 52
)

func script() stage.Script {
	var (
		walk  = stage.Gait{Clip: "walk", Speed: assets.NinjaWalkSpeed}
		run   = stage.Gait{Clip: "run", Speed: assets.NinjaRunSpeed}
		march = stage.Gait{Clip: "walk", Speed: assets.RobotWalkSpeed}

		ninja, captain         = geom.V(-1.3, 0, 9), geom.V(1.2, 0, 9)
		guard, scout           = geom.V(0.5, 0, 7.4), geom.V(0.6, 0, 10.6)
		ninjaRing, captainRing = geom.V(-0.6, 0, 9), geom.V(0.55, 0, 9)
		gate                   = geom.V(0, 0, 24)
		escape                 = []geom.Vec{{X: -4, Z: 7.5}, {X: -5, Z: 1}, {X: 1, Z: -5.5}, {X: 11, Z: -6}, {X: 14, Z: -6}, {X: 17, Z: -6}, {X: 17, Z: -2}, {X: 17, Z: 14}}
	)
	return stage.Script{
		Name: "ensemble", Seconds: seconds,
		Lines: []stage.Line{
			{From: 2, Speaker: "Captain"}, {From: 5.5, Speaker: "Ninja"}, {From: 8.5, Speaker: "Guard"}, {From: 11.5, Speaker: "Ninja"},
			{From: 14, Speaker: "Captain"}, {From: 17, Speaker: "Scout"}, {From: scoutLeaves},
			{From: 24, Speaker: "Ninja"}, {From: 27, Speaker: "Captain"}, {From: closing},
		},
		Actors: []stage.Actor{{
			Name: "Ninja", Character: cast.Ninja(), Mark: ninja,
			Looks: []stage.Look{{At: captain}, {From: 8.7, At: guard}, {From: 14.2, At: captain}, {From: 17.3, At: scout}, {From: 23, At: captain}},
			Moves: []stage.Move{{Leaves: closing, Speed: 1, Gait: walk, Route: []geom.Vec{ninjaRing}}, {Leaves: fightEnds, Speed: 4, Gait: run, Route: escape}},
			Fight: stage.Fight{From: fightStarts, To: fightEnds},
		}, {
			Name: "Captain", Character: cast.RobotIn(model.Hex(0xc4423a)), Mark: captain,
			Looks: []stage.Look{{At: ninja}, {From: 13.7, At: scout}, {From: 22.5, At: ninja}},
			Moves: []stage.Move{
				{Leaves: closing, Speed: 1, Gait: march, Route: []geom.Vec{captainRing}},
				{Leaves: fightEnds + 0.4, Speed: 4, Gait: march, Route: append([]geom.Vec{ninjaRing}, escape...)},
			},
			Fight: stage.Fight{From: fightStarts, To: fightEnds, Starts: true},
		}, {
			Name: "Guard", Character: cast.Robot(), Mark: guard,
			Looks: []stage.Look{{At: ninja}, {From: 14.4, At: captain}, {From: 23.5, At: ninja}},
			Moves: []stage.Move{{Leaves: closing - 0.5, Speed: 1.2, Gait: march, Route: []geom.Vec{{X: 2.2, Z: 5.8}}}},
		}, {
			Name: "Scout", Character: cast.RobotIn(model.Hex(0x4a9e55)), Mark: scout,
			Looks: []stage.Look{{At: ninja}, {From: 14.3, At: captain}, {From: scoutLeaves, At: gate.Add(geom.Vec{Z: 1})}},
			Moves: []stage.Move{{Leaves: scoutLeaves, Speed: 1.4, Gait: march, Route: []geom.Vec{{X: 0.8, Z: 13}, gate}}},
		}},
	}
}

func main() { script().Main() }
