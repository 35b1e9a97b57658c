package level

import (
	"camon/assets/internal/model"
	"camon/geom"
)

// outerWall is plaster on a stone footing, under a tiled coping.
func outerWall() *model.Prop {
	const middle, bay = compound + 0.3, 4
	// Each ring is the wall's outline at one point of its cross-section.
	ring := func(out, y float64, color model.Color) model.Ring {
		r := middle + out
		return model.Ring{Points: []geom.Vec{{X: r, Y: y, Z: r}, {X: r, Y: y, Z: -r}, {X: -r, Y: y, Z: -r}, {X: -r, Y: y, Z: r}}, Color: color}
	}
	wall := model.Bands(
		ring(0.3, -0.2, stone), ring(0.3, 0.7, plaster), ring(0.3, 2.45, timber), ring(0.3, 2.7, timber),
		ring(0.7, 2.72, slate.Times(0.6)), ring(0.7, 2.82, slate), ring(0.12, 3.15, slate.Times(0.6)), ring(0, 3.32, slate.Times(0.6)),
		ring(-0.12, 3.15, slate), ring(-0.7, 2.82, slate.Times(0.6)), ring(-0.7, 2.72, timber),
		ring(-0.3, 2.7, timber), ring(-0.3, 2.45, plaster), ring(-0.3, 0.7, stone), ring(-0.3, -0.2, stone), ring(0.3, -0.2, stone),
	)
	posts := model.Panel(-0.13, 0.7, 0.13, 2.45, timber).Repeated(2*compound/bay, geom.Vec{X: bay}).Moved(bay/2-compound, 0, decal-compound)
	return &model.Prop{Name: "Wall", Solid: wall.Graded(1.6, -0.2, 0.75), Trim: posts.Around(4)}
}

// gate is shut, and stands astride the wall.
func gate() *model.Prop {
	doors := model.Block(4.4, 1.5, -0.1, 3.5, timber)
	jamb := model.Block(0.6, 1.8, -0.1, 3.6, vermilion).Moved(2.4, 0, 0)
	lintel := model.Block(6.2, 1.9, 3.45, 4, vermilion)
	top := roof{halfWidth: 4.2, halfDepth: 2, run: 2, rise: 1.3, flare: 0.35, row: 0.7, tiles: slate}.mesh().Moved(0, 4.05, 0)
	straps := model.Panel(0.04, 0.6, 2, 0.78, charcoal).Repeated(2, geom.Vec{Y: 2})
	leaf := model.Join(
		model.Panel(0.04, 0.1, 2, 3.3, plank.Times(0.7)),
		model.Join(straps, model.Oval(8, 0.35, 1.6, 0.16, 0.16, gold)).Moved(0, 0, decal),
	)
	return &model.Prop{
		Name:  "Gate",
		Solid: model.Join(doors, jamb.Paired(), lintel, top).Moved(0, 0, -0.3),
		Trim:  leaf.Paired().Moved(0, 0, 0.75+decal).Around(2).Moved(0, 0, -0.3),
	}
}

func torii() *model.Prop {
	post := model.Loft(model.Round(10),
		model.Disc(-0.1, 0.33, charcoal).At(2.45, 0),
		model.Disc(0.6, 0.3, vermilion).At(2.42, 0),
		model.Disc(4.8, 0.24, vermilion).At(2.2, 0),
	).Smoothed()
	curved := func(y, halfSpan, halfWidth, halfHeight float64, color model.Color) model.Mesh {
		var knots []model.Slice
		for _, s := range []float64{-1, -0.7, -0.3, 0.3, 0.7, 1} {
			knots = append(knots, model.Cut(y+0.32*s*s*s*s, halfWidth, halfHeight, color).At(s*halfSpan, 0))
		}
		return model.Tube(model.Square(), knots...)
	}
	return &model.Prop{Name: "Torii", Solid: model.Join(
		post.Paired(),
		model.Block(6.1, 0.2, 3.65, 4, vermilion),
		model.Block(0.5, 0.26, 3.95, 4.7, gold),
		curved(4.8, 3.3, 0.22, 0.17, vermilion),
		curved(5.03, 3.55, 0.32, 0.1, charcoal),
	)}
}
