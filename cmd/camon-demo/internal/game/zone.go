package game

import "camon/camera"

// DojoProfile takes over from [PlayerProfile] between the pillars of the demo's hall.
const DojoProfile = "dojo"

// zoned returns a stack that blends from a camera to the hall's own while the
// hero is in there, or nil if the level has no such hall.
func (g *Game) zoned(outside camera.Rig) (*camera.Stack, error) {
	const blendSeconds = 1.2
	room, ok := g.world.Dojo()
	if !ok {
		return nil, nil
	}
	inside, err := g.catalog.Driver(DojoProfile, g.world.Scene)
	if err != nil {
		return nil, err
	}
	return camera.NewStack(g.world.Scene, camera.StackSettings{
		Cameras: []camera.StackCamera{{Name: PlayerProfile, Driver: outside}, {Name: DojoProfile, Driver: inside, Priority: 1, Area: room}},
		Blends:  []camera.StackBlend{{Seconds: blendSeconds}},
	}), nil
}

// driver returns what films for a chosen rig: the rig, or the stack that it is in.
func (c choice) driver() camera.Driver {
	if c.stack != nil {
		return c.stack
	}
	return c.rig
}

// zone returns the name of the camera that a zone has put on air, if any.
func (g *Game) zone() string {
	if stack := g.chosen.stack; stack != nil && g.rival.driver() == nil && stack.Driver() != nil && stack.Driver() != g.chosen.rig {
		return DojoProfile
	}
	return ""
}
