package plan

import (
	"math"

	"camon/geom"
	"camon/internal/calc"
)

// Curve is one coordinate through the ticks of a shot. It is drawn as a thin lath would lie: near to
// what is wanted, with as little acceleration as may be, and pressed by its fences only where it meets them.
type Curve struct {
	Values []float64
	rests  bool // it starts with no velocity

	wanted []float64
	fences []fence
	lag    float64 // s; the time constant of its smoothing
}

type fence struct {
	geom.Interval
	firmness float64 // as a weight, beside 1 for what is wanted
	pinned   bool
}

// NewCurve returns a curve with no fences, which is still to be drawn.
func NewCurve(wanted []float64, lag float64, rests bool) *Curve {
	return &Curve{rests: rests, Values: append([]float64(nil), wanted...), wanted: wanted, fences: make([]fence, len(wanted)), lag: lag}
}

// Fence keeps a tick within an interval, as well as within any earlier one that leaves room
// for that. A stretch of such fences bends the curve with a time constant of some seconds.
func (c *Curve) Fence(tick int, within geom.Interval, lag float64) {
	f := &c.fences[tick]
	if f.pinned {
		return
	}
	if f.firmness > 0 {
		within = geom.Interval{Min: within.Clamp(f.Min), Max: within.Clamp(f.Max)}
	}
	f.Interval, f.firmness = within, max(f.firmness, fourth(c.lag/lag))
}

// Pin makes the curve pass through a value.
func (c *Curve) Pin(tick int, value float64) { c.fences[tick] = c.pinAt(value) }

func (c *Curve) pinAt(value float64) fence {
	const rigid = 1e-3 // s
	return fence{geom.Around(value, 0), fourth(c.lag / rigid), true}
}

// Soften lets a tick's fence give way, unless it is a pin.
func (c *Curve) Soften(tick int) {
	if f := &c.fences[tick]; !f.pinned {
		f.firmness /= 8
	}
}

func fourth(x float64) float64 { return x * x * x * x }

// window is the ticks from one up to another.
type window struct{ from, to int }

// sway is the ticks to either side that a fence can move: several times the longest lag.
// To draw only there keeps a long film's cost in step with its length.
const sway = 200

// windowsRound returns windows that hold some rising ticks, of so many, and all within some reach of those.
func windowsRound(ticks []int, reach, of int) (windows []window) {
	for _, tick := range ticks {
		if last := len(windows) - 1; last >= 0 && tick-reach <= windows[last].to {
			windows[last].to = min(tick+reach, of)
		} else {
			windows = append(windows, window{max(tick-reach, 0), min(tick+reach, of)})
		}
	}
	return windows
}

// Draw finds the values.
func (c *Curve) Draw() { c.draw(window{0, len(c.Values)}) }

// draw finds those of a window, joined smoothly to the rest. The sum that they minimise is quadratic
// once it is known which fences press, so this is Newton's method over that set.
func (c *Curve) draw(w window) {
	const rounds, seam = 40, 2 // ticks that stay as they are at an end
	values := c.Values[w.from:w.to]
	weights, pulls, system := make([]float64, len(values)), make([]float64, len(values)), newBand(len(values))
	for round, changed := 0, true; changed && round < rounds; round++ {
		changed = round == 0
		for i, f := range c.fences[w.from:w.to] {
			weight, pull := 1.0, c.wanted[w.from+i]
			if w.from > 0 && i < seam || w.to < len(c.Values) && i >= len(values)-seam {
				if round > 0 {
					continue
				}
				f = c.pinAt(values[i])
			}
			if edge := f.Clamp(values[i]); f.firmness > 0 && (edge != values[i] || f.Width() == 0) {
				weight, pull = weight+f.firmness, pull+f.firmness*edge
			}
			changed = changed || weight != weights[i] || pull != pulls[i]
			weights[i], pulls[i] = weight, pull
		}
		if changed {
			system.solve(values, weights, pulls, fourth(c.lag/calc.Tick), c.rests && w.from == 0)
		}
	}
}

// DrawGently draws, and lets fences give way where they would need more than some acceleration.
func (c *Curve) DrawGently(most float64) {
	drawGently([]window{{0, len(c.Values)}}, len(c.Values), c.draw, c.Soften, func(tick int) bool {
		return tick > 1 && math.Abs(c.Values[tick]-2*c.Values[tick-1]+c.Values[tick-2]) > most*calc.Tick*calc.Tick
	})
}

// drawGently draws some windows of so many ticks, softens the ticks near any lurch, and draws round those again.
func drawGently(windows []window, ticks int, draw func(window), soften func(tick int), lurches func(tick int) bool) {
	const softenings, around = 5, 6 // ticks
	for round := 0; len(windows) > 0; round++ {
		var softened []int
		for _, w := range windows {
			draw(w)
			for tick, next := w.from, w.from; tick < w.to && round < softenings; tick++ {
				if !lurches(tick) {
					continue
				}
				for next = max(next, tick-around); next < min(tick+around, w.to); next++ {
					soften(next)
					softened = append(softened, next)
				}
			}
		}
		windows = windowsRound(softened, sway, ticks)
	}
}

// band is the factors L and D of a symmetric matrix with five diagonals.
type band struct{ diagonal, first, second []float64 }

func newBand(size int) band {
	return band{make([]float64, size), make([]float64, size), make([]float64, size)}
}

// solve minimises Σ weight·x² − 2·pull·x + stiffness·(the second difference of x)². For
// one that rests at its start, the tick before the first is taken to be the same as that.
func (b band) solve(x, weights, pulls []float64, stiffness float64, rests bool) {
	n := len(x)
	bends := func(middle int) float64 { return stiffness * float64(min(max(middle, 0), 1, max(n-1-middle, 0))) }
	origin := pulls[0] / weights[0] // a stiff system loses digits, so they are spent on what varies
	for i := range n {
		d := weights[i] + bends(i-1) + 4*bends(i) + bends(i+1)
		first, y := -2*(bends(i)+bends(i+1)), pulls[i]-weights[i]*origin
		if rests && n > 1 && i < 2 {
			d, first = d+stiffness, first-stiffness*float64(1-i)
		}
		if i > 0 {
			d -= b.first[i-1] * b.first[i-1] * b.diagonal[i-1]
			first -= b.first[i-1] * b.second[i-1] * b.diagonal[i-1]
			y -= b.first[i-1] * x[i-1]
		}
		if i > 1 {
			d -= b.second[i-2] * b.second[i-2] * b.diagonal[i-2]
			y -= b.second[i-2] * x[i-2]
		}
		d = math.Max(d, math.SmallestNonzeroFloat32)
		b.diagonal[i], b.first[i], b.second[i], x[i] = d, first/d, bends(i+1)/d, y
	}
	next, after := 0.0, 0.0
	for i := n - 1; i >= 0; i-- {
		next, after = x[i]/b.diagonal[i]-b.first[i]*next-b.second[i]*after, next
		x[i] = next + origin
	}
}
