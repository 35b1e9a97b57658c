package camera

import (
	"math"

	"camon/geom"
	"camon/internal/calc"
)

// farthestGrab bounds how deep the point under the pointer is taken to be, as a multiple of the
// distance to the pivot. One on the horizon would have a notch of the wheel cross the world.
const farthestGrab = 4.0

// steer makes all that the user asks for, at once, and then what is left of a throw.
func (n *navigator) steer(dt float64, in Input) {
	v, gesture, elapsed := &n.view, calc.Gesture(dt), calc.Elapsed(dt)
	pointer, drag := [2]float64{rate(in.PointerX), rate(in.PointerY)}, [2]float64{rate(in.DragRight), rate(in.DragUp)}
	right, up := in.Turn(dt)
	turn := [2]float64{(rate(in.OrbitRight)*gesture - right) * geom.Degree, (rate(in.OrbitUp)*gesture - up) * geom.Degree}
	pan := geom.V(rate(in.PanRight), rate(in.PanUp), 0)
	if !in.Held {
		pan = pan.Add(n.edgeScroll(pointer))
	}
	pan = pan.Limit(max(math.Abs(pan.X), math.Abs(pan.Y))).Mul(n.rules.PanSpeed * elapsed) // a diagonal is no faster
	wheel, dolly := rate(in.Wheel), rate(in.Dolly)*elapsed
	if in.Fit {
		n.begin()
		v.Cut = v.Shown
	}
	if turn != [2]float64{} || pan != (geom.Vec{}) || drag != [2]float64{} || wheel != 0 || dolly != 0 {
		v.Waiting = false
	}
	v.Grabbed = v.Grabbed && in.Held && turn == [2]float64{} && pan == geom.Vec{}
	if !v.Grabbed && drag != [2]float64{} {
		v.Grabbed, v.Grip = true, [2]float64{pointer[0] - drag[0], pointer[1] - drag[1]}
		v.Grab = n.under(v.Grip)
	}

	if wheel != 0 {
		n.zoom(wheel, n.under(pointer))
	}
	if dolly != 0 {
		n.zoom(dolly, v.Pivot)
	}
	n.orbit(turn)
	n.pan(n.across(pan.X, pan.Y))
	if !in.Held {
		n.coast(elapsed)
	}
	n.style.confine(elapsed)
	before := v.Pivot
	if v.Grabbed {
		n.drag(drag)
		n.style.confine(0)
	}
	if in.Held {
		n.windUp(gesture, [2]float64{-rate(in.LookRight) * geom.Degree, -rate(in.LookUp) * geom.Degree}, v.Pivot.Sub(before))
	}
}

// edgeScroll returns the pan that a pointer asks for: none at the inner side of the frame's edge, and all at the outer.
func (n *navigator) edgeScroll(pointer [2]float64) geom.Vec {
	width := 2 * n.rules.EdgeWidth
	if width == 0 || max(math.Abs(pointer[0]), math.Abs(pointer[1])) > 1 {
		return geom.Vec{}
	}
	push := func(place, width float64) float64 {
		return math.Copysign(calc.Ramp(math.Abs(place), max(1-width, 0), 1), place)
	}
	return geom.V(push(pointer[0], width/n.rules.Aspect), push(pointer[1], width), 0)
}

// windUp measures the hand's speed while its button is down. With no time, there is no speed.
func (n *navigator) windUp(dt float64, turn [2]float64, pan geom.Vec) {
	const memory = 0.04 // s
	v := &n.view
	if dt < clockSlack {
		return
	}
	share := 1 - calc.Exp(-dt/memory)
	v.Spin = [2]float64{calc.Mix(v.Spin[0], turn[0]/dt, share), calc.Mix(v.Spin[1], turn[1]/dt, share)}
	v.Drift = v.Drift.Lerp(pan.Mul(1/dt), share)
}

// coast carries on from a throw, by the same way at any frame rate.
func (n *navigator) coast(dt float64) {
	const rest = 1e-3 // radians a second, as the user sees it
	v, inertia := &n.view, n.rules.Inertia
	if inertia == 0 || calc.Hypot(v.Spin[0], v.Spin[1])+v.Drift.Len()/v.Orbit.Distance < rest {
		v.Spin, v.Drift = [2]float64{}, geom.Vec{}
		return
	}
	left := calc.Exp(-dt / inertia)
	seconds := inertia * (1 - left)
	n.orbit([2]float64{v.Spin[0] * seconds, v.Spin[1] * seconds})
	n.pan(v.Drift.Mul(seconds))
	v.Spin, v.Drift = [2]float64{v.Spin[0] * left, v.Spin[1] * left}, v.Drift.Mul(left)
}

// ray returns the line of sight through a place in the frame. Its step is a metre of depth.
func (n *navigator) ray(place [2]float64) (from, step geom.Vec) {
	pose, view, depth := n.pose(), Viewport{Width: 2 * n.rules.Aspect, Height: 2}, n.view.Orbit.Distance
	pixel := geom.V((1+place[0])*n.rules.Aspect, 1-place[1], 0)
	from = pose.FromWindow(pixel, view)
	return from, pose.FromWindow(pixel.Add(geom.Vec{Z: depth}), view).Sub(from).Mul(1 / depth)
}

