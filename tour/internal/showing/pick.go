package showing

import (
	"context"
	"math"

	"camon/geom"
	"camon/internal/calc"
	"camon/tour/internal/floor"
	"camon/tour/internal/route"
)

// Picker chooses views of a floor one by one, each the best for what has not been shown.
type Picker struct {
	*Floor
	viewpoints []*viewpoint
	stops      []geom.Vec
}

// NewPicker looks round from places all over the floor. It reports its progress from 0 to 1.
func NewPicker(ctx context.Context, f *Floor, progress func(float64)) (*Picker, error) {
	p, spots := &Picker{Floor: f}, f.standingPlaces(Grounds, Building)
	if f.area(Building) < f.area(Grounds) { // so that its small rooms have some
		spots = append(spots, f.standingPlaces(Building)[1:]...)
	}
	for i, spot := range spots {
		if progress(float64(i) / float64(len(spots))); ctx.Err() != nil {
			return nil, ctx.Err()
		}
		p.viewpoints = append(p.viewpoints, f.newViewpoint(spot))
	}
	return p, nil
}

// Opening returns the view to open on: a wide one, towards an end of the floor, which saves walking back.
func (p *Picker) Opening() View {
	const central, far = 0.2, 25.0 // the worth of the middle, beside an end; m, under which walking back costs little
	distance, farthest := route.Distances(p.grid, p.grid.Home(p.From.Node)), far
	for _, v := range p.viewpoints {
		farthest = max(farthest, distance(v.spot.Node))
	}
	view, _ := p.choose(0, func(v *viewpoint) float64 { return central + (1-central)*calc.Power(distance(v.spot.Node)/farthest, 2) })
	return view
}

// SetOut says where the walk starts, so that views face the way that it will be going.
func (p *Picker) SetOut(start floor.Spot) {
	const stride = 1.2 // m back towards the start
	distance := route.Distances(p.grid, start)
	for _, v := range p.viewpoints {
		before := v.spot.Node
		for range int(math.Ceil(stride / p.grid.Cell())) {
			at := before
			for d := range floor.Directions {
				if n := p.grid.Next(at, d); n != floor.None && distance(n) < distance(before) {
					before = n
				}
			}
		}
		v.onward, v.ceiling = v.spot.At.Sub(p.grid.Position(before)).Flat().Unit(), math.Inf(1)
	}
}

// Keep says where the tour stops and walks so far, so that a new view is neither beside an old one nor far out of the way.
func (p *Picker) Keep(stops, way []geom.Vec) {
	const stride = 5 // points of the way
	p.stops = stops
	for _, v := range p.viewpoints {
		v.detour, v.ceiling = math.Inf(1), math.Inf(1)
		for i := 0; i < len(way); i += stride {
			v.detour = min(v.detour, way[i].Dist(v.spot.At))
		}
	}
}

// Next returns the best view of what has not been shown, or false if none adds a share of the floor.
func (p *Picker) Next(gain float64) (View, bool) {
	const detourShare = 0.2 // of the floor's width: a detour that halves a view's worth
	width := math.Sqrt(p.Area())
	return p.choose(gain, func(v *viewpoint) float64 { return 1 / (1 + v.detour/(detourShare*width)) })
}

func (p *Picker) choose(gain float64, favour func(*viewpoint) float64) (View, bool) {
	const (
		roomy = 0.6 // m from walls, nearer than which turning to leave is cramped
		apart = 1.5 // m between stops, nearer than which the second is a stumble
	)
	var chosen *viewpoint
	best, most := 0, -1.0
	for _, v := range p.viewpoints {
		if v.ceiling <= most {
			continue
		}
		b, worth, adds := p.best(v)
		for _, stop := range p.stops {
			worth *= calc.Ramp(stop.Dist(v.spot.At), apart/3, apart)
		}
		if worth *= favour(v) * min(p.grid.Clearance(v.spot.Node)/roomy, 1); adds < gain {
			continue
		}
		if v.ceiling = worth; worth > most {
			chosen, best, most = v, b, worth
		}
	}
	if chosen == nil {
		return View{}, false
	}
	p.stops = append(p.stops, chosen.spot.At)
	return p.take(chosen, best), true
}
