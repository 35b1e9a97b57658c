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
	people []figure
	sizes  []float64
}

// ramp goes from 0 at one value to 1 at another.
func ramp(x, none, full float64) float64 { return calc.Clamp((x-none)/(full-none), 0, 1) }

// distant is what a face that is too small to read is still worth.
const distant = 0.4

// face measures how well a face can be read: from its front, large enough, and with nothing before it.
func (v *view) face(person int) float64 {
	const (
		frontal, averted  = 58 * geom.Degree, 72 * geom.Degree
		behind, inProfile = 120 * geom.Degree, 0.3 // up to which angle a face that is turned further is worth something, and how much
		near, far         = 2.0, 2.6               // the picture's height, in metres for a person
	)
	head := v.people[person].Head
	angle := v.pose.Eye.Sub(head.Center).Angle(head.Forward())
	turned := calc.Mix(ramp(angle, averted, frontal), ramp(angle, behind, frontal), inProfile)
	if !v.people[person].Present || turned == 0 {
		return 0
	}
	size := max(v.sizes[person], head.Half.Y/0.15)
	large := calc.Mix(distant, 1, ramp(breadth(v.pose, head.Center)/size, far, near))
	seen := v.seen(person, head, geom.V(0, 0, 0), geom.V(-0.9, 0.7, 0), geom.V(0.9, 0.7, 0), geom.V(-0.9, -0.7, 0), geom.V(0.9, -0.7, 0))
	return turned * large * seen * seen
}

// body measures how well what someone does can be read: whole, and not too small.
func (v *view) body(person int) float64 {
	const near, far = 7.0, 25.0 // the picture's height, in metres for a person
	f := &v.people[person]
	if !f.Present {
		return 1
	}
	large := ramp(breadth(v.pose, f.Whole.Center)/v.sizes[person], far, near)
	return large * v.seen(person, f.Whole, geom.V(0, 0.8, 0), geom.V(-0.5, 0.2, 0), geom.V(0.5, 0.2, 0), geom.V(0, -0.6, 0))
}

// everyone measures how well a picture shows where some people are. It counts for little unless it has them all.
func (v *view) everyone(people []int) float64 {
	shown := 1.0
	for _, person := range people {
		shown *= calc.Mix(0.4, 1, v.seen(person, v.people[person].Whole, geom.V(0, 0.8, 0), geom.Vec{}))
	}
	return shown
}

// seen returns the share of some points of a person's box that are in the frame and in sight.
func (v *view) seen(person int, box geom.Box, points ...geom.Vec) float64 {
	d, count := v.d, 0.0
	window := camera.Viewport{Width: d.aspect, Height: 1}
	if !(d.aspect > 0) {
		window.Width = camera.DefaultAspect
	}
	d.ignored = [...]geom.TagRange{v.people[person].Tags, {}}
	for _, point := range points {
		place := box.Point(point)
		at, ahead := v.pose.ToWindow(place, window)
		if !ahead || at.X < 0 || at.X > window.Width || at.Y < 0 || at.Y > window.Height {
			continue
		}
		if _, hidden := d.world.Cast(v.pose.Eye, place, geom.Filter{Ignore: d.ignored[:1]}); !hidden {
			count++
		}
	}
	return count / float64(len(points))
}
