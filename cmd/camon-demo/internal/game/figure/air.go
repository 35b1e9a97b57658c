package figure

import (
	"cmp"
	"math"

	"camon/internal/calc"
	"camon/scene"
)

const (
	airLag      = 0.07 // s in which the pose goes from the ground's to the air's, or back
	crouchLag   = 0.14 // s in which it gets up after a landing, or down on a ride
	stoopLag    = 0.06 // s in which it bends down, or straightens
	apexSpeed   = 4.0  // m/s up and down, between which the jump's pose gives way to the fall's
	hardLanding = 13.0 // m/s at which a landing takes a full crouch
)

// airClips are what a character does off the ground. It may lack any.
type airClips struct{ jump, fall, crouch *scene.Clip }

func findAirClips(model *scene.Model) airClips {
	jump, fall := model.Clip("jump"), model.Clip("fall")
	return airClips{cmp.Or(jump, fall), cmp.Or(fall, jump), model.Clip("crouch")}
}

// poise is how much of a pose is not a gait's. Its shares run from 0 to 1.
type poise struct {
	air     float64
	falling float64 // the fall's share of that
	crouch  float64
	stoop   float64 // it takes its share before any of the others
	aloft   float64 // s since it left the ground
}

// after returns the poise at the end of a step from one motion to the next.
func (p poise) after(dt float64, from, to Motion) poise {
	approach := func(share *float64, on bool, lag float64) {
		if *share *= math.Exp(-dt / lag); on {
			*share += 1 - math.Exp(-dt/lag)
		}
	}
	approach(&p.air, to.Airborne, airLag)
	approach(&p.crouch, to.Riding, crouchLag)
	approach(&p.stoop, to.Stooping, stoopLag)
	switch {
	case to.Airborne && !from.Airborne:
		p.aloft = 0
	case to.Airborne:
		p.aloft += dt
	case from.Airborne:
		p.crouch = max(p.crouch, min(-from.Velocity.Y/hardLanding, 1))
	}
	if to.Airborne {
		p.falling = calc.Clamp(0.5-to.Velocity.Y/(2*apexSpeed), 0, 1)
	}
	return p
}

func (p poise) towards(q poise, share float64) poise {
	return poise{
		calc.Mix(p.air, q.air, share), calc.Mix(p.falling, q.falling, share), calc.Mix(p.crouch, q.crouch, share),
		calc.Mix(p.stoop, q.stoop, share), calc.Mix(min(p.aloft, q.aloft), q.aloft, share),
	}
}

// layers returns the clips' part of a pose, and the weight that they leave to the gaits.
func (c airClips) layers(p poise, clock float64) (jump, fall, crouch scene.Layer, left float64) {
	if c.jump == nil {
		p.air = 0
	}
	if c.crouch == nil {
		p.crouch = 0
	}
	upright := 1 - p.stoop
	jump = scene.Layer{Clip: c.jump, Time: c.jump.Loop(p.aloft), Weight: upright * p.air * (1 - p.falling)}
	fall = scene.Layer{Clip: c.fall, Time: c.fall.Loop(p.aloft), Weight: upright * p.air * p.falling}
	crouch = scene.Layer{Clip: c.crouch, Time: c.crouch.Loop(clock), Weight: upright * (1 - p.air) * p.crouch}
	return jump, fall, crouch, upright * (1 - p.air) * (1 - p.crouch)
}
