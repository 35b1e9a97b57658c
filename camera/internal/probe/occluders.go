package probe

import (
	"camon/geom"
	"camon/internal/calc"
)

// MostOccluders is how many things in the way are listed at once.
const MostOccluders = 8

// Occluders lists what has lately hidden the subjects. It looks along one line in each tick.
type Occluders struct {
	List [MostOccluders]Occluder
	Turn uint32
}

// Occluder is one of them. It is none while it has neither a weight nor seconds left.
type Occluder struct {
	Tag          geom.Tag
	Weight, Left float64 // from 0 to 1; s for which that still rises
}

// Step advances by a tick. Each line is tried from an eye, or along the view if that gives a start for each point.
func (o *Occluders) Step(l *Level, targets []Target, from func(point geom.Vec) geom.Vec) {
	const (
		lines  = 9
		fading = 0.2 // s
	)
	for i := range o.List {
		one, change := &o.List[i], -calc.Tick/fading
		if one.Left = max(one.Left-calc.Tick, 0); one.Left > 0 {
			change = -change
		}
		one.Weight = calc.Clamp(one.Weight+change, 0, 1)
	}
	if len(targets) == 0 {
		return
	}
	o.Turn = (o.Turn + 1) % uint32(lines*len(targets))
	t := &targets[int(o.Turn)/lines]
	if !t.Watched {
		return
	}
	// Starting in the middle, and then in a scattered order, finds a wide thing at once.
	point := SightPoints(t.Box, from(t.Box.Center))[(4+4*o.Turn)%lines]
	const layers, past = 6, 1e-3 // surfaces on one line; m
	for at, i := from(point), 0; i < layers; i++ {
		hit, hidden := l.Blocker(t, at, point)
		if !hidden || at.Dist(point) < hit.Distance+past {
			return
		}
		o.note(hit.Tag, float64(lines*len(targets))*calc.Tick+fading/2)
		at = hit.Point.AddScaled(point.Sub(at).Unit(), past)
	}
}

// note keeps a tag listed for some seconds, in place of the faintest if the list is full. Tag 0 is nothing that a game could fade.
func (o *Occluders) note(tag geom.Tag, seconds float64) {
	if tag == 0 {
		return
	}
	faintest := &o.List[0]
	for i := range o.List {
		one := &o.List[i]
		if one.Tag == tag {
			one.Left = seconds
			return
		}
		if one.Weight+one.Left < faintest.Weight+faintest.Left {
			faintest = one
		}
	}
	if faintest.Left == 0 {
		*faintest = Occluder{Tag: tag, Left: seconds}
	}
}
