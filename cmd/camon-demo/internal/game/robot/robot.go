// Package robot is the demo's guards: they stand or patrol, and look out for the hero.
package robot

import (
	"math"

	"camon/cmd/camon-demo/internal/game/walker"
	"camon/geom"
)

const (
	// PatrolSpeed is a robot's walking speed, in m/s.
	PatrolSpeed = 1.2

	radius       = 0.4               // m
	height       = 1.8               // m
	acceleration = 2.0               // m/s²
	turnRate     = 110 * geom.Degree // per second
	turnGain     = 220 * geom.Degree // per second²
	arrived      = 0.01              // m from the end of a leg, or radians from its bearing
	courtesy     = 0.15              // m short of another character at which it stops
)

// Robot is a guard at a post, or on a patrol between two points.
type Robot struct {
	feet     geom.Vec
	from, to geom.Vec // the present leg; equal at a post
	yaw      float64
	speed    float64 // m/s
	spin     float64 // rad/s
	turning  bool

	heed heed

	lookout
}

// Post returns a robot that stands still, facing a yaw in radians.
func Post(feet geom.Vec, yaw float64) *Robot {
	return &Robot{feet: feet, from: feet, to: feet, yaw: yaw}
}

// Patrol returns a robot that walks from a to b, turns round and walks back, for ever.
func Patrol(a, b geom.Vec) *Robot {
	return &Robot{feet: a, from: a, to: b, yaw: b.Sub(a).Yaw()}
}

// Feet returns where it stands.
func (r *Robot) Feet() geom.Vec { return r.feet }

// Yaw returns the way it faces, from −π to π radians.
func (r *Robot) Yaw() float64 { return r.yaw }

// Speed returns how fast its feet move in m/s, be that to walk or to turn on the spot.
func (r *Robot) Speed() float64 { return r.speed + r.spin*radius }

// Velocity returns how it moves over the floor, in m/s.
func (r *Robot) Velocity() geom.Vec { return r.to.Sub(r.from).Unit().Mul(r.speed) }

// Patrols reports whether it ever leaves its place.
func (r *Robot) Patrols() bool { return r.from != r.to }

// Pillar returns the room that it takes up.
func (r *Robot) Pillar() walker.Pillar {
	return walker.Pillar{Feet: r.feet, Radius: radius, Height: height}
}

// Step moves the robot on by dt seconds. It waits for those who are in its
// way, so that it never pushes anyone into a wall.
func (r *Robot) Step(dt float64, others []walker.Pillar) {
	switch {
	case r.heed.astray:
		r.face(dt)
	case !r.Patrols():
	case r.turning:
		r.turn(dt)
	default:
		r.walk(dt, others)
	}
}

func (r *Robot) walk(dt float64, others []walker.Pillar) {
	direction, left := r.to.Sub(r.from).Unit(), r.feet.Dist(r.to)
	if left < arrived {
		r.from, r.to, r.speed, r.turning = r.to, r.from, 0, true
		return
	}
	room := r.room(direction, others)
	r.speed = brake(r.speed, min(left, room-courtesy), PatrolSpeed, acceleration, dt)
	r.feet = r.feet.AddScaled(direction, max(min(r.speed*dt, left, room), 0))
}

// turn always goes to the left, since a half turn has no shorter way.
func (r *Robot) turn(dt float64) {
	left := math.Abs(geom.WrapAngle(r.to.Sub(r.from).Yaw() - r.yaw))
	if left < arrived {
		r.yaw, r.spin, r.turning = r.to.Sub(r.from).Yaw(), 0, false
		return
	}
	r.spin = brake(r.spin, left, turnRate, turnGain, dt)
	r.yaw = geom.WrapAngle(r.yaw + min(r.spin*dt, left))
}

// room returns how far it can walk before it touches someone.
func (r *Robot) room(direction geom.Vec, others []walker.Pillar) float64 {
	const lookAhead = 2.0 // m
	room := math.Inf(1)
	for _, other := range others {
		if hit, ok := other.Meets(r.Pillar(), direction.Mul(lookAhead)); ok {
			room = min(room, hit.Distance)
		}
	}
	return room
}

// brake returns the next speed of a motion that must stop within a distance.
func brake(speed, distance, top, gain, dt float64) float64 {
	return min(speed+gain*dt, top, math.Sqrt(2*gain*max(distance, 0)))
}
