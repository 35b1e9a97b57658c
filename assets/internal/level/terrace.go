package level

import (
	"math"

	"camon/assets/internal/model"
	"camon/geom"
)

// The terrace fills the north-west corner. Stairs and a ramp climb its south side.
const (
	terraceSouth = -8.0
	stairsWest   = -19.5
	stairsEast   = -15.5
	stairCount   = 12
	stairTread   = 0.34
	stairsFoot   = terraceSouth + (stairCount-1)*stairTread
	rampEast     = -23.0
	rampFoot     = terraceSouth + 11
	inWall       = -compound - 0.1 // where the terrace ends, inside the outer wall
)

// rampart is the terrace with its stairs, ramp and railings.
func rampart() *model.Prop {
	platform := prism(inWall, -court, grout, [][2]float64{
		{inWall, -0.1}, {terraceSouth, -0.1}, {terraceSouth, terraceTop}, {inWall, terraceTop},
	}...)
	ramp := prism(inWall, rampEast, stone.Times(0.75), [][2]float64{{terraceSouth, 0}, {rampFoot, 0}, {terraceSouth, terraceTop}}...)
	floor := flagstones(-compound, -compound, -court, terraceSouth, flagstone).Moved(0, terraceTop+decal, 0)
	slope := flagstones(-compound, terraceSouth, rampEast, rampFoot, flagstone).EachVertex(func(v *model.Vertex) {
		v.At.Y = decal + terraceTop*(rampFoot-v.At.Z)/(rampFoot-terraceSouth)
	})
	facing := model.Join(
		masonry(terraceSouth+compound).Turned(90).Moved(decal-court, 0, terraceSouth),
		masonry(-court-rampEast).Moved(rampEast, 0, terraceSouth+decal),
	)
	return &model.Prop{
		Name:  "Rampart",
		Solid: model.Join(platform, ramp, stairs(), railings()),
		Trim:  model.Join(floor, slope, facing).Speckled(model.NewDice(5), 0.15),
	}
}

// prism draws a convex figure of (z, y) points out from west to east.
func prism(west, east float64, color model.Color, figure ...[2]float64) model.Mesh {
	end := func(x float64) model.Ring {
		ring := model.Ring{Color: color}
		for _, p := range figure {
			ring.Points = append(ring.Points, geom.V(x, p[1], p[0]))
		}
		return ring
	}
	return model.Skin(end(west), end(east))
}

// masonry is courses of stone that face +Z, as high as the terrace.
func masonry(length float64) model.Mesh {
	const courses = 3
	return flagstones(0, -courses, length, 0, stone).Rotated(90, 0, 0).Scaled(1, terraceTop/courses, 1).Graded(1, 0, 0.7)
}

// stairs are blocks side by side between two sloping cheeks. The last riser is the terrace's own.
func stairs() model.Mesh {
	const riser, cheek = terraceTop / stairCount, 0.4
	var flight model.Mesh
	for i := range stairCount - 1 {
		top := riser * float64(i+1)
		step := model.Block(stairsEast-stairsWest+cheek, stairTread, -0.1, top, flagstone).EachFace(func(f *model.Face) {
			if isRiser := f.Normal().Z > 0.5; isRiser {
				f.Shade(0.65)
			}
		})
		flight = append(flight, step.Moved((stairsWest+stairsEast)/2, 0, stairsFoot-stairTread*(float64(i)+0.5))...)
	}
	side := prism(-cheek/2, cheek/2, stone, [][2]float64{
		{terraceSouth, -0.1}, {stairsFoot + 0.3, -0.1}, {stairsFoot + 0.3, 0.25}, {terraceSouth, terraceTop + 0.1},
	}...)
	return model.Join(flight, side.Moved(stairsWest-cheek/2, 0, 0), side.Moved(stairsEast+cheek/2, 0, 0))
}

func railings() model.Mesh {
	const inset = 0.2
	top := func(x, z float64) geom.Vec { return geom.V(x, terraceTop, z) }
	east, south := -court-inset, terraceSouth-inset
	return model.Join(
		railing(top(east, -compound+0.6), top(east, south), top(stairsEast+inset, south), geom.V(stairsEast+inset, 0.25, stairsFoot)),
		railing(
			geom.V(stairsWest-inset, 0.25, stairsFoot), top(stairsWest-inset, south),
			top(rampEast-inset, south), geom.V(rampEast-inset, 0.2, rampFoot-1.2),
		),
	)
}

// railing runs two rails through corners on the floor, on posts with golden caps.
func railing(corners ...geom.Vec) model.Mesh {
	const spacing = 3
	post := model.Loft(model.Square(), model.Disc(-0.2, 0.08, vermilion), model.Disc(1.02, 0.08, gold), model.Disc(1.22, 0, gold))
	fence := post.Moved(corners[0].X, corners[0].Y, corners[0].Z)
	for i, to := range corners[1:] {
		from := corners[i]
		count := math.Ceil(from.Dist(to) / spacing)
		posts := post.Moved(to.X, to.Y, to.Z).Repeated(int(count), from.Sub(to).Mul(1/count))
		rail := model.Beam(from, to, 0.09, 0.1, vermilion)
		fence = model.Join(fence, posts, rail.Moved(0, 0.45, 0), rail.Moved(0, 0.88, 0))
	}
	return fence
}
