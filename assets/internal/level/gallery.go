package level

import (
	"camon/assets/internal/model"
	"camon/geom"
)

// gallery is the colonnade: two rows of columns along X under a long roof.
func gallery() *model.Prop {
	const (
		bays, span  = 8, 3.0
		half, aisle = bays * span / 2, 2.0 // half its length, and half its width
		beam        = 3.4
	)
	column := model.Loft(model.Round(8),
		model.Disc(-0.05, 0.26, charcoal), model.Disc(0.35, 0.22, vermilion), model.Disc(beam+0.05, 0.19, vermilion),
	).Smoothed()
	row := model.Join(
		column.Repeated(bays+1, geom.Vec{X: span}).Moved(-half, 0, 0),
		paperLantern().Repeated(bays/2, geom.Vec{X: 2 * span}).Moved(span/2-half, beam+0.02, 0),
	).Moved(0, 0, aisle)
	entablature := model.Loft(model.Square(),
		model.Cut(beam, half+0.26, aisle+0.26, vermilion), model.Cut(beam+0.25, half+0.26, aisle+0.26, plaster),
		model.Cut(beam+0.55, half+0.26, aisle+0.26, plaster),
	)
	top := roof{halfWidth: half + 1.3, halfDepth: aisle + 1.3, run: aisle + 1.3, rise: 1.7, flare: 0.45, row: 1.15, tiles: slate}
	coffers := patch(0.2, 0.25-aisle, span-0.2, aisle-0.25, plank).Flipped().Repeated(bays, geom.Vec{X: span})
	return &model.Prop{
		Name:  "Gallery",
		Solid: model.Join(row.Around(2), entablature, top.mesh().Moved(0, beam+0.55, 0)),
		Trim:  coffers.Moved(-half, beam-decal, 0),
	}
}

// pagoda has four storeys, each smaller than the one below, and a ringed spire.
func pagoda() *model.Prop {
	const storeys, storey, shrink, footing = 4, 2.6, 0.87, 0.5
	prop := &model.Prop{Name: "Pagoda", Solid: model.Block(5.2, 5.2, -0.1, footing, stone)}
	y, size := footing+0.3, 1.0
	for i := range storeys {
		top := roof{halfWidth: 3.7, halfDepth: 3.7, run: 2.1, rise: 0.95, flare: 0.55, row: 1.3, tiles: slate}
		if i == storeys-1 {
			top.run, top.rise = top.halfDepth, 2.1
		}
		body := model.Loft(model.Square(),
			model.Disc(-0.6, 2, vermilion), model.Disc(storey-0.85, 2, plaster),
			model.Disc(storey-0.55, 2.15, vermilion), model.Disc(storey-0.25, 2.6, vermilion),
		)
		face := model.Join(model.Panel(0.75, 0.5, 1.7, 1.6, plaster).Paired(), model.Panel(0.03, -0.2, 0.55, 1.6, charcoal).Paired())
		fit := func(m model.Mesh) model.Mesh { return m.Scaled(size, 1, size).Moved(0, y, 0) }
		prop.Solid = model.Join(prop.Solid, fit(body), fit(top.mesh().Moved(0, storey-0.25, 0)))
		prop.Trim = model.Join(prop.Trim, fit(face.Moved(0, 0, 2+2*decal).Around(4)))
		y, size = y+storey, size*shrink
	}
	prop.Solid = model.Join(prop.Solid, spire().Moved(0, y+1.6, 0))
	return prop
}

func spire() model.Mesh {
	var cuts []model.Slice
	for i := range 4 {
		y := 0.55 * float64(i)
		cuts = append(cuts, model.Disc(y, 0.08, gold), model.Disc(y+0.3, 0.4-0.06*float64(i), gold))
	}
	return model.Loft(model.Round(6), append(cuts, model.Disc(2.15, 0.08, gold), model.Disc(3.4, 0, gold))...)
}
