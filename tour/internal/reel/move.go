package reel

import (
	"cmp"
	"math"
	"slices"

	"camon/geom"
)

// Clearance is the metres that a move keeps from all surfaces.
const Clearance = 0.2

// Move takes the camera along a straight line, at a steady speed.
type Move struct {
	From, To View
	Kind     string // such as "push in"
}

// At returns the view at a share of the way.
func (m Move) At(share float64) View {
	return View{m.From.Eye.Lerp(m.To.Eye, share), m.From.Look.Lerp(m.To.Look, share)}
}

// Inside returns so many moves that differ, from among some eyes, each with a travel of at most some metres.
// The best comes first. There are none if no eye has room. It avoids the kind of the move before.
func (s Set) Inside(eyes []geom.Vec, count int, travel float64, before string) (moves []Move) {
	const bearings, pivot, tried = 16, 4.0, 10 // m to the point that a sideways move keeps in the middle
	const sameEye, sameWay, jumpCost = 2.0, 40 * geom.Degree, 0.15
	var pictures []picture
	for _, eye := range eyes {
		if _, tight := s.Obstacles.Nearest(eye, Clearance, geom.Filter{}); tight {
			continue
		}
		for b := range bearings {
			for _, pitch := range [...]float64{-5 * geom.Degree, -14 * geom.Degree} {
				pictures = append(pictures, s.take(View{eye, eye.AddScaled(geom.Direction(2*math.Pi*float64(b)/bearings, pitch), pivot)}))
			}
		}
	}
	shown, worths, order := map[geom.Vec]int{}, make([]float64, len(pictures)), make([]int, len(pictures))
	for len(moves) < count && len(pictures) > 0 {
		repeats := func(v View) (cost float64) {
			for _, m := range moves {
				if old := m.At(0.5); old.Eye.Dist(v.Eye) < sameEye+travel && old.Look.Sub(old.Eye).Angle(v.Look.Sub(v.Eye)) < sameWay {
					cost += jumpCost
				}
			}
			return cost
		}
		for i := range pictures {
			order[i], worths[i] = i, pictures[i].worth(shown)-repeats(pictures[i].View)
		}
		slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(worths[b], worths[a]) })
		best, most := Move{}, math.Inf(-1)
		for _, i := range order[:min(tried, len(order))] {
			if move, worth := s.bestMove(pictures[i].View, travel, before, shown); worth-repeats(pictures[i].View) > most {
				best, most = move, worth-repeats(pictures[i].View)
			}
		}
		blocks := map[geom.Vec]bool{}
		for _, m := range s.take(best.At(0.5)).marks {
			blocks[m.block] = true
		}
		for block := range blocks {
			shown[block]++
		}
		moves, before = append(moves, best), best.Kind
	}
	return moves
}

// bestMove returns the best move that starts or ends on a view, and its worth. With no room to travel, it pans.
func (s Set) bestMove(v View, travel float64, before string, shown map[geom.Vec]int) (best Move, most float64) {
	const shortCost, sameCost, panCost, panned = 0.1, 0.04, 0.15, 1.0 // the last is m that the look moves aside
	ahead := v.Look.Sub(v.Eye).Flat().Unit()
	right := ahead.Cross(geom.Up())
	most = math.Inf(-1)
	try := func(m Move, cost float64) {
		if m.Kind == before {
			cost += sameCost
		}
		if worth := s.worth(m, shown) - cost; worth > most {
			best, most = m, worth
		}
	}
	try(Move{View{v.Eye, v.Look.AddScaled(right, -panned/2)}, View{v.Eye, v.Look.AddScaled(right, panned/2)}, "pan"}, panCost)
	for _, part := range [...]float64{1, 0.6, 0.3} {
		cost, length := shortCost*(1-part), part*travel
		dolly := func(by float64) View { return View{v.Eye.AddScaled(ahead, by), v.Look.AddScaled(ahead, by)} }
		truck := func(by float64) View { return View{v.Eye.AddScaled(right, by), v.Look.AddScaled(right, by/3)} }
		for _, m := range [...]Move{
			{v, dolly(length), "push in"}, {dolly(-length), v, "push in"}, {dolly(length), v, "pull back"}, {v, dolly(-length), "pull back"},
			{truck(-length), v, "truck right"}, {truck(length), v, "truck left"}, {truck(-length / 2), truck(length / 2), "truck right"},
		} {
			if s.clear(m) {
				try(m, cost)
			}
		}
	}
	return best, most
}

// worth is that of a move's pictures, of which the worst counts most.
func (s Set) worth(m Move, shown map[geom.Vec]int) float64 {
	const samples = 4
	mean, least := 0.0, math.Inf(1)
	for i := range samples {
		p := s.take(m.At(float64(i) / (samples - 1)))
		worth := p.worth(shown)
		mean, least = mean+worth/samples, min(least, worth)
	}
	return (mean + least) / 2
}

func (s Set) clear(m Move) bool {
	steps := math.Ceil(m.From.Eye.Dist(m.To.Eye)/(Clearance/2)) + 1
	for i := 0.0; i <= steps; i++ {
		if _, tight := s.Obstacles.Nearest(m.At(i/steps).Eye, Clearance, geom.Filter{}); tight {
			return false
		}
	}
	return true
}

// Outside returns up to so many moves round the subject, from the sides that have most to show. There are none where
// there is no outside to see: the subject is a bare shell, is hidden, or is lost in an empty picture.
func (s Set) Outside(count int) (moves []Move) {
	const bearings, arc, apart, closing = 16, 16 * geom.Degree, 80 * geom.Degree, 0.92
	const mostBlank, leastRelief, steepCost = 0.88, 0.04, 0.25 // the last for a radian of looking down
	middle, half := s.Subject.Center(), s.Subject.Size().Mul(0.5)
	corners, worths := geom.Box{Center: middle, Half: half}.Corners(), map[Move]float64{}
	var open []Move
	view := func(yaw, pitch, scale float64) View {
		away := geom.Direction(yaw, pitch)
		right, distance := away.Cross(geom.Up()).Unit(), 0.0
		for _, corner := range corners {
			c := corner.Sub(middle)
			distance = max(distance, c.Dot(away)+max(math.Abs(c.Dot(right))/s.Lens.HalfWidth, math.Abs(c.Dot(right.Cross(away)))/s.Lens.HalfHeight))
		}
		return View{middle.AddScaled(away, scale*distance), middle}
	}
	for b := range bearings {
		for _, pitch := range [...]float64{10 * geom.Degree, 22 * geom.Degree, 35 * geom.Degree} {
			yaw := 2 * math.Pi * (float64(b) + 0.5) / bearings
			m := Move{view(yaw-arc/2, pitch, 1), view(yaw+arc/2, pitch, closing), "arc"}
			first, last := s.take(m.From), s.take(m.To)
			if max(first.blank, last.blank) > mostBlank || min(first.relief, last.relief) < leastRelief {
				continue
			}
			open, worths[m] = append(open, m), s.worth(m, nil)-steepCost*pitch
		}
	}
	slices.SortStableFunc(open, func(a, b Move) int { return cmp.Compare(worths[b], worths[a]) })
	for _, m := range open {
		beside := func(other Move) bool {
			return other.From.Eye.Sub(middle).Flat().Angle(m.From.Eye.Sub(middle).Flat()) < apart
		}
		if len(moves) < count && !slices.ContainsFunc(moves, beside) && s.clear(m) {
			moves = append(moves, m)
		}
	}
	return moves
}