// meet returns where a ray meets the plane through a point in which the camera pans, and whether that is within reach.
func (n *navigator) meet(from, step, point geom.Vec) (geom.Vec, bool) {
	normal := geom.Up()
	if !n.rules.Grounded {
		normal = n.outward()
	}
	depth := point.Sub(from).Dot(normal) / step.Dot(normal)
	return from.AddScaled(step, depth), depth > 0 && depth < 2*n.reach()
}

func (n *navigator) reach() float64 { return n.view.Backed + farthestGrab*n.view.Orbit.Distance }

// under returns the point that is seen at a place in the frame. Over nothing, that is level with the pivot.
func (n *navigator) under(place [2]float64) geom.Vec {
	from, step := n.ray(place)
	end := from.AddScaled(step, n.reach())
	if hit, found := n.level.Cast(from, end, n.level.Solid()); found {
		return hit.Point
	}
	if point, found := n.meet(from, step, n.view.Pivot); found {
		return point
	}
	return end
}

// across returns the offset for a pan to the right and up the picture, in heights of the frame.
func (n *navigator) across(right, up float64) geom.Vec {
	orbit := n.view.Orbit
	if n.rules.Grounded {
		orbit.Pitch = steepest // as if from straight above
	}
	frame := lookingBack(geom.Vec{}, orbit)
	return frame.Right.Mul(right).AddScaled(frame.Up, up).Mul(n.heightPerDistance() * orbit.Distance)
}

// drag moves the grip, and brings the grabbed point under it. Past the horizon it lets go, and pans as keys would.
func (n *navigator) drag(by [2]float64) {
	v := &n.view
	v.Grip = [2]float64{v.Grip[0] + by[0], v.Grip[1] + by[1]}
	from, step := n.ray(v.Grip)
	var point geom.Vec
	if point, v.Grabbed = n.meet(from, step, v.Grab); v.Grabbed {
		n.pan(v.Grab.Sub(point))
	} else {
		n.pan(n.across(-by[0]*n.rules.Aspect/2, -by[1]/2))
	}
}

// pan moves the pivot and the eye together.
func (n *navigator) pan(by geom.Vec) {
	if v := &n.view; by != (geom.Vec{}) && sane(v.Pivot.Add(by)) {
		v.Pivot = v.Pivot.Add(n.slide(n.eye(), by))
	}
}

// orbit carries the eye round the pivot, by a yaw and a pitch. What stops it takes it off its sphere, and never off the pivot.
func (n *navigator) orbit(by [2]float64) {
	const stride = 5 * geom.Degree // a longer chord would cut through what the eye goes round
	v := &n.view
	by = [2]float64{geom.WrapAngle(by[0]), including(n.rules.Pitches, v.Orbit.Pitch).Clamp(v.Orbit.Pitch+by[1]) - v.Orbit.Pitch}
	steps := math.Ceil(calc.Hypot(by[0], by[1]) / stride)
	for range int(steps) {
		from, was := n.eye(), v.Orbit
		v.Orbit.Yaw, v.Orbit.Pitch = geom.WrapAngle(was.Yaw+by[0]/steps), was.Pitch+by[1]/steps
		way := n.eye().Sub(from)
		if made := n.slide(from, way); made != way {
			slid := geom.OrbitOf(from.Add(made).Sub(v.Pivot))
			if v.Orbit = was; including(n.rules.Pitches, was.Pitch).Clamp(slid.Pitch) == slid.Pitch && slid.Distance >= min(n.rules.Distances.Min, was.Distance) {
				v.Orbit = slid
			}
		}
	}
}

// zoom shrinks the whole view towards a point by some e-folds, so that the point stays where it is in the frame.
func (n *navigator) zoom(efolds float64, toward geom.Vec) {
	const most = 30 // e-folds, past any range of distances
	v, eye := &n.view, n.eye()
	distance := v.Orbit.Distance
	factor := including(n.rules.Distances, distance).Clamp(distance*calc.Exp(-calc.Clamp(efolds, -most, most))) / distance
	if way := eye.Sub(toward).Mul(factor - 1); n.slides() && way != (geom.Vec{}) {
		radius := n.collisionRadius(n.lens()) * min(factor, 1)
		if hit, found := n.level.Sweep(eye, eye.Add(way), radius, n.level.Solid()); found {
			factor = 1 + (factor-1)*min(hit.Distance/way.Len(), 1)
		}
	}
	v.Pivot, v.Orbit.Distance, v.Backed = toward.Lerp(v.Pivot, factor), distance*factor, v.Backed*factor
}

// including widens limits to a value that is past them, so that a view which starts there does not jump.
func including(limits geom.Interval, value float64) geom.Interval {
	return limits.Union(geom.Around(value, 0))
}
