package level

import (
	"fmt"

	"camon/assets/internal/model"
	"camon/geom"
)

// The dojo stands east of the start, with the crawl to its north.
const (
	dojoX, dojoZ = 9.4, 11.6
	dojoHalf     = 3.2 // to the middle of its pillars
	dojoFloor    = 0.15
	dojoCeiling  = 3.6

	coverHeight = 1.1
	crawlHeight = 1.35 // inside
	crawlLength = 5.0
)

// Dojo returns what the demo adds to the temple to try a camera on: low cover, a
// crawl, and a pillared hall. Each pillar, and the roof, is a node that can fade alone.
func Dojo() model.Set {
	var b builder
	middle := geom.V(dojoX, 0, dojoZ)
	b.put(dojoPlatform(), middle, 0)
	b.put(dojoRoof(), middle.Add(geom.Vec{Y: dojoCeiling}), 0)
	var pillars []spot
	for _, along := range []float64{-dojoHalf, -dojoHalf / 3, dojoHalf / 3} {
		for _, at := range [][2]float64{{along, dojoHalf}, {-along, -dojoHalf}, {dojoHalf, -along}, {-dojoHalf, along}} {
			pillars = append(pillars, spot{dojoX + at[0], 0, dojoZ + at[1], 0, 1})
		}
	}
	b.scatter(dojoPillar(), pillars)
	b.mark("DojoZone1", middle.Sub(geom.V(dojoHalf, 0, dojoHalf)), 0)
	b.mark("DojoZone2", middle.Add(geom.V(dojoHalf, dojoCeiling, dojoHalf)), 0)

	b.scatter(cover(), []spot{{3.8, 0, 16.4, 0, 1}, {8.2, 0, 2.6, 0, 1}})
	tunnel := geom.V(10.6, 0, -2.5)
	b.put(crawl(), tunnel, 0)
	for i, end := range []float64{1, -1} {
		b.mark(fmt.Sprint("CrawlEnd", i+1), tunnel.Add(geom.Vec{Z: end * (crawlLength/2 + 1)}), 0)
	}
	return b.set
}

func dojoPlatform() *model.Prop {
	const half, mat = dojoHalf + 0.5, 2*dojoHalf - 0.8
	slab := model.Loft(model.Square(), model.Disc(-0.1, half, timber), model.Disc(dojoFloor, half, plank))
	mats := patch(0.03, 0.03, mat/4-0.03, mat/2-0.03, tatami).Repeated(4, geom.Vec{X: mat / 4}).Repeated(2, geom.Vec{Z: mat / 2})
	return &model.Prop{Name: "Dojo", Solid: slab, Trim: mats.MadeOf(lamplit).Speckled(model.NewDice(9), 0.12).Moved(-mat/2, dojoFloor+decal, -mat/2)}
}

func dojoPillar() *model.Prop {
	return &model.Prop{Name: "DojoPillar", Solid: model.Loft(model.Round(10),
		model.Disc(0, 0.2, charcoal), model.Disc(0.55, 0.17, vermilion), model.Disc(dojoCeiling-0.3, 0.15, gold), model.Disc(dojoCeiling+0.05, 0.2, gold),
	).Smoothed()}
}

// dojoRoof has its ceiling at the origin.
func dojoRoof() *model.Prop {
	const plate, reach = 0.3, dojoHalf + 1.2
	top := roof{halfWidth: reach, halfDepth: reach, run: reach, rise: 2.2, flare: 0.5, row: 0.8, tiles: slate}
	return &model.Prop{Name: "DojoRoof", Solid: model.Join(
		model.Block(2*dojoHalf+0.5, 2*dojoHalf+0.5, 0, plate, plank).MadeOf(lamplit), top.mesh().Moved(0, plate, 0),
	)}
}

// cover is a waist-high wall along X.
func cover() *model.Prop {
	const half = 1.5
	return &model.Prop{Name: "Cover", Solid: model.Loft(model.Square(),
		model.Cut(-0.05, half, 0.2, stone), model.Cut(0.35, half, 0.2, plaster), model.Cut(coverHeight-0.2, half, 0.2, timber),
		model.Cut(coverHeight-0.15, half+0.08, 0.3, slate), model.Cut(coverHeight, half+0.04, 0.1, slate),
	).Graded(0.8, 0, 0.75)}
}

// crawl is a tunnel along Z, too low to stand in.
func crawl() *model.Prop {
	const half, thickness, hoops = 0.85, 0.2, 5
	side := model.Block(thickness, crawlLength, -0.05, crawlHeight+0.05, plaster).Moved(half+thickness/2, 0, 0).Lit(plaster, lamplit)
	lid := model.Loft(model.Square(),
		model.Cut(crawlHeight, half+0.35, crawlLength/2+0.1, timber), model.Cut(crawlHeight+0.1, half+0.35, crawlLength/2+0.1, slate),
		model.Cut(crawlHeight+0.25, half-0.1, crawlLength/2-0.2, slate),
	)
	posts := model.Block(thickness+0.06, 0.16, -0.05, crawlHeight+0.03, vermilion).Moved(half+thickness/2, 0, -crawlLength/2).
		Repeated(hoops, geom.Vec{Z: crawlLength / (hoops - 1)})
	return &model.Prop{Name: "Crawl", Solid: model.Join(side.Paired(), posts.Paired(), lid)}
}
