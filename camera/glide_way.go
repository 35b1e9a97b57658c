package camera

import (
	"math"

	"camon/camera/internal/route"
	"camon/geom"
	"camon/internal/calc"
)

const (
	detourSpans  = 64
	longestTrail = 512  // points
	trailSpacing = 0.2  // m between them
	glideMargin  = 1.15 // on the guard's sphere, for a way that is tried span by span
)

// detour is how far a glide's way lies from the plain one, at even shares of it. It is zero at both ends.
type detour [detourSpans + 1]geom.Vec

// at smooths the detour as a cubic B-spline, mirrored at its ends.
func (d *detour) at(share float64) geom.Vec {
	span := min(int(share*detourSpans), detourSpans-1)
	knot := func(i int) geom.Vec {
		switch {
		case i < 0:
			return d[1].Mul(-1)
		case i > detourSpans:
			return d[detourSpans-1].Mul(-1)
		}
		return d[i]
	}
	u := share*detourSpans - float64(span)
	v := 1 - u
	return knot(span-1).Mul(v*v*v).AddScaled(knot(span), 4-3*u*u*(1+v)).AddScaled(knot(span+1), 4-3*v*v*(1+u)).AddScaled(knot(span+2), u*u*u).Mul(1.0 / 6)
}

// plain returns the eye at a share of the way, with no detour.
func (g *glide) plain(share float64) geom.Vec {
	return stanceOf(g.To).plus(g.Difference, 1-share).eye()
}

// plan takes the first clear way of a few: round the subject, straight, the long way round, or
// over what lies between. Failing those, it has a flight rehearse the move, to find its way through doors.
func (g *glide) plan(rehearser *flight) {
	const low, high = 0.15, 0.4 // of the distance, that a way rises
	from, to, yaw := g.plain(0), g.plain(1), g.Difference.Angle.X
	for _, way := range [...]struct{ turn, straight, rise float64 }{
		{}, {straight: 1}, {rise: low}, {turn: -math.Copysign(2*math.Pi, yaw)}, {rise: high},
	} {
		g.Difference.Angle.X = yaw + way.turn
		for i := range g.Detour {
			share := float64(i) / detourSpans
			g.Detour[i] = from.Lerp(to, share).Sub(g.plain(share)).Mul(way.straight)
			g.Detour[i].Y += 4 * share * (1 - share) * way.rise * from.Dist(to)
		}
		if g.Stage = glideUnderWay; g.isClear() {
			return
		}
	}
	g.Stage, g.Detour, g.trail = glideRehearsing, detour{}, append(g.trail[:0], from)
	rehearser.start(Motion{Pose: g.From.Pose})
}

func (g *glide) isClear() bool {
	at := g.plain(0)
	for i := range detourSpans {
		share := float64(i+1) / detourSpans
		next := g.plain(share).Add(g.Detour.at(share))
		if !g.level.Passes(at, next, glideMargin*g.level.Guard, g.level.Solid()) {
			return false
		}
		at = next
	}
	return true
}

// rehearse flies ahead of time for an update, while the camera waits. It ends the glide if there is no way.
func (g *glide) rehearse(rehearser *flight, dt, aspect float64) {
	const (
		haste    = 20  // times as fast as the clock
		patience = 0.4 // of the glide's seconds
	)
	rehearser.To = g.To
	for due := int32((g.Elapsed - g.Opened + dt) * haste / Tick); g.Rehearsed < due && g.Stage == glideRehearsing; g.Rehearsed++ {
		pose := rehearser.Update(Tick, Input{Aspect: aspect})
		switch {
		case pose.Cut || rehearser.router.State == route.Resting || len(g.trail)+2 > longestTrail || g.Elapsed > patience*g.Seconds:
			g.Stage = notGliding
		case g.level.Passes(pose.Eye, g.To.Eye, glideMargin*g.level.Guard, g.level.Solid()):
			g.trail = append(g.trail, pose.Eye, g.To.Eye)
			g.followTrail()
		case pose.Eye.Dist(g.trail[len(g.trail)-1]) > trailSpacing:
			g.trail = append(g.trail, pose.Eye)
		}
	}
}

// followTrail makes the rehearsal's way the glide's.
func (g *glide) followTrail() {
	var way detour
	length := 0.0
	for i := range g.trail[1:] {
		length += g.trail[i].Dist(g.trail[i+1])
	}
	leg, passed := 0, 0.0
	for i := range way {
		along := length * float64(i) / detourSpans
		for ; leg+2 < len(g.trail) && passed+g.trail[leg].Dist(g.trail[leg+1]) < along; leg++ {
			passed += g.trail[leg].Dist(g.trail[leg+1])
		}
		way[i] = g.trail[leg].Lerp(g.trail[leg+1], calc.Clamp((along-passed)/g.trail[leg].Dist(g.trail[leg+1]), 0, 1))
	}
	g.relax(&way)
	way = slowInBends(&way)
	for i := 1; i < detourSpans; i++ {
		g.Detour[i] = way[i].Sub(g.plain(float64(i) / detourSpans))
	}
	if g.Stage, g.Departed = glideUnderWay, g.Elapsed; !g.isClear() {
		g.Stage = notGliding
	}
}

// relax rounds the corners of a way, and keeps it off the walls, as a stiff wire would lie.
func (g *glide) relax(way *detour) {
	const (
		rounds    = 40
		room      = 2.5 // times the guard
		stiffness = 0.3 // of the way to that room, in a round
	)
	for range rounds {
		for i := 1; i < detourSpans; i++ {
			place := way[i-1].Lerp(way[i+1], 0.5).Lerp(way[i], 0.5)
			if hit, near := g.level.Nearest(way[i], room*g.level.Guard, g.level.Solid()); near {
				place = place.AddScaled(hit.Normal, stiffness*(room*g.level.Guard-hit.Distance))
			}
			way[i] = place
		}
	}
}

// slowInBends spaces the points of a way more closely where it bends, so that the eye slows for a door and does not whip round it.
func slowInBends(way *detour) (paced detour) {
	const (
		gentle = 10.0 // m; the radius of a bend that takes 1.4 times as long as a straight
		blurs  = 12
	)
	var slowness, times [detourSpans + 1]float64
	var bowed detour
	first, last := way[0], way[detourSpans]
	slowness[0], slowness[detourSpans] = 1, 1
	for i := 1; i < detourSpans; i++ {
		in, out := way[i].Sub(way[i-1]), way[i+1].Sub(way[i])
		slowness[i] = math.Sqrt(1 + gentle*in.Angle(out)/max(in.Len(), shortest))
		bowed[i] = way[i].Sub(first.Lerp(last, float64(i)/detourSpans))
	}
	for range blurs {
		was := slowness
		for i := 1; i < detourSpans; i++ {
			slowness[i] = (was[i-1] + was[i] + was[i+1]) / 3
		}
	}
	for i := range detourSpans {
		times[i+1] = times[i] + (slowness[i]+slowness[i+1])/2
	}
	span := 0
	for i := range paced {
		due := times[detourSpans] * float64(i) / detourSpans
		for span+1 < detourSpans && times[span+1] < due {
			span++
		}
		share := (float64(span) + (due-times[span])/(times[span+1]-times[span])) / detourSpans
		paced[i] = first.Lerp(last, share).Add(bowed.at(share))
	}
	return paced
}
