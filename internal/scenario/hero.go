package scenario

import (
	"math"

	"camon/geom"
)

const (
	heroSpeed   = 5.0  // m/s
	heroRadius  = 0.38 // m; his box fits inside it, whichever way he faces
	heroGravity = 20.0 // m/s²
	jumpSpeed   = 6.5  // m/s, for a jump of about a metre
)

// hero is a player's character on a level floor. He starts, stops and reverses at once.
type hero struct {
	level          geom.Obstacles
	floor          float64 // its height
	feet, velocity geom.Vec
	yaw            float64
}

func (h *hero) box() geom.Box { return geom.StandingBox(h.feet, personSize, h.yaw) }

// step runs for a frame in a level direction, along any wall.
func (h *hero) step(direction geom.Vec, jump bool) {
	const slides = 3
	from, rise := h.feet, h.velocity.Y-heroGravity/FPS
	if jump && h.feet.Y == h.floor {
		rise = jumpSpeed
	}
	move := direction.Mul(heroSpeed / FPS)
	for range slides {
		rest, normal := h.advance(move)
		normal = normal.Flat().Unit()
		move = rest.AddScaled(normal, -min(rest.Dot(normal), 0))
	}
	h.advance(geom.Vec{Y: rise / FPS})
	h.feet.Y = max(h.feet.Y, h.floor)
	h.velocity = h.feet.Sub(from).Mul(FPS)
	h.yaw += min(max(geom.WrapAngle(direction.Yaw()-h.yaw), -turnRate/FPS), turnRate/FPS)
}

// advance moves as far as he can, and returns the rest of the move and the normal of what stopped him.
func (h *hero) advance(move geom.Vec) (rest, normal geom.Vec) {
	const skin = 0.005 // m
	free := move.Len()
	for _, height := range [...]float64{kneeSphere, personSize.Y - heroRadius} {
		center := h.feet.AddScaled(geom.Up(), height)
		if hit, ok := h.level.Sweep(center, center.Add(move), heroRadius, solid); ok && hit.Distance-skin < free {
			free, normal = math.Max(hit.Distance-skin, 0), hit.Normal
		}
	}
	done := move.Unit().Mul(free)
	h.feet = h.feet.Add(done)
	return move.Sub(done), normal
}
