package director

import (
	"camon/camera"
	"camon/geom"
	"camon/internal/calc"
)

// view is what a pose shows of some people. Each of its measures runs from 0, for not at all, to 1.
type view struct {
	d      *Director
	pose   camera.Pose
	frame  geom.Frame
	people []figure
	sizes  []float64
	set    geom.Filter // what hides, and is nobody
	asks   evidence
}

// evidence is what a view goes by.
type evidence uint8

const (
	// asItIs asks the world, which is at the view's slice.
	asItIs evidence = iota
	// recalled asks the world only for the set, since it is at another time. People are their figures.
	recalled
	// sketched asks it nothing, and takes the camera to be aimed at whatever it looks for. So it never shows less than a recalled one.
	sketched
)

func (e *editor) view(d *Director, slice int, pose camera.Pose, asks evidence) view {
	v := view{d: d, pose: pose, people: e.figures[slice], sizes: e.sizes, set: geom.Filter{Layers: geom.Opaque, Ignore: e.bodies}, asks: asks}
	if asks != sketched {
		v.frame = d.frameOf(pose)
	}
	return v
}

// distant is what a face that is too small to read is still worth.
const distant = 0.4

// face measures how well a face can be read: from its front and its own height, large enough, and with nothing before it.
func (v *view) face(person int) float64 {
	const (
		frontal, averted  = 50 * geom.Degree, 72 * geom.Degree
		behind, inProfile = 120 * geom.Degree, 0.3            // up to which angle a face that is turned further is worth something, and how much
		level, overhead   = 8 * geom.Degree, 40 * geom.Degree // above it, from where a brow or a brim comes before the eyes
		near, far         = 2.0, 2.6                          // the picture's height, in metres for a person
	)
	head := v.people[person].Head
	way := v.pose.Eye.Sub(head.Point(facePoints[0]))
	angle := way.Angle(head.Forward())
	turned := calc.Mix(calc.LinearRamp(angle, averted, frontal), calc.LinearRamp(angle, behind, frontal), inProfile) * calc.LinearRamp(way.Pitch(), overhead, level)
	if !v.people[person].Present || turned == 0 {
		return 0
	}
	size := max(v.sizes[person], head.Half.Y/0.15)
	large := calc.Mix(distant, 1, calc.LinearRamp(breadth(v.pose, head.Center)/size, far, near))
	seen := v.seen(person, head, facePoints[:]...)
	return turned * large * seen * seen
}

// body measures how well what someone does can be read: whole, and not too small.
func (v *view) body(person int) float64 {
	const full, near, far, wide = 3.2, 7.0, 25.0, 0.88 // the picture's height, in metres for a person; the worth of a near one
	f := &v.people[person]
	if !f.Present {
		return 1
	}
	height := breadth(v.pose, f.Whole.Center) / v.sizes[person]
	large := calc.LinearRamp(height, far, near) * calc.Mix(1, wide, calc.LinearRamp(height, full, near))
	return large * v.seen(person, f.Whole, geom.V(0, 0.8, 0), geom.V(-0.4, 0.3, 0), geom.V(0.4, 0.3, 0), geom.V(0, -0.1, 0), geom.V(0, -0.6, 0))
}

// everyone measures how well a picture shows where some people are. It counts for little unless it has all their heads.
func (v *view) everyone(people []int) float64 {
	shown := 1.0
	for _, person := range people {
		f := &v.people[person]
		shown *= 0.4 + 0.5*v.seen(person, f.Head, facePoints[0], geom.Vec{Y: 0.4}) + 0.1*v.seen(person, f.Whole, geom.Vec{})
	}
	return shown
}

// seen returns the share of some points of a person's box that are in the frame and in sight.
func (v *view) seen(person int, box geom.Box, points ...geom.Vec) float64 {
	count := 0.0
	for _, point := range points {
		if place := box.Point(point); (v.asks == sketched || v.frames(place)) && !v.hides(person, place) {
			count++
		}
	}
	return count / float64(len(points))
}

func (v *view) frames(place geom.Vec) bool {
	window := camera.Viewport{Width: v.d.frameAspect(), Height: 1}
	at, ahead := v.pose.ToWindow(place, window)
	return ahead && at.X >= 0 && at.X <= window.Width && at.Y >= 0 && at.Y <= window.Height
}

// hides reports whether anything but its owner is before a place on a person.
func (v *view) hides(person int, place geom.Vec) bool {
	d := v.d
	if v.asks == asItIs {
		return d.hides(v.pose.Eye, place, v.people[person].Tags)
	}
	for other := range v.people {
		if f := &v.people[other]; other != person && f.Present && f.hides(v.pose.Eye, place) {
			return true
		}
	}
	if v.asks == sketched {
		return false
	}
	_, hidden := d.world.Cast(v.pose.Eye, place, v.set)
	return hidden
}

// touches reports whether anything is within some metres of a pose's near rectangle. Some people count by their limbs, and not by their boxes.
func (d *Director) touches(pose camera.Pose, margin float64, people []geom.TagRange) bool {
	const spare = 1.15 // for what moves between two ticks
	frame := d.frameOf(pose)
	reach := spare*pose.Lens.Near*frame.NearRadius() + margin
	if _, near := d.world.Nearest(pose.Eye, reach, geom.Filter{Layers: geom.Opaque}); near {
		return true
	}
	_, near := d.world.Nearest(pose.Eye, reach, geom.Filter{Layers: geom.Solid, Ignore: people})
	return near
}
