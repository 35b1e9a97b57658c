package cast

import (
	"camon/assets/internal/model"
	"camon/geom"
)

var (
	ninjaGreen = model.Hex(0x38ad58)
	ninjaShade = model.Hex(0x268548)
	ninjaDark  = model.Hex(0x25453a)
	ninjaRed   = model.Hex(0xdc3a2e)
	linen      = model.Hex(0xe9dfc4)
	skin       = model.Hex(0xf3c39a)
	ink        = model.Hex(0x1b1a22)
	white      = model.Hex(0xfbfaf5)
	steel      = model.Hex(0xc3ccd2)
	brass      = model.Hex(0xe8b23e)
)

// The ninja's own joints carry the tails of his headband.
const (
	ribbon = extra + iota
	ribbonTip
)

// Ninja returns the hero.
func Ninja() model.Character {
	joints := humanoid(
		model.Joint{Name: "Ribbon", Parent: head, At: geom.V(0, 1.69, -0.18)},
		model.Joint{Name: "RibbonTip", Parent: ribbon, At: geom.V(0, 1.55, -0.235)},
	)
	body := model.Join(
		ninjaHead(), headbandTails(), ninjaJacket(), sword(), ninjaArms(), ninjaLegs(),
		fists(ninjaDark, skin, 1.1), shoes(ninjaDark, model.Hex(0xb99a62)),
	)
	clips := []model.Clip{
		ninjaIdle(joints), ninjaWalk(joints), ninjaRun(joints), ninjaJump(joints), ninjaFall(joints), ninjaCrouch(joints),
		ninjaSneak(joints), ninjaSquat(joints),
	}
	return model.Character{Joints: joints, Body: body, Clips: clips}
}

// ninjaHead is a hood and a mask that lean apart in front, and so leave a slit for the eyes.
func ninjaHead() model.Mesh {
	round := model.Round(14)
	face := model.Loft(round, model.Cut(1.55, 0.135, 0.146, skin), model.Cut(1.71, 0.135, 0.146, skin)).Smoothed()
	mask := model.Loft(round,
		model.Cut(1.45, 0.06, 0.07, ninjaShade).At(0, 0.02),
		model.Cut(1.485, 0.115, 0.128, ninjaShade).At(0, 0.012).Sloped(-0.1),
		model.Cut(1.55, 0.146, 0.162, ninjaShade).At(0, 0.006).Sloped(-0.12),
		model.Cut(1.618, 0.148, 0.162, ninjaShade).At(0, 0.004).Sloped(-0.2),
	)
	hood := model.Loft(round,
		model.Cut(1.585, 0.154, 0.166, ninjaGreen).At(0, -0.004).Sloped(0.58),
		model.Cut(1.68, 0.155, 0.168, ninjaGreen).At(0, -0.004).Sloped(0.12),
		model.Cut(1.745, 0.132, 0.146, ninjaGreen).At(0, -0.006).Sloped(0.06),
		model.Cut(1.787, 0.08, 0.092, ninjaGreen).At(0, -0.012),
		model.Disc(1.805, 0, ninjaGreen).At(0, -0.02),
	)
	band := model.Loft(round,
		model.Cut(1.675, 0.162, 0.176, ninjaRed).At(0, -0.004).Sloped(0.07),
		model.Cut(1.725, 0.15, 0.165, ninjaRed).At(0, -0.005).Sloped(0.09),
	)
	plate := model.Stroke(0.034, steel, [][2]float64{{-0.058, 1.712}, {0, 1.712}, {0.058, 1.712}}...).Printed(band, 0.005)
	knot := lump(0.034, 0.03, 0.028, ninjaRed).Moved(0, 1.688, -0.182)
	return rigid(head, face.Graded(1.55, 1.71, 0.85), ninjaEyes(face), mask.Smoothed(), hood.Smoothed(), band.Smoothed(), plate, knot)
}

func ninjaEyes(face model.Mesh) model.Mesh {
	eye := model.Figure([][2]float64{{0.058, 1.606}, {0.08, 1.612}, {0.093, 1.634}, {0.09, 1.654}, {0.058, 1.648}, {0.026, 1.634}, {0.034, 1.613}}...)
	brow := model.Stroke(0.013, ink, [][2]float64{{0.018, 1.636}, {0.058, 1.652}, {0.099, 1.66}}...)
	return model.Join(
		eye.Sheet(white).Printed(face, 0.003),
		model.Oval(8, 0.054, 1.63, 0.015, 0.019, ink).Printed(face, 0.005),
		model.Oval(4, 0.059, 1.636, 0.005, 0.005, white).Printed(face, 0.007),
		brow.Printed(face, 0.008),
	).Paired()
}

func headbandTails() model.Mesh {
	tail := func(x, length float64) model.Mesh {
		return model.Tube(model.Round(4),
			model.Cut(1.69, 0.014, 0.008, ninjaRed).At(0, -0.19),
			model.Cut(1.63, 0.026, 0.008, ninjaRed).At(0.35*x, -0.222),
			model.Cut(1.55, 0.03, 0.008, ninjaRed).At(0.6*x, -0.236),
			model.Cut(1.73-length, 0.032, 0.008, ninjaRed).At(0.9*x, -0.24),
			model.Cut(1.68-length, 0, 0, ninjaRed).At(1.3*x, -0.245),
		).Smoothed()
	}
	return supple(model.Join(tail(0.075, 0.32), tail(-0.055, 0.26)), ribbon, seam{ribbonTip, 1.61, 1.49})
}

