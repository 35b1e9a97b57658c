package world

import (
	"math"

	"camon/camera"
	"camon/geom"
	"camon/scene"
)

// NoHero is the [Source.Hero] that shows a level as it is: with no robots and no
// made-up floor, and with its animation on a clock that can be set.
const NoHero = "none"

// standInName is that of the hero of such a world. It is never seen and never
// moves, but tours start where it stands.
const standInName = "@nobody"

// Spectated reports whether the world has [NoHero].
func (w *World) Spectated() bool { return w.spectated }

// wantsNoHero leaves the name to a node that has it.
func wantsNoHero(source Source, level *scene.Model) bool {
	if source.Hero != NoHero {
		return false
	}
	_, isNode := level.Split(NoHero)
	return !isNode
}

func (w *World) spectate(source Source, level *scene.Model) (err error) {
	w.spectated, w.demo, source.Hero = true, false, ""
	standIn, _, err := w.castHero(source, level)
	if err != nil {
		return err
	}
	standIn.name = standInName
	w.Scene.AddLevel(level)
	if w.Leader, err = newLeader(source.Options); err != nil {
		return err
	}
	if err := w.addHero(standIn); err != nil {
		return err
	}
	w.Hero.SetHidden(true)
	w.Hold()
	return nil
}

// Held reports whether no time passed in the last step.
func (w *World) Held() bool { return w.dt == 0 }

// StepScenery is [World.Step] with nobody to walk.
func (w *World) StepScenery(dt float64) {
	if w.between {
		w.retake()
	}
	w.before, w.now, w.dt = w.now, w.now+dt, dt
	w.stepLeader(dt)
	w.show(1, dt)
}

// SetTime moves the clock of the level's animation at once.
func (w *World) SetTime(seconds float64) {
	w.now = seconds
	w.Hold()
}

// Star returns what @hero means: the hero or, with none, the node Hero or else the first thing worth filming.
func (w *World) Star() string {
	if !w.spectated {
		return w.Hero.Name
	}
	if _, named := w.Scene.Subject("Hero"); named {
		return "Hero"
	}
	return w.Targets()[0]
}

// Extent returns the bounds of the whole level, or of a person if it has no size.
func (w *World) Extent() geom.Bounds {
	if bounds := w.Scene.Bounds(); !bounds.Empty() && bounds.Min != bounds.Max {
		return bounds
	}
	return geom.Bounds{Min: geom.V(-1, 0, -1), Max: geom.V(1, 2, 1)}
}

// Overview returns a view of the whole level from its front, a little to the side and above.
func (w *World) Overview(aspect float64) camera.Pose {
	const aside, above = 25 * geom.Degree, 0.4 // the latter as a slope
	bounds := w.Extent()
	halfAngle := math.Atan(math.Tan(camera.DefaultFOV/2*geom.Degree) * min(aspect, 1))
	distance := bounds.Size().Len() / 2 / math.Sin(halfAngle)
	direction := geom.Heading(aside).Add(geom.Vec{Y: above}).Unit()
	return camera.Pose{Eye: bounds.Center().AddScaled(direction, distance), Look: bounds.Center()}
}
