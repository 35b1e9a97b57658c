package level

import (
	"camon/assets/internal/model"
	"camon/geom"
)

func stoneLantern() *model.Prop {
	six := model.Round(6)
	pedestal := model.Loft(six,
		model.Disc(-0.05, 0.48, stone), model.Disc(0.2, 0.42, stone), model.Disc(0.32, 0.18, stone),
		model.Disc(0.95, 0.16, stone), model.Disc(1.18, 0.42, stone),
	)
	light := model.Loft(six, model.Disc(1.15, 0.22, gold), model.Disc(1.58, 0.24, gold)).MadeOf(flame)
	hood := model.Loft(six,
		model.Disc(1.54, 0.6, stone), model.Disc(1.72, 0.26, stone), model.Disc(1.88, 0.07, stone),
		model.Disc(1.98, 0.13, stone), model.Disc(2.14, 0, stone),
	)
	mullions := model.Panel(-0.035, 1.17, 0.035, 1.55, stone.Times(0.6)).Moved(0, 0, 0.245).Around(6)
	return &model.Prop{Name: "Lantern", Solid: model.Join(pedestal.Graded(0.9, 0, 0.65), light, hood), Trim: mullions}
}

// paperLantern hangs from the origin.
func paperLantern() model.Mesh {
	return model.Loft(model.Round(6),
		model.Disc(0.04, 0, charcoal), model.Disc(-0.18, 0.13, vermilion), model.Disc(-0.29, 0.24, gold),
		model.Disc(-0.55, 0.24, vermilion), model.Disc(-0.66, 0.12, charcoal),
	).Smoothed().Lit(gold, flame)
}

// banner is a tall flag on a pole, with the temple's crest.
func banner(color model.Color, name string) *model.Prop {
	const top, bottom, width, crestHeight = 4.3, 1.7, 0.75, 3.75
	pole := model.Loft(model.Round(4), model.Disc(-0.05, 0.07, timber), model.Disc(top+0.2, 0.04, gold), model.Disc(top+0.45, 0, gold))
	yard := model.Beam(geom.V(0, top, 0), geom.V(width+0.1, top, 0), 0.04, 0.04, timber)
	fold := func(y, z float64, color model.Color) model.Slice {
		return model.Cut(y, width/2, 0.008, color).At(0.07+width/2, z)
	}
	cloth := model.Loft(model.Square(),
		fold(top, 0, color), fold(3.2, 0, color), fold(2.6, 0.1, color), fold(2.1, 0.02, plaster), fold(1.95, 0.03, color), fold(bottom, 0.1, color),
	)
	flower := crest(0.3, plaster).Rotated(90, 0, 0).Moved(0, 0, 0.008+decal).Around(2).Moved(0.07+width/2, crestHeight, 0)
	return &model.Prop{Name: name, Solid: model.Join(pole, cloth), Trim: model.Join(yard, flower)}
}

// pond is a raised basin, too high to step into, with lilies and carp.
func pond() *model.Prop {
	const rim, surface = 0.6, 0.48
	dice := model.NewDice(7)
	ring := func(y, inset float64, color model.Color) model.Slice { return model.Cut(y, 3.9-inset, 3-inset, color) }
	basin := model.Loft(model.Round(14), ring(-0.1, 0, stone), ring(rim, 0.05, flagstone), ring(rim, 0.45, stone.Times(0.6)), ring(surface, 0.5, water))
	var afloat model.Mesh
	for _, at := range [][2]float64{{-2.2, 0.6}, {-1.6, 1.3}, {-1.4, 0.4}, {1.9, -1}, {2.4, -0.2}, {0.9, 1.6}} {
		size := 0.3 * dice.Vary(0.3)
		afloat = append(afloat, model.Oval(7, at[0], -at[1], size, size, grass).Laid()...)
	}
	carp := model.Figure([][2]float64{{0, -0.2}, {0.09, 0.1}, {0, 0.28}, {-0.09, 0.1}}...).Sheet(maple)
	carp = model.Join(carp, model.Figure([][2]float64{{0, -0.2}, {-0.08, -0.36}, {0.08, -0.36}}...).Sheet(plaster)).Laid()
	afloat = model.Join(afloat, carp.Moved(0.75, 0, 0).Around(3).Moved(0.2, 0, -0.3))
	return &model.Prop{Name: "Pond", Solid: basin.Speckled(dice, 0.12), Trim: afloat.Moved(0, surface+decal, 0)}
}
