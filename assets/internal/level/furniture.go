package level

import (
	"camon/assets/internal/model"
	"camon/geom"
)

// furniture stands along the hall's walls, and leaves the way from door to door free.
func furniture() *model.Prop {
	lamp := floorLamp()
	solid := model.Join(
		altar().Moved(0, 0, -3.2), lamp.Moved(2.4, 0, -3.3).Paired(),
		teaTable().Moved(-5.6, 0, -2.5), lamp.Moved(-7.4, 0, 3.4),
		chest().Moved(4.5, 0, -3.55), drum().Turned(-30).Moved(6.8, 0, -2.8), lamp.Moved(7.4, 0, 3.4),
	)
	onBackWall := model.Join(scroll(indigo).Moved(1.75, 0, 0).Paired(), scroll(vermilion).Moved(-4.4, 0, 0))
	runner := model.Join(patch(0.77, -2.5, 0.85, 3.4, gold).Paired(), patch(-0.77, -2.5, 0.77, 3.4, vermilion.Times(0.7))).Moved(0, 2*decal, 0)
	cushion := model.Loft(model.Chamfered(0.25), model.Disc(0, 0.3, indigo), model.Disc(0.05, 0.32, indigo), model.Disc(0.1, 0.24, indigo))
	trim := model.Join(onBackWall.Moved(0, 0, wallThickness/2+decal-hallHalfDepth), runner, cushion.Moved(1.25, 0, 0).Paired().Moved(-5.6, 0, -2.5))
	return &model.Prop{Name: "Furniture", Solid: solid.Graded(0.6, 0, 0.7), Trim: trim}
}

// altar carries a seated golden figure before a halo.
func altar() model.Mesh {
	table := model.Loft(model.Square(),
		model.Cut(-0.05, 1.2, 0.55, charcoal), model.Cut(0.6, 1.2, 0.55, vermilion), model.Cut(0.75, 1.32, 0.62, vermilion),
	)
	figure := model.Loft(model.Round(8),
		model.Cut(0.74, 0.55, 0.36, gold), model.Cut(0.9, 0.62, 0.42, gold), model.Cut(1.06, 0.36, 0.27, gold),
		model.Cut(1.48, 0.37, 0.22, gold), model.Cut(1.62, 0.1, 0.1, gold), model.Disc(1.72, 0.19, gold),
		model.Disc(1.9, 0.19, gold), model.Disc(2.01, 0.08, gold), model.Disc(2.1, 0, gold),
	).MadeOf(paper)
	halo := model.Loft(model.Round(12), model.Disc(-0.04, 0.78, gold), model.Disc(0.04, 0.68, indigo))
	return model.Join(table, figure, halo.Rotated(90, 0, 0).Moved(0, 1.75, -0.5))
}

func floorLamp() model.Mesh {
	stand := model.Loft(model.Square(), model.Disc(-0.05, 0.22, charcoal), model.Disc(0.55, 0.1, charcoal))
	shade := model.Loft(model.Square(), model.Disc(0.5, 0.17, plaster), model.Disc(1.1, 0.21, plaster)).MadeOf(flame)
	return model.Join(stand, shade, model.Block(0.48, 0.48, 1.08, 1.13, charcoal))
}

func teaTable() model.Mesh {
	table := model.Loft(model.Square(),
		model.Cut(-0.05, 0.6, 0.35, charcoal), model.Cut(0.38, 0.55, 0.3, timber), model.Cut(0.4, 0.8, 0.5, timber), model.Cut(0.48, 0.8, 0.5, timber),
	)
	pot := model.Ball(6, 4, copper).Smoothed().Scaled(0.13, 0.1, 0.13).Moved(0, 0.57, 0)
	cup := model.Loft(model.Round(5), model.Disc(0.47, 0.035, plaster), model.Disc(0.56, 0.05, plaster)).Moved(0.45, 0, 0.05)
	return model.Join(table, pot, cup.Paired())
}

// chest is a flight of drawers.
func chest() model.Mesh {
	var steps model.Mesh
	for i := range 3 {
		tier := model.Block(0.6*float64(3-i), 0.6, 0.5*float64(i)-0.02, 0.5*float64(i+1), plank.Times(0.55+0.12*float64(i)))
		pulls := model.Block(0.18, 0.06, 0.22, 0.28, gold).Repeated(3-i, geom.Vec{X: 0.6}).Moved(-0.6, 0.5*float64(i), 0.31)
		steps = model.Join(steps, tier.Scaled(1, 1, 1-0.02*float64(i)).Moved(-0.29*float64(i), 0, 0), pulls)
	}
	return steps
}

func drum() model.Mesh {
	barrel := model.Loft(model.Round(10),
		model.Disc(-0.45, 0.46, plaster), model.Disc(-0.36, 0.5, vermilion), model.Disc(0, 0.58, vermilion),
		model.Disc(0.36, 0.5, plaster), model.Disc(0.45, 0.46, plaster),
	).Smoothed()
	stand := model.Loft(model.Square(), model.Cut(-0.05, 0.55, 0.4, charcoal), model.Cut(0.65, 0.35, 0.28, charcoal))
	return model.Join(stand, barrel.Rotated(90, 0, 0).Moved(0, 1.08, 0))
}

// scroll is a hanging picture of the mountain under a red sun.
func scroll(mount model.Color) model.Mesh {
	peak := model.Figure([][2]float64{{-0.3, 1.2}, {0.3, 1.2}, {0.02, 1.68}, {-0.08, 1.68}}...).Sheet(slate)
	return model.Join(
		model.Panel(-0.42, 0.9, 0.42, 2.5, mount),
		model.Panel(-0.33, 1.1, 0.33, 2.3, plaster).Moved(0, 0, decal),
		model.Join(peak, model.Oval(8, 0.1, 2, 0.12, 0.12, vermilion)).Moved(0, 0, 2*decal),
	)
}
