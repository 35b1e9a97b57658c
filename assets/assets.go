package assets

import "embed"

//go:generate go run ./make

// FS holds level.glb, playground.glb, dojo.glb, ninja.glb, robot.glb and guide.glb.
//
//go:embed *.glb
var FS embed.FS

// The speeds over the ground, in m/s, at which the clips' planted feet stand
// still. To move at another speed, play the clip faster in proportion.
const (
	NinjaWalkSpeed  = 2.0
	NinjaRunSpeed   = 4.5
	NinjaSneakSpeed = 1.6
	RobotWalkSpeed  = 1.2
	GuideWalkSpeed  = 1.4
)
