package route

import (
	"math"
	"slices"
)

// ExactStops is the most stops that are put in the best order there is.
const ExactStops = 12

// bestOrder returns places 1 and up in the order of a short walk from place 0.
func bestOrder(t table) []int {
	switch stops := len(t) - 1; {
	case stops == 1:
		return []int{1}
	case stops <= ExactStops:
		return exactOrder(t)
	}
	return goodOrder(t)
}

// exactOrder is Held and Karp's dynamic programme over the sets of stops left.
func exactOrder(t table) []int {
	sets := 1 << (len(t) - 1)
	rest := make([]float64, sets*len(t)) // the cost of visiting a set, from each place
	for at := range t {
		rest[at] = t[at][len(t)]
	}
	choose := func(left, at int) (best int, least float64) {
		least = math.Inf(1)
		for next := 1; next < len(t); next++ {
			if bit := 1 << (next - 1); left&bit != 0 {
				if cost := t[at][next] + rest[(left&^bit)*len(t)+next]; cost < least {
					best, least = next, cost
				}
			}
		}
		return best, least
	}
	for left := 1; left < sets; left++ {
		for at := range t {
			_, rest[left*len(t)+at] = choose(left, at)
		}
	}
	var order []int
	for left, at := sets-1, 0; left != 0; left &^= 1 << (at - 1) {
		at, _ = choose(left, at)
		order = append(order, at)
	}
	return order
}

// goodOrder improves several greedy walks, each with another first stop, and keeps the best.
func goodOrder(t table) []int {
	const mostTries, mostWork = 16, 3216 // the second in stops, over all tries
	tries := min(mostTries, max(mostWork/len(t), 1))
	var best []int
	for first := 1; first < len(t); first += 1 + len(t)/tries {
		walk := greedyWalk(t, first)
		for improved := true; improved; {
			improved = t.uncross(walk) || t.relocate(walk)
		}
		if best == nil || t.length(walk) < t.length(best) {
			best = walk
		}
	}
	return best[1:]
}

func greedyWalk(t table, first int) []int {
	walk := make([]int, len(t))
	for i := range walk {
		walk[i] = i
	}
	walk[1], walk[first] = first, 1
	for i := 2; i < len(walk); i++ {
		for j := i + 1; j < len(walk); j++ {
			if t[walk[i-1]][walk[j]] < t[walk[i-1]][walk[i]] {
				walk[i], walk[j] = walk[j], walk[i]
			}
		}
	}
	return walk
}

func (t table) length(walk []int) (sum float64) {
	for i := range walk {
		sum += t.between(walk, i, i+1)
	}
	return sum
}

// between is the cost between two positions of a walk. Past its end, it is that of ending.
func (t table) between(walk []int, i, j int) float64 {
	if j == len(walk) {
		return t[walk[i]][len(t)]
	}
	return t[walk[i]][walk[j]]
}

// uncross reverses each stretch that is shorter backwards (2-opt).
func (t table) uncross(walk []int) (improved bool) {
	for i := 1; i < len(walk); i++ {
		for j := i + 1; j < len(walk); j++ {
			if t.between(walk, i-1, j)+t.between(walk, i, j+1) < t.between(walk, i-1, i)+t.between(walk, j, j+1) {
				slices.Reverse(walk[i : j+1])
				improved = true
			}
		}
	}
	return improved
}

// relocate moves runs of up to three stops to wherever they cost less (Or-opt).
func (t table) relocate(walk []int) (improved bool) {
	const longestRun = 3
	for i := 1; i < len(walk); i++ {
		for j := i; j < min(i+longestRun, len(walk)); j++ {
			saved := t.between(walk, i-1, i) + t.between(walk, j, j+1) - t.between(walk, i-1, j+1)
			for k := range walk {
				if k >= i-1 && k <= j || t.between(walk, k, i)+t.between(walk, j, k+1)-t.between(walk, k, k+1) >= saved {
					continue
				}
				if k < i {
					rotate(walk[k+1:j+1], i-k-1)
				} else {
					rotate(walk[i:k+1], j+1-i)
				}
				improved = true
				break
			}
		}
	}
	return improved
}

// rotate moves the first n items to the end.
func rotate(items []int, n int) {
	slices.Reverse(items[:n])
	slices.Reverse(items[n:])
	slices.Reverse(items)
}
