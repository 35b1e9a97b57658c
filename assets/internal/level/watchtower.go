package level

import (
	"camon/assets/internal/model"
	"camon/geom"
)

// The watchtower is a shaft with a deck round its top. The lift fills the
// shaft, so that nobody can get under it.
const (
	towerHalf   = 2.3 // to the middle of each wall
	towerDoor   = 2.2 // the doorway's width
	deckTop     = 6.0
	deckHalf    = 3.7
	jettyLength = 2.8
	liftFloor   = 0.08 // when it is down
)

func watchtower() *model.Prop {
	const side = towerHalf - towerDoor/2
	front, frontTrim := framedWall(bay{side, blank}, bay{towerDoor, doorway}, bay{side, blank})
	wall, wallTrim := framedWall(bay{towerHalf, screen}, bay{towerHalf, screen})
	arrange := func(front, other model.Mesh) model.Mesh {
		other = other.Moved(0, 0, towerHalf)
		upper := other.Around(4).Scaled(1, (deckTop-ceiling-0.15)/ceiling, 1).Moved(0, ceiling+0.05, 0)
		return model.Join(front.Moved(0, 0, towerHalf), other.Turned(90).Paired(), other.Turned(180), upper)
	}
	posts := model.Block(0.36, 0.36, -0.05, deckTop-0.05, vermilion).Moved(towerHalf+0.06, 0, towerHalf+0.06).Around(4)
	lamps := paperLantern().Moved(deckHalf-0.4, deckTop-0.25, deckHalf-0.4).Around(4)
	return &model.Prop{
		Name:  "Watchtower",
		Solid: model.Join(arrange(front, wall).Lit(plaster, lamplit).Graded(1.2, 0, 0.75), posts, deck()),
		Trim:  model.Join(arrange(frontTrim, wallTrim), lamps),
	}
}

// deck is railed on two sides, open towards the ledges, and has the cloud's jetty over the door.
func deck() model.Mesh {
	const inner, bottom, inset = towerHalf - wallThickness/2, deckTop - 0.25, 0.12
	side := model.Block(deckHalf+inner, deckHalf-inner, bottom, deckTop, plank).Moved((deckHalf-inner)/2, 0, (deckHalf+inner)/2)
	jetty := model.Block(towerDoor, jettyLength, bottom, deckTop, plank.Times(0.8)).Moved(0, 0, deckHalf+jettyLength/2)
	brace := model.Beam(geom.V(towerHalf, deckTop-1.5, towerHalf), geom.V(deckHalf-0.5, bottom, deckHalf-0.5), 0.16, 0.16, vermilion)
	corner := func(x, z float64) geom.Vec { return geom.V(x*(deckHalf-inset), deckTop, z*(deckHalf-inset)) }
	return model.Join(side.Around(4).Speckled(model.NewDice(21), 0.12), jetty, brace.Around(4), railing(corner(1, -1), corner(-1, -1), corner(-1, 1)))
}

// lift has its floor at the origin. Standing on its crest sets it off.
func lift() *model.Prop {
	const half = towerHalf - wallThickness/2 - 0.04
	emblem := model.Join(crest(0.85, vermilion), rings(gold, 1, 1.15))
	return &model.Prop{Name: "Lift", Solid: model.Block(2*half, 2*half, -0.3, 0, tatami), Trim: emblem.Moved(0, decal, 0)}
}

// doorLeaf is half of the door. It reaches from the origin along +X, and slides that way into the wall.
func doorLeaf() *model.Prop {
	const width, thickness = towerDoor / 2, 0.08
	window := shoji(width-0.3).Moved(0, 0, thickness/2+decal).Around(2)
	return &model.Prop{
		Name:  "Door",
		Solid: model.Block(width, thickness, 0, doorHeight+0.02, vermilion).Moved(width/2, 0, 0),
		Trim:  window.Moved(width/2, 0, 0),
	}
}
