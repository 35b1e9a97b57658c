package world

import (
	"math"

	"camon/cmd/camon-demo/internal/game/figure"
	"camon/cmd/camon-demo/internal/game/playground"
	"camon/cmd/camon-demo/internal/game/walker"
	"camon/geom"
)

// Hero is the character that the user drives.
type Hero struct {
	Name string

	shape  walker.Shape
	start  walker.Place
	abyss  float64 // the height under which it has fallen out of the level
	walker *walker.Walker
	figure *figure.Figure

	riding, jumpHeld bool
}

// Feet returns where it stands.
func (h *Hero) Feet() geom.Vec { return h.walker.Feet() }

// Yaw returns the way it faces, in radians.
func (h *Hero) Yaw() float64 { return h.walker.Yaw() }

// Start returns where it first stood.
func (h *Hero) Start() geom.Vec { return h.start.Feet }

// Hidden reports whether it is left undrawn.
func (h *Hero) Hidden() bool { return h.figure.Actor().Hidden() }

// SetHidden leaves it undrawn and out of the camera's way. It walks and is seen as before.
func (h *Hero) SetHidden(hidden bool) { h.figure.Actor().SetHidden(hidden) }

func (h *Hero) respawn() {
	h.walker, h.riding = walker.New(h.shape, h.start.Feet, h.start.Yaw), false
	h.figure.Put(figure.Motion{Feet: h.start.Feet, Yaw: h.start.Yaw})
}

// Riding reports whether the cloud carries it.
func (h *Hero) Riding() bool { return h.riding }

// Grounded reports whether it stands on something.
func (h *Hero) Grounded() bool { return h.walker.Grounded() }

// ride keeps the hero on the cloud, and reports whether he is aboard. A new press of Jump takes him off.
func (h *Hero) ride(dt float64, jump bool, cloud *playground.Cloud) bool {
	if h.riding && jump && !h.jumpHeld {
		cloud.Alight()
	}
	if h.riding, h.jumpHeld = cloud.Ridden(), jump; h.riding {
		feet, yaw := cloud.Rider()
		h.walker.Carry(feet, yaw, cloud.Velocity())
		h.figure.Advance(dt, figure.Motion{Feet: feet, Yaw: yaw, Bank: cloud.Bank(), Riding: true})
	}
	return h.riding
}

func (h *Hero) walk(dt float64, intent walker.Intent, level walker.Level) {
	yaw := h.Yaw()
	h.walker.Step(dt, intent, level)
	m := figure.Motion{Feet: h.Feet(), Yaw: h.Yaw(), Speed: h.walker.Speed(), Airborne: !h.Grounded(), Stooping: h.walker.Crouched(), Velocity: h.walker.Velocity()}
	if intent.Face != (geom.Vec{}) && m.Speed > 0 {
		m.Hips, m.Speed = sidestep(geom.WrapAngle(m.Velocity.Yaw()-m.Yaw), m.Speed)
	}

	// Turning on the spot takes small steps too.
	shuffle := math.Abs(geom.WrapAngle(m.Yaw-yaw)) / dt * h.shape.Radius / 2
	m.Speed = math.Copysign(max(math.Abs(m.Speed), shuffle), m.Speed)
	h.figure.Advance(dt, m)
}

// sidestep returns the turn of the hips, and the speed forwards or back, for a
// move at an angle to the way that the hero faces. Angles are in radians.
func sidestep(aside, speed float64) (hips, forwards float64) {
	const backwards, widest = 110 * geom.Degree, 75 * geom.Degree
	if math.Abs(aside) > backwards {
		aside, speed = geom.WrapAngle(aside+math.Pi), -speed
	}
	return min(max(aside, -widest), widest), speed
}
