package camera

import (
	"camon/camera/internal/motion"
	"camon/geom"
)

// slides reports whether things stop the eye. A grounded one rises over them, and an orthographic one backs away.
func (n *navigator) slides() bool { return !n.rules.Grounded && !n.rules.Lens.Orthographic() }

// slide returns how much of a way the eye makes. That is the very same vector if nothing stops it.
func (n *navigator) slide(from, way geom.Vec) geom.Vec {
	n.level.CollisionRadius = n.collisionRadius(n.pose().Lens)
	if !n.slides() || n.level.Passes(from, from.Add(way), n.level.CollisionRadius, n.level.Solid()) {
		return way
	}
	to, _ := motion.Slide(&n.level, from, from.Add(way), geom.Vec{})
	return to.Sub(from)
}

// leapt reports whether an eye that things do not stop has come through one. No pose between the two would be clear.
func (n *navigator) leapt(from geom.Vec) bool {
	if n.slides() || from == n.eye() {
		return false
	}
	_, blocked := n.level.Cast(from, n.eye(), n.level.Solid())
	return blocked
}

// clearStart backs the eye out of whatever it has been put in.
func (n *navigator) clearStart() {
	const tries, growth = 24, 1.25
	v := &n.view
	v.Given = false
	for i := 0; i < tries && n.slides() && n.level.Enclosed(n.eye()); i++ {
		v.Orbit.Distance *= growth
	}
}

// keepClear keeps the near rectangle out of things, whatever has moved. An orthographic
// eye backs away, which does not show. Any other is pushed off, and where there
// is no room for that, its near plane comes in.
func (n *navigator) keepClear() {
	const corner = 3 // surfaces
	v, lens, level := &n.view, n.lens(), &n.level
	v.Backed, v.Near, level.CollisionRadius = 0, 0, n.collisionRadius(lens)
	eye := n.eye()
	if lens.Orthographic() {
		const tries = 16
		far := eye.AddScaled(n.outward(), max(n.rules.Depth, n.reach()))
		for i := 0; i < tries && level.Touches(far); i++ { // a view along the ground must clear the ground's edge
			far = eye.Lerp(far, 2)
		}
		v.Backed = level.Farthest(far, eye, level.CollisionRadius, level.Solid()).Dist(eye)
		return
	}
	if !level.Touches(eye) {
		return
	}
	pushed := eye
	for range corner {
		if hit, found := level.Nearest(pushed, level.CollisionRadius, level.Solid()); found {
			pushed = hit.Point.AddScaled(hit.Normal, level.CollisionRadius)
		}
	}
	if !level.Touches(pushed) && level.Passes(eye, pushed, 0, level.Solid()) {
		v.Pivot = v.Pivot.Add(pushed.Sub(eye))
	} else if hit, found := level.Nearest(eye, level.CollisionRadius, level.Solid()); found {
		const least = 1e-3 // of the usual near plane
		v.Near = lens.Near * max(hit.Distance/level.CollisionRadius, least)
	}
}
