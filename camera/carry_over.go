package camera

import (
	"math"

	"camon/geom"
	"camon/internal/calc"
)

// player is what the user has made of the view, in the game's space. It outlasts a move to another camera.
type player struct {
	Known        bool
	Eye, Forward geom.Vec
	His, Aimed   bool    // that view was his to turn; it had a crosshair
	Pitch        float64 // the latest that he chose, which a camera's limits do not change
	Pitched      bool    // there has been one
	Zoom         float64
	Swapped      bool
}

// playersOwn reports whether the view is the user's to turn, and the camera never does.
func (c *Carrier) playersOwn() bool { return c.mount().Rigid && c.mem.Wish.Loose.Yaw }

// bequeath notes the view, for the next camera.
func (c *Carrier) bequeath(p *player) {
	if p.Known, p.His = c.mem.Start.Stage == running, c.playersOwn(); !p.Known {
		return
	}
	view := c.view()
	if p.Eye, p.Forward = c.world.Out(view.Eye), c.world.DirectionOut(view.Forward); p.His {
		if pitch := c.hand.Orbit.Pitch; !p.Pitched || math.Abs(pitch-c.mem.Wish.Pitches.Clamp(p.Pitch)) > 1e-6 {
			p.Pitch = pitch
		}
		p.Pitched, p.Swapped = true, c.hand.Swapped
	}
	if p.Aimed = c.mem.Wish.Arm.Crosshair; p.His && !p.Aimed { // to take aim is no zoom of his
		p.Zoom = c.hand.Zoom
	}
}

// carryOver gives a player's camera that is starting the bearing of the last, and his own pitch and zoom.
// As he takes aim or stops, it turns to keep the same point under the crosshair.
func (c *Carrier) carryOver() {
	const most, rounds = 4.5 * geom.Degree, 3 // a larger turn would be felt as one
	p, w, h := &c.mem.Start.Player, &c.mem.Wish, &c.hand
	if !p.Known || !c.playersOwn() {
		return
	}
	eye, forward := c.world.In(p.Eye), c.world.DirectionIn(p.Forward)
	was := geom.Orbit{Yaw: forward.Yaw() + math.Pi, Pitch: -forward.Pitch()}
	if h.Swapped = p.Swapped; !w.Arm.Crosshair {
		h.Zoom = p.Zoom
	}
	if p.Pitched {
		was.Pitch = p.Pitch
	}
	h.Orbit.Yaw, h.Orbit.Pitch = was.Yaw, was.Pitch
	mark := eye.AddScaled(forward, c.snapshot.SightLength(eye, forward))
	for i := 0; i < rounds && p.His && (p.Aimed || w.Arm.Crosshair); i++ {
		back := w.Pivot.Add(h.Shoulder(w.Arm.Shoulder, h.Orbit.Yaw)).Sub(mark)
		h.Orbit.Yaw = was.Yaw + calc.Clamp(geom.WrapAngle(back.Yaw()-was.Yaw), -most, most)
		h.Orbit.Pitch = was.Pitch + calc.Clamp(back.Pitch()-was.Pitch, -most, most)
	}
	h.Orbit.Pitch = w.Pitches.Clamp(h.Orbit.Pitch)
}
