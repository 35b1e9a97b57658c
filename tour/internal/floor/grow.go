package floor

import (
	"context"
	"math"

	"camon/geom"
	"camon/internal/calc"
)

const (
	firstReach = 15.0 // m to each side of the start, which makes a window of smallArea
	firstRise  = 2.5  // m over and under it: less than a storey

	cropArea   = 2e4  // m²; a larger level is cropped to its detail
	cropMargin = 20.0 // m of open ground kept round the detail
	vastShare  = 0.25 // a triangle wider than this share of the level is backdrop
)

// grow samples a window round the start, and widens it on each side that the
// walker gets to, until it holds all that can be reached. Each round at least
// doubles the window along an axis, so the last costs about as much as the rest.
func (l *level) grow(ctx context.Context, start geom.Vec) (*Grid, error) {
	start = start.Max(l.whole.Min).Min(l.whole.Max)
	for window := l.around(start); ; {
		g, err := l.sample(ctx, window)
		if err != nil {
			return nil, err
		}
		needed := l.whole
		if len(g.regions) > 0 {
			needed = g.needs(start)
		}
		wider := l.crop(l.widen(window, needed)).Union(window)
		if len(g.regions) == 0 && wider == window {
			wider = l.widen(window, needed) // a start in the void is on no ground to crop
		}
		if wider != window {
			window = wider
			continue
		}
		if snug := overlap(needed, window); l.Cell == 0 && g.cell > usualCell && flatArea(snug) < flatArea(window)/2 {
			return l.sample(ctx, snug) // the last round overshot, and widened the cells for nothing
		}
		return g, nil
	}
}

// around returns the first window for a point.
func (l *level) around(p geom.Vec) geom.Bounds {
	return overlap(pad(geom.Bounds{Min: p, Max: p}, geom.V(firstReach, firstRise, firstReach)), l.whole)
}

// needs returns the room that a window must have to settle which floor a start
// means, and to show that this floor ends of itself.
func (g *Grid) needs(start geom.Vec) geom.Bounds {
	spot, remoteness := g.Nearest(start, None)
	rim := g.walker.Radius + 3*g.cell
	reached := pad(g.Extent(spot.Node), geom.V(rim, rim*math.Tan(g.walker.Slope)+2*float64(g.step), rim))
	return reached.Union(pad(geom.Bounds{Min: start, Max: start}, geom.V(remoteness, min(remoteness, spot.At.Dist(start)), remoteness)))
}

// widen moves out each side of a window that is short of what is needed, by the window's size.
func (l *level) widen(window, needed geom.Bounds) geom.Bounds {
	size := window.Size().Max(geom.V(firstReach, firstRise, firstReach))
	where := func(short geom.Vec) geom.Vec {
		step := func(short float64) float64 { return math.Ceil(calc.Clamp(short, 0, 1)) }
		return size.Times(geom.V(step(short.X), step(short.Y), step(short.Z)))
	}
	wider := geom.Bounds{Min: window.Min.Sub(where(window.Min.Sub(needed.Min))), Max: window.Max.Add(where(needed.Max.Sub(window.Max)))}
	return overlap(wider, l.whole)
}

// crop returns all of a window or, where a vast ground plane makes the level large, the detail in it with a margin.
func (l *level) crop(window geom.Bounds) geom.Bounds {
	if flatArea(l.whole) <= cropArea {
		return window
	}
	size, margin := l.whole.Size(), geom.V(cropMargin, 0, cropMargin)
	detail, vast, near := geom.EmptyBounds(), vastShare*max(size.X, size.Z), pad(window, margin)
	for _, t := range l.triangles {
		if b := t.Bounds(); usable(t) && max(b.Size().X, b.Size().Z) <= vast && !overlap(b, near).Empty() {
			detail = detail.Union(b)
		}
	}
	for _, p := range l.Include {
		detail = detail.With(p.Max(l.whole.Min).Min(l.whole.Max))
	}
	if l.Start != nil {
		detail = detail.With(l.Start.Max(l.whole.Min).Min(l.whole.Max))
	}
	if detail.Empty() {
		detail = detail.With(window.Center())
	}
	margin.Y = size.Y
	return overlap(pad(detail, margin), window)
}

// Around samples only the floors near a point, which may be none.
func Around(ctx context.Context, triangles []geom.Triangle, walker Walker, p geom.Vec) (*Grid, error) {
	l, err := newLevel(triangles, walker, Options{})
	if err != nil {
		return nil, err
	}
	return l.sample(ctx, l.around(p.Max(l.whole.Min).Min(l.whole.Max)))
}

// Knows reports whether all of the level within a distance of a point was sampled.
func (g *Grid) Knows(p geom.Vec, distance float64) bool {
	near := overlap(pad(geom.Bounds{Min: p, Max: p}, geom.V(distance, distance, distance)), g.whole)
	return g.window.Union(near) == g.window
}

func overlap(a, b geom.Bounds) geom.Bounds {
	both := geom.Bounds{Min: a.Min.Max(b.Min), Max: a.Max.Min(b.Max)}
	if both.Min.Max(both.Max) != both.Max {
		return geom.EmptyBounds()
	}
	return both
}

func pad(b geom.Bounds, by geom.Vec) geom.Bounds {
	return geom.Bounds{Min: b.Min.Sub(by), Max: b.Max.Add(by)}
}

func flatArea(b geom.Bounds) float64 { return max(b.Max.X-b.Min.X, 0) * max(b.Max.Z-b.Min.Z, 0) }
