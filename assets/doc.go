// Package assets holds the demo's level and characters as glTF files, which
// the program in assets/make models from nothing.
//
// Characters stand on their origin, face +Z and are about 1.8 m tall. They
// share the joints Hips, Spine, Chest, Neck and Head, and UpperArm, Forearm,
// Hand, Thigh, Shin and Foot with .L and .R, all unrotated at rest. Their clips
// loop on the spot: idle, walk and, for the ninja, run, jump, fall, crouch,
// and sneak and squat, which are low enough for the crawl.
// Each cycle of two steps starts as the left heel lands, so that gaits blend at
// equal phases. A robot's lamps are of the material Eyes.
//
// The level marks places with empty nodes on the floor: Start and Post1 to
// Post4, which also have a facing; Patrol1A, Patrol1B, Patrol2A and Patrol2B;
// and Courtyard, Colonnade, House, Maze and Terrace. FixedCamera is in the air.
//
// The playground is a second file in the level's frame, so that a recording
// made without it still plays. A game moves its nodes Door1 and Door2 along
// their own +X, Lift up to the marker LiftTop, and Cloud round the closed cubic
// B-spline whose control points are Flight1, Flight2 and so on. Ledge1 to Ledge4
// have their origins on their tops, and Doorstep is before the door. Outside is
// the corner of the square about the origin that the outer wall closes in. A copy
// of Bell hangs at each of BellPlace1, BellPlace2 and so on.
//
// The dojo is a third file, with low cover, a crawl from CrawlEnd1 to CrawlEnd2,
// and a pillared hall whose room has the corners DojoZone1 and DojoZone2.
package assets
