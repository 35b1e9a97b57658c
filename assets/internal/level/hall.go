package level

import (
	"camon/assets/internal/model"
	"camon/geom"
)

// The hall has three rooms in a row, on a plinth of two steps.
const (
	hallFloor     = 0.3
	hallHalfWidth = 8.0
	hallHalfDepth = 4.0
	porch         = 1.6 // how far the floor runs outside the walls
	partitionX    = 3.2 // either side of the middle room
	ceiling       = 3.3 // above the floor
	doorHeight    = 2.6
	wallThickness = 0.2
)

// A bay is the stretch of wall between two posts.
type bay struct {
	width float64
	kind  bayKind
}

type bayKind int

const (
	blank bayKind = iota
	screen
	doorway
)

func hall() *model.Prop {
	window := bay{2.4, screen}
	front, frontTrim := framedWall(window, window, bay{1.8, blank}, bay{2.8, doorway}, bay{1.8, blank}, window, window)
	back, backTrim := framedWall(window, bay{11.2, blank}, window)
	side, sideTrim := framedWall(bay{2.9, screen}, bay{2.2, doorway}, bay{2.9, screen})
	arrange := func(front, back, side model.Mesh) model.Mesh {
		across := side.Turned(90)
		return model.Join(
			front.Moved(0, 0, hallHalfDepth), back.Moved(0, 0, -hallHalfDepth),
			across.Moved(hallHalfWidth, 0, 0).Paired(), across.Moved(partitionX, 0, 0).Paired(),
		)
	}
	walls := model.Join(arrange(front, back, side), hallPosts()).Lit(plaster, lamplit).Graded(1.2, 0, 0.75)
	lamp := paperLantern().Moved(2.3, ceiling+0.25, hallHalfDepth+0.9)
	return &model.Prop{
		Name:  "Hall",
		Solid: model.Join(plinth(), model.Join(walls, hallRoof(), lamp.Paired()).Moved(0, hallFloor, 0)),
		Trim:  model.Join(arrange(frontTrim, backTrim, sideTrim), hallFlooring(), rafters(), emblems()).Moved(0, hallFloor, 0),
	}
}

func plinth() model.Mesh {
	const tread = 0.5
	edge := func(margin, y float64, color model.Color) model.Slice {
		return model.Cut(y, hallHalfWidth+margin, hallHalfDepth+margin, color)
	}
	return model.Loft(model.Square(),
		edge(porch+tread, -0.1, bluestone.Times(0.7)), edge(porch+tread, hallFloor/2, bluestone),
		edge(porch, hallFloor/2, timber), edge(porch, hallFloor, plank),
	)
}

// framedWall returns bays along X, centred on the origin, and what is drawn on both their faces.
func framedWall(bays ...bay) (solid, trim model.Mesh) {
	length := 0.0
	for _, b := range bays {
		length += b.width
	}
	x := -length / 2
	for _, b := range bays {
		middle := x + b.width/2
		x += b.width
		if b.kind != doorway {
			panel := model.Loft(model.Square(),
				model.Cut(-0.05, b.width/2, wallThickness/2, timber),
				model.Cut(0.7, b.width/2, wallThickness/2, plaster),
				model.Cut(doorHeight+0.05, b.width/2, wallThickness/2, plaster),
			)
			solid = append(solid, panel.Moved(middle, 0, 0)...)
		}
		if b.kind == screen {
			trim = append(trim, shoji(b.width-0.7).Moved(0, 0, wallThickness/2+decal).Around(2).Moved(middle, 0, 0)...)
		}
	}
	frieze := model.Loft(model.Square(),
		model.Cut(doorHeight, length/2, 0.13, vermilion),
		model.Cut(doorHeight+0.22, length/2, 0.13, plaster),
		model.Cut(ceiling+0.05, length/2, 0.13, plaster),
	)
	return append(solid, frieze...), trim
}

