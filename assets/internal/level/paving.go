package level

import (
	"math"

	"camon/assets/internal/model"
	"camon/geom"
	"camon/internal/calc"
)

const (
	plazaRadius = 7.6
	startRadius = 3.2
	halfPath    = 1.8
	joint       = 0.03 // half the gap between flagstones
)

// paths are the paved rectangles, as their west, north, east and south edges.
var paths = [][4]float64{
	{-halfPath, -13.4, halfPath, plazaZ - plazaRadius + 0.3},
	{-halfPath, plazaZ + plazaRadius - 0.3, halfPath, startZ - startRadius + 0.6},
	{-halfPath, startZ + startRadius - 0.6, halfPath, compound},
	{plazaRadius - 0.3, plazaZ - halfPath, galleryX - 2.6, plazaZ + halfPath},
	{-court, plazaZ - halfPath, 0.3 - plazaRadius, plazaZ + halfPath},
	{stairsWest, stairsFoot, -court, plazaZ + halfPath},
	{galleryX - 2.6, galleryZ - 12.8, galleryX + 2.6, galleryZ + 12.8},
}

// paving is the flagstones, which lie on the ground as a drawing so that the floor stays smooth.
func paving() model.Mesh {
	var stones model.Mesh
	for _, p := range paths {
		stones = append(stones, flagstones(p[0], p[1], p[2], p[3], flagstone)...)
	}
	stones = keepOut(keepOut(stones, geom.Vec{Z: plazaZ}, plazaRadius), geom.Vec{Z: startZ}, startRadius)
	great := model.Join(
		crest(1.6, model.Hex(0xd9805f)), rings(bluestone, 1.7, 2.2), rings(flagstone, 2.2, 3.4, 4.6, 5.8, 7), rings(bluestone, 7, plazaRadius),
	)
	small := model.Join(model.Oval(16, 0, 0, 0.75, 0.75, bluestone).Laid().Turned(360.0/32), rings(flagstone, 0.75, 1.75, 2.75), rings(bluestone, 2.75, startRadius))
	const lift = decal / 2 // over the trimmed stones, whose straight edges cut into the circles
	all := model.Join(stones, great.Moved(0, lift, plazaZ), small.Moved(0, lift, startZ), kerbs(), steppingStones())
	return all.Speckled(model.NewDice(2), 0.17).Moved(0, decal, 0)
}

// bedding shows in the joints, where bright sand would shimmer.
func bedding() model.Mesh {
	circle := func(z, radius float64) model.Mesh {
		return model.Oval(32, 0, -z, radius, radius, grout).Laid()
	}
	bed := model.Join(circle(plazaZ, plazaRadius), circle(startZ, startRadius))
	for _, p := range paths {
		bed = append(bed, patch(p[0], p[1], p[2], p[3], grout)...)
	}
	return bed.Moved(0, decal/2, 0)
}

// sentryPost is a slab for a robot to stand on, with ripples raked round it and petals blown by.
func sentryPost() *model.Prop {
	const ripples, sides = 3, 24
	post := model.Oval(8, 0, 0, 0.75, 0.75, bluestone).Laid()
	for i := range ripples {
		radius := 1.1 + 0.48*float64(i)
		corner := func(radius, side float64) geom.Vec { return geom.Heading(side * math.Pi / sides).Mul(radius) }
		shadow := sand.Times(0.76 + 0.04*float64(i))
		furrow := model.Polygon(shadow, corner(radius, -1), corner(radius+0.14, -1), corner(radius+0.14, 1), corner(radius, 1))
		post = append(post, furrow.Around(sides)...)
	}
	return &model.Prop{Name: "Ripples", Trim: model.Join(post.Moved(0, decal, 0), fallen(model.NewDice(15), 24, 5, blossom.Mix(vermilion, 0.15)))}
}

