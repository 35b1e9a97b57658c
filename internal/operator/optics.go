package operator

import (
	"cmp"
	"math"

	"camon/geom"
)

const (
	defaultFOV    = 60.0 // degrees
	defaultNear   = 0.1  // m
	defaultAspect = 16.0 / 9
	zoomLag       = 0.15 // s, twice over, so that a zoom starts and ends softly
	guardMargin   = 1.03 // on the sphere round the near rectangle, for rounding
)

// optics is the lens as it is now, on its way to the shot's.
type optics struct {
	fov, fovAhead float64 // degrees
	near, aspect  float64
	tan           [2]float64
	spread        float64 // the guard's radius ÷ near
}

func (l Lens) fov() float64 { return Clamp(cmp.Or(l.FOV, defaultFOV), 1, 170) }

func (l Lens) near(otherwise float64) float64 { return Clamp(cmp.Or(l.Near, otherwise), 1e-4, 100) }

func (p *optics) set(lens Lens) {
	p.fov, p.fovAhead, p.near = lens.fov(), lens.fov(), lens.near(defaultNear)
	p.aspect = cmp.Or(p.aspect, defaultAspect)
	p.derive()
}

func (p *optics) setAspect(aspect float64) {
	if !(aspect > 0) {
		aspect = defaultAspect
	}
	if aspect = Clamp(aspect, 0.1, 10); aspect != p.aspect {
		p.aspect = aspect
		p.derive()
	}
}

// ease moves one tick towards a lens. The near plane grows only into free room.
func (p *optics) ease(lens Lens, autoNear, room float64) {
	if near := Ease(p.near, lens.near(autoNear), zoomLag); near < p.near || near*p.spread < room {
		p.near = near
	}
	if fov := lens.fov(); fov != p.fov {
		p.fovAhead = Ease(p.fovAhead, fov, zoomLag)
		p.fov = Ease(p.fov, p.fovAhead, zoomLag)
		p.derive()
	}
}

func (p *optics) derive() {
	up := math.Tan(p.fov * geom.Degree / 2)
	p.tan = [2]float64{up * p.aspect, up}
	p.spread = guardMargin * math.Sqrt(1+p.tan[0]*p.tan[0]+up*up)
}

// guard returns the radius of the sphere round the eye that holds the near rectangle.
func (p *optics) guard() float64 { return p.near * p.spread }

// Tan returns the tangents of half the field of view, across and upwards.
func (o *Operator) Tan() [2]float64 { return o.optics.tan }
