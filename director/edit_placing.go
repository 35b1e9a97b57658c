package director

import (
	"cmp"
	"math"
	"slices"

	"camon/apf"
	"camon/camera"
	"camon/geom"
)

// spot is a place for a tripod, in the camera's own space.
type spot struct {
	camera.Tripod
	cost float64 // a second
}

func cheaper(a, b spot) int { return cmp.Compare(a.cost, b.cost) }

// placing is the search for the tripods of one stretch. The world is at its middle.
type placing struct {
	*editor
	planting
	d       *Director
	scout   *setup
	carrier *camera.Carrier // the scout's
	lenses  []float64       // its fields of view
	members []int
	centre  geom.Vec
	size    float64
	samples []int // slices that stand for the stretch
}

// placeTripods returns the best few tripods for a stretch on every side that a cut may need.
func (e *editor) placeTripods(d *Director, scout *setup, wanted planting) (tripods []camera.Tripod) {
	const samples, most = 4, 4
	d.assign(scout, &wanted.angle)
	p := placing{editor: e, planting: wanted, d: d, scout: scout, carrier: scout.rig.(*apf.Controller).Carrier(), lenses: scout.lenses(), members: e.members(scout)}
	if len(p.members) == 0 || slices.ContainsFunc(p.members, func(person int) bool { return !e.figures[p.middle()][person].Present }) {
		return nil
	}
	for i := range samples {
		p.samples = append(p.samples, p.first+(p.last-p.first)*(2*i+1)/(2*samples))
	}
	p.centre, p.size = p.centreAt(p.middle()), e.sizes[p.members[0]]
	sides := p.divide(p.lattice())
	for _, side := range sides {
		for _, s := range p.best(side, most/len(sides)) {
			s.Eye = d.world.Out(s.Eye)
			tripods = append(tripods, s.Tripod)
		}
	}
	return tripods
}

// divide sorts spots by their sides of two lines: the one that the cut to the shot must keep, and the one for the cut from it.
func (p *placing) divide(spots []spot) [][]spot {
	next := min(p.last+1, p.slices-1)
	own, coming := p.actorsOf(&p.angle, p.middle()), p.actorsAt(next, p.calls[next].pair[0], p.calls[next].pair[1])
	sides, lines := make([][]spot, 4), [...]line{own.pairLine(), coming.pairLine()}
	if p.calls[next].pair == p.calls[p.middle()].pair {
		lines[1] = lines[0]
	}
	for _, s := range spots {
		side := int(max(lines[0].sideOf(s.Eye, 0), 0) + 2*max(lines[1].sideOf(s.Eye, 0), 0))
		sides[side] = append(sides[side], s)
	}
	return slices.DeleteFunc(sides, func(side []spot) bool { return side == nil })
}

// centreAt returns the middle of the shot's people in a slice: of their heads in a near shot, and otherwise of their chests.
func (p *placing) centreAt(slice int) (centre geom.Vec) {
	const chest = 0.6 // of the way from a head to the middle of its body
	for _, person := range p.members {
		f := &p.figures[slice][person]
		place := f.Head.Center
		if p.scout.When.Cue == "" {
			place = place.Lerp(f.Whole.Center, chest)
		}
		centre = centre.AddScaled(place, 1/float64(len(p.members)))
	}
	return centre
}

