package glide

import (
	"math"

	"camon/geom"
	"camon/internal/calc"
	"camon/tour/internal/showing"
)

const (
	ahead      = 25               // points of a line, about 0.1 m apart, to the one that the camera looks at
	widestLook = 50 * geom.Degree // from the way that it is moving
	aimPasses  = 100              // of blur over the points: a bell of σ = 0.7 m
	blendOver  = 2.5              // m in which the view leaves one stop's look, or comes to the next
)

// move adds a leg that ends on a yaw.
func (p *Path) move(line []geom.Vec, endYaw float64) {
	eyes, first := p.lift(line), len(p.eyes)-1
	for i, eye := range eyes[1:] {
		p.eyes, p.alongs = append(p.eyes, eye), append(p.alongs, p.alongs[first+i]+eye.Dist(eyes[i]))
	}
	alongs, last := p.alongs[first:], len(eyes)-1
	length := alongs[last] - alongs[0]
	aims, rooms := p.aim(eyes, length, endYaw)

	out, in := turningPoint(rooms, 0, 1, aims[0]-p.last().yaw), turningPoint(rooms, last, -1, endYaw-aims[last])
	leaving, arriving := p.turn(eyes[out], p.last().yaw+aims[out]-aims[0], aims[out]), p.turn(eyes[in], aims[in], endYaw+aims[in]-aims[last])
	// What is left of a turn, some metres past its point. It is made on the move, and most of it near the point.
	left := func(metres float64) float64 {
		return calc.Power(calc.Clamp(1-metres/min(blendOver, length/2), 0, 1), 2)
	}
	base := p.last().yaw + leaving - aims[0]
	for i := 1; i <= last; i++ {
		from, to := p.last(), key{along: alongs[i], yaw: base + aims[i] + arriving}
		if i < last {
			to.yaw += arriving*(left(alongs[in]-alongs[i])-1) - leaving*left(alongs[i]-alongs[out])
		}
		to.time = from.time + calc.Hypot((to.along-from.along)/p.speed(rooms[i], eyes[i].Sub(eyes[i-1]), to.yaw), (to.yaw-from.yaw)/turnRate)
		p.keys = append(p.keys, to)
	}
}

// turningPoint returns where to turn by an angle near one end of a leg. To turn
// round, the camera backs out of a tight place first, or turns early and backs into it.
func turningPoint(rooms []float64, end, inward int, angle float64) (best int) {
	const turningRound, farthest, cost = 110 * geom.Degree, 22, 0.004 // points; room for each
	best, most := end, rooms[end]
	for k := 1; k < min(farthest, len(rooms)/2) && math.Abs(geom.WrapAngle(angle)) > turningRound; k++ {
		if worth := rooms[end+inward*k] - cost*float64(k); worth > most {
			best, most = end+inward*k, worth
		}
	}
	return best
}

// speed returns the metres a second that suit a step, in a place with some room and with the view at a yaw.
func (p *Path) speed(room float64, step geom.Vec, yaw float64) float64 {
	const slowest, slopeDrag = 0.7, 1.5 // of the speed, with walls all round; it is divided by the hypotenuse of 1 and this times the slope's sine
	const blind = 0.5                   // of the speed, for a step towards what is out of the picture
	unseen := calc.Ramp(math.Abs(geom.WrapAngle(step.Yaw()-yaw)), widestLook/2, widestLook)
	return calc.Mix(1, blind, unseen) * p.brief.Speed * (slowest + (1-slowest)*room*room) / calc.Hypot(1, slopeDrag*step.Unit().Y)
}

// lift raises a line to eye level, and irons out the steps under it as far as a head has room.
func (p *Path) lift(line []geom.Vec) []geom.Vec {
	const passes, give = 60, 0.1 // of blur; a share of the eye's height
	eyes, level := make([]geom.Vec, len(line)), p.brief.Lens.EyeLevel
	for i, at := range line {
		eyes[i] = p.brief.Lens.Over(at)
	}
	for range passes {
		blur(len(eyes), 1, func(i int) *float64 { return &eyes[i].Y })
		for i, at := range line {
			eyes[i].Y = min(eyes[i].Y, at.Y+(1+give)*level)
		}
	}
	return eyes
}

// aim returns the yaw that each point of a leg wants, never wrapped, and how open it is all round.
func (p *Path) aim(eyes []geom.Vec, length, endYaw float64) (aims, rooms []float64) {
	const shortest, lookEvery = 2.0, 4 // m, under which a leg is a few steps aside or back, with no turn to face them; points
	aims, rooms = make([]float64, len(eyes)), make([]float64, len(eyes))
	var panorama showing.Panorama
	for i, eye := range eyes {
		if i%lookEvery == 0 {
			panorama = showing.LookRound(p.obstacles, eye)
		}
		if aims[i] = endYaw; length >= shortest {
			aims[i] = p.avoidWalls(&panorama, lookAhead(eyes, i))
		}
		if i > 0 {
			aims[i] = aims[i-1] + geom.WrapAngle(aims[i]-aims[i-1])
		}
		rooms[i] = panorama.Mean()
	}
	blur(len(aims), aimPasses, func(i int) *float64 { return &aims[i] })
	return aims, rooms
}

// lookAhead returns the yaw from a point of a line to one farther on. Near the end it is that of the last stretch.
func lookAhead(line []geom.Vec, i int) float64 {
	const stretch = 6 // points
	last := len(line) - 1
	from := line[max(min(i, last-stretch), 0)]
	moving := line[min(i+stretch, last)].Sub(from).Yaw()
	return moving + min(max(geom.WrapAngle(line[min(i+ahead, last)].Sub(from).Yaw()-moving), -widestLook), widestLook)
}

// avoidWalls turns a view a little to where less of the picture is near wall.
func (p *Path) avoidWalls(panorama *showing.Panorama, yaw float64) (best float64) {
	const widest, cost = 5, 0.008 // bearings to a side; openness for the square of one
	most := math.Inf(-1)
	for k := -widest; k <= widest; k++ {
		turned := yaw + float64(k)*showing.BearingStep
		if worth := panorama.Openness(turned, p.brief.Lens) - cost*float64(k*k); worth > most {
			best, most = turned, worth
		}
	}
	return best
}

// turn returns the angle from one yaw to another: the short way round, unless the long way shows much less wall.
func (p *Path) turn(eye geom.Vec, from, to float64) float64 {
	const wallCost = 4.0 // of a picture that is all wall, beside 1 for the time that it takes
	panorama, short := showing.LookRound(p.obstacles, eye), geom.WrapAngle(to-from)
	cost := func(angle float64) (sum float64) {
		for a := showing.BearingStep / 2; a < math.Abs(angle); a += showing.BearingStep {
			closed := 1 - panorama.Openness(from+math.Copysign(a, angle), p.brief.Lens)
			sum += 1 + wallCost*closed*closed
		}
		return sum
	}
	if long := short - math.Copysign(2*math.Pi, short); cost(long) < cost(short) {
		return long
	}
	return short
}
