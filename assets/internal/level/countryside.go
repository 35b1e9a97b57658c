package level

import (
	"math"

	"camon/assets/internal/model"
	"camon/geom"
	"camon/internal/calc"
)

// countryside is the backdrop: drawn, but too far away to be in anyone's way.
func (b *builder) countryside() {
	b.put(&model.Prop{Name: "Hills", Trim: hills()}, geom.Vec{}, 0)
	b.put(&model.Prop{Name: "Mountain", Trim: mountain()}, geom.V(74, 0, -175), 0)
	b.scatter(&model.Prop{Name: "Woods", Trim: woods()}, []spot{{0, 0, 0, 0, 1}, {0, 0, 0, 90, 1}, {0, 0, 0, 180, 1}, {0, 0, 0, 270, 1}})
}

// hills rise in rings from the edge of the verge, from a square to a circle.
func hills() model.Mesh {
	const points = 40
	dice := model.NewDice(12)
	ring := func(radius, roundness, height float64, color model.Color) model.Ring {
		ring := model.Ring{Color: color}
		for i := range points {
			out := geom.Heading(2 * math.Pi * float64(i) / points)
			square := out.Mul(1 / max(math.Abs(out.X), math.Abs(out.Z)))
			p := square.Lerp(out, roundness).Mul(radius)
			p.Y = height * (1 + 0.6*model.Mottle(p.Mul(0.06))) * dice.Vary(0.15)
			ring.Points = append(ring.Points, p)
		}
		return ring
	}
	far := model.Hex(0x5d8f7c)
	slopes := model.Bands(
		ring(vergeEdge, 0, 0, grass), ring(50, 0.3, 0, grass.Mix(needles, 0.3)), ring(72, 0.8, 6, grass.Mix(needles, 0.6)),
		ring(92, 1, 11, far), ring(135, 1, 17, far), ring(175, 1, 0, far),
	)
	return slopes.Flipped().Faceted().Speckled(dice, 0.08)
}

// mountain is a volcano under snow.
func mountain() model.Mesh {
	const sides, snowLine = 20, 37
	dice := model.NewDice(13)
	flank, snow := model.Hex(0x4d62a8), model.Hex(0xf0f0f5)
	cone := model.Loft(model.Round(sides),
		model.Disc(-2, 80, flank), model.Disc(20, 42, flank), model.Disc(snowLine, 21, snow), model.Disc(51, 6.5, snow), model.Disc(50, 0, snow),
	)
	// Every other point of the snow line runs down a gully.
	cone = cone.EachVertex(func(v *model.Vertex) {
		if v.At.Y == snowLine && math.Cos(sides/2*v.At.Yaw()) > 0 {
			v.At = v.At.Times(geom.V(1.22, 0.87, 1.22))
		}
	})
	return cone.Crumpled(dice, geom.V(0.8, 0.8, 0.8)).Speckled(dice, 0.05)
}

// woods line one side of the compound, beyond the verge.
func woods() model.Mesh {
	const trees = 17
	dice := model.NewDice(14)
	var all model.Mesh
	for i := range trees {
		size := dice.Between(0.75, 1.3)
		tree := cedar()
		if i%5 == 2 {
			tree = clump(dice, 3.2, 1.1, []model.Color{blossom, meadow, maple}[i/5]).Moved(0, 2.9, 0)
		}
		tree = tree.Shaded(func(geom.Vec) float64 { return 1.9 - 0.8*size }).Scaled(size, size, size).Turned(dice.Between(0, 360))
		all = append(all, tree.Moved(calc.Mix(-38, 38, float64(i)/trees)+dice.Between(-1, 1), 0, vergeEdge+dice.Between(2, 10))...)
	}
	return all
}
