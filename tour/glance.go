package tour

import (
	"math"

	"camon/camera"
	"camon/geom"
	"camon/internal/calc"
)

const (
	patience   = 0.9  // s without input before the view turns back
	handRate   = 14.0 // 1/s: how tightly the view follows the user
	returnRate = 2.0  // 1/s: how fast it turns back
	steepest   = 80 * geom.Degree
	fastest    = 360.0 // °/s
)

// glance is how far the user has turned the view from the guide, in radians.
type glance struct {
	right, up dial
	idle      float64 // s since the last input
}

// steer turns as the user asks or, after a while with no input, back.
func (g *glance) steer(dt float64, in camera.Input) {
	in.TurnRight, in.TurnUp = limit(in.TurnRight, fastest), limit(in.TurnUp, fastest)
	right, up := in.Turn(dt)
	g.idle += dt
	if right != 0 || up != 0 {
		g.idle = 0
	}
	g.right.turn(dt, right, g.idle)
	g.up.turn(dt, up, g.idle)
	g.up.goal = limit(g.up.goal, steepest)
}

// turned reports whether the view is noticeably off the guide.
func (g *glance) turned() bool { return calc.Hypot(g.right.value, g.up.value) > geom.Degree }

// apply turns a pose, keeping its horizon level.
func (g *glance) apply(pose camera.Pose) camera.Pose {
	if g.right.value == 0 && g.up.value == 0 {
		return pose
	}
	way := pose.Look.Sub(pose.Eye)
	pitch := limit(way.Pitch()+g.up.value, max(steepest, math.Abs(way.Pitch())))
	pose.Look, pose.Up = pose.Eye.AddScaled(geom.Direction(way.Yaw()-g.right.value, pitch), way.Len()), geom.Up()
	return pose
}

// dial is a value that follows its goal on a critically damped spring.
type dial struct{ goal, value, speed float64 }

func (d *dial) turn(dt, degrees, idle float64) {
	d.goal += degrees * geom.Degree
	wholeTurns := d.goal - geom.WrapAngle(d.goal) // dropped, so that it goes back the short way
	d.goal, d.value = d.goal-wholeTurns, d.value-wholeTurns
	d.goal *= calc.Exp(-returnRate * dt * calc.Ramp(idle, patience, 2*patience))
	d.follow(dt, handRate)
}

// follow moves the value towards the goal, at a rate in 1/s.
func (d *dial) follow(dt, rate float64) {
	gap, decay := d.value-d.goal, calc.Exp(-rate*dt)
	drift := (d.speed + rate*gap) * dt
	d.value, d.speed = d.goal+(gap+drift)*decay, (d.speed-rate*drift)*decay
}

// limit keeps a value within ±most.
func limit(value, most float64) float64 { return min(max(value, -most), most) }
