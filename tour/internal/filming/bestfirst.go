package filming

import (
	"container/heap"
	"context"
	"fmt"
	"math"

	"camon/geom"
)

// The resolution of the paper's search.
const (
	paperRanges = 50
	paperAngles = 100
	paperStates = paperRanges * paperAngles
	paperMoves  = 9 // a step or none in each of the two

	nearest, farShare = 0.6, 1.35 // m, just clear of the guide; of the wanted distance
	checkEvery        = 32        // steps between looks at the context

	sliceCost = 1.0 // the paper's w1: any later slice beats an earlier one
)

// BestFirst is the search of Li et al., as a baseline: greedy, over time,
// distance and the angle from the guide's back, returning the first path found.
// It gets the same smoothing as [Plan].
func BestFirst(ctx context.Context, obstacles geom.Obstacles, moments []Moment, brief Brief, progress func(float64)) (*Track, error) {
	t := &Track{moments: moments, views: make([]View, len(moments)), rooms: make([]float64, len(moments))}
	s := &greedySearch{track: t, obstacles: obstacles, brief: brief, came: make([]uint8, len(moments)*paperStates)}
	heap.Push(&s.queue, s.opening())
	reached := 0
	for count := 0; len(s.queue) > 0; count++ {
		at := heap.Pop(&s.queue).(candidate).config
		reached = max(reached, at.slice)
		if at.slice == len(moments)-1 {
			s.trace(at)
			return t, t.finish(ctx, obstacles, brief)
		}
		if count%checkEvery == 0 {
			if progress(float64(reached) / float64(len(moments))); ctx.Err() != nil {
				return nil, ctx.Err()
			}
		}
		s.expand(at)
	}
	return nil, fmt.Errorf("the best-first search finds no camera path past %.1f s", float64(reached)*Slice)
}

// config is a point of the paper's space (t, l, α).
type config struct{ slice, distance, angle int }

func (c config) index() int { return c.slice*paperStates + c.distance*paperAngles + c.angle }

// moved returns the neighbour a slice later or, with sign −1, the one that led here.
func (c config) moved(move, sign int) config {
	return config{c.slice + sign, c.distance + sign*(move/3-1), (c.angle + sign*(move%3-1) + paperAngles) % paperAngles}
}

type greedySearch struct {
	track     *Track
	obstacles geom.Obstacles
	brief     Brief
	came      []uint8 // for each config: 0 if not visited, or 1 + the move that reached it
	queue     queue
}

func (s *greedySearch) view(c config) View {
	near, far := nearest, farShare*s.brief.Distance
	return View{
		Bearing:  s.track.moments[c.slice].Yaw + math.Pi + 2*math.Pi*float64(c.angle)/paperAngles,
		Pitch:    usualPitch,
		Distance: near + (far-near)*float64(c.distance)/(paperRanges-1),
	}
}

func (s *greedySearch) legal(c config) bool {
	return s.track.hasRoom(s.obstacles, c.slice, s.view(c), leastRoom)
}

// cost is the paper's f, with its last three weights normalised.
func (s *greedySearch) cost(c, parent config) float64 {
	b, v, moments := s.brief, s.view(c), s.track.moments
	moved := moments[c.slice].Anchor.Add(v.Offset()).Dist(moments[parent.slice].Anchor.Add(s.view(parent).Offset()))
	taste := b.Tracking*offAxis(v.Bearing, moments[c.slice].Yaw) + (b.Range*math.Abs(v.Distance-b.Distance)+b.Movement*moved)/b.Distance
	return sliceCost*float64(len(moments)-c.slice) + taste/max(b.Tracking+b.Range+b.Movement, math.SmallestNonzeroFloat32)
}

// opening returns the best legal view of the first slice.
func (s *greedySearch) opening() candidate {
	best := candidate{cost: math.Inf(1)}
	for i := range paperStates {
		c := config{0, i / paperAngles, i % paperAngles}
		if cost := s.cost(c, c); cost < best.cost && s.legal(c) {
			best = candidate{c, cost}
		}
	}
	return best
}

func (s *greedySearch) expand(at config) {
	for move := range paperMoves {
		next := at.moved(move, 1)
		if next.distance < 0 || next.distance >= paperRanges || s.came[next.index()] != 0 {
			continue
		}
		s.came[next.index()] = uint8(1 + move)
		if s.legal(next) {
			heap.Push(&s.queue, candidate{next, s.cost(next, at)})
		}
	}
}

func (s *greedySearch) trace(at config) {
	for ; at.slice > 0; at = at.moved(int(s.came[at.index()])-1, -1) {
		s.track.views[at.slice] = s.view(at)
	}
	s.track.views[0] = s.view(at)
}

type candidate struct {
	config
	cost float64
}

// queue is a heap of candidates, cheapest first.
type queue []candidate

func (q queue) Len() int           { return len(q) }
func (q queue) Less(i, j int) bool { return q[i].cost < q[j].cost }
func (q queue) Swap(i, j int)      { q[i], q[j] = q[j], q[i] }
func (q *queue) Push(c any)        { *q = append(*q, c.(candidate)) }
func (q *queue) Pop() any {
	last := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return last
}
