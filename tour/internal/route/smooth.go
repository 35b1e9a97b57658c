package route

import (
	"math"
	"slices"

	"camon/geom"
	"camon/tour/internal/floor"
)

const (
	spacing = 0.2  // m between the points of a line
	probe   = 0.1  // m between looks at the clearance along a straight way
	slack   = 0.02 // m of clearance that the floor cannot tell apart
)

// tighten pulls a way over the grid taut, and rounds it where it bends.
func tighten(g *floor.Grid, line []floor.Spot) []floor.Spot {
	const pulls, passes = 2, 24
	for range pulls {
		line = resample(g, shortcut(g, line))
		slices.Reverse(line)
	}
	for range passes {
		relax(g, line, true)
	}
	return line
}

// shortcut replaces stretches of a line by straight ones with as much room.
func shortcut(g *floor.Grid, line []floor.Spot) []floor.Spot {
	rooms := make([]float64, len(line))
	for i, s := range line {
		rooms[i], _ = g.Room(s)
	}
	kept := []floor.Spot{line[0]}
	for i := 0; i < len(line)-1; {
		j, growing := i+1, true
		for leap := 1; leap > 0; {
			k := j + leap
			if k < len(line) && straightWay(g, line[i], line[k], min(comfort(g), slices.Min(rooms[i:k+1]))) {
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

// straightWay reports whether the floor leads straight from one spot to another, with the room wanted.
func straightWay(g *floor.Grid, from, to floor.Spot, wanted float64) bool {
	wanted = max(wanted-slack, g.Radius())
	at, length := from, to.At.Sub(from.At).Flat().Len()
	for done := probe; done < length; {
		var ok bool
		at, ok = g.Slide(at, from.At.Lerp(to.At, done/length))
		room, _ := g.Room(at)
		if !ok || room < wanted {
			return false
		}
		done += max(probe, room-wanted)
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
func relax(g *floor.Grid, line []floor.Spot, shun bool) {
	const (
		nudge = 0.03 // m a pass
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
		wanted := min(comfort(g), startRoom+veer*spacing*float64(i), endRoom+veer*spacing*float64(last-i))
		if shun && room < wanted {
			pushed, _ := g.Slide(moved, moved.At.AddScaled(away, min(wanted-room, nudge)))
			if more, _ := g.Room(pushed); more > room {
				moved, room = pushed, more
			}
		}
		if room >= g.Radius() {
			line[i] = moved
		} else if before, _ := g.Room(line[i]); room >= before {
			line[i] = moved
		}
	}
}

// finish irons out what walls have dented, turns stairs into a slope, and cuts the corners between points.
func finish(g *floor.Grid, line []floor.Spot) []geom.Vec {
	const levelPasses, heightPasses = 3, 6
	for range levelPasses {
		relax(g, line, false)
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
