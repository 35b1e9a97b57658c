package camera

import (
	"cmp"
	"math"

	"camon/geom"
	"camon/internal/calc"
	"camon/internal/lensrange"
)

const (
	zoomLag         = 0.15 // s, twice over, so that a zoom starts and ends softly
	collisionMargin = 1.03 // on the sphere round the near rectangle, for rounding
	nearPerReach    = 0.1  // the near plane of a close shot ÷ its distance
)

// optics is the lens as it is now, on its way to the wished one.
type optics struct {
	Lens, Ahead Lens
	Aspect      float64
	geom.Projection
	Depth     float64 // m from the eye to the pivot
	Magnified float64 // the logarithm of the user's zoom on an orthographic lens
	Spread    float64 // the collision radius ÷ the near plane's distance
}

// inRange returns the lens of a shot from some distance, with its defaults and within its ranges.
func (l Lens) inRange(distance float64) Lens {
	within := func(value, most float64) float64 {
		if math.IsNaN(value) {
			return 0
		}
		return calc.Clamp(value, -most, most)
	}
	height := 0.0
	if l.Orthographic() {
		height = calc.Clamp(l.Height, MinHeight, MaxHeight)
	}
	return Lens{
		Height: height,
		FOV:    calc.Clamp(cmp.Or(l.FOV, DefaultFOV), lensrange.MinFOV, lensrange.MaxFOV),
		Near:   calc.Clamp(cmp.Or(l.Near, min(DefaultNear, nearPerReach*distance)), lensrange.MinNear, lensrange.MaxNear),
		Shift:  [2]float64{within(l.Shift[0], MaxShift), within(l.Shift[1], MaxShift)},
		Roll:   within(l.Roll, 180),
	}
}

func (p *optics) set(lens Lens) {
	p.Lens, p.Ahead, p.Aspect = lens, lens, cmp.Or(p.Aspect, DefaultAspect)
	p.derive()
}

// frameAspect returns the user's aspect, with its default and within its range.
func frameAspect(aspect float64) float64 {
	if !(aspect > 0) {
		return DefaultAspect
	}
	return calc.Clamp(aspect, lensrange.MinAspect, lensrange.MaxAspect)
}

func (p *optics) setAspect(aspect float64) {
	if aspect = frameAspect(aspect); aspect != p.Aspect {
		p.Aspect = aspect
		p.derive()
	}
}

// focus takes the pivot's depth, and returns a wished lens with the user's zoom in it. If that has
// the other projection, the present lens takes it at once, and the pivot keeps its size.
func (p *optics) focus(wished Lens, depth, room float64) Lens {
	p.Depth = depth
	if wished.Orthographic() != p.Lens.Orthographic() {
		most := max(p.collisionRadius(), room)
		p.set(p.Lens.like(wished, max(depth, shortest)))
		p.Lens.Near = min(p.Lens.Near, most/p.Spread)
	}
	if wished.Orthographic() {
		wished.Height = calc.Clamp(wished.Height*calc.Exp(-p.Magnified), MinHeight, MaxHeight)
		p.derive()
	}
	return wished
}

// magnify zooms an orthographic lens in at once, by some e-folds. It returns the factor on its height.
func (p *optics) magnify(folds float64) float64 {
	const farthest = 3 * math.Ln2 // eight times, either way
	was := p.Magnified
	p.Magnified = calc.Clamp(was+folds, -farthest, farthest)
	factor := calc.Exp(was - p.Magnified)
	p.Lens.Height, p.Ahead.Height = p.Lens.Height*factor, p.Ahead.Height*factor
	p.derive()
	return factor
}

// ease moves one tick towards a lens of the same projection. The collision sphere grows only into free room.
func (p *optics) ease(lens Lens, room float64) {
	const settled = 1e-9
	radius := p.collisionRadius()
	p.Lens.Near = lens.Near + calc.Dead(calc.Ease(p.Lens.Near, lens.Near, zoomLag)-lens.Near, settled)
	if p.Lens.Roll = lens.Roll; p.Lens.FOV != lens.FOV || p.Lens.Height != lens.Height || p.Lens.Shift != lens.Shift {
		ease := func(now, ahead *float64, to float64) {
			*ahead = calc.Ease(*ahead, to, zoomLag)
			*now = to + calc.Dead(calc.Ease(*now, *ahead, zoomLag)-to, settled)
		}
		ease(&p.Lens.FOV, &p.Ahead.FOV, lens.FOV)
		if lens.Orthographic() { // by ratios, which is how a zoom is seen
			now, ahead := math.Log(p.Lens.Height/lens.Height), math.Log(p.Ahead.Height/lens.Height)
			ease(&now, &ahead, 0)
			p.Lens.Height, p.Ahead.Height = lens.Height*calc.Exp(now), lens.Height*calc.Exp(ahead)
		}
		ease(&p.Lens.Shift[0], &p.Ahead.Shift[0], lens.Shift[0])
		ease(&p.Lens.Shift[1], &p.Ahead.Shift[1], lens.Shift[1])
		p.derive()
	}
	if most := max(radius, room); p.collisionRadius() > most {
		p.Lens.Near = most / p.Spread
	}
}

// change moves the lens at once by the difference between two. The collision sphere grows only into free room.
func (p *optics) change(from, to Lens, room float64) {
	most := max(p.collisionRadius(), room)
	for _, lens := range [...]*Lens{&p.Lens, &p.Ahead} {
		lens.FOV, lens.Near, lens.Roll = lens.FOV+(to.FOV-from.FOV), lens.Near*(to.Near/from.Near), to.Roll
		lens.Shift = [2]float64{lens.Shift[0] + (to.Shift[0] - from.Shift[0]), lens.Shift[1] + (to.Shift[1] - from.Shift[1])}
		if from.Orthographic() && to.Orthographic() {
			lens.Height *= to.Height / from.Height
		}
		*lens = lens.inRange(longest)
	}
	p.derive()
	p.Lens.Near = min(p.Lens.Near, most/p.Spread)
}

func (p *optics) derive() {
	up := math.Tan(p.Lens.FOV * geom.Degree / 2)
	if p.Projection = (geom.Projection{Tan: [2]float64{up * p.Aspect, up}, Shift: p.Lens.Shift}); p.Lens.Orthographic() {
		p.Projection = p.Orthographic(p.Lens.Height, max(p.Depth, p.Lens.Near))
	}
	p.Spread = collisionMargin * p.NearRadius()
}

// collisionRadius returns the radius of the sphere round the eye that is kept clear.
func (p *optics) collisionRadius() float64 { return p.Lens.Near * p.Spread }

// collisionRadiusOf is the same for a lens in a frame of some shape.
func collisionRadiusOf(lens Lens, aspect float64) float64 {
	var o optics
	o.set(lens.inRange(longest))
	o.setAspect(aspect)
	return o.collisionRadius()
}
