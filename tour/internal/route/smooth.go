package route

import (
	"math"
	"slices"

	"camon/geom"
	"camon/tour/internal/floor"
)

const (
	spacing   = 0.2  // m between the points of a line
	probe     = 0.1  // m between looks at the clearance along a straight way
	furniture = 0.8  // m; the least that is worth going round, and so the most between two looks
	slack     = 0.02 // m of clearance that the floor cannot tell apart
)

// tighten pulls a way over the grid taut, and rounds it where it bends.
func (g ground) tighten(line []floor.Spot) []floor.Spot {
	const pulls, passesPerMetre, evenEvery = 2, 96, 24 // passes go by the room to make
	for range pulls {
		line = resample(g.Grid, g.shortcut(line))
		slices.Reverse(line)
	}
	for pass := range int(math.Round(passesPerMetre * (g.comfort - g.Radius()))) {
		if pass > 0 && pass%evenEvery == 0 {
			line = resample(g.Grid, line) // or points that drift apart would straddle the end of a thin wall
		}
		g.relax(line, true)
	}
	return line
}

// shortcut replaces stretches of a line by straight ones with as much room.
func (g ground) shortcut(line []floor.Spot) []floor.Spot {
	rooms := make([]float64, len(line))
	for i, s := range line {
		rooms[i], _ = g.Room(s)
	}
	kept := []floor.Spot{line[0]}
	for i := 0; i < len(line)-1; {
		j, growing := i+1, true
		for leap := 1; leap > 0; {
			k := j + leap
			if k < len(line) && straightWay(g.Grid, line[i], line[k], min(g.comfort, slices.Min(rooms[i:k+1]))) {
				j = k
			} else {
				growing = false
			}
			if growing {
				leap *= 2
			} else {
				leap /= 2
			}
		}
		kept, i = append(kept, line[j]), j
	}
	return kept
}

// straightWay reports whether the floor leads straight from one spot to another, with the room wanted and over no furniture.
func straightWay(g *floor.Grid, from, to floor.Spot, wanted float64) bool {
	wanted = max(wanted-slack, g.Radius())
	at, length := from, to.At.Sub(from.At).Flat().Len()
	for done := probe; done < length; {
		var ok bool
		at, ok = g.Slide(at, from.At.Lerp(to.At, done/length))
		room, _ := g.Room(at)
		if !ok || room < wanted || g.Raised(at.Node) && !g.Raised(from.Node) && !g.Raised(to.Node) {
			return false
		}
		done += min(max(probe, room-wanted), furniture)
	}
	at, ok := g.Slide(at, to.At)
	return ok && math.Abs(at.At.Y-to.At.Y) < 1 // or it is another storey
}

// resample spaces points evenly along each straight part of a line.
func resample(g *floor.Grid, line []floor.Spot) []floor.Spot {
	total := 0.0
	for i := 1; i < len(line); i++ {
		total += line[i].At.Sub(line[i-1].At).Flat().Len()
	}
	count := int(max(math.Round(total/spacing), 2))
	even, passed := []floor.Spot{line[0]}, 0.0
	for i := 1; i < len(line); i++ {
		at, length := line[i-1], line[i].At.Sub(line[i-1].At).Flat().Len()
		for len(even) < count && length > 0 {
			along := total*float64(len(even))/float64(count) - passed
			if along > length {
				break
			}
			at, _ = g.Slide(at, line[i-1].At.Lerp(line[i].At, along/length))
			even = append(even, at)
		}
		passed += length
	}
	return append(even, line[len(line)-1])
}

// relax moves each point halfway to the middle of its neighbours and, if asked,
// away from a wall that is too near for comfort. No point loses room that it needs.
func (g ground) relax(line []floor.Spot, shun bool) {
	const (
		nudge = 0.03 // m a pass, and as much again for each shove that the room is short of comfort
		shove = 0.4  // m
		veer  = 0.3  // m away from a wall for each metre from a stop that stands near it
	)
	last := len(line) - 1
	startRoom, _ := g.Room(line[0])
	endRoom, _ := g.Room(line[last])
	for i := 1; i < last; i++ {
		moved, ok := g.Slide(line[i], line[i].At.Lerp(line[i-1].At.Lerp(line[i+1].At, 0.5), 0.5))
		if !ok {
			continue
		}
		room, away := g.Room(moved)
		wanted := min(g.comfort, startRoom+veer*spacing*float64(i), endRoom+veer*spacing*float64(last-i))
		if shun && room < wanted {
			pushed, _ := g.Slide(moved, moved.At.AddScaled(away, min(wanted-room, nudge*max((wanted-room)/shove, 1))))
			if more, _ := g.Room(pushed); more > room {
				moved, room = pushed, more
			}
		}
		if g.Raised(moved.Node) && !g.Raised(line[i].Node) {
			continue
		}
		if room >= g.Radius() {
			line[i] = moved
		} else if before, _ := g.Room(line[i]); room >= before {
			line[i] = moved
		}
	}
}

// finish irons out what walls have dented, turns stairs into a slope, and cuts the corners between points.
func (g ground) finish(line []floor.Spot) []geom.Vec {
	const levelPasses, heightPasses = 3, 6
	for range levelPasses {
		g.relax(line, false)
	}
	for range heightPasses {
		before := line[0].At.Y
		for i := 1; i < len(line)-1; i++ {
			before, line[i].At.Y = line[i].At.Y, (before+2*line[i].At.Y+line[i+1].At.Y)/4
		}
	}
	points := append(make([]geom.Vec, 0, 2*len(line)), line[0].At)
	for i := 1; i < len(line); i++ {
		points = append(points, line[i-1].At.Lerp(line[i].At, 0.25), line[i-1].At.Lerp(line[i].At, 0.75))
	}
	return append(points, line[len(line)-1].At)
}
