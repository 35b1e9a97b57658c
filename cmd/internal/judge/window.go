package judge

import "math"

type place struct{ x, y float64 }

// window is a rectangle of places, which may reach past the frame.
type window struct{ low, high place }

func nowhere() window {
	return window{place{math.Inf(1), math.Inf(1)}, place{math.Inf(-1), math.Inf(-1)}}
}

// frames returns a window that is so many times as wide and as high as the frame.
func frames(times float64) window { return window{place{-times, -times}, place{times, times}} }

func (w window) with(p place) window {
	return window{place{min(w.low.x, p.x), min(w.low.y, p.y)}, place{max(w.high.x, p.x), max(w.high.y, p.y)}}
}

func (w window) within(v window) window {
	return window{place{max(w.low.x, v.low.x), max(w.low.y, v.low.y)}, place{min(w.high.x, v.high.x), min(w.high.y, v.high.y)}}
}

func (w window) empty() bool { return !(w.low.x < w.high.x && w.low.y < w.high.y) }

// grid is the rays through the middles of a window's cells, row by row.
type grid struct {
	window
	columns, rows int
}

func (g grid) rays() int { return g.columns * g.rows }

func (g grid) cell() place {
	return place{(g.high.x - g.low.x) / float64(g.columns), (g.high.y - g.low.y) / float64(g.rows)}
}

// rayShare is the share of the frame that one ray stands for.
func (g grid) rayShare() float64 { return g.cell().x * g.cell().y / 4 }

func (g grid) place(ray int) place {
	cell := g.cell()
	return place{g.low.x + cell.x*(float64(ray%g.columns)+0.5), g.low.y + cell.y*(float64(ray/g.columns)+0.5)}
}

// among returns the first and the end of the rays from low to high, along a side of so many cells from an origin.
func among(low, high, origin, cell float64, cells int) (first, end int) {
	index := func(at float64) int { return int(math.Ceil(min(max((at-origin)/cell-0.5, 0), float64(cells)))) }
	return index(low), index(high)
}
