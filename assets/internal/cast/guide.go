package cast

import (
	"camon/assets/internal/model"
	"camon/geom"
)

var (
	saffron = model.Hex(0xf2b135)
	indigo  = model.Hex(0x35458a)
	plum    = model.Hex(0xc2405a)
	straw   = model.Hex(0xe3c382)
	hair    = model.Hex(0x33232a)
)

// Guide returns a tour guide in a straw hat.
func Guide() model.Character {
	joints := humanoid()
	body := model.Join(
		guideHead(), guideHair(), strawHat(), guideJacket(), guideArms(), guideLegs(), pennant(),
		fists(skin, skin, 0.92), shoes(white, model.Hex(0x8a5a36)),
	)
	walk := gait{
		speed: 1.4, seconds: 0.94, stance: 0.58, reach: 0.28, track: 0.17, lift: 0.045, strike: 18, push: 44,
		crouch: 0.026, bounce: 0.019, sway: 2.5, twist: 5, lean: 2,
		swing: 17, spread: 1, elbow: 20,
	}.clip("walk", joints, func(p *pose, phase float64) { p.arm(right, 4+4*model.Wave(phase), 2, 58) })
	return model.Character{Joints: joints, Body: body, Clips: []model.Clip{guideIdle(joints), walk}}
}

func guideIdle(joints []model.Joint) model.Clip {
	const seconds, keys = 4, 32
	return animate("idle", joints, seconds, keys, func(p *pose, phase float64) {
		breath, sway := model.Wave(phase), model.Wave(phase+0.25)
		p.Shift = geom.V(0.008*sway, -0.006, 0)
		p.turn(chest, -1.2*breath, 0, sway)
		p.turn(head, breath, 0, -2*sway)
		p.arm(left, -2, 1, 14+2*breath)
		p.arm(right, 4, 2, 58+4*model.Wave(2*phase))
		p.stand(0.2, 0, 8)
	})
}

func guideHead() model.Mesh {
	face := model.Loft(model.Round(14),
		model.Cut(1.44, 0.04, 0.04, skin).At(0, 0.04),
		model.Cut(1.47, 0.098, 0.102, skin).At(0, 0.018),
		model.Cut(1.525, 0.132, 0.136, skin).At(0, 0.004),
		model.Cut(1.62, 0.138, 0.14, skin),
		model.Cut(1.7, 0.11, 0.11, skin),
	).Smoothed()
	features := model.Join(
		model.Oval(8, 0.056, 1.585, 0.016, 0.024, ink).Printed(face, 0.004),
		model.Oval(4, 0.06, 1.594, 0.006, 0.007, white).Printed(face, 0.006),
		model.Oval(8, 0.084, 1.543, 0.019, 0.012, model.Hex(0xf09a88)).Printed(face, 0.003),
	).Paired()
	smile := model.Stroke(0.008, plum, [][2]float64{{-0.03, 1.524}, {-0.016, 1.512}, {0, 1.508}, {0.016, 1.512}, {0.03, 1.524}}...)
	nose := lump(0.013, 0.012, 0.012, skin).Moved(0, 1.552, 0.139)
	throat := model.Loft(model.Round(8), model.Disc(1.38, 0.052, skin), model.Disc(1.5, 0.046, skin)).Smoothed()
	return model.Join(rigid(head, face, features, smile.Printed(face, 0.004), nose), rigid(neck, throat))
}

// guideHair is a bob with a fringe, and a plait down the back.
func guideHair() model.Mesh {
	bob := model.Loft(model.Round(14),
		model.Cut(1.545, 0.156, 0.155, hair).At(0, -0.008).Sloped(0.66),
		model.Cut(1.645, 0.154, 0.158, hair).At(0, -0.004).Sloped(0.15),
		model.Cut(1.72, 0.1, 0.1, hair),
	)
	nape := model.Ball(8, 4, hair).Smoothed().Scaled(0.15, 0.1, 0.11).Moved(0, 1.53, -0.045)
	lock := lump(0.024, 0.085, 0.045, hair).Moved(0.131, 1.56, 0.04)
	plait := model.Tube(model.Round(6),
		model.Disc(1.53, 0.04, plum).At(0, -0.14),
		model.Disc(1.48, 0.028, hair).At(0, -0.17),
		model.Disc(1.41, 0.048, hair).At(0, -0.18),
		model.Disc(1.27, 0, hair).At(0, -0.17),
	)
	return rigid(head, bob.Smoothed(), nape, lock.Paired(), plait.Smoothed())
}

