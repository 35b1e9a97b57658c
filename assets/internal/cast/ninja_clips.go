package cast

import (
	"camon/assets/internal/model"
	"camon/geom"
)

// ninjaIdle waits on soft knees, breathes twice, and looks to either side.
func ninjaIdle(joints []model.Joint) model.Clip {
	const seconds, keys = 6, 72
	return animate("idle", joints, seconds, keys, func(p *pose, phase float64) {
		breath, look := model.Wave(2*phase), glance(phase, 0.1)
		p.Shift = geom.V(0.008*look, -0.032+0.008*breath, 0)
		p.turn(hips, 2, -6, 0)
		p.turn(spine, 2, 3, 0)
		p.turn(chest, -1.5*breath, 3+4*look, 0)
		p.turn(neck, 0, 8*look, 0)
		p.turn(head, breath-1, 16*look, 0)
		p.arm(left, -6, 4+breath, 36+3*breath)
		p.arm(right, -10, 4+breath, 32+3*breath)
		p.stand(0.33, 0.1, 14)
		flutter(p, 3*phase, 6, 4)
	})
}

func ninjaWalk(joints []model.Joint) model.Clip {
	return gait{
		speed: 2, seconds: 0.76, stance: 0.54, reach: 0.32, track: 0.18, lift: 0.06, strike: 18, push: 48,
		crouch: 0.036, bounce: 0.022, sway: 2, twist: 7, lean: 7,
		swing: 26, spread: 2, elbow: 40,
	}.clip("walk", joints, func(p *pose, phase float64) { flutter(p, 2*phase, 22, 9) })
}

func ninjaRun(joints []model.Joint) model.Clip {
	return gait{
		speed: 4.5, seconds: 0.56, stance: 0.28, reach: 0.29, track: 0.15, lift: 0.25, strike: 8, push: 55,
		crouch: 0.062, bounce: -0.028, sway: 2, twist: 10, lean: 20,
		swing: 44, spread: 5, elbow: 88,
	}.clip("run", joints, func(p *pose, phase float64) { flutter(p, 2*phase, 58, 13) })
}

// flutter lifts the headband's tails in the wind, and sends a wave down them.
func flutter(p *pose, phase, lift, swing float64) {
	p.turn(ribbon, lift+swing*model.Wave(phase), 0, 0.6*swing*model.Wave(phase+0.3))
	p.turn(ribbonTip, 0.3*lift+1.8*swing*model.Wave(phase-0.25), 0, swing*model.Wave(phase+0.05))
}

// ninjaJump rises with one knee drawn up, and the arms thrown against the legs.
func ninjaJump(joints []model.Joint) model.Clip {
	return animate("jump", joints, 0.5, 12, func(p *pose, phase float64) {
		p.Shift.Y = -0.02
		p.turn(hips, 6, -8, 0)
		p.turn(spine, 5, 8, 0)
		p.turn(chest, 0, 8, 0)
		p.turn(head, -14, -8, 0)
		p.arm(left, -42, 10, 50)
		p.arm(right, 58, 6, 95)
		p.leg(left, footing{ankle: geom.V(0.11, 0.5, 0.14), pitch: 35})
		p.leg(right, footing{ankle: geom.V(-0.1, 0.24, -0.26), pitch: 62})
		flutter(p, phase, -4, 6)
	})
}

// ninjaFall reaches for the ground with his feet, and paddles with his arms.
func ninjaFall(joints []model.Joint) model.Clip {
	return animate("fall", joints, 0.7, 24, func(p *pose, phase float64) {
		p.Shift.Y = -0.03
		p.turn(hips, 4, 0, 0)
		p.turn(spine, 6, 0, 0)
		p.turn(head, 12, 0, 0)
		for _, side := range []float64{left, right} {
			paddle := side * model.Wave(phase)
			p.arm(side, 22+16*paddle, 42, 62-12*paddle)
			p.leg(side, footing{ankle: geom.V(side*0.17, 0.21-0.04*paddle, 0.04*side-0.07*paddle), pitch: 30, splay: 12})
		}
		flutter(p, 2*phase, 105, 12)
	})
}

// ninjaCrouch takes a landing, and balances on a ride.
func ninjaCrouch(joints []model.Joint) model.Clip {
	return animate("crouch", joints, 1.2, 36, func(p *pose, phase float64) {
		sway := model.Wave(phase)
		p.Shift = geom.V(0, -0.25+0.01*sway, -0.06)
		p.turn(hips, 14, -22, 0)
		p.turn(spine, 12, 8, 0)
		p.turn(chest, 4, 4, 0)
		p.turn(neck, -12, 5, 0)
		p.turn(head, -12, 5, 0)
		p.arm(left, 38, 30+3*sway, 45)
		p.arm(right, -22, 36-3*sway, 40)
		p.stand(0.36, 0.4, 18)
		flutter(p, 4*phase, 62, 13)
	})
}

// stooping is low enough for the crawl, and squatting is the same at rest.
func stooping() gait {
	return gait{
		speed: 1.6, seconds: 0.7, stance: 0.56, reach: 0.3, track: 0.3, lift: 0.05, strike: 6, push: 25,
		crouch: 0.44, bounce: 0.008, sway: 2, twist: 5, lean: 62,
		swing: 14, spread: 14, elbow: 95,
	}
}

// ninjaSneak walks bent double.
func ninjaSneak(joints []model.Joint) model.Clip {
	return stooping().clip("sneak", joints, func(p *pose, phase float64) { flutter(p, 2*phase, 10, 6) })
}

// ninjaSquat waits as low as he sneaks.
func ninjaSquat(joints []model.Joint) model.Clip {
	return animate("squat", joints, 3, 36, func(p *pose, phase float64) {
		still := stooping()
		still.sway, still.twist, still.swing = 0, 0, 0
		still.body(p, phase)
		p.stand(0.36, 0.24, 16)
		flutter(p, 2*phase, 4, 4)
	})
}
