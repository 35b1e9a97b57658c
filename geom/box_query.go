package geom

import "math"

var unitAxes = [...]Vec{{X: 1}, {Y: 1}, {Z: 1}}

// Cast returns where a segment enters the box. From inside, it hits at
// distance 0 from behind, with Point and Normal showing the shortest way out.
func (b Box) Cast(from, to Vec) (Hit, bool) {
	start := b.Local(from)
	if b.holds(start) {
		return b.wayOut(start), true
	}
	var p path
	if end := b.Local(to); b.sides(start)&b.sides(end) != 0 || !p.set(start, end, 0) {
		return Hit{}, false
	}
	enter, leave, normal := math.Inf(-1), p.length, Vec{}
	for i := range unitAxes {
		axis := unitAxes[i]
		offset, speed, half := start.Dot(axis), p.direction.Dot(axis), b.Half.Dot(axis)
		if speed == 0 {
			if math.Abs(offset) > half {
				return Hit{}, false
			}
			continue
		}
		side := math.Copysign(1, -speed)
		if near := (side*half - offset) / speed; near > enter {
			enter, normal = near, axis.Mul(side)
		}
		leave = min(leave, (-side*half-offset)/speed)
	}
	if !(0 <= enter && enter <= leave) {
		return Hit{}, false
	}
	return b.hit(p.at(enter), normal, enter), true
}

// Sweep returns where a sphere first touches the box, by the rule of
// [Obstacles]. A centre that starts inside hits as in [Box.Cast].
func (b Box) Sweep(from, to Vec, radius float64) (Hit, bool) {
	if radius <= 0 {
		return b.Cast(from, to)
	}
	start := b.Local(from)
	if b.holds(start) {
		return b.wayOut(start), true
	}
	var p path
	if !p.set(start, b.Local(to), radius) {
		return Hit{}, false
	}
	travelled, state := 0.0, approaching
	var point, away Vec
	for i := 0; i < maxAdvances && state == approaching; i++ {
		center := p.at(travelled)
		point = b.clamp(center)
		away = center.Sub(point)
		travelled, state = p.advance(travelled, away)
	}
	if state == passing {
		return Hit{}, false
	}
	return b.hit(point, away.Unit(), travelled), true
}

// Nearest returns the point of the box's surface nearest to p. From inside, it
// is at distance 0 and Behind, and Normal points the shortest way out.
func (b Box) Nearest(p Vec) Hit {
	local := b.Local(p)
	point := b.clamp(local)
	away := local.Sub(point)
	if distance := away.Len(); distance != 0 {
		return b.hit(point, away.Mul(1/distance), distance)
	}
	return b.wayOut(local)
}

// holds reports whether a point in the box's frame is strictly inside.
func (b Box) holds(local Vec) bool {
	return math.Abs(local.X) < b.Half.X && math.Abs(local.Y) < b.Half.Y && math.Abs(local.Z) < b.Half.Z
}

// sides has a bit for each face that a point in the box's frame is well outside of.
func (b Box) sides(local Vec) uint8 {
	outside := func(offset, half float64) uint8 {
		switch {
		case offset > half+skin:
			return 1
		case offset < -half-skin:
			return 2
		}
		return 0
	}
	return outside(local.X, b.Half.X) | outside(local.Y, b.Half.Y)<<2 | outside(local.Z, b.Half.Z)<<4
}

// clamp returns the point of the box closest to another, in the box's frame.
func (b Box) clamp(local Vec) Vec { return local.Min(b.Half).Max(b.Half.Mul(-1)) }

// wayOut returns the hit on the face nearest to a point in or on the box.
func (b Box) wayOut(local Vec) Hit {
	depth, normal := math.Inf(1), Vec{}
	for _, axis := range [...]Vec{{X: 1}, {Y: 1}, {Z: 1}} {
		offset := local.Dot(axis)
		if d := b.Half.Dot(axis) - math.Abs(offset); d < depth {
			depth, normal = d, axis.Mul(math.Copysign(1, offset))
		}
	}
	hit := b.hit(local.AddScaled(normal, depth), normal, 0)
	hit.Behind = depth > 0
	return hit
}

// hit takes a point and a normal from the box's frame to the world's.
func (b Box) hit(point, normal Vec, distance float64) Hit {
	return Hit{Point: b.Center.Add(b.Rotation.Rotate(point)), Normal: b.Rotation.Rotate(normal), Distance: distance}
}
