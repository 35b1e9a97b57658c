package camera

import (
	"math"

	"camon/camera/internal/route"
	"camon/camera/internal/shot"
	"camon/geom"
	"camon/internal/calc"
)

const (
	detourSpans  = 64
	longestTrail = 512  // points
	trailSpacing = 0.2  // m between them
	blendMargin  = 1.15 // on the collision sphere, for a way that is tried span by span

	patience         = 0.4 // of a blend's seconds, that a rehearsal may take
	longestRehearsal = 1.5 // s, of an untimed one
)

// detour is how far a blend's way lies from the plain one, at even shares of it. It is zero at both ends.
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
func (b *blend) plain(share float64) geom.Vec {
	return stanceOf(b.To).plus(b.Difference, 1-share).eye()
}

// plan takes the first clear way of a few: round the subject, straight, the long way round, or
// over what lies between. Failing those, it has an eye rehearse the move, to find its way through doors.
func (b *blend) plan() {
	const low, high = 0.15, 0.4 // of the distance, that a way rises
	from, to, yaw := b.plain(0), b.plain(1), b.Difference.Angle.X
	for _, way := range [...]struct{ turn, straight, rise float64 }{
		{}, {straight: 1}, {rise: low}, {turn: -math.Copysign(2*math.Pi, yaw)}, {rise: high},
	} {
		b.Difference.Angle.X = yaw + way.turn
		for i := range b.Detour {
			share := float64(i) / detourSpans
			b.Detour[i] = from.Lerp(to, share).Sub(b.plain(share)).Mul(way.straight)
			b.Detour[i].Y += 4 * share * (1 - share) * way.rise * from.Dist(to)
		}
		if b.Stage = blendUnderWay; b.isClear() {
			b.depart()
			return
		}
	}
	b.Stage, b.Detour, b.trail = blendRehearsing, detour{}, append(b.trail[:0], from)
	if b.eye.Reset(from, geom.Vec{}); !b.Timed {
		b.Seconds = longestRehearsal / patience
	}
}

// depart sets out on the way that has been found. An untimed blend takes as long as its length, its turn and its bends need.
func (b *blend) depart() {
	const (
		acceleration = 20.0              // m/s²
		turning      = 500 * geom.Degree // per second²
		least        = 0.8               // s
		fastest, top = 1.875, 5.8        // the greatest rate and acceleration of [Smooth]
	)
	if b.Departed = b.Elapsed; b.Timed {
		return
	}
	at := func(i int) geom.Vec { return b.plain(float64(i) / detourSpans).Add(b.Detour[i]) }
	var longest, sharpest float64 // of the spans, and of their changes, for a way that takes a second
	for i := 1; i < detourSpans; i++ {
		in, out := at(i).Sub(at(i-1)), at(i+1).Sub(at(i))
		longest, sharpest = max(longest, detourSpans*in.Len()), max(sharpest, detourSpans*detourSpans*in.Dist(out))
	}
	turn, limits := b.Difference.Angle.Len(), shot.DefaultLimits
	if longest > route.LongestTrip*limits.Speed {
		b.Stage = notBlending
	}
	b.Seconds = b.Departed + max(least, math.Sqrt((top*longest+fastest*fastest*sharpest)/acceleration), math.Sqrt(top*turn/turning),
		fastest*longest/limits.Speed, fastest*turn/(limits.Turn*geom.Degree))
}

func (b *blend) isClear() bool {
	at := b.plain(0)
	for i := range detourSpans {
		share := float64(i+1) / detourSpans
		next := b.plain(share).Add(b.Detour.at(share))
		if !b.level.Passes(at, next, blendMargin*b.level.CollisionRadius, b.level.Solid()) {
			return false
		}
		at = next
	}
	return true
}

// rehearse flies ahead of time for an update, while the camera waits. It ends the blend if there is no way.
func (b *blend) rehearse(dt float64) {
	const haste = 20 // times as fast as the clock
	goal, eye := b.goalAt(b.To.Eye), b.eye.State()
	for due := int32((b.Elapsed - b.Opened + dt) * haste / Tick); b.Rehearsed < due && b.Stage == blendRehearsing; b.Rehearsed++ {
		switch leg := b.eye.Plan(&b.snapshot, &goal); {
		case leg.Cut || !b.eye.Move(&b.snapshot, &goal, leg) || len(b.trail)+2 > longestTrail || b.Elapsed > patience*b.Seconds:
			b.Stage = notBlending
		case b.level.Passes(eye.At, b.To.Eye, blendMargin*b.level.CollisionRadius, b.level.Solid()):
			b.trail = append(b.trail, eye.At, b.To.Eye)
			b.followTrail()
		case eye.At.Dist(b.trail[len(b.trail)-1]) > trailSpacing:
			b.trail = append(b.trail, eye.At)
		}
	}
}

// followTrail makes the rehearsal's way the blend's.
func (b *blend) followTrail() {
	var way detour
	length := 0.0
	for i := range b.trail[1:] {
		length += b.trail[i].Dist(b.trail[i+1])
	}
	leg, passed := 0, 0.0
	for i := range way {
		along := length * float64(i) / detourSpans
		for ; leg+2 < len(b.trail) && passed+b.trail[leg].Dist(b.trail[leg+1]) < along; leg++ {
			passed += b.trail[leg].Dist(b.trail[leg+1])
		}
		way[i] = b.trail[leg].Lerp(b.trail[leg+1], calc.Clamp((along-passed)/b.trail[leg].Dist(b.trail[leg+1]), 0, 1))
	}
	b.relax(&way)
	way = slowInBends(&way)
	for i := 1; i < detourSpans; i++ {
		b.Detour[i] = way[i].Sub(b.plain(float64(i) / detourSpans))
	}
	if b.Stage = notBlending; b.isClear() {
		b.Stage = blendUnderWay
		b.depart()
	}
}

// relax rounds the corners of a way, and keeps it off the walls, as a stiff wire would lie.
func (b *blend) relax(way *detour) {
	const (
		rounds    = 40
		room      = 2.5 // times the collision radius
		stiffness = 0.3 // of the way to that room, in a round
	)
	for range rounds {
		for i := 1; i < detourSpans; i++ {
			place := way[i-1].Lerp(way[i+1], 0.5).Lerp(way[i], 0.5)
			if hit, near := b.level.Nearest(way[i], room*b.level.CollisionRadius, b.level.Solid()); near {
				place = place.AddScaled(hit.Normal, stiffness*(room*b.level.CollisionRadius-hit.Distance))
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
