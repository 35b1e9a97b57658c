package camera

import (
	"cmp"
	"math"

	"camon/geom"
)

// lens returns the lens at the present distance. An orthographic one is as high as a perspective one would be at the pivot.
func (n *navigator) lens() Lens {
	lens, distance := n.rules.Lens.inRange(longest), n.view.Orbit.Distance
	if n.rules.Lens.Near == 0 {
		lens.Near = nearPerDistance * distance
	}
	if lens.Orthographic() {
		lens.Height = n.heightPerDistance() * distance
	}
	return lens
}

func (n *navigator) heightPerDistance() float64 {
	return Lens{FOV: n.rules.Lens.inRange(longest).FOV}.HeightAt(1)
}

// collisionRadius returns the radius of the sphere round the eye that holds a lens's near rectangle.
func (n *navigator) collisionRadius(lens Lens) float64 {
	f := lens.Frustum(n.rules.Aspect, 0)
	return collisionMargin * geom.V(max(-f.Left, f.Right), max(-f.Bottom, f.Top), f.Near).Len()
}

func (n *navigator) outward() geom.Vec { return geom.Direction(n.view.Orbit.Yaw, n.view.Orbit.Pitch) }

func (n *navigator) eye() geom.Vec {
	return n.view.Pivot.AddScaled(n.outward(), n.view.Orbit.Distance+n.view.Backed)
}

// lookingBack returns the frame, with no lens, that looks from an eye towards the pivot of its orbit.
func lookingBack(eye geom.Vec, orbit geom.Orbit) geom.Frame {
	return geom.NewFrame(eye, orbit.Yaw+math.Pi, -orbit.Pitch, [2]float64{})
}

func (n *navigator) pose() Pose {
	v, lens := &n.view, n.lens()
	lens.Near = cmp.Or(v.Near, lens.Near)
	frame := lookingBack(n.eye(), v.Orbit)
	frame.Lean(lens.Roll * geom.Degree)
	return Pose{Eye: frame.Eye, Look: v.Pivot, Up: frame.Up, Lens: lens}
}
