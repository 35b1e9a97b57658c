package floor

import (
	"cmp"
	"context"
	"maps"
	"math"
	"slices"

	"camon/geom"
)

// FindStart returns a place on a level's main floor without sampling all of it.
// It looks round the few places where most wall stands on a floor.
func FindStart(ctx context.Context, triangles, water []geom.Triangle, walker Walker) (geom.Vec, error) {
	const enough, mostTries = 4, 64 // windows with a floor, and of any kind
	l, err := newLevel(triangles, walker, Options{Water: water})
	if err != nil {
		return geom.Vec{}, err
	}
	var tried []geom.Bounds
	best, most, found := geom.Vec{}, 0.0, 0
	for seed := range l.likelyFloors {
		if slices.ContainsFunc(tried, func(b geom.Bounds) bool { return b.With(seed) == b }) {
			continue
		}
		g, err := l.sample(ctx, l.around(seed))
		if err != nil {
			return best, err
		}
		if tried = append(tried, g.window); len(g.regions) > 0 {
			main := g.mainRegion()
			if found++; g.regions[main].appeal(g.cell) > most+tie {
				best, most = g.roomiest(main).At, g.regions[main].appeal(g.cell)
			}
		}
		if found == enough || len(tried) == mostTries {
			break
		}
	}
	if found == 0 {
		return best, l.noFloor()
	}
	return best, nil
}

// likelyFloors yields the feet of the blocks of space that have a floor, those
// with the most wall first, and then the middle of each flat triangle, from the largest.
func (l *level) likelyFloors(yield func(geom.Vec) bool) {
	const (
		upright    = 0.2 // the most that a wall's normal points up or down
		largest    = 4.0 // m² that one triangle counts for, so that a backdrop is worth little
		mostBlocks = 2048
	)
	type block struct {
		wall float64
		foot geom.Vec // times wall
	}
	blocks, flats := map[geom.Vec]block{}, []geom.Bounds{}
	for _, t := range l.triangles {
		switch b, up := t.Bounds(), math.Abs(t.Normal().Y); {
		case !usable(t):
		case up >= math.Cos(l.walker.Slope):
			flats = append(flats, b)
		case up <= upright:
			foot, area := geom.V(b.Center().X, b.Min.Y, b.Center().Z), min(t.B.Sub(t.A).Cross(t.C.Sub(t.A)).Len()/2, largest)
			key := geom.V(math.Floor(foot.X/firstReach), math.Round(foot.Y/firstRise), math.Floor(foot.Z/firstReach))
			blocks[key] = block{blocks[key].wall + area, blocks[key].foot.AddScaled(foot, area)}
		}
	}
	keys := slices.SortedFunc(maps.Keys(blocks), func(a, b geom.Vec) int {
		return cmp.Or(cmp.Compare(float32(blocks[b].wall), float32(blocks[a].wall)), cmp.Compare(a.Y, b.Y), cmp.Compare(a.X, b.X), cmp.Compare(a.Z, b.Z))
	})
	for _, key := range keys[:min(len(keys), mostBlocks)] {
		foot := blocks[key].foot.Mul(1 / blocks[key].wall)
		window := l.around(foot)
		if foot.Finite() && slices.ContainsFunc(flats, func(b geom.Bounds) bool { return !overlap(b, window).Empty() }) && !yield(foot) {
			return
		}
	}
	slices.SortStableFunc(flats, func(a, b geom.Bounds) int { return cmp.Compare(flatArea(b), flatArea(a)) })
	for _, b := range flats {
		if !yield(b.Center()) {
			return
		}
	}
}

// Home returns a roomy place near the middle of the floor that can be reached from a node or, given None, of the main floor.
func (g *Grid) Home(from Node) Spot {
	if from == None {
		return g.roomiest(g.mainRegion())
	}
	return g.roomiest(g.nodes[from].region)
}

func (g *Grid) mainRegion() (main int32) {
	for i := range g.regions {
		if g.regions[i].appeal(g.cell) > g.regions[main].appeal(g.cell) {
			main = int32(i)
		}
	}
	return main
}

func (g *Grid) roomiest(region int32) Spot {
	const (
		roomy     = 3.0  // m of clearance, past which more is no better
		centrally = 0.02 // m of clearance that a metre nearer the middle is worth
	)
	middle := g.regions[region].sum.Mul(1 / float64(g.regions[region].size))
	best, most := None, math.Inf(-1)
	for n := range Node(len(g.nodes)) {
		if g.nodes[n].region != region {
			continue
		}
		worth := min(g.Clearance(n), roomy) - centrally*g.Position(n).Dist(middle)
		if g.Raised(n) {
			worth -= roomy
		}
		if worth > most {
			best, most = n, worth
		}
	}
	return g.Spot(best)
}
