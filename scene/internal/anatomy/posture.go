package anatomy

import (
	"camon/geom"
	"camon/internal/calc"
	"camon/scene/internal/spatial"
)

// posture is how a character is placed and what room it takes, without the bob
// and sway of the moment. It is all vectors, so that postures can be blended.
type posture [signals]geom.Vec

// The entries of a posture.
const (
	// In the character's frame:
	hipsAt    = iota
	soleAt    // only Y: the height of its lowest point
	headingAt // the way that it faces; shorter the more it is upside down

	// In the frame that those give:
	headAt  // the middle of the head
	crownAt // the head's up

	boundsAt // the least and the greatest corner of each region, in that region's frame
	signals  = boundsAt + 2*int(regions)
)

func (p *posture) bounds(r region) geom.Bounds {
	return geom.Bounds{Min: p[boundsAt+2*r], Max: p[boundsAt+2*r+1]}
}

func (p *posture) setBounds(r region, b geom.Bounds) {
	p[boundsAt+2*r], p[boundsAt+2*r+1] = b.Min, b.Max
}

// headingOf returns the yaw of a frame as a vector, however it leans: one who
// falls on his back, or on his side, keeps it.
func headingOf(frame geom.Affine) geom.Vec {
	q := frame.Rotation()
	return geom.V(2*q.W*q.Y, 0, q.W*q.W-q.Y*q.Y)
}

// How far the body may stray from its posture before the box goes with it.
const (
	hipsSlack = 0.2  // of the body's size
	headSlack = 0.15 // of the head's
)

// place returns the body's own frame within the character's: level, under the
// hips. The hips are as they are now.
func (p *posture) place(c *character, hips geom.Vec) geom.Affine {
	origin := leash(p[hipsAt], hips, hipsSlack*c.size)
	origin.Y += p[soleAt].Y - p[hipsAt].Y
	return spatial.Rigid(origin, geom.YawRotation(p[headingAt].Yaw()))
}

// trunk returns the frame of the upper body within the body's. It is level
// unless a level view would miss the face: because the head leans far over, or
// because one who lies on his back has raised it behind his own chest.
func (p *posture) trunk() geom.Affine {
	const from, to = 40 * geom.Degree, 65 * geom.Degree
	const reclining, lying, overChest = 0.6, 0.9, 30 * geom.Degree // sines of the spine's lean
	hips, lean := geom.Vec{Y: p[hipsAt].Y - p[soleAt].Y}, p[crownAt].Angle(geom.Up())
	leaning := calc.Ramp(lean, from, to)
	rise := (1 - leaning) * overChest * calc.Ramp(hips.Sub(p[headAt]).Unit().Z, reclining, lying)
	return spatial.Rigid(hips, geom.AxisAngle(geom.Up().Cross(p[crownAt]), lean*leaning).Unit().Mul(geom.AxisAngle(geom.Vec{X: -1}, rise)))
}

// head returns the head's frame within the body's, facing as the trunk does,
// given where its middle is now.
func (p *posture) head(c *character, now geom.Vec) geom.Affine {
	frame := p.trunk()
	frame.Origin = leash(p[headAt], now, headSlack*2*spatial.Longest(c.headHalf))
	return frame
}

// leash returns a calm point while the true one is within slack of it, and
// beyond that is drawn along smoothly, never more than half as far again behind.
func leash(calm, now geom.Vec, slack float64) geom.Vec {
	apart := calm.Dist(now)
	if apart <= slack || !(slack > 0) {
		return calm
	}
	return now.Lerp(calm, slack*(1+calc.Tanh(2*(apart/slack-1))/2)/apart)
}

// unlessFar returns a calm direction, or the true one where that is quite another.
func unlessFar(calm, now geom.Vec) geom.Vec {
	const from, to = 1.1, 1.4 // chords, of about 70° and 90°
	return calm.Lerp(now, calc.Ramp(calm.Dist(now), from, to))
}
