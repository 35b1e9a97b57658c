package cast

import (
	"math"

	"camon/assets/internal/model"
	"camon/geom"
	"camon/internal/calc"
)

// gaitKeys is how many poses a cycle has: enough that a planted foot stays put between them.
const gaitKeys = 48

// A gait is a cycle of two steps on the spot, from the left heel's strike.
// The legs are solved from the path of the feet, which pass under the body at
// exactly the ground speed. Angles are in degrees.
type gait struct {
	speed   float64 // m/s
	seconds float64 // of a cycle
	stance  float64 // share of the cycle that a foot is on the ground
	reach   float64 // how far ahead of the hips a foot lands
	track   float64 // between the feet
	lift    float64 // of a foot in mid swing
	strike  float64 // toes up as the heel lands
	push    float64 // heel up as the toes leave

	crouch float64 // mean drop of the hips
	bounce float64 // their rise in mid stance; a runner sinks instead
	sway   float64 // roll from foot to foot
	twist  float64 // of the hips; the shoulders go against it
	lean   float64

	swing, spread, elbow float64 // of the arms
}

// clip animates the gait. The flourish adds what is the character's own.
func (g gait) clip(name string, joints []model.Joint, flourish func(p *pose, phase float64)) model.Clip {
	return animate(name, joints, g.seconds, gaitKeys, func(p *pose, phase float64) {
		g.body(p, phase)
		p.leg(left, g.footing(left, phase))
		p.leg(right, g.footing(right, math.Mod(phase+0.5, 1)))
		flourish(p, phase)
	})
}

func (g gait) body(p *pose, phase float64) {
	stride := model.Wave(phase + (0.5-g.stance)/2) // 1 with the left leg ahead
	weight := model.Wave(phase - g.stance/2)       // 1 with the weight on the left
	step := model.Wave(2*phase - g.stance)         // 1 in mid stance
	p.Shift = geom.V(0.004*g.sway*weight, g.bounce*step-g.crouch, 0)
	p.turn(hips, 0.4*g.lean, -g.twist*stride, g.sway*weight)
	p.turn(spine, 0.4*g.lean, g.twist*stride, -g.sway*weight)
	p.turn(chest, 0.2*g.lean-step, g.twist*stride, -0.4*g.sway*weight)
	p.turn(neck, -0.4*g.lean, -0.5*g.twist*stride, 0)
	p.turn(head, -0.4*g.lean+step, -0.5*g.twist*stride, 0)
	for _, side := range []float64{left, right} {
		ahead := -side * stride
		p.arm(side, g.swing*ahead-0.12*g.elbow, g.spread, g.elbow+0.35*g.swing*ahead)
	}
}

// footing returns where a foot is at a phase of its own cycle.
func (g gait) footing(side, phase float64) footing {
	if phase <= g.stance {
		return g.planted(side, phase)
	}
	// The foot leaves and lands moving backwards, as the ground does.
	const followThrough = 0.3
	from, to := g.planted(side, g.stance), g.planted(side, 0)
	s := (phase - g.stance) / (1 - g.stance)
	ankle := from.ankle.Lerp(to.ankle, calc.Ramp(s, 0, 1))
	ankle.Z -= followThrough * g.speed * g.seconds * (1 - g.stance) * s * (1 - s) * (1 - 2*s)
	ankle.Y += g.lift * math.Sin(math.Pi*s) * (1.3 - 0.6*s)
	return footing{ankle: ankle, pitch: calc.Mix(from.pitch, to.pitch, calc.Ramp(s, 0.2, 0.95))}
}

// planted rolls a foot over its heel, then its sole, then its toes.
func (g gait) planted(side, phase float64) footing {
	s := phase / g.stance
	rise := max(s-0.5, 0) / 0.5
	pitch := g.push*rise*rise - g.strike*calc.Ramp(s, 0.25, 0)
	pivot := geom.Vec{Z: toeReach}
	if pitch < 0 {
		pivot.Z = -heelReach
	}
	sole := geom.V(side*g.track/2, 0, g.reach-g.speed*g.seconds*phase)
	fromPivot := model.Rotation(pitch, 0, 0).Rotate(geom.Vec{Y: ankleHeight}.Sub(pivot))
	return footing{ankle: sole.Add(pivot).Add(fromPivot), pitch: pitch}
}
