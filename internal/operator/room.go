package operator

import (
	"math"

	"camon/geom"
)

const (
	roomStep    = 20 * geom.Degree // between the bearings that are tried
	roomSweeps  = 4
	roomRadius  = 0.25 // m, of the sphere that tries them
	roomPerTurn = 0.5  // m of distance kept for each radian still to go to a narrow place
	leastRoom   = 0.6  // m from the subject, on the level
	inwardLag   = 0.15 // s
	outwardLag  = 0.5  // s

	// A cramped eye rises, to keep this share of its distance, but no higher than that share.
	keptDistance, highestRise = 0.8, 0.6
	// It rises as if it had come in to this share of where it is.
	earlyRise = 0.9
	// A surface is a wall if its normal has less than this upward or downward part.
	wallSlope = 0.7
)

// room is how far the walls let the eye stand from a lone subject.
type room struct {
	lacking float64 // the share of the wanted level distance that is not there
	rise    float64 // the pitch that makes up for it
	pressed float64 // how much barriers have lately held the eye, from 0 to 1

	// The way round and the wanted bearing are swept on alternate ticks. Both feed lags of many ticks.
	lookingRound bool
	shortfall    float64 // the share of the distance that the way round lacked, when last swept
}

// makeRoom brings the goal in before the eye's way round the subject gets
// narrow, so that it passes inside obstacles and not behind them.
func (o *Operator) makeRoom() {
	goal := &o.goal
	if goal.Stationed || o.watched != 1 || goal.Occlusion >= 1 {
		o.room, o.sidestep = room{}, sidestep{}
		return
	}
	o.room.lookingRound = !o.room.lookingRound
	o.stepAside()
	o.room.pressed = Ease(o.room.pressed, min(o.push.Len()/o.scale.speed, 1), inwardLag)
	distance := goal.Distance.Value
	sin, cos := math.Sincos(goal.Pitch.Value)
	lacking := 0.0
	if least := max(leastRoom*o.scale.length, o.Lead.Whole.Half.Flat().Len()+o.girth()); distance*cos > least {
		if o.room.lookingRound {
			o.room.shortfall = 1 - o.freeAhead()/distance
		}
		free := (1 - o.room.shortfall) * Ramp(o.sidestep.wedged, 2*wedgedAfter, wedgedAfter)
		lacking = 1 - max(free, least/(distance*cos))
	}
	o.room.lacking = easeLack(o.room.lacking, lacking)

	level := cos * (1 - o.room.lacking)
	// It rises only as it really comes in, or it would meet the wall above a door.
	come := max(level, earlyRise*o.Eye.Sub(goal.Pivot).Flat().Len()/distance)
	below := min(sin, 0)
	risen := min(highestRise, math.Sqrt(max(keptDistance*keptDistance-come*come-below*below, 0)))
	height := sin + max(risen-max(sin, 0), 0)
	pitch := goal.Pitches.Clamp(math.Atan2(height, level))
	o.room.rise = pitch - goal.Pitch.Value
	goal.Pitch.Value, goal.Distance.Value = pitch, distance*math.Sqrt(level*level+height*height)
}

// easeLack follows a lack of room: quickly as it grows, and slowly as it goes.
func easeLack(value, target float64) float64 {
	if target > value {
		return Ease(value, target, inwardLag)
	}
	return Ease(value, target, outwardLag)
}

func (o *Operator) roomRadius() float64 { return max(roomRadius*o.scale.length, o.girth()) }

// freeAhead returns the distance that the eye can keep on its way round.
func (o *Operator) freeAhead() float64 {
	const userForesight = 0.6 // s
	goal := &o.goal
	yaw := o.Eye.Sub(goal.Pivot).Yaw()
	ahead := geom.WrapAngle(goal.Yaw.Value-yaw) + userForesight*o.hand.orbit[0]
	free := goal.Distance.Value
	for i := range roomSweeps {
		turn := Clamp(ahead, -roomStep*float64(i), roomStep*float64(i))
		far := goal.Pivot.AddScaled(geom.Direction(yaw+turn, goal.Pitch.Value), goal.Distance.Value)
		free = min(free, o.freeToward(far)+roomPerTurn*o.scale.length*math.Abs(turn))
		if math.Abs(ahead-turn) < roomStep/4 {
			break
		}
	}
	return free
}

// freeToward returns the distance from the pivot to the first wall that counts.
// Floors and ceilings do not, since the eye can slide along them.
func (o *Operator) freeToward(far geom.Vec) float64 {
	const mostPosts = 2
	pivot, radius := o.goal.Pivot, o.roomRadius()
	length := far.Dist(pivot)
	for passed, posts := 0.0, 0; passed < length; posts++ {
		hit, ok := o.level.sweep(pivot.Lerp(far, passed/length), far, radius, o.level.scenery())
		if !ok || math.Abs(hit.Normal.Y) > wallSlope {
			break
		}
		passed += hit.Distance
		if posts == mostPosts || !o.negligible(o.Lead, far, hit) {
			return passed
		}
		passed += 3 * radius
	}
	return length
}
