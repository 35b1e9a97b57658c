package walker

import (
	"math"

	"camon/geom"
)

// The top speeds, in m/s.
const (
	WalkSpeed   = 2.0
	RunSpeed    = 4.5
	SprintSpeed = 6.5
)

// Under Walk and Turn.
const (
	backShare    = 0.7               // of the forward speed, when walking backwards
	acceleration = 12.0              // m/s², at most
	speedLag     = 0.1               // s in which the last of a change of speed dies away
	turnRate     = 160 * geom.Degree // per second
	turnLag      = 0.07              // s
	restSpeed    = 1e-3              // m/s or rad/s, below which motion stops
)

// Under Move and Face.
const (
	groundGrip  = 36.0              // m/s²: an eighth of a second to a run
	airGrip     = 16.0              // m/s²
	strafeShare = 0.7               // of the speed, while it is told where to face
	pivotRate   = 900 * geom.Degree // per second, at most
	pivotLag    = 0.06              // s
)

// Intent is what the character is told to do: in its own frame by Walk and Turn,
// or in the world's by Move and Face, which come first.
type Intent struct {
	Walk float64 // from −1, back, to 1, forward
	Turn float64 // from −1, right, to 1, left

	Move geom.Vec // level; a length of 1 is a run
	Face geom.Vec // level; zero faces the way that it is told to move

	Run  bool // makes a walk a run, and a run a sprint
	Jump bool // held: it jumps as this comes on, and less high if it goes off early

	Crouch bool // held
}

// steer eases the velocity and the facing towards what is asked. With nothing
// asked, the character stops in the manner in which it last moved.
func (w *Walker) steer(dt float64, intent Intent) {
	switch {
	case intent.Move != geom.Vec{} || intent.Face != geom.Vec{}:
		w.agile, w.spin = true, 0
	case w.agile && (intent.Walk != 0 || intent.Turn != 0):
		w.agile, w.speed = false, w.speed*w.way.Dot(geom.Heading(w.yaw))
	}
	if w.agile {
		w.move(dt, intent)
		w.face(dt, intent)
	} else {
		w.walkAndTurn(dt, intent)
	}
}

func (w *Walker) walkAndTurn(dt float64, intent Intent) {
	wanted := WalkSpeed * clamp(intent.Walk, 1)
	if intent.Walk < 0 {
		wanted *= backShare
	} else if intent.Run {
		wanted *= RunSpeed / WalkSpeed
	}
	w.speed = rest(w.speed + dt*clamp((w.paced(wanted)/w.slope()-w.speed)/speedLag, acceleration))
	w.spin = rest(w.spin + dt*(turnRate*clamp(intent.Turn, 1)-w.spin)/turnLag)
	w.yaw = geom.WrapAngle(w.yaw + w.spin*dt)
	w.way = geom.Heading(w.yaw)
}

func (w *Walker) move(dt float64, intent Intent) {
	top, grip := RunSpeed, groundGrip
	if intent.Face != (geom.Vec{}) {
		top *= strafeShare
	} else if intent.Run {
		top = SprintSpeed
	}
	if !w.grounded {
		grip = airGrip
	}
	wanted, velocity := intent.Move.Flat().Limit(1).Mul(w.paced(top)/w.slope()), w.way.Mul(w.speed)
	velocity = velocity.Add(wanted.Sub(velocity).Limit(grip * dt))
	w.way, w.speed = velocity.Unit(), rest(velocity.Len())
}

func (w *Walker) face(dt float64, intent Intent) {
	goal := intent.Face
	if goal == (geom.Vec{}) {
		goal = intent.Move
	}
	if goal != (geom.Vec{}) {
		off := geom.WrapAngle(goal.Yaw() - w.yaw)
		w.yaw = geom.WrapAngle(w.yaw + clamp(off*(1-math.Exp(-dt/pivotLag)), pivotRate*dt))
	}
}

// slope returns the metres along the floor for each level one. Speeds are along
// the floor, so stairs are taken more slowly than level ground.
func (w *Walker) slope() float64 {
	if !w.grounded {
		return 1
	}
	climb := w.height.velocity - w.carried.Y
	return math.Hypot(1, min(math.Abs(climb)/max(w.velocity.Len(), WalkSpeed/2), 1))
}

func clamp(x, limit float64) float64 { return max(-limit, min(x, limit)) }

func rest(speed float64) float64 {
	if math.Abs(speed) < restSpeed {
		return 0
	}
	return speed
}
