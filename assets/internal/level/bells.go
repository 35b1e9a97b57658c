package level

import (
	"fmt"

	"camon/assets/internal/model"
	"camon/geom"
)

// bells marks where a bell hangs, at the height of a chest: in the shaft, over
// ledges, on the cloud's way, and in the temple's tight corners.
func (b *builder) bells() {
	const chest = 1.1
	lap := flight()
	flown := func(i int) geom.Vec { return lap[i-1].Add(lap[i+1]).AddScaled(lap[i], 4).Mul(1.0 / 6) }
	floors := []geom.Vec{
		{X: towerX, Y: deckTop / 2, Z: towerZ}, ledgeTops[0], ledgeTops[2], flown(3), flown(10),
		{X: 5.6, Y: hallFloor, Z: hallZ}, {X: -20.6, Z: 18.5}, {X: -24, Y: terraceTop, Z: -14},
	}
	for i, floor := range floors {
		b.mark(fmt.Sprint("BellPlace", i+1), floor.Add(geom.Vec{Y: chest}), 0)
	}
	b.put(bell(), geom.Vec{}, 0)
}

// bell hangs about the origin, and is in nobody's way.
func bell() *model.Prop {
	shell := model.Loft(model.Round(12),
		model.Disc(-0.17, 0.16, gold.Times(0.4)), model.Disc(-0.2, 0.23, gold), model.Disc(-0.13, 0.19, gold),
		model.Disc(0.08, 0.15, gold), model.Disc(0.18, 0.1, gold), model.Disc(0.21, 0, gold),
	).Smoothed().MadeOf(model.Material{Name: "Bell", Glow: model.Hex(0x9a7420)})
	bow := model.Ball(6, 4, vermilion).Scaled(0.09, 0.05, 0.035).Rotated(0, 0, 20).Moved(0.08, 0.25, 0).Paired()
	clapper := model.Ball(6, 4, timber).Scaled(0.05, 0.05, 0.05).Moved(0, -0.22, 0)
	return &model.Prop{Name: "Bell", Trim: model.Join(shell, bow, clapper)}
}