// shoji is a lattice window of paper.
func shoji(width float64) model.Mesh {
	const bottom, top, bar, columns, rows = 0.9, 2.4, 0.025, 4, 3
	upright := model.Panel(-bar, bottom, bar, top, timber).Repeated(columns+1, geom.Vec{X: width / columns}).Moved(-width/2, 0, decal)
	level := model.Panel(-width/2-bar, bottom-bar, width/2+bar, bottom+bar, timber).Repeated(rows+1, geom.Vec{Y: (top - bottom) / rows})
	return model.Join(upright, level.Moved(0, 0, 1.5*decal), model.Panel(-width/2, bottom, width/2, top, plaster).MadeOf(paper))
}

func hallPosts() model.Mesh {
	post := model.Block(0.32, 0.32, -0.05, ceiling+0.1, vermilion)
	quarter := model.Join(
		post.Moved(hallHalfWidth, 0, hallHalfDepth), post.Moved(5.6, 0, hallHalfDepth), post.Moved(partitionX, 0, hallHalfDepth),
		post.Moved(hallHalfWidth, 0, 1.1), post.Moved(partitionX, 0, 1.1),
	)
	return model.Join(quarter.Paired().Around(2), post.Moved(1.4, 0, hallHalfDepth).Paired())
}

// hallRoof is a skirt over the porch, a clerestory, and the main roof.
func hallRoof() model.Mesh {
	const eaves, upperEaves = ceiling + 0.35, ceiling + 2.55
	plate := model.Block(2*hallHalfWidth+0.5, 2*hallHalfDepth+0.5, ceiling, eaves, plank)
	skirt := roof{halfWidth: 10.1, halfDepth: 6.1, run: 3.4, rise: 1.35, flare: 0.65, row: 0.9, tiles: copper}
	clerestory := model.Loft(model.Square(),
		model.Cut(eaves+1, 6.8, 2.8, plaster), model.Cut(upperEaves-0.35, 6.8, 2.8, vermilion), model.Cut(upperEaves, 7.1, 3.1, vermilion),
	)
	top := roof{halfWidth: 8.6, halfDepth: 4.6, run: 4.6, rise: 3, flare: 0.75, row: 0.8, tiles: copper}
	return model.Join(plate, skirt.mesh().Moved(0, eaves, 0), clerestory, top.mesh().Moved(0, upperEaves, 0))
}

// hallFlooring is boards in the middle room and on the porch, and mats in the side rooms.
func hallFlooring() model.Mesh {
	const board, gap = 0.64, 0.02
	seams := func(west, north, south float64, count int) model.Mesh {
		return patch(west-gap, north, west+gap, south, plank.Times(0.65)).Repeated(count, geom.Vec{X: board})
	}
	mat := patch(0.04, 0.02, 2.26, 1.28, tatami).Repeated(2, geom.Vec{X: 2.3}).Repeated(6, geom.Vec{Z: 1.3}).Moved(partitionX+0.1, 0, -3.9)
	outside := seams(board-hallHalfWidth-porch, hallHalfDepth, hallHalfDepth+porch, 29)
	return model.Join(seams(board-partitionX, -hallHalfDepth, hallHalfDepth, 9), outside, mat.Paired().MadeOf(lamplit)).
		Speckled(model.NewDice(4), 0.12).Moved(0, decal, 0)
}

// emblems hang on either side of the front door.
func emblems() model.Mesh {
	flower := crest(0.36, gold).Rotated(90, 0, 0).Moved(0, 0, decal)
	return model.Join(model.Oval(12, 0, 0, 0.46, 0.46, indigo), flower).Moved(2.3, 1.7, hallHalfDepth+wallThickness/2+decal).Paired()
}

// rafters are drawn on the ceiling, which stays smooth for the camera.
func rafters() model.Mesh {
	return patch(-0.09, -hallHalfDepth, 0.09, hallHalfDepth, timber).Flipped().Repeated(12, geom.Vec{X: 1.3}).Moved(-7.15, ceiling-decal, 0)
}