func ninjaJacket() model.Mesh {
	round := model.Round(12)
	jacket := model.Loft(round,
		model.Cut(0.86, 0.12, 0.08, ninjaDark),
		model.Cut(0.79, 0.222, 0.152, ninjaDark),
		model.Cut(0.815, 0.218, 0.15, ninjaGreen),
		model.Cut(0.91, 0.188, 0.132, ninjaGreen),
		model.Cut(1.01, 0.145, 0.106, ninjaGreen),
		model.Cut(1.11, 0.166, 0.122, ninjaGreen),
		model.Cut(1.25, 0.2, 0.142, ninjaGreen).At(0, 0.006),
		model.Cut(1.35, 0.205, 0.125, ninjaGreen),
		model.Cut(1.41, 0.15, 0.09, ninjaGreen),
		model.Cut(1.44, 0.06, 0.06, ninjaGreen),
	).Smoothed()
	cowl := model.Loft(round,
		model.Cut(1.385, 0.1, 0.1, ninjaShade).Sloped(-0.25),
		model.Cut(1.425, 0.138, 0.138, ninjaShade).Sloped(-0.25),
		model.Cut(1.47, 0.122, 0.128, ninjaShade).Sloped(-0.25),
		model.Cut(1.51, 0.07, 0.07, ninjaShade),
	).Smoothed()
	return model.Join(asTorso(jacket, lapels(jacket, ninjaDark, ink), sash()), rigid(neck, cowl))
}

func sash() model.Mesh {
	belt := model.Loft(model.Round(12),
		model.Cut(0.965, 0.172, 0.128, ninjaRed),
		model.Cut(1.01, 0.172, 0.13, ninjaRed),
		model.Cut(1.06, 0.166, 0.124, ninjaRed),
	).Smoothed()
	end := func(x, y float64) model.Mesh {
		return model.Tube(model.Round(4),
			model.Cut(1, 0.018, 0.01, ninjaRed).At(0.07, 0.128),
			model.Cut(0.91, 0.03, 0.01, ninjaRed).At((0.07+x)/2, 0.138),
			model.Cut(y, 0.036, 0.008, ninjaRed).At(x, 0.158),
		).Smoothed()
	}
	return model.Join(belt, lump(0.036, 0.034, 0.028, ninjaRed).Moved(0.07, 1.01, 0.125), end(0.045, 0.78), end(0.125, 0.82))
}

// sword is sheathed across the back, with its hilt over the right shoulder.
func sword() model.Mesh {
	lacquer := model.Hex(0x2a2433)
	scabbard := model.Loft(model.Round(6),
		model.Cut(-0.43, 0.018, 0.012, brass).At(0.03, 0),
		model.Cut(-0.39, 0.028, 0.018, lacquer).At(0.024, 0),
		model.Cut(-0.1, 0.03, 0.02, lacquer),
		model.Cut(0.1, 0.03, 0.02, linen).At(-0.003, 0),
		model.Cut(0.15, 0.031, 0.021, lacquer).At(-0.003, 0),
		model.Cut(0.24, 0.031, 0.021, lacquer),
	)
	guard := model.Loft(model.Round(8), model.Cut(0.24, 0.058, 0.046, brass), model.Cut(0.256, 0.058, 0.046, brass))
	var grip []model.Slice
	for i, color := range []model.Color{ink, linen, ink, linen, ink, brass, brass} {
		grip = append(grip, model.Cut(0.25+0.035*float64(i), 0.023, 0.018, color))
	}
	whole := model.Join(scabbard.Smoothed(), guard, model.Loft(model.Round(6), grip...).Smoothed())
	return rigid(chest, whole.Rotated(0, 0, 33).Rotated(-3, 0, 0).Moved(-0.035, 1.22, -0.158))
}

func ninjaArms() model.Mesh {
	return asArms(model.Loft(model.Round(8),
		model.Disc(1.41, 0.03, ninjaGreen).At(0.17, 0),
		model.Cut(1.385, 0.068, 0.072, ninjaGreen).At(0.198, 0),
		model.Cut(1.31, 0.074, 0.08, ninjaGreen).At(0.222, 0),
		model.Cut(1.17, 0.066, 0.072, ninjaGreen).At(0.248, 0),
		model.Cut(1.1, 0.068, 0.072, ninjaGreen).At(0.26, 0),
		model.Disc(1.05, 0.052, linen).At(0.264, 0),
		model.Disc(1.005, 0.054, linen.Times(0.62)).At(0.267, 0).Sloped(0.3),
		model.Disc(0.992, 0.052, linen).At(0.268, 0).Sloped(0.3),
		model.Disc(0.95, 0.048, linen.Times(0.62)).At(0.271, 0).Sloped(-0.3),
		model.Disc(0.937, 0.046, linen).At(0.272, 0).Sloped(-0.3),
		model.Disc(0.885, 0.039, linen).At(0.275, 0),
	).Smoothed())
}

func ninjaLegs() model.Mesh {
	return asLegs(model.Loft(model.Round(10),
		model.Cut(0.93, 0.07, 0.09, ninjaShade).At(-0.02, 0),
		model.Cut(0.78, 0.1, 0.114, ninjaShade).At(-0.004, 0),
		model.Cut(0.6, 0.102, 0.116, ninjaShade).At(0.006, 0.004),
		model.Cut(0.49, 0.096, 0.108, ninjaShade).At(0.006, 0.006),
		model.Cut(0.41, 0.088, 0.098, ninjaShade).At(0.004, 0),
		model.Cut(0.37, 0.06, 0.066, linen),
		model.Cut(0.305, 0.063, 0.069, linen.Times(0.62)).Sloped(0.3),
		model.Cut(0.29, 0.061, 0.067, linen).Sloped(0.3),
		model.Cut(0.225, 0.055, 0.06, linen.Times(0.62)).Sloped(-0.3),
		model.Cut(0.21, 0.053, 0.058, linen).Sloped(-0.3),
		model.Cut(0.125, 0.049, 0.054, linen),
	).Smoothed())
}
