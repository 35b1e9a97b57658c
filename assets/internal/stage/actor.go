package stage

import (
	"math"
	"slices"

	"camon/assets/internal/cast"
	"camon/assets/internal/model"
	"camon/geom"
	"camon/internal/calc"
)

const (
	keyRate   = 60  // keys a second
	gather    = 0.8 // s to reach the speed of a move
	braking   = 5   // m/s²
	turnRate  = 10  // 1/s at which an actor comes to face where it goes
	pivotRate = 3   // and, standing, whom it attends to
	onset     = 0.3 // s over which a gesture or a fight begins and ends
)

// Actor stands on a mark, turns to whom it attends to, and makes its moves.
type Actor struct {
	Name      string
	Character model.Character
	Mark      geom.Vec
	Looks     []Look // in order; the first is how it starts
	Moves     []Move // in order
	Fight     Fight
}

// Look turns an actor towards a place, from a second on.
type Look struct {
	From float64
	At   geom.Vec
}

// Move takes an actor from where it stands along a route, with its corners cut.
type Move struct {
	Leaves float64 // seconds
	Speed  float64 // m/s
	Gait   Gait
	Route  []geom.Vec
}

// Gait is a clip, and the m/s at which its feet do not slip.
type Gait struct {
	Clip  string
	Speed float64
}

// Fight is the seconds between which an actor trades blows. Of two fighters, one starts.
type Fight struct {
	From, To float64
	Starts   bool
}

func (a Actor) perform(s Script) model.Performance {
	p := model.Performance{Name: a.Name, Character: a.Character, Clip: model.Clip{Seconds: s.Seconds}}
	at, yaw := a.Mark, a.Looks[0].At.Sub(a.Mark).Yaw()
	moves, sparring := a.Moves, cast.Sparring(a.Character)
	var (
		move  Move
		route []geom.Vec
		gone  float64
	)
	for key := range int(s.Seconds*keyRate) + 1 {
		time := float64(key) / keyRate
		if len(moves) > 0 && moves[0].Leaves <= time {
			move, moves, gone = moves[0], moves[1:], 0
			route = rounded(append([]geom.Vec{at}, move.Route...))
		}
		pose, way, rate := a.fighting(a.talking(s.Lines, time), sparring, time), a.attention(time).Sub(at), float64(pivotRate)
		if left := length(route) - gone; left > 0 {
			moving := min(calc.Ramp(time, move.Leaves, move.Leaves+gather), math.Sqrt(2*braking*left)/move.Speed)
			gone += moving * move.Speed / keyRate
			at, way = along(route, gone)
			pose, rate = pose.Blend(a.clip(move.Gait.Clip).At(gone/move.Gait.Speed), moving), turnRate
		}
		yaw += geom.WrapAngle(way.Yaw()-yaw) * rate / keyRate
		p.Clip.Poses, p.Places, p.Yaws = append(p.Clip.Poses, pose), append(p.Places, at), append(p.Yaws, yaw)
	}
	return p
}

func (a Actor) attention(time float64) (at geom.Vec) {
	for _, look := range a.Looks {
		if look.From <= time {
			at = look.At
		}
	}
	return at
}

// talking returns the idle pose with the head straight, nodding and gesturing while the actor has the floor.
func (a Actor) talking(lines []Line, time float64) model.Pose {
	speaking := 0.0
	for i, line := range lines {
		if line.Speaker == a.Name {
			speaking += during(line.From, lines[i+1].From, time)
		}
	}
	pose := a.clip("idle").At(time)
	turn := func(joint string, pitch, roll float64) {
		pose.Turns[slices.IndexFunc(a.Character.Joints, func(j model.Joint) bool { return j.Name == joint })] = model.Rotation(pitch, 0, roll)
	}
	turn("Neck", 0, 0)
	turn("Head", speaking*4*model.Wave(1.7*time), speaking*3*model.Wave(0.4*time))
	turn("Forearm.R", -30-speaking*(55+20*model.Wave(0.85*time)), 0)
	return pose
}

func (a Actor) fighting(pose model.Pose, sparring model.Clip, time float64) model.Pose {
	if time <= a.Fight.From || time >= a.Fight.To {
		return pose
	}
	since := time - a.Fight.From
	if !a.Fight.Starts {
		since += sparring.Seconds / 2
	}
	return pose.Blend(sparring.At(since), during(a.Fight.From, a.Fight.To, time))
}

// during eases from 0 to 1 and back, between two times.
func during(from, to, time float64) float64 {
	return calc.Ramp(time, from, from+onset) - calc.Ramp(time, to-onset, to)
}

func (a Actor) clip(name string) model.Clip {
	return a.Character.Clips[slices.IndexFunc(a.Character.Clips, func(c model.Clip) bool { return c.Name == name })]
}
