package game

import (
	"errors"
	"math"

	"camon/camera"
	"camon/geom"
	"camon/internal/calc"
)

const (
	lockReach = 18.0            // m within which a robot can be locked on to
	lockMetre = 3 * geom.Degree // off the middle of the view counts as much as a metre further away
)

// Aim is what the crosshair rests on.
type Aim struct {
	Robot    string  // empty for anything else
	Distance float64 // m from the hero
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

// aim returns what the crosshair rests on, under [AimProfile].
func (g *Game) aim() (aim Aim) {
	const touching = 0.05 // m
	if g.chosen.name != AimProfile || g.rival.arm != nil {
		return aim
	}
	point := g.director.Status().Crosshair
	aim.Distance = point.Dist(g.world.Hero.Feet())
	for _, c := range g.world.Characters() {
		if body, _ := g.world.Scene.Subject(c.Name); !c.Hero && body.Box.Dist(point) < touching {
			aim.Robot = c.Name
		}
	}
	return aim
}

// InTheWay returns what hides the hero, his box, and the height of the ground between
// him and the eye. Only the cameras that he is steered by list anything.
func (g *Game) InTheWay() (occluders []camera.Occluder, hero geom.Box, ground float64) {
	if !g.chosen.steersByView() || g.rival.driver() != nil || g.world.Spectated() {
		return nil, hero, 0
	}
	body, _ := g.world.Scene.Subject(g.world.Hero.Name)
	return g.director.Status().Occluders, body.Box, g.world.GroundTowards(g.pose.Eye)
}

// HeroOpacity returns how solidly to draw the hero, from 0 to 1. He fades when the eye is near.
func (g *Game) HeroOpacity() float64 {
	const gone, solid = 0.15, 0.7 // m from his box, for a rival, which cannot say
	hero, _ := g.world.Scene.Subject(g.world.Hero.Name)
	if g.rival.driver() != nil {
		return calc.Ramp(hero.Box.Dist(g.pose.Eye), gone, solid)
	}
	if status := g.director.Status(); status.Within == hero.Tags {
		return 1 - status.Fade
	}
	return 1
}
