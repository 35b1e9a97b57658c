package subject

import (
	"math"

	"camon/camera/internal/probe"
	"camon/geom"
	"camon/internal/calc"
)

// Height is the steady height at which a subject is filmed. On the ground it leaves out
// the bob of a walk and the steps of a stair. In a jump it keeps to the ground,
// and in a fall it keeps up.
type Height struct {
	SteadyY, Speed float64 // of the part's centre
	Slope          float64 // the speed of a long climb, which the steady height then does not trail
	Takeoff        float64 // where the feet last stood
	Airborne       float64 // seconds since then
	Recovering     float64 // seconds for which the steady height may still be on its way back from a jump
}

// Ground is what lies under a subject.
type Ground struct {
	Gap      float64  // m below its feet; infinite if there is none near
	Platform geom.Vec // the velocity of what it stands or is about to land on
}

const (
	bobRate  = 2.5 // 1/s, of a spring too soft to pass a walk's bob
	slopeLag = 1.0 // s
	bandRate = 7.0 // 1/s at which the steady height may near the end of its band

	narrowestBand, widestBand = 0.04, 0.25 // of the part's height: how far the steady height may be from its place
	dropping                  = 0.17       // of that height, above the band, from which a subject on its way down starts to take the steady height along
	standing                  = 0.05       // of the subject's height; a smaller gap is no gap
	longestJump               = 1.2        // s; after this the subject is flying
	recovery                  = 0.7        // s that the steady height takes to come down after a jump
	landingBraking            = 20.0       // m/s²; the ground is looked for as far as this needs to stop a fall
)

func (h *Height) start(s Sample) {
	*h = Height{SteadyY: s.Part.Center.Y, Takeoff: feet(s), Airborne: 2 * longestJump}
}

func feet(s Sample) float64 { return s.Whole.Center.Y - s.Whole.Half.Y }

// Descent returns how much lower than now, in metres, to judge the view of a subject that goes down a slope,
// some seconds ahead. That is what it will sink, and a step more: a place that only just clears one
// nosing is in the way of the next, and the eye would ride over each in turn.
func (t *Track) Descent(seconds float64) float64 {
	const tread, steepest, creep = 0.3, 1.0, 0.1 // m; rise over run; m/s
	sinking, speed := max(-t.Height.Slope, 0), t.Velocity.Flat().Len()
	return calc.Ramp(speed, creep, 2*creep) * min(sinking/max(speed, creep), steepest) * (speed*seconds + tread)
}

// FindGround looks under the subject.
func (t *Track) FindGround(level *probe.Level) Ground {
	half, falling := t.Whole.Half.Y, min(t.Velocity.Y, 0)
	depth := 5*half + falling*falling/(2*landingBraking)
	hit, found := level.Cast(t.Whole.Center, t.Whole.Center.Sub(geom.Vec{Y: depth}), level.Scenery())
	if !found {
		return Ground{Gap: math.Inf(1)}
	}
	return Ground{Gap: max(t.Whole.Center.Y-hit.Point.Y-half, 0), Platform: hit.Velocity}
}

// Settle moves the steady height by a tick. Headroom is how far the subject can rise
// or sink, in metres, and stay in frame.
func (t *Track) Settle(ground Ground, headroom float64) {
	h, height, platform := &t.Height, 2*t.Part.Half.Y, ground.Platform.Y
	h.Takeoff += platform * calc.Tick
	if h.Airborne += calc.Tick; ground.Gap < standing*2*t.Whole.Half.Y {
		h.Takeoff, h.Airborne = feet(t.Sample), 0
	}
	// The steady height belongs anywhere from the subject down to the ground that it has jumped from.
	jump := calc.Clamp(feet(t.Sample)-h.Takeoff, 0, ground.Gap) * calc.Ramp(h.Airborne, 2*longestJump, longestJump)
	band := calc.Clamp(headroom/2, narrowestBand*height, widestBand*height)
	rising := t.Velocity.Y - platform
	above := t.Part.Center.Y - h.SteadyY - calc.Tick*h.Speed

	if h.Recovering = max(h.Recovering-calc.Tick, 0); jump > widestBand*height && rising < 0 {
		h.Recovering = recovery
	}

	speed := h.Speed - platform
	speed += calc.Tick * bobRate * (bobRate*(above-jump) + 2*(h.Slope-speed))
	if jump > 0 {
		// A jump is about to turn back, so its speed is no reason to follow.
		speed = max(speed, bandRate*(above-max(headroom, band)))
		// A steady height that has had to rise comes down with the subject, and slows for the ground.
		keepingUp := max(rising, rising*calc.Ramp(above, band+dropping*height, -band)) + bandRate*(above+band)
		speed = min(speed, max(keepingUp, bandRate*(above-ground.Gap+band)))
	} else {
		speed = calc.Clamp(speed, min(rising, rising*calc.Ramp(above, 0, band))+bandRate*(above-band), max(rising, rising*calc.Ramp(above, 0, -band))+bandRate*(above+band))
		// The way back from a jump stops at the ground and is no slope, and no slope is as fast as a fall.
		climb := speed
		if h.Recovering > 0 {
			speed, climb = max(speed, min(rising, 0)+bandRate*min(above, 0)), 0
		}
		h.Slope = calc.Ease(h.Slope, climb, slopeLag) * calc.Ramp(math.Abs(speed), 3*height, 2*height)
	}
	h.Speed = speed + platform
	h.SteadyY += calc.Tick * h.Speed
}
