package director

import (
	"camon/camera"
	"camon/geom"
	"camon/internal/calc"
	"camon/internal/person"
)

// actors is what the director knows of a pair.
type actors struct {
	Hero, Target geom.Body
	Present      bool     // the hero is in the world
	Paired       bool     // and so is a target, to one side of him
	Velocity     geom.Vec // the hero's on the level, in the latest update
	Travel       geom.Vec // the same, smoothed
}

// observe samples the actors, and reports whether the hero has teleported.
func (a *actors) observe(world camera.Subjects, who pair, paired bool, dt float64) (teleported bool) {
	const travelLag = 0.2 // s
	was := *a
	a.Hero, a.Present = world.Subject(who[0])
	a.Present = a.Present && amounts(a.Hero.Box.Center.Len(), a.Hero.Box.Half.Len())
	if a.Paired = false; paired && a.Present {
		a.Target, a.Paired = world.Subject(who[1])
		apart := a.Target.Box.Center.Sub(a.Hero.Box.Center).Flat().Len()
		a.Paired = a.Paired && amounts(apart) && apart > 0
	}
	if !a.Present || !was.Present || a.Hero.Tags != was.Hero.Tags {
		a.Velocity, a.Travel = geom.Vec{}, geom.Vec{}
		return false
	}
	if dt == 0 {
		return false
	}
	step := a.Hero.Box.Center.Sub(was.Hero.Box.Center)
	if calc.Teleports(step.AddScaled(a.Velocity, -dt).Len(), dt, a.size()) {
		return true
	}
	a.Velocity = step.Flat().Mul(1 / dt)
	a.Travel = a.Travel.Lerp(a.Velocity, dt/(travelLag+dt))
	return false
}

// size returns how many times as tall as a person the hero is.
func (a *actors) size() float64 { return 2 * a.Hero.Box.Half.Y / person.Height }

// travelling reports whether the hero is going somewhere.
func (a *actors) travelling() bool {
	const stroll = 0.6 // m/s
	return a.Travel.Len() > stroll*a.size()
}

func (a *actors) shift(offset geom.Vec) {
	a.Hero.Box.Center, a.Target.Box.Center = a.Hero.Box.Center.Add(offset), a.Target.Box.Center.Add(offset)
}
