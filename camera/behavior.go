package camera

import (
	"math"

	"camon/geom"
	"camon/internal/calc"
	"camon/internal/space"
)

// Tick is the fixed step of every rig, in seconds.
const Tick = calc.Tick

// Behavior is what tells one rig from another. It only says where the camera
// should be; a [Carrier] gets it there, clear of walls, in sight of its subjects
// and without a jolt. A behavior may also be a [Judge], a [Composer] or a [Saver].
type Behavior interface {
	// Wish is asked once a tick while a subject is present, and many times over
	// on a fresh start. The situation is not to be changed or kept.
	Wish(s *Situation) Wish
}

// Judge is a behavior with a potential of its own. Without one, the potential is
// the squared error from the wish's orbit.
type Judge interface {
	// Potential says how bad a place is for the eye, leaving walls aside. It
	// is 0 at best, and 1 is as bad as an error of a radian in angle.
	Potential(s *Situation, eye geom.Vec) float64

	// Distance improves an estimate of the best distance from the pivot, along a unit vector.
	Distance(s *Situation, outward geom.Vec, estimate float64) float64
}

// judge is a [Judge] in its situation, as the cost asks it.
type judge struct {
	of        Judge
	situation *Situation
}

func (j *judge) Potential(eye geom.Vec) float64 { return j.of.Potential(j.situation, eye) }

func (j *judge) Distance(outward geom.Vec, estimate float64) float64 {
	return j.of.Distance(j.situation, outward, estimate)
}

// Role is a subject's part in a shot. A name is enough.
type Role struct {
	Name string

	// Weight ranks the subjects. The heaviest is the lead, which is never lost.
	Weight float64

	Background bool // the camera does not work to keep it unhidden
	Optional   bool // the shot goes on without it
	Gravity    bool // its own up is the camera's, as for one who walks on walls

	// Part and Gaze say what is filmed of it, as an [Anatomy] takes them. Where the world
	// does not know, that is Slice: shares of its height from the feet, or zero for all.
	Part  string
	Gaze  bool
	Slice geom.Interval
}

// Subject is a role's subject at one tick. Its angles are in radians.
type Subject struct {
	Present bool

	// Box is what is filmed, without its bobbing, jumping and tumbling. Whole
	// is all of the subject, as it really is.
	Box, Whole geom.Box

	Velocity  geom.Vec // of Box
	Platform  geom.Vec // the part of that which is the velocity of what the lead rides on
	Feet      float64  // the height of its base, as steady as Box
	Crouch    float64  // m by which he is lower than when he stands
	Yaw, Spin float64  // where it faces, and how fast that turns
	Course    float64  // the yaw of its travel, or of its front until it has moved
}

// Situation is what a behavior knows, in metres and with +Y up.
type Situation struct {
	World    World
	Subjects []Subject // one for each role
	Lead     *Subject  // nil only if the roles are all optional, and absent
	Seconds  float64   // since the rig was reset, placed or resumed

	// Fresh is set while a start is worked out. The eye then jumps to each wish in turn.
	Fresh bool

	// Mirrored asks for the shot with left and right swapped, to keep to a director's side of the line.
	Mirrored bool

	View     geom.Frame // the camera, as the last tick left it
	Velocity geom.Vec   // of the eye
	Turns    [2]float64 // of the aim from the pivot, as the last [Composition] settled them
	Last     Wish       // of the last tick; zero at first

	// Orbit is where the eye is round the last pivot. A pitch or a distance that
	// the last wish left loose is the user's, as it would be if there were room.
	Orbit geom.Orbit

	space *space.World
}

// Behind returns the wish for an eye that is some metres behind a subject and
// some above its feet, and moves with it.
func (s *Subject) Behind(distance, height float64) Wish {
	above := s.Feet + height - s.Box.Center.Y
	return Wish{
		Pivot: s.Box.Center, Velocity: s.Velocity, Carry: s.Velocity,
		Orbit: geom.Orbit{Yaw: s.Yaw + math.Pi, Pitch: math.Atan2(above, distance), Distance: calc.Hypot(above, distance)},
	}
}
