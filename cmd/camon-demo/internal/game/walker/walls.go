package walker

import (
	"math"

	"camon/geom"
)

const (
	skin        = 0.005 // m kept between the body and what it touches
	maxSlides   = 4     // surfaces met in one move
	pushSpeed   = 5.0   // m/s at which the body leaves something that moved into it
	leastMove   = 1e-6  // m
	sphereSpace = 1.2   // radii between the body's spheres, at most
)

// spheres yields the heights of the body's spheres above the feet, lowest first.
func (s Shape) spheres(yield func(height float64) bool) {
	span := max(s.Height-s.Radius-s.lowest(), 0)
	gaps := math.Ceil(span / (sphereSpace * s.Radius))
	for i := 0.0; i <= gaps; i++ {
		if !yield(s.lowest() + span*i/max(gaps, 1)) {
			return
		}
	}
}

// lowest returns the height of the lowest sphere's centre above the feet.
func (s Shape) lowest() float64 { return s.Step + s.Radius }

// sweep returns the first of the level's surfaces that the body meets on a move.
func (s Shape) sweep(base, move geom.Vec, level Level) (first geom.Hit, found bool) {
	for height := range s.spheres {
		from := base.Add(geom.Vec{Y: height})
		hit, ok := level.Obstacles.Sweep(from, from.Add(move), s.Radius, level.Filter)
		if ok && (!found || hit.Distance < first.Distance) {
			first, found = hit, true
		}
	}
	return first, found
}

// advance moves the body as far as it can, and returns the rest of the move
// and the normal of what stopped it.
func (w *Walker) advance(move geom.Vec, level Level) (rest, normal geom.Vec) {
	length := move.Len()
	if length < leastMove {
		return geom.Vec{}, geom.Vec{}
	}
	direction := move.Mul(1 / length)
	reach := direction.Mul(length + skin)
	hit, found := w.shape.sweep(w.base, reach, level)
	for _, pillar := range level.Pillars {
		if h, ok := pillar.Meets(w.Pillar(), reach); ok && (!found || h.Distance < hit.Distance) {
			hit, found = h, true
		}
	}
	if !found {
		w.base = w.base.Add(move)
		return geom.Vec{}, geom.Vec{}
	}
	free := max(hit.Distance-skin, 0)
	w.base = w.base.AddScaled(direction, free)
	return direction.Mul(length - free), hit.Normal
}

// slide makes a level move, along whatever is in the way.
func (w *Walker) slide(move geom.Vec, level Level) {
	wanted := move
	for range maxSlides {
		rest, normal := w.advance(move, level)
		move = deflect(rest, normal.Flat().Unit())
		if move.Dot(wanted) <= 0 {
			return // arrived, or in a corner, where sliding on would shake
		}
	}
}

// deflect turns a move along a surface, and very slightly away from it, so
// that rounding does not make the next sweep meet the same surface.
func deflect(move, normal geom.Vec) geom.Vec {
	const away = 1e-3
	return move.AddScaled(normal, away*move.Len()-min(move.Dot(normal), 0))
}

// makeRoom eases the body out of doors that swung into it and of characters that it fell on.
func (w *Walker) makeRoom(dt float64, level Level) {
	for height := range w.shape.spheres {
		centre := w.base.Add(geom.Vec{Y: height})
		if hit, ok := level.Obstacles.Nearest(centre, w.shape.Radius, level.Filter); ok {
			depth := w.shape.Radius + skin - hit.Distance
			w.slide(hit.Normal.Flat().Mul(min(depth, pushSpeed*dt)), level)
		}
	}
	for _, pillar := range level.Pillars {
		if depth := pillar.Overlap(w.Pillar()); depth > 0 {
			out := geom.Heading(w.base.Sub(pillar.Feet).Yaw())
			w.slide(out.Mul(min(depth+skin, pushSpeed*dt)), level)
		}
	}
}

// Overlap returns how deep two pillars are in each other, in metres. It is
// zero or less if they are apart.
func (p Pillar) Overlap(q Pillar) float64 {
	if !p.abreast(q) {
		return 0
	}
	return p.Radius + q.Radius - p.Feet.Sub(q.Feet).Flat().Len()
}

// abreast reports whether two pillars share any height.
func (p Pillar) abreast(q Pillar) bool {
	return p.Feet.Y < q.Feet.Y+q.Height && q.Feet.Y < p.Feet.Y+p.Height
}

// Meets returns where another pillar, on a move, would meet the side of p.
func (p Pillar) Meets(mover Pillar, move geom.Vec) (geom.Hit, bool) {
	offset, direction := mover.Feet.Sub(p.Feet).Flat(), move.Flat().Unit()
	closing, radius := -offset.Dot(direction), p.Radius+mover.Radius
	halfChordSquared := radius*radius - offset.Dot(offset) + closing*closing
	if !p.abreast(mover) || closing <= 0 || halfChordSquared <= 0 {
		return geom.Hit{}, false
	}
	distance := max(closing-math.Sqrt(halfChordSquared), 0)
	hit := geom.Hit{Distance: distance, Normal: offset.AddScaled(direction, distance).Unit()}
	return hit, distance <= move.Flat().Len()
}
