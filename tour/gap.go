package tour

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"camon/geom"
	"camon/tour/internal/floor"
	"camon/tour/internal/route"
)

// UnreachableError says that no walk leads from the start to a stop.
type UnreachableError struct {
	Index int // in Request.Stops
	Stop  Stop
	Gap   *Gap // nil if no guide of any size would get there
}

func (e *UnreachableError) Error() string {
	why := "walls or drops cut it off, and no gap would let a guide of any size through"
	if e.Gap != nil {
		why = e.Gap.String()
	}
	return e.Stop.describe(e.Index) + " cannot be reached from the start: " + why
}

// Gap is the first place on a way that stops the guide, and would let another one through.
type Gap struct {
	At    geom.Vec
	Width float64 // metres from wall to wall

	// Guide is the one that is stopped. Passes is the most like it that gets all
	// the way, and differs in some of Radius, Height, StepHeight and MaxSlope.
	Guide, Passes Guide
}

// String says where the gap is, and its size.
func (g Gap) String() string {
	var faults []string
	add := func(differs bool, format string, value float64) {
		if differs {
			faults = append(faults, fmt.Sprintf(format, value))
		}
	}
	add(g.Passes.Radius != g.Guide.Radius, "is %.2f m wide", g.Width)
	add(g.Passes.Height != g.Guide.Height, "has %.2f m of headroom", g.Passes.Height)
	add(g.Passes.StepHeight > g.Guide.StepHeight, "has a step of %.2f m", g.Passes.StepHeight)
	add(g.Passes.MaxSlope != g.Guide.MaxSlope, "has a slope of %g°", g.Passes.MaxSlope)
	need := "a nimbler guide"
	if g.Passes.Radius != g.Guide.Radius || g.Passes.Height != g.Guide.Height {
		need = "a smaller guide"
	}
	return fmt.Sprintf("at %s the way %s, and needs %s", describePoint(g.At), strings.Join(faults, " and "), need)
}

// CutOff returns the gap that keeps the guide from a large part of the level, which
// a smaller one would reach from a point. It is nil if there is no such part.
func (p *Plan) CutOff(ctx context.Context, from geom.Vec) *Gap {
	const samples, beyond, large = 200, 1.5, 0.15 // m from the guide's floor; a share of the smaller guide's
	start, small := p.spot(from), p.guide
	small.Radius, small.Height = leastRadius, small.leastHeight()
	other, err := p.regrow(ctx, small, start.At, nil)
	if err != nil {
		return nil
	}
	spots := other.grid.Spread(other.spot(start.At), samples)
	away := func(s floor.Spot) float64 {
		near, _ := p.grid.Nearest(s.At, start.Node)
		return near.At.Dist(s.At)
	}
	cut := slices.DeleteFunc(slices.Clone(spots), func(s floor.Spot) bool { return away(s) < beyond })
	if float64(len(cut)) < large*float64(len(spots)) {
		return nil
	}
	worth := func(s floor.Spot) float64 { return away(s) * other.grid.Clearance(s.Node) } // far off, and in no corner
	return p.findGap(ctx, start, slices.MaxFunc(cut, func(a, b floor.Spot) int { return cmp.Compare(worth(a), worth(b)) }).At)
}

// leastHeight returns the least height that goes with a guide's step.
func (g Guide) leastHeight() float64 { return max(leastHeight, 2*g.StepHeight) }

// regrow plans the same level for another guide.
func (p *Plan) regrow(ctx context.Context, g Guide, from geom.Vec, include []geom.Vec) (*Plan, error) {
	grid, err := floor.Build(ctx, p.triangles, g.walker(), floor.Options{Cell: p.cell, Water: p.water, Start: &from, Include: include})
	return &Plan{grid: grid, source: &source{p.triangles, g, p.cell, p.water}}, err
}

// easing is one way in which a guide can be made to pass more.
type easing struct {
	value  func(*Guide) *float64
	utmost func(Guide) float64
	per    float64 // values that are told apart, in a metre or a degree
}

// easings returns the sets of easings to try, the mildest first.
func easings() [][]easing {
	radius := easing{func(g *Guide) *float64 { return &g.Radius }, func(Guide) float64 { return leastRadius }, 100}
	height := easing{func(g *Guide) *float64 { return &g.Height }, Guide.leastHeight, 100}
	step := easing{func(g *Guide) *float64 { return &g.StepHeight }, func(g Guide) float64 { return g.Height / 2 }, 100}
	slope := easing{func(g *Guide) *float64 { return &g.MaxSlope }, func(Guide) float64 { return steepestSlope }, 1}
	return [][]easing{{radius}, {height, radius}, {slope}, {step}, {step, slope, radius}, {slope, height, radius}}
}

// findGap plans the floor again for other guides, so that what it says would pass does.
func (p *Plan) findGap(ctx context.Context, from floor.Spot, to geom.Vec) *Gap {
	var passing *Plan
	passes := func(g Guide) bool {
		other, err := p.regrow(ctx, g, from.At, []geom.Vec{to})
		if err != nil {
			return false
		}
		_, ok := other.reach(ctx, other.spot(from.At), to)
		if ok {
			passing = other
		}
		return ok
	}
	for _, set := range easings() {
		eased := p.guide
		for _, e := range set {
			*e.value(&eased) = e.utmost(eased)
		}
		if eased == p.guide || !passes(eased) {
			continue
		}
		for _, e := range set {
			eased = e.undo(eased, *e.value(&p.guide), passes)
		}
		return p.gapOnWay(ctx, from, passing, to)
	}
	return nil
}

// undo takes a guide that passes back towards a value, as far as it still does.
func (e easing) undo(g Guide, towards float64, passes func(Guide) bool) Guide {
	for next, fails := towards, towards; ; {
		other := g
		if *e.value(&other) = next; other != g && passes(other) {
			g = other
		} else {
			fails = next
		}
		good := *e.value(&g)
		if next = math.Round((good+fails)/2*e.per) / e.per; (next-good)*(fails-next) <= 0 {
			return g
		}
	}
}

// gapOnWay follows the way in another guide's plan to where it first leaves the floor of this one.
func (p *Plan) gapOnWay(ctx context.Context, from floor.Spot, other *Plan, to geom.Vec) *Gap {
	const length = 15 // points of the way, about 0.1 m apart, in which the gap is at its narrowest
	start := other.spot(from.At)
	end, _ := other.reach(ctx, start, to)
	legs, err := route.Find(ctx, other.grid, start, []floor.Spot{end}, route.Options{}, func(float64) {})
	if err != nil || other.guide == p.guide {
		return nil
	}
	way := legs[0].Line
	last := 0
	for i, at := range slices.Backward(way) {
		if near, _ := p.grid.Nearest(at, from.Node); near.At.Dist(at) < other.guide.Radius {
			last = i
			break
		}
	}
	gap := &Gap{At: way[min(last+2, len(way)-1)], Width: math.Inf(1), Guide: p.guide, Passes: p.guide.WithHeight(other.guide.Height)}
	gap.Passes.Radius, gap.Passes.StepHeight, gap.Passes.MaxSlope = other.guide.Radius, other.guide.StepHeight, other.guide.MaxSlope
	for _, at := range way[max(last-length/3, 0):min(last+length, len(way))] {
		if width := other.grid.Width(other.spot(at)); width < gap.Width {
			if gap.Width = width; gap.Passes.Radius != p.guide.Radius {
				gap.At = at
			}
		}
	}
	return gap
}