// flagstones fills a rectangle with courses that run east to west, each breaking the last one's joints.
func flagstones(west, north, east, south float64, color model.Color) model.Mesh {
	const length, breadth = 1.7, 1.0
	courses, across := math.Round((south-north)/breadth), math.Round((east-west)/length)
	var stones model.Mesh
	for course := range int(courses) {
		z := func(i int) float64 { return calc.Mix(north, south, float64(i)/courses) }
		x := func(i float64) float64 { return calc.Mix(west, east, calc.Clamp(i/across, 0, 1)) }
		for i := -0.5 * float64(course%2); i < across; i++ {
			stones = append(stones, patch(x(i)+joint, z(course)+joint, x(i+1)-joint, z(course+1)-joint, color)...)
		}
	}
	return stones
}

// keepOut trims stones to the edge of a circle.
func keepOut(stones model.Mesh, center geom.Vec, radius float64) model.Mesh {
	return stones.EachVertex(func(v *model.Vertex) {
		if offset := v.At.Sub(center); offset.Len() < radius+joint {
			v.At = center.AddScaled(offset.Unit(), radius+joint)
		}
	})
}

// rings lays a circle of stones between each radius and the next.
func rings(color model.Color, radii ...float64) model.Mesh {
	const length, fewest = 1.3, 16
	var stones model.Mesh
	for i, outer := range radii[1:] {
		count := max(fewest, 4*int(math.Ceil(outer*math.Pi/2/length)))
		corner := func(radius, side float64) geom.Vec {
			return geom.Heading(side * (math.Pi/float64(count) - joint/radius)).Mul(radius)
		}
		inner := radii[i] + 2*joint
		stone := model.Polygon(color, corner(inner, -1), corner(outer, -1), corner(outer, 1), corner(inner, 1))
		stones = append(stones, stone.Around(count)...)
	}
	return stones
}

// crest is the temple's five-petalled flower, lying flat.
func crest(radius float64, color model.Color) model.Mesh {
	petal := model.Figure([][2]float64{{0, 0.84}, {-0.19, 0.98}, {-0.34, 0.6}, {0, 0.08}, {0.34, 0.6}, {0.19, 0.98}}...)
	return petal.Sheet(color).Laid().Around(5).Scaled(radius, 1, radius)
}

// kerbs edge the sand where no path or building does.
func kerbs() model.Mesh {
	run := func(from, to geom.Vec) model.Mesh {
		const length, halfWidth = 2, 0.22
		count := math.Round(from.Dist(to) / length)
		step := from.Dist(to) / count
		row := patch(-halfWidth, joint, halfWidth, step-joint, bluestone).Repeated(int(count), geom.Vec{Z: step})
		return row.Turned(to.Sub(from).Yaw()/geom.Degree).Moved(from.X, 0, from.Z)
	}
	return model.Join(
		run(geom.V(halfPath, 0, sandSouth), geom.V(court-0.22, 0, sandSouth)),
		run(geom.V(court, 0, sandSouth+0.22), geom.V(court, 0, plazaZ+halfPath)),
		run(geom.V(court, 0, plazaZ-halfPath), geom.V(court, 0, sandNorth-0.22)),
		run(geom.V(court-0.22, 0, sandNorth), geom.V(10.1, 0, sandNorth)),
	).Paired()
}

// steppingStones wind over the lawn from the colonnade to the pond, and from the stairs to the ramp.
func steppingStones() model.Mesh {
	dice := model.NewDice(3)
	var stones model.Mesh
	for _, at := range [][2]float64{
		{16.6, -12}, {15.8, -12.9}, {14.9, -13.7}, {14.5, -14.9}, {14.1, -16.1}, {14, -17.3},
		{-18.6, -0.5}, {-19.5, 0.3}, {-20.5, 1}, {-21.4, 1.8}, {-22.2, 2.7}, {-23, 3.6}, {-24.2, 3.8},
	} {
		slab := model.Oval(6, 0, 0, 0.42*dice.Vary(0.15), 0.5*dice.Vary(0.1), flagstone).Laid()
		stones = append(stones, slab.Turned(dice.Between(0, 360)).Moved(at[0], 0, at[1])...)
	}
	return stones
}
