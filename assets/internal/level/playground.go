package level

import (
	"fmt"

	"camon/assets/internal/model"
	"camon/geom"
)

// The watchtower stands west of the start, with its door to the east.
const (
	towerX, towerZ = -9.4, 12.9
	towerYaw       = 90
	cloudHover     = 0.42 // of the moored cloud's top, over the deck
	mooringX       = towerX + deckHalf + jettyLength/2
)

// ledgeTops rise from the courtyard to the deck.
var ledgeTops = []geom.Vec{{X: -7.2, Y: 1.2, Z: 1.6}, {X: -10.4, Y: 2.4, Z: 0}, {X: -11.4, Y: 3.6, Z: 3.3}, {X: -10.9, Y: 4.8, Z: 6.6}}

// Playground returns what the demo adds to the temple for a player: a tower
// with a sliding door and a lift, ledges that lead down from it, a cloud, and bells to collect.
func Playground() model.Set {
	var b builder
	foot := geom.V(towerX, 0, towerZ)
	b.put(watchtower(), foot, towerYaw)
	b.put(lift(), foot.Add(geom.Vec{Y: liftFloor}), towerYaw)
	b.mark("LiftTop", foot.Add(geom.Vec{Y: deckTop}), towerYaw)
	b.scatter(doorLeaf(), []spot{{towerX + towerHalf, 0, towerZ, towerYaw, 1}, {towerX + towerHalf, 0, towerZ, -towerYaw, 1}})
	b.mark("Doorstep", foot.Add(geom.Vec{X: towerHalf + 2}), -towerYaw)
	for i, top := range ledgeTops {
		b.put(ledge(fmt.Sprint("Ledge", i+1), top.Y), top, 0)
	}
	b.mark("Outside", geom.V(compound+0.3, 0, compound+0.3), 0)
	b.put(cloud(), geom.V(mooringX, deckTop+cloudHover, towerZ), 180)
	for i, point := range flight() {
		b.mark(fmt.Sprint("Flight", i+1), point, 0)
	}
	b.bells()
	return b.set
}

// flight returns the control points of the cloud's lap, a closed cubic B-spline. The
// first is evenly between its neighbours, so that the lap starts on it.
func flight() []geom.Vec {
	const y = deckTop + cloudHover
	return []geom.Vec{
		{X: mooringX, Y: y, Z: towerZ}, {X: mooringX, Y: y, Z: towerZ - 6},
		{X: -2, Y: 3, Z: -2}, {X: 10, Y: 6, Z: -8}, {X: 24, Y: 10, Z: -16}, {X: 36, Y: 15, Z: -40},
		{X: 8, Y: 22, Z: -62}, {X: -34, Y: 17, Z: -52}, {X: -36, Y: 12, Z: -14}, {X: -8, Y: 9, Z: -2},
		{X: 26, Y: 11, Z: 4}, {X: 50, Y: 15, Z: 28}, {X: 42, Y: 18, Z: 62}, {X: 10, Y: 17, Z: 70},
		{X: mooringX, Y: 13, Z: 50},
		{X: mooringX, Y: 8.5, Z: 30}, {X: mooringX, Y: y, Z: towerZ + 6},
	}
}

// ledge is a platform on a post, with its top at the origin.
func ledge(name string, height float64) *model.Prop {
	const half, thickness = 0.95, 0.22
	post := model.Loft(model.Round(8),
		model.Disc(-height-0.05, 0.42, stone), model.Disc(0.25-height, 0.36, stone), model.Disc(0.3-height, 0.2, vermilion),
		model.Disc(-0.6, 0.2, timber), model.Disc(-thickness+0.02, 0.6, timber),
	)
	slab := model.Loft(model.Chamfered(0.25), model.Disc(-thickness, half, vermilion), model.Disc(-0.06, half, plank), model.Disc(0, half, plank))
	return &model.Prop{Name: name, Solid: model.Join(post, slab), Trim: crest(0.5, vermilion).Moved(0, decal, 0)}
}

// cloud is ridden standing on the origin, and trails a tail. It is in nobody's way.
func cloud() *model.Prop {
	puff := func(radius, x, y, z float64) model.Mesh {
		return model.Ball(10, 6, model.Hex(0xffe9a6)).Scaled(radius, 0.55*radius, radius).Smoothed().Moved(x, y, z)
	}
	body := model.Join(puff(0.62, 0, -0.3, 0), puff(0.36, 0, -0.2, 0.56).Around(7).Scaled(0.9, 1, 1.15))
	tail := model.Join(puff(0.3, 0.08, -0.16, -1.05), puff(0.21, -0.08, -0.1, -1.38), puff(0.13, 0.03, -0.03, -1.62))
	sunlit := model.Material{Name: "Cloud", Glow: model.Hex(0x7a6430)}
	return &model.Prop{Name: "Cloud", Trim: model.Join(body, tail).MadeOf(sunlit)}
}
