package scenario

import (
	"math"
	"strconv"

	"camon/geom"
)

const (
	walkSpeed, runSpeed = 1.5, 4.0 // m/s
	turnRate            = 540 * geom.Degree
	fileSpacing         = 1.2 // metres between subjects
	// firstPace is how far the last subject has come at the start, which leaves
	// room for a camera behind.
	firstPace = 2.0
	// easeFrames is the time that a change of speed or of direction takes.
	easeFrames = FPS * 3 / 10
)

var personSize = geom.V(0.6, 1.8, 0.4)

// Actor is a person-sized box, and where it goes.
type Actor struct {
	Name string
	feet []geom.Vec // at each frame
	yaws []float64
}

// Box returns the actor at a frame. It holds its place after the last.
func (a Actor) Box(frame int) geom.Box {
	frame = min(frame, len(a.feet)-1)
	return geom.StandingBox(a.feet[frame], personSize, a.yaws[frame])
}

// velocity returns the speed at which the actor arrives at a frame.
func (a Actor) velocity(frame int) geom.Vec {
	if frame == 0 || frame >= len(a.feet) {
		return geom.Vec{}
	}
	return a.feet[frame].Sub(a.feet[frame-1]).Mul(FPS)
}

// walkInFile returns subjects who follow one another along one trail.
func walkInFile(d dice, l level, count int, progress []float64) []Actor {
	lead := firstPace + fileSpacing*float64(count-1)
	way := l.wander(d, lead, lead+progress[len(progress)-1]+1)
	actors := make([]Actor, count)
	for i := range actors {
		actors[i] = follow(way, lead-fileSpacing*float64(i), progress)
		actors[i].Name = "Subject" + strconv.Itoa(i+1)
	}
	return actors
}

// passerBy returns someone who strolls about. Of several strolls it takes the
// one that bumps into the subjects least, since no camera sees through a body.
func passerBy(d dice, l level, subjects []Actor, frames int) (best Actor) {
	const tries, headStart, bump = 12, 30, 0.8 // the last two in metres
	least := math.MaxInt
	for try := 0; try < tries && least > 0; try++ {
		progress := pace(d, []float64{walkSpeed, walkSpeed, walkSpeed, 0}, frames)
		walker, bumps := follow(l.wander(d, 0, headStart+progress[len(progress)-1]), headStart, progress), 0
		for _, subject := range subjects {
			for frame, feet := range subject.feet {
				if feet.Dist(walker.feet[frame]) < bump {
					bumps++
				}
			}
		}
		if bumps < least {
			best, least = walker, bumps
		}
	}
	return best
}

// pace returns the distance covered by each frame: a second's wait, and then
// spells of up to four seconds at speeds drawn from gaits.
func pace(d dice, gaits []float64, frames int) []float64 {
	progress := make([]float64, frames+easeFrames)
	speed, until := 0.0, FPS
	for frame := 1; frame < len(progress); frame++ {
		if frame >= until {
			speed, until = gaits[d.IntN(len(gaits))], frame+int(d.between(1, 4)*FPS)
		}
		progress[frame] = progress[frame-1] + speed/FPS
	}
	return progress
}

// follow rounds corners and changes of speed off by a moving average, and turns
// the actor towards where it goes.
func follow(way trail, start float64, progress []float64) (a Actor) {
	yaw := way.at(start).Sub(way.at(start - fileSpacing/2)).Yaw()
	for frame := range len(progress) - easeFrames + 1 {
		var sum geom.Vec
		for _, covered := range progress[frame:][:easeFrames] {
			sum = sum.Add(way.at(start + covered))
		}
		a.feet = append(a.feet, sum.Mul(1.0/easeFrames))
		if velocity := a.velocity(frame); velocity.Len() > walkSpeed/10 {
			yaw += min(max(geom.WrapAngle(velocity.Yaw()-yaw), -turnRate/FPS), turnRate/FPS)
		}
		a.yaws = append(a.yaws, yaw)
	}
	return a
}
