package director

import (
	"math"
	"slices"

	"camon/camera"
	"camon/geom"
)

// The places that are tried for a tripod lie on spokes round the people of its shot. A step
// of the lens is a step along a spoke, so that one potential serves all places that frame alike.
const (
	latticeYaws = 36
	rungs       = 21
	nearestRung = 0.35 // m, for a person
	rungRatio   = 1.2
)

var latticePitches = [...]float64{-16 * geom.Degree, -8 * geom.Degree, 0, 8 * geom.Degree, 17 * geom.Degree, 28 * geom.Degree, 40 * geom.Degree}

// spoke is one direction from the centre.
type spoke struct {
	way        geom.Vec
	free       int               // rungs before the set is in the way
	potentials [2][rungs]float64 // with the scout's own lens, as written and mirrored
}

// lattice returns the places that the set leaves in sight of the centre. Each has the lens and the mirror that suit it, and their potential.
func (p *placing) lattice() (spots []spot) {
	var distances [rungs]float64
	for i, distance := 0, p.size*nearestRung; i < rungs; i, distance = i+1, distance*rungRatio {
		distances[i] = distance
	}
	spokes, lenses := make([]spoke, latticeYaws*len(latticePitches)), p.lenses
	for i := range spokes {
		s := &spokes[i]
		s.way, s.free = geom.Direction(2*math.Pi*float64(i%latticeYaws)/latticeYaws, latticePitches[i/latticeYaws]), rungs
		if hit, found := p.d.world.Cast(p.centre, p.centre.AddScaled(s.way, distances[rungs-1]), geom.Filter{Layers: geom.Opaque, Ignore: p.bodies}); found {
			s.free, _ = slices.BinarySearch(distances[:], hit.Distance)
		}
	}
	for mirror := range 2 {
		p.stand(camera.Tripod{Eye: p.centre.Add(geom.Vec{Z: distances[rungs/2]}), FOV: p.scout.fov, Mirrored: mirror == 1})
		for i := range spokes {
			s := &spokes[i]
			s.measure(mirror, min(s.free+len(lenses)-1, rungs), func(rung int) float64 { return p.potential(p.centre.AddScaled(s.way, distances[rung])) })
		}
	}
	for i := range spokes {
		s := &spokes[i]
		for rung := range s.free {
			best := spot{camera.Tripod{Eye: p.centre.AddScaled(s.way, distances[rung])}, math.Inf(1)}
			for mirror := range 2 {
				for zoom, fov := range lenses[:min(len(lenses), rungs-rung)] {
					if cost := s.potentials[mirror][rung+zoom] + p.scout.lensCost(fov); cost < best.cost {
						best.FOV, best.Mirrored, best.cost = fov, mirror == 1, cost
					}
				}
			}
			if best.Stands() {
				best.cost = flattened(best.cost)
				spots = append(spots, best)
			}
		}
	}
	return spots
}

// measure finds the potentials of some rungs, from the farthest in. Once they are far past the least, the rest are left infinite.
func (s *spoke) measure(mirror, count int, potential func(rung int) float64) {
	const hopeless = 6.0
	least, last := math.Inf(1), 0.0
	for rung := count - 1; rung >= 0; rung-- {
		if last < least+hopeless {
			last = potential(rung)
			least = min(least, last)
		} else {
			last = math.Inf(1)
		}
		s.potentials[mirror][rung] = last
	}
}

// lenses returns the fields of view from a setup's own to its widest, each of which frames from up to one rung nearer.
func (s *setup) lenses() []float64 {
	fovs := []float64{s.fov}
	for tan := rungRatio * math.Tan(s.fov*geom.Degree/2); fovs[len(fovs)-1] < s.Widest; tan *= rungRatio {
		fovs = append(fovs, min(2*math.Atan(tan)/geom.Degree, s.Widest))
	}
	return fovs
}
