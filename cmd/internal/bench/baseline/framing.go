// Package baseline holds the cameras that the benchmark and the demo set beside ours. Each
// is our own re-implementation of a known method, and not its authors' code.
// [OrbitArm] heeds the user alone; the rest heed no input, but a profile's
// visibility, projection size and view angle.
package baseline

import (
	"cmp"
	"math"

	"camon/apf"
	"camon/camera"
	"camon/geom"
)

// subject is one of a profile's subjects, as it is now.
type subject struct {
	box     geom.Box
	corners [8]geom.Vec
	weight  float64  // its share of the importance
	visible float64  // wanted; 0 for any
	size    float64  // wanted; 0 for any
	side    geom.Vec // the wanted direction to the eye; zero for any
}

// framing is a profile applied to a world.
type framing struct {
	world   camera.World
	profile apf.Profile

	subjects              []subject
	tags                  []geom.TagRange
	missing               string   // a subject that is not in the world
	center                geom.Vec // of the subjects, by weight
	halfWidth, halfHeight float64  // of the picture, one metre from the eye
}

func newFraming(world camera.World, profile apf.Profile) framing {
	count := len(profile.Subjects)
	return framing{world: world, profile: profile, subjects: make([]subject, 0, count), tags: make([]geom.TagRange, 0, count)}
}

// observe reads the world, and reports whether there is anything to film.
func (f *framing) observe(in camera.Input) bool {
	f.halfHeight = math.Tan(cmp.Or(f.profile.Lens.FOV, camera.DefaultFOV) * geom.Degree / 2)
	f.halfWidth = f.halfHeight * cmp.Or(in.Aspect, camera.DefaultAspect)
	f.subjects, f.tags, f.center, f.missing = f.subjects[:0], f.tags[:0], geom.Vec{}, ""
	total := 0.0
	for i := range f.profile.Subjects {
		wanted := &f.profile.Subjects[i]
		if body, ok := f.world.Subject(wanted.Name); ok {
			f.subjects, f.tags = append(f.subjects, newSubject(wanted, body.Box)), append(f.tags, body.Tags)
			total += cmp.Or(wanted.Importance, 1)
		} else {
			f.missing = wanted.Name
		}
	}
	for i := range f.subjects {
		f.subjects[i].weight /= total
		f.center = f.center.AddScaled(f.subjects[i].box.Center, f.subjects[i].weight)
	}
	return len(f.subjects) > 0
}

func newSubject(wanted *apf.Subject, box geom.Box) subject {
	s := subject{box: box, corners: box.Corners(), weight: cmp.Or(wanted.Importance, 1)}
	if wanted.Visibility != nil {
		s.visible = wanted.Visibility.Fraction
	}
	if wanted.ProjectionSize != nil {
		s.size = wanted.ProjectionSize.Size
	}
	if angle := wanted.ViewAngle; angle != nil {
		s.side = box.Rotation.Rotate(geom.Direction(-angle.Horizontal*geom.Degree, angle.Vertical*geom.Degree))
	}
	return s
}

// others is a filter for everything in a layer but the subjects.
func (f *framing) others(layer geom.Layers) geom.Filter {
	return geom.Filter{Layers: layer, Ignore: f.tags}
}

// picture is a subject as one camera shows it.
type picture struct {
	size    float64
	inFrame float64  // the share of its screen rectangle
	middle  geom.Vec // the unit vector from the eye through the rectangle's centre
}

// overflowing is the size of a subject that crosses the near plane.
const overflowing = 4

// view is a camera's place and axes.
type view struct{ eye, right, up, forward geom.Vec }

func aimed(eye, look geom.Vec) view {
	right, up, forward := camera.Pose{Eye: eye, Look: look}.Axes()
	return view{eye, right, up, forward}
}

func (f *framing) project(v *view, sub *subject) picture {
	left, right, bottom, top := math.Inf(1), math.Inf(-1), math.Inf(1), math.Inf(-1)
	for _, corner := range &sub.corners {
		offset := corner.Sub(v.eye)
		depth := offset.Dot(v.forward)
		if depth < camera.DefaultNear {
			return picture{overflowing, 0, sub.box.Center.Sub(v.eye).Unit()}
		}
		x, y := offset.Dot(v.right)/depth, offset.Dot(v.up)/depth
		left, right, bottom, top = min(left, x), max(right, x), min(bottom, y), max(top, y)
	}
	shown := func(low, high, half float64) float64 { return max(min(high, half)-max(low, -half), 0) / (high - low) }
	return picture{
		size:    min(max((right-left)/f.halfWidth, (top-bottom)/f.halfHeight)/2, overflowing),
		inFrame: shown(left, right, f.halfWidth) * shown(bottom, top, f.halfHeight),
		middle:  v.forward.AddScaled(v.right, (left+right)/2).AddScaled(v.up, (bottom+top)/2).Unit(),
	}
}

// spring is a point on a critically damped spring.
type spring struct{ at, velocity geom.Vec }

// pull advances by the exact solution, for a stiffness given as a rate in 1/s.
func (s *spring) pull(goal geom.Vec, rate, dt float64) {
	offset, decay := s.at.Sub(goal), math.Exp(-rate*dt)
	drift := s.velocity.AddScaled(offset, rate).Mul(dt)
	s.at, s.velocity = goal.AddScaled(offset.Add(drift), decay), s.velocity.AddScaled(drift, -rate).Mul(decay)
}
