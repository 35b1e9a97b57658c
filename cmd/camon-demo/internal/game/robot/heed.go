package robot

import (
	"math"

	"camon/geom"
)

// heed is a robot's turning away from its duty, and back.
type heed struct {
	astray, attending bool
	goal, duty        float64 // yaws: the one to turn to, and the one that it had
}

// Attend has the robot stop and turn to a yaw in radians, until [Robot.Dismiss].
func (r *Robot) Attend(yaw float64) {
	if !r.heed.astray {
		r.heed.duty, r.speed, r.spin = r.yaw, 0, 0
	}
	r.heed.astray, r.heed.attending, r.heed.goal = true, true, yaw
}

// Dismiss has it turn back, and go on with what it did.
func (r *Robot) Dismiss() { r.heed.attending, r.heed.goal = false, r.heed.duty }

func (r *Robot) face(dt float64) {
	left := geom.WrapAngle(r.heed.goal - r.yaw)
	if math.Abs(left) < arrived {
		r.yaw, r.spin, r.heed.astray = r.heed.goal, 0, r.heed.attending
		return
	}
	r.spin = brake(r.spin, math.Abs(left), turnRate, turnGain, dt)
	r.yaw = geom.WrapAngle(r.yaw + math.Copysign(min(r.spin*dt, math.Abs(left)), left))
}