func strawHat() model.Mesh {
	hat := model.Loft(model.Round(16),
		model.Disc(0.04, 0, straw.Times(0.7)),
		model.Disc(-0.012, 0.275, straw.Times(0.75)),
		model.Disc(0.002, 0.28, straw),
		model.Disc(0.062, 0.15, plum),
		model.Disc(0.08, 0.115, straw),
		model.Disc(0.135, 0, straw),
	)
	return rigid(head, hat.Speckled(model.NewDice(1), 0.06).Rotated(-9, 0, 0).Moved(0, 1.675, -0.005))
}

func guideJacket() model.Mesh {
	round := model.Round(12)
	jacket := model.Loft(round,
		model.Cut(0.8, 0.216, 0.15, white),
		model.Cut(0.825, 0.212, 0.148, saffron),
		model.Cut(0.92, 0.182, 0.132, saffron),
		model.Cut(1.02, 0.135, 0.102, saffron),
		model.Cut(1.13, 0.148, 0.112, saffron),
		model.Cut(1.25, 0.178, 0.132, saffron).At(0, 0.008),
		model.Cut(1.35, 0.188, 0.112, saffron),
		model.Cut(1.405, 0.14, 0.082, saffron),
		model.Cut(1.43, 0.055, 0.055, saffron),
	).Smoothed()
	obi := model.Loft(round,
		model.Cut(0.985, 0.16, 0.124, plum),
		model.Cut(1.04, 0.157, 0.124, white),
		model.Cut(1.055, 0.157, 0.124, plum),
		model.Cut(1.11, 0.158, 0.124, plum),
	).Smoothed()
	loop := lump(0.075, 0.052, 0.03, plum).Rotated(0, 0, 18).Moved(0.072, 1.07, -0.142)
	bow := model.Join(loop.Paired(), lump(0.03, 0.036, 0.03, white).Moved(0, 1.05, -0.155))
	return asTorso(jacket, lapels(jacket, white, plum), obi, bow)
}

func guideArms() model.Mesh {
	return asArms(model.Loft(model.Round(8),
		model.Disc(1.4, 0.03, saffron).At(0.165, 0),
		model.Cut(1.375, 0.058, 0.064, saffron).At(0.19, 0),
		model.Cut(1.3, 0.062, 0.072, saffron).At(0.215, 0),
		model.Cut(1.16, 0.06, 0.08, saffron).At(0.246, -0.006),
		model.Cut(1.08, 0.062, 0.09, saffron).At(0.26, -0.014),
		model.Cut(0.985, 0.064, 0.108, white).At(0.268, -0.03),
		model.Cut(0.955, 0.064, 0.11, plum).At(0.27, -0.032),
		model.Disc(0.975, 0.034, skin).At(0.27, 0),
		model.Disc(0.88, 0.028, skin).At(0.275, 0),
	).Smoothed())
}

// guideLegs wear wide trousers that end above the ankle, so that her steps show.
func guideLegs() model.Mesh {
	return asLegs(model.Loft(model.Round(10),
		model.Cut(0.94, 0.07, 0.09, indigo).At(-0.025, 0),
		model.Cut(0.79, 0.098, 0.122, indigo).At(-0.008, 0),
		model.Cut(0.58, 0.094, 0.112, indigo),
		model.Cut(0.49, 0.094, 0.112, indigo),
		model.Cut(0.4, 0.096, 0.114, indigo),
		model.Cut(0.22, 0.1, 0.12, indigo.Times(0.5)),
		model.Disc(0.24, 0.046, white),
		model.Disc(0.12, 0.043, white),
	).Smoothed())
}

// pennant is the little flag that a party follows, in her right hand.
func pennant() model.Mesh {
	stick := model.Loft(model.Round(5), model.Disc(-0.07, 0.008, straw), model.Disc(0.4, 0.007, straw))
	cloth := model.Figure([2]float64{0, 0.24}, [2]float64{-0.2, 0.315}, [2]float64{0, 0.39}).Sheet(ninjaRed).TwoSided()
	flag := model.Join(stick, cloth.Turned(-140)).Rotated(72, 0, 0).Moved(0.27, 0.815, 0)
	return rightSide(rigid(hand, flag))
}
