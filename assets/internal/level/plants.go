package level

import (
	"camon/assets/internal/model"
	"camon/geom"
)

// clump is a faceted, uneven ball that is darker underneath.
func clump(dice model.Dice, radius, squash float64, color model.Color) model.Mesh {
	ball := model.Ball(7, 4, color).Crumpled(dice, geom.V(0.13, 0.13, 0.13)).Speckled(dice, 0.07).Graded(0.6, -1, 0.62)
	return ball.Turned(dice.Between(0, 360)).Scaled(radius, radius*squash, radius)
}

// bough is a tapering limb through points.
func bough(from, to float64, through ...geom.Vec) model.Mesh {
	knots := make([]model.Slice, len(through))
	for i, p := range through {
		share := float64(i) / float64(len(through)-1)
		knots[i] = model.Disc(p.Y, model.Lerp(from, to, share), bark).At(p.X, p.Z)
	}
	return model.Tube(model.Round(5), knots...)
}

// blossomTree has a broad crown, high enough for a camera to pass under, and fallen leaves.
func blossomTree(name string, leaves model.Color) *model.Prop {
	dice := model.NewDice(8)
	fork := geom.V(0.1, 2.3, 0)
	tree := model.Join(
		bough(0.34, 0.12, geom.V(0, -0.2, 0), geom.V(-0.1, 1.1, 0.05), fork, geom.V(-0.1, 4.4, 0)),
		clump(dice, 1.75, 0.72, leaves.Times(1.08)).Moved(0, 5.2, 0),
	)
	for i := range 4 {
		tip := geom.Heading(float64(i)*1.57 + dice.Between(0, 0.5)).Mul(1.6 * dice.Vary(0.12)).Add(geom.Vec{Y: 4.2 * dice.Vary(0.08)})
		crown := clump(dice, 1.35*dice.Vary(0.15), 0.72, leaves.Times(dice.Vary(0.1)))
		tree = model.Join(tree, bough(0.15, 0.07, fork, tip), crown.Moved(tip.X, tip.Y, tip.Z))
	}
	var fallen model.Mesh
	for range 30 {
		leaf := model.Oval(3, 0, 0, 0.07, 0.1, leaves).Laid().Turned(dice.Between(0, 360))
		fallen = append(fallen, leaf.Moved(dice.Between(0.5, 2.6), 2*decal, 0).Turned(dice.Between(0, 360))...)
	}
	return &model.Prop{Name: name, Solid: tree, Trim: fallen}
}

// pine is a garden pine, pruned to clouds on a winding trunk.
func pine() *model.Prop {
	dice := model.NewDice(9)
	trunk := []geom.Vec{{Y: -0.2}, {X: 0.35, Y: 1.5}, {X: -0.25, Y: 3}, {X: 0.25, Y: 4.3, Z: 0.1}, {Y: 5.6}}
	tree := model.Join(bough(0.3, 0.1, trunk...), clump(dice, 1.15, 0.48, needles).Moved(0, 5.7, 0))
	for i, tip := range []geom.Vec{{X: -1.4, Y: 3.6, Z: 0.4}, {X: 1.2, Y: 4, Z: -0.7}, {X: 0.2, Y: 4.75, Z: 0.9}} {
		tree = model.Join(tree, bough(0.11, 0.06, trunk[2+i/2], tip), clump(dice, 1.2, 0.4, needles).Moved(tip.X, tip.Y+0.1, tip.Z))
	}
	return &model.Prop{Name: "Pine", Solid: tree}
}

func shrub(name string, color model.Color) *model.Prop {
	return &model.Prop{Name: name, Solid: clump(model.NewDice(10), 0.85, 0.8, color).Moved(0, 0.4, 0)}
}

func rock() *model.Prop {
	dice := model.NewDice(11)
	boulder := model.Ball(5, 4, bluestone).Crumpled(dice, geom.V(0.2, 0.15, 0.2)).Speckled(dice, 0.1)
	return &model.Prop{Name: "Rock", Solid: boulder.Scaled(1, 1.1, 0.75).Moved(0, 0.3, 0).Graded(1, -0.2, 0.6)}
}

// cedar is a forest tree, seen only from afar.
func cedar() model.Mesh {
	tier := func(bottom, radius, top float64) model.Mesh {
		return model.Loft(model.Round(5), model.Disc(bottom, radius, needles), model.Disc(top, 0, needles)).Graded(top, bottom, 0.6)
	}
	return model.Join(tier(-0.3, 2.5, 6), tier(3.2, 1.9, 8).Turned(36), tier(5.8, 1.3, 9.8))
}
