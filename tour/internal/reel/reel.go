// Package reel chooses the calm moves that show a building best, one after another, so that each adds what the others lack.
package reel

import (
	"math"
	"slices"

	"camon/geom"
)

// Reel is the shots that have been chosen. The zero value has none.
type Reel struct {
	shown    map[block]float64 // how often each has been
	pictures []picture
	kinds    map[string]float64
	subjects map[geom.Bounds]float64
}

// Shot is a move, and the offer that it was made from.
type Shot struct {
	Move
	*Offer
	Worth float64 // after what the reel had shown before
}

// Best returns the shot that would add most, from among some offers, which it reorders. It reports false if none has room for a move.
func (r *Reel) Best(offers []*Offer) (best Shot, ok bool) {
	const tried, kindCost = 6, 0.012 // the last for each earlier move of its kind
	best.Worth = math.Inf(-1)
	for _, o := range r.richest(offers, tried) {
		choices := aloft(o.View)
		if o.travel > 0 {
			choices = onFoot(o.View, o.travel)
		}
		cost := o.cost + r.repeats(o)
		for _, c := range choices {
			if !o.set.clear(c.Move) {
				continue
			}
			if worth := o.set.worthOf(c.Move, r.shown) - cost - c.cost - kindCost*r.kinds[c.Kind]; worth > best.Worth {
				best, ok = Shot{c.Move, o, worth}, true
			}
		}
	}
	return best, ok
}

// richest returns so many of the offers that are now worth most. It asks again only those that could be among them.
func (r *Reel) richest(offers []*Offer, count int) (best []*Offer) {
	slices.SortStableFunc(offers, richer)
	for _, o := range offers {
		if len(best) == count && o.worth <= best[count-1].worth {
			break
		}
		if o.worth = o.picture.worth(r.shown) - o.cost - r.repeats(o); math.IsInf(o.worth, -1) {
			continue
		}
		at, _ := slices.BinarySearchFunc(best, o, richer)
		best = slices.Insert(best, at, o)[:min(len(best)+1, count)]
	}
	return best
}

// repeats returns the cost of an offer's looking like an earlier shot, or being of the same. A twin of one is never taken.
func (r *Reel) repeats(o *Offer) (cost float64) {
	const alikeCost, alikeShare, sameCost = 0.1, 0.7, 0.04 // the second of its own worth; the last for each of the same subject
	const twin = 0.95
	for i := range r.pictures {
		cost = max(cost, o.likeness(&r.pictures[i]))
	}
	if cost > twin {
		return math.Inf(1)
	}
	return cost*(alikeCost+alikeShare*max(o.picture.worth(nil), 0)) + sameCost*r.subjects[o.set.Subject]
}

// Add puts a shot on the reel. What an overview shows counts as unseen still.
func (r *Reel) Add(s Shot, overview bool) {
	const again, otherScale = 2.0, 0.7 // what a block loses by being shown, and by being shown from half or twice as far
	if r.shown == nil {
		r.shown, r.kinds, r.subjects = map[block]float64{}, map[string]float64{}, map[geom.Bounds]float64{}
	}
	p, blocks := s.set.take(s.At(0.5)), map[block]float64{}
	r.pictures = append(r.pictures, p, s.picture)
	if r.kinds[s.Kind]++; overview {
		return
	}
	r.subjects[s.set.Subject]++
	for _, m := range p.marks {
		for _, scale := range [...]int32{m.scale - 1, m.scale + 1} {
			blocks[blockAt(m.point, scale)] = max(blocks[blockAt(m.point, scale)], otherScale)
		}
		blocks[m.block] = again
	}
	for b, times := range blocks {
		r.shown[b] += times
	}
}
