package camera

import (
	"camon/camera/internal/shot"
	"camon/camera/internal/subject"
	"camon/geom"
	"camon/internal/space"
)

// intercom is how a mixer and a carrier speak during an update. It travels in the
// [Input], so it reaches the carrier through any wrapper, and nobody asks what a rig really is.
// A rig with no carrier does not answer. Its places are in the camera's own space.
type intercom struct {
	asked    request
	answer   reply
	world    *space.World // the mixer's
	handover *handover    // a carrier reads it as it takes over, and writes it after each update
}

type request struct {
	Brief
	Standby    bool // it is off air
	TakingOver bool // this is its first update since it was resumed
	Blending   bool // likewise since it was reset, and the camera is on its way to it
	Timed      bool // the pose is that of Seconds into its shot
	Seconds    float64
}

type reply struct {
	World    *space.World // of the carrier that has answered, or nil
	Carrier  *Carrier     // itself, unless a blend has the say
	Declined bool         // it has started afresh, since it cannot find its own way from where it was resumed
	Seconds  float64      // that the blend to it then takes; 0 is as many as the way needs
	Within   geom.TagRange
	Bounds   geom.Box
	Own      Motion // its rates, without the user's turn
	Forecast Forecast
}

// handover is what the next camera takes from this one.
type handover struct {
	// What it has learnt of its first few subjects, so that the next does not take a runner to stand, nor a jump for the ground.
	Tracks [4]struct {
		Name  uint32 // a hash
		Track subject.Track
	}
	Player player
}

// Brief is what a policy asks of a rig for one update.
type Brief struct {
	// A seeking eye keeps to the half of the world that Side points into from Line. Zero is all of it.
	Line, Side geom.Vec

	// Foresight is the seconds that a [Forecast] is to look ahead. Zero asks for none.
	Foresight float64

	// Tripod is where a shot is to open and to stay, whatever the rig would choose. The rig only aims,
	// and gives way to nothing, so the policy must know that the place stays clear. Zero asks for none.
	Tripod Tripod
}

// Tripod is a place and a lens that a policy has chosen for a rig.
type Tripod struct {
	Eye      geom.Vec
	FOV      float64 // degrees
	Mirrored bool    // the shot's left and right are swapped
}

// Stands reports whether there is a tripod.
func (t Tripod) Stands() bool { return t.FOV > 0 }

// Forecast is how a shot stands. It minds sight, even for a camera that does nothing to keep it.
type Forecast struct {
	Filming    bool      // there is somebody to film
	Now, Ahead Potential // where the eye is, and the worst that it meets if all keep their velocities
}

// listen takes a mixer's request, and reports whether the camera is off air.
func (c *Carrier) listen(line *intercom) (standby bool) {
	if c.snapshot.Side, c.tripod = (shot.Side{}), (Tripod{}); line == nil {
		return false
	}
	asked := &line.asked
	if asked.Tripod.Stands() {
		c.tripod, c.mem.Mirrored = asked.Tripod, asked.Tripod.Mirrored
	}
	c.snapshot.Side = shot.Side{Point: c.world.In(asked.Line), Normal: c.world.DirectionIn(asked.Side)}
	if asked.TakingOver && c.mem.Start.Stage == resumed {
		if line.answer.Declined = !c.script.admits(c.world, c.eye.State().At); line.answer.Declined {
			c.Reset()
		} else if c.world.Same(line.world) {
			c.cast.inherit(line.handover)
		}
	}
	if (asked.TakingOver || asked.Blending) && c.mem.Start.Stage != running {
		c.mem.Start.Player = line.handover.Player
	}
	c.script.next, c.script.timed = asked.Seconds, asked.Timed
	return asked.Standby
}

func (c *Carrier) answer(line *intercom) {
	if line == nil {
		return
	}
	a, turn := &line.answer, c.head.Rate.Mul(1/geom.Degree)
	a.Carrier, a.World, a.Within, a.Bounds = c, c.world, c.level.Within[0], c.mem.Wish.Bounds
	a.Own = Motion{Velocity: c.eye.State().Velocity, TurnRight: -turn.X, TurnUp: turn.Y, Roll: turn.Z}
	if line.asked.Foresight > 0 && c.cast.lead >= 0 && c.Situation() != nil {
		a.Forecast = forecast(*c.look(), &c.mem.Goal, line.asked.Foresight)
	}
	if line.handover != nil && !line.asked.Standby {
		c.cast.bequeath(line.handover)
		c.bequeath(&line.handover.Player)
	}
}
