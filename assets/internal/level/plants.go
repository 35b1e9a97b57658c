package level

import (
	"camon/assets/internal/model"
	"camon/geom"
	"camon/internal/calc"
)

// clump is a faceted, uneven ball that is darker underneath.
func clump(dice model.Dice, radius, squash float64, color model.Color) model.Mesh {
	ball := model.Ball(7, 4, color).Crumpled(dice, geom.V(0.13, 0.13, 0.13)).Speckled(dice, 0.07).Graded(0.6, -1, 0.75)
	return ball.Turned(dice.Between(0, 360)).Scaled(radius, radius*squash, radius)
}

// bough is a tapering limb through points. A longer one is rounder.
func bough(from, to float64, through ...geom.Vec) model.Mesh {
	knots := make([]model.Slice, len(through))
	for i, p := range through {
		share := float64(i) / float64(len(through)-1)
		knots[i] = model.Disc(p.Y, calc.Mix(from, to, share), bark).At(p.X, p.Z)
	}
	return model.Tube(model.Round(2+len(through)), knots...)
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
		tree = model.Join(tree, bough(0.17, 0, fork, tip.Lerp(fork, -0.15)), crown.Moved(tip.X, tip.Y, tip.Z))
	}
	return &model.Prop{Name: name, Solid: tree, Trim: fallen(dice, 24, 2.6, leaves)}
}

// fallen strews leaves over the ground within a radius, above any paving.
func fallen(dice model.Dice, count int, radius float64, color model.Color) model.Mesh {
	var leaves model.Mesh
	for range count {
		leaf := model.Oval(3, 0, 0, 0.055, 0.075, color).Laid().Turned(dice.Between(0, 360))
		leaves = append(leaves, leaf.Moved(dice.Between(0.5, radius), 2*decal, 0).Turned(dice.Between(0, 360))...)
	}
	return leaves
}

// pine is a garden pine, pruned to clouds on a winding trunk.
func pine() *model.Prop {
	dice := model.NewDice(9)
	trunk := []geom.Vec{{Y: -0.2}, {X: 0.35, Y: 1.5}, {X: -0.25, Y: 3}, {X: 0.25, Y: 4.3, Z: 0.1}, {Y: 5.6}}
	tree := model.Join(bough(0.3, 0.1, trunk...), clump(dice, 1.15, 0.48, needles).Moved(0, 5.7, 0))
	for i, tip := range []geom.Vec{{X: -1.4, Y: 3.6, Z: 0.4}, {X: 1.2, Y: 4, Z: -0.7}, {X: 0.2, Y: 4.75, Z: 0.9}} {
		tree = model.Join(tree, bough(0.14, 0, trunk[2+i/2], tip), clump(dice, 1.2, 0.4, needles).Moved(tip.X, tip.Y+0.1, tip.Z))
	}
	return &model.Prop{Name: "Pine", Solid: tree}
}

func shrub(name string, bloom model.Color) *model.Prop {
	dice := model.NewDice(10)
	bush := clump(dice, 0.85, 0.8, hedge).Moved(0, 0.4, 0)
	return &model.Prop{Name: name, Solid: bush, Trim: sprinkle(dice, bush, 0.55, model.Oval(5, 0, 0, 0.12, 0.12, bloom))}
}

// sprinkle lays a drawing of a leaf or a flower on a share of a plant's facets, above the ground.
func sprinkle(dice model.Dice, plant model.Mesh, share float64, sprig model.Mesh) model.Mesh {
	var sprigs model.Mesh
	for _, facet := range plant {
		at, out := facet.Center().Lerp(facet.Corners[0].At, dice.Between(0, 0.2)), facet.Normal()
		if dice.Between(0, 1) > share || at.Y < 0.3 {
			continue
		}
		turned := sprig.Speckled(dice, 0.2).Rotated(0, 0, dice.Between(-50, 50))
		at = at.AddScaled(out, 2*decal)
		sprigs = append(sprigs, turned.Rotated(-out.Pitch()/geom.Degree, out.Yaw()/geom.Degree, 0).Moved(at.X, at.Y, at.Z)...)
	}
	return sprigs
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
	return model.Join(tier(-0.3, 2.6, 7), tier(4.2, 1.8, 9.8).Turned(36))
}
