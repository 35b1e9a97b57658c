package game

import (
	"slices"

	"camon/camera"
	"camon/geom"
)

// The profiles that a player's buttons and deeds choose between.
const (
	PlayerProfile  = "player"
	AimProfile     = "aim"
	LockOnProfile  = "lock-on"
	VehicleProfile = "vehicle"
)

// lockRelease is how far from its robot, in metres, a lock breaks.
const lockRelease = 24.0

// aimSeconds is how long the camera takes to come over the shoulder, or to go back.
const aimSeconds = 0.22

func raisesOrLowersAim(from, to choice) bool {
	return from.inPlayersHands() && to.name == AimProfile || from.name == AimProfile && to.name == PlayerProfile
}

// player is the state of play under the player's cameras.
type player struct {
	locked    bool
	situation string // the profile that the buttons and the ride last asked for
	aimUntil  int    // the step in which the camera has come over the shoulder, or gone back
	steering  camera.Steering
}

// inPlayersHands reports whether the camera is one that a player's mouse turns.
func (c choice) inPlayersHands() bool {
	return c.rig != nil && slices.Contains([]string{PlayerProfile, AimProfile, LockOnProfile, VehicleProfile, DojoProfile}, c.name)
}

// steersByView reports whether the stick moves the hero as the picture shows it, and not in his own frame.
func (c choice) steersByView() bool {
	return c.inPlayersHands() || c.rig != nil && slices.Contains([]string{"side-on", "top-down", "isometric", "party"}, c.name)
}

// resolve turns the stick into what it asks of the hero, so that the world, and
// a recording of it, owe nothing to the camera.
func (g *Game) resolve(in Input) Input {
	stick := in.Stick
	in.Stick = Stick{}
	if !g.chosen.steersByView() {
		g.player.steering = camera.Steering{}
		if stick != (Stick{}) {
			in.Walk, in.Turn = stick.Forward, 0-stick.Right // 0-x is never the −0 that -x can be
		}
		return in
	}
	if move := g.player.steering.Direction(g.pose, stick.Right, stick.Forward); stick != (Stick{}) { // it sees every pose
		in.Move = headingOf(move)
	}
	switch g.chosen.name {
	case AimProfile:
		_, _, forward := g.pose.Axes()
		in.Face = headingOf(geom.Heading(forward.Yaw() + (in.Camera.OrbitRight-in.Camera.AimRight-in.Camera.LookRight)*geom.Degree))
	case LockOnProfile:
		in.Face = headingOf(g.towardsTarget().Unit())
	}
	return in
}

func (g *Game) towardsTarget() geom.Vec {
	target, _ := g.world.Scene.Subject(g.target)
	return target.Box.Center.Sub(g.world.Hero.Feet()).Flat()
}

// followPlay goes to the player's camera that suits what he does, whenever that changes.
func (g *Game) followPlay(aiming bool) {
	p := &g.player
	if !g.chosen.inPlayersHands() {
		p.situation = PlayerProfile
		return
	}
	if g.target == g.world.Hero.Name || g.towardsTarget().Len() > lockRelease || g.world.Hero.Riding() {
		p.locked = false
	}
	situation := PlayerProfile
	switch {
	case g.world.Hero.Riding():
		situation = VehicleProfile
	case aiming:
		situation = AimProfile
	case p.locked:
		situation = LockOnProfile
	}
	if situation != p.situation && situation != g.chosen.name {
		g.attempt(g.pick(situation))
	}
	p.situation = situation
}

// noteChoice keeps the state of play in step with a camera that was just chosen.
func (g *Game) noteChoice() {
	switch g.chosen.name {
	case LockOnProfile:
		g.player.locked = true
	case AimProfile:
	default:
		if g.player.locked { // the choice lets go, so that is no news to answer with another camera
			g.player.locked, g.player.situation = false, PlayerProfile
		}
	}
	switch {
	case g.chosen.mode == ModeTour:
	case (g.chosen.inPlayersHands() || g.chosen.mode == ModeIntro) && g.canFilm(PlayerProfile) == nil:
		g.home = PlayerProfile
	default:
		g.home = string(ModeChase)
	}
}

// InPlayersHands reports whether the camera is one of the player's, or the spring arm in its place.
func (g *Game) InPlayersHands() bool { return g.chosen.inPlayersHands() && !g.world.Spectated() }