// best returns the cheapest of some spots, and up to some more that are nearly as good and are no jump apart.
// The spots come with their potentials. Each further part of the cost is found only if the spot could still win its sector.
func (p *placing) best(spots []spot, most int) (best []spot) {
	const (
		sectors, budget = 12, 12 // round the centre; the spots of each that are weighed in full
		worse           = 1.5
		apart           = leastTurn + 9*geom.Degree
	)
	winners, weighed, least := slices.Repeat([]spot{{cost: math.Inf(1)}}, sectors), [sectors]int{}, math.Inf(1)
	slices.SortStableFunc(spots, cheaper)
	for _, s := range spots {
		sector := int((s.Eye.Sub(p.centre).Yaw()/(2*math.Pi)+1)*sectors) % sectors
		bar := min(winners[sector].cost, least+worse)
		// The fewer tries a sector has left, the more a spot must promise.
		promise := bar - worse*float64(weighed[sector])/budget
		if s.cost >= promise || !p.roomy(s.Eye) || s.cost+p.misses(camera.Pose{Eye: s.Eye, Lens: camera.Lens{FOV: s.FOV}}, sketched) >= promise {
			continue
		}
		if s = p.weigh(s, bar); s.cost < bar {
			winners[sector], least = s, min(least, s.cost)
		} else {
			weighed[sector] = min(weighed[sector]+1, budget)
		}
	}
	slices.SortStableFunc(winners, cheaper)
	for _, s := range winners {
		alike := func(other spot) bool { return s.Eye.Sub(p.centre).Angle(other.Eye.Sub(p.centre)) < apart }
		if len(best) < most && s.cost < least+worse && !slices.ContainsFunc(best, alike) {
			best = append(best, s)
		}
	}
	return best
}

// roomy reports whether nobody's head or trunk comes near a place during the stretch.
func (p *placing) roomy(eye geom.Vec) bool {
	const elbowRoom = 0.15 // m, for a person
	for _, slice := range p.samples {
		for i := range p.figures[slice] {
			if f := &p.figures[slice][i]; f.Present && f.near(eye, elbowRoom*p.size) {
				return false
			}
		}
	}
	return true
}

// stand puts the scout on a tripod, and returns its pose.
func (p *placing) stand(tripod camera.Tripod) camera.Pose {
	tripod.Eye = p.d.world.Out(tripod.Eye)
	pose, _ := p.d.updateOffAir(p.scout, 0, camera.Brief{Tripod: tripod})
	return pose
}

// potential returns the scout's own for a place, with the lens and the mirror of the tripod on which it stands.
func (p *placing) potential(eye geom.Vec) float64 {
	return p.carrier.ShotPotentialAt(p.d.world.Out(eye))
}

// weigh returns a spot with its whole cost, which is infinite where it has no room. It stops counting at a bar.
func (p *placing) weigh(s spot, bar float64) spot {
	const margin = 0.04 // m, for a person
	s, pose := p.focus(s)
	if p.d.touches(pose, margin*p.size, p.bodies) {
		return spot{cost: math.Inf(1)}
	}
	v := p.view(p.d, p.middle(), pose, asItIs)
	if s.cost += v.flaws(p.members); s.cost < bar {
		s.cost += p.misses(pose, recalled)
	}
	return s
}

// focus returns a spot with its true potential, and its pose. The lens widens while that helps, since a group spreads as the eye comes near.
func (p *placing) focus(s spot) (best spot, pose camera.Pose) {
	const near = 0.1 // to the lattice's potential
	best.cost = math.Inf(1)
	for _, fov := range p.lenses[slices.Index(p.lenses, s.FOV):] {
		wider := spot{Tripod: camera.Tripod{Eye: s.Eye, FOV: fov, Mirrored: s.Mirrored}}
		view := p.stand(wider.Tripod)
		if wider.cost = flattened(p.potential(s.Eye) + p.scout.lensCost(fov)); !(wider.cost < best.cost) {
			break
		}
		if best, pose = wider, view; best.cost < s.cost+near {
			break
		}
	}
	return best, pose
}

// misses returns the mean cost of what a pose fails to show through the stretch, as it pans with its people.
func (p *placing) misses(pose camera.Pose, asks evidence) (cost float64) {
	for _, slice := range p.samples {
		panned := pose
		panned.Look = pose.Look.Add(p.centreAt(slice).Sub(p.centre))
		v := p.view(p.d, slice, panned, asks)
		cost += p.missed(&v, p.scout.Covers, slice) / float64(len(p.samples))
	}
	return cost
}
