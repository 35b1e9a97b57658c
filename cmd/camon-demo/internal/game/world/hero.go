package world

import (
	"math"

	"camon/cmd/camon-demo/internal/game/figure"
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
}

// Feet returns where it stands.
func (h *Hero) Feet() geom.Vec { return h.walker.Feet() }

// Yaw returns the way it faces, in radians.
func (h *Hero) Yaw() float64 { return h.walker.Yaw() }

// Start returns where it first stood.
func (h *Hero) Start() geom.Vec { return h.start.Feet }

// Shape returns the size with which it meets walls.
func (h *Hero) Shape() walker.Shape { return h.shape }

// Hidden reports whether it is left undrawn.
func (h *Hero) Hidden() bool { return h.figure.Actor().Hidden() }

// SetHidden leaves it undrawn and out of the camera's way. It walks and is seen as before.
func (h *Hero) SetHidden(hidden bool) { h.figure.Actor().SetHidden(hidden) }

func (h *Hero) respawn() {
	h.walker = walker.New(h.shape, h.start.Feet, h.start.Yaw)
	h.figure.Put(figure.Motion{Feet: h.start.Feet, Yaw: h.start.Yaw})
}

func (h *Hero) step(dt float64, intent walker.Intent, level walker.Level) {
	yaw := h.Yaw()
	h.walker.Step(dt, intent, level)

	// Turning on the spot takes small steps too.
	shuffle := math.Abs(geom.WrapAngle(h.Yaw()-yaw)) / dt * h.shape.Radius / 2
	speed := math.Copysign(max(math.Abs(h.walker.Speed()), shuffle), h.walker.Speed())
	h.figure.Advance(dt, figure.Motion{Feet: h.Feet(), Yaw: h.Yaw(), Speed: speed})
}
