package game

import (
	"errors"
	"math"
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

const (
	lockReach   = 18.0            // m within which a robot can be locked on to
	lockRelease = 24.0            // m at which the lock breaks
	lockMetre   = 3 * geom.Degree // off the middle of the view counts as much as a metre further away
)

// player is the state of play under the player's cameras.
type player struct {
	locked    bool
	situation string // the profile that the buttons and the ride last asked for
	steering  steering
}

// inPlayersHands reports whether the camera is one that a player's mouse turns.
func (c choice) inPlayersHands() bool {
	return c.rig != nil && slices.Contains([]string{PlayerProfile, AimProfile, LockOnProfile, VehicleProfile}, c.name)
}

// steersByView reports whether the stick moves the hero as the picture shows it, and not in his own frame.
func (c choice) steersByView() bool {
	return c.inPlayersHands() || c.rig != nil && (c.name == "side-on" || c.name == "top-down")
}

// resolve turns the stick into what it asks of the hero, so that the world, and
// a recording of it, owe nothing to the camera.
func (g *Game) resolve(in Input) Input {
	stick := in.Stick
	in.Stick = Stick{}
	if !g.chosen.steersByView() {
		if stick != (Stick{}) {
			in.Walk, in.Turn = stick.Forward, 0-stick.Right // 0-x is never the −0 that -x can be
		}
		return in
	}
	if move := g.player.steering.Direction(g.pose, stick.Right, stick.Forward); stick != (Stick{}) {
		in.Move = headingOf(move)
	}
	switch g.chosen.name {
	case AimProfile:
		_, _, forward := g.pose.Axes()
		in.Face = headingOf(geom.Heading(forward.Yaw() + (in.Camera.OrbitRight-in.Camera.AimRight)*geom.Degree))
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

// toggleLock locks on to the robot in sight that is nearest the hero and the middle of the view, or lets go.
func (g *Game) toggleLock() error {
	if !g.chosen.inPlayersHands() {
		return errors.New("only the player's camera locks on")
	}
	if g.player.locked {
		g.player.locked = false
		return nil
	}
	_, _, forward := g.pose.Axes()
	best := math.Inf(1)
	for _, robot := range g.world.RobotsInSight(lockReach) {
		aside := robot.Feet.Sub(g.pose.Eye).Flat().Angle(forward.Flat())
		if cost := robot.Feet.Dist(g.world.Hero.Feet()) + aside/lockMetre; cost < best {
			best, g.player.locked = cost, true
			g.setTarget(robot.Name)
		}
	}
	if !g.player.locked {
		g.notices.add("No robot is in sight")
	}
	return nil
}

// noteChoice keeps the state of play in step with a camera that was just chosen.
func (g *Game) noteChoice() {
	switch g.chosen.name {
	case LockOnProfile:
		g.player.locked = true
	case AimProfile:
	default:
		g.player.locked = false
	}
	switch {
	case g.chosen.mode == ModeTour:
	case (g.chosen.inPlayersHands() || g.chosen.mode == ModeIntro) && g.canFilm(PlayerProfile) == nil:
		g.home = PlayerProfile
	default:
		g.home = string(ModeChase)
	}
}

type steering struct{}

func (steering) Direction(pose camera.Pose, right, forward float64) geom.Vec {
	r, _, _ := pose.Axes()
	return r.Flat().Unit().Mul(right).AddScaled(geom.Up().Cross(r).Unit(), forward).Limit(1)
}

// InPlayersHands reports whether the camera is one of the player's, or the spring arm in its place.
func (g *Game) InPlayersHands() bool { return g.chosen.inPlayersHands() && !g.world.Spectated() }
