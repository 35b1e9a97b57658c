package cases_test

import (
	"math"
	"testing"

	"camon/apf"
	"camon/camera"
	"camon/geom"
	"camon/internal/score"
)

const (
	hero  = "Hero"
	frame = 1.0 / 60
)

var personSize = geom.V(0.6, 1.8, 0.4)

// kind is one camera under test.
type kind struct {
	name string
	make func(world camera.World, lens camera.Lens) camera.Rig
}

var (
	field = kind{"apf", func(w camera.World, lens camera.Lens) camera.Rig {
		profile := behind(0.41)
		profile.Lens = lens
		return controller(w, profile)
	}}
	chase = kind{"chase", func(w camera.World, lens camera.Lens) camera.Rig {
		settings := camera.DefaultChase(hero)
		settings.Lens = lens
		return camera.NewChase(w, settings)
	}}
	pursuit = kind{"pursuit", func(w camera.World, lens camera.Lens) camera.Rig {
		settings := camera.DefaultPursuit(hero)
		settings.Lens = lens
		return camera.NewPursuit(w, settings)
	}}
	follow = kind{"follow", func(w camera.World, lens camera.Lens) camera.Rig {
		settings := camera.DefaultFollow(hero)
		settings.Lens = lens
		return camera.NewFollow(w, settings)
	}}
	fixed = kind{"fixed", func(w camera.World, lens camera.Lens) camera.Rig {
		settings := camera.DefaultFixed(hero, geom.V(0, 2, -4))
		settings.Lens = lens
		return camera.NewFixed(w, settings)
	}}
	firstPerson = kind{"first-person", func(w camera.World, lens camera.Lens) camera.Rig {
		settings := camera.DefaultFirstPerson(hero)
		settings.Lens = lens
		return camera.NewFirstPerson(w, settings)
	}}
	free = kind{"free", func(w camera.World, lens camera.Lens) camera.Rig {
		return camera.NewFree(w, camera.FreeSettings{Target: hero, Lens: lens})
	}}

	trailing = []kind{field, chase, pursuit}              // go where the subject goes, and keep it in sight
	riding   = []kind{field, chase, pursuit, firstPerson} // go where it goes
	outside  = []kind{field, chase, pursuit, follow, fixed, free}
	all      = []kind{field, chase, pursuit, follow, fixed, free, firstPerson}
)

func each(t *testing.T, kinds []kind, test func(t *testing.T, k kind)) {
	t.Helper()
	for _, k := range kinds {
		t.Run(k.name, func(t *testing.T) { test(t, k) })
	}
}

// behind is the profile of the hero from behind and a little above.
func behind(size float64) apf.Profile {
	subject := sized(hero, size)
	subject.ViewAngle = &apf.ViewAngle{Horizontal: 180, Vertical: 15}
	return apf.Profile{Subjects: []apf.Subject{subject}}
}

func sized(name string, size float64) apf.Subject {
	return apf.Subject{Name: name, Visibility: &apf.Visibility{Fraction: 1}, ProjectionSize: &apf.ProjectionSize{Size: size}}
}

func controller(world camera.World, profile apf.Profile) *apf.Controller {
	c, err := apf.New(world, profile)
	if err != nil {
		panic(err)
	}
	return c
}

// block returns the box between two corners.
func block(x0, y0, z0, x1, y1, z1 float64) geom.Box {
	low, high := geom.V(x0, y0, z0), geom.V(x1, y1, z1)
	return geom.Box{Center: low.Lerp(high, 0.5), Half: high.Sub(low).Mul(0.5)}
}

// room returns the walls and the roof of a closed room, 3 m high.
func room(x0, z0, x1, z1 float64) []geom.Box {
	return []geom.Box{
		block(x0-0.2, 0, z0, x0, 3, z1), block(x1, 0, z0, x1+0.2, 3, z1),
		block(x0, 0, z0-0.2, x1, 3, z0), block(x0, 0, z1, x1, 3, z1+0.2),
		block(x0, 3, z0, x1, 3.2, z1),
	}
}

// set is a level on open ground with the hero in it, and the score of what is filmed there.
type set struct {
	*camera.Stage
	score.Take
	t      testing.TB
	driver camera.Driver
	input  camera.Input
	pose   camera.Pose
	last   score.Frame

	now  float64
	path func(now float64) (feet geom.Vec, yaw float64) // nil leaves the hero alone
	feet geom.Vec
}

func newSet(t testing.TB, boxes ...geom.Box) *set {
	triangles := block(-1000, -1, -1000, 1000, 0, 1000).Triangles()
	for _, box := range boxes {
		triangles = append(triangles, box.Triangles()...)
	}
	return setIn(t, geom.NewBVH(triangles))
}

func setIn(t testing.TB, level geom.Obstacles) *set {
	s := &set{Stage: camera.NewStage(level), t: t}
	s.Take = score.Take{World: s.Stage, Wants: []score.Want{{Name: hero}}}
	s.stand(geom.Vec{}, 0)
	return s
}

func (s *set) stand(feet geom.Vec, yaw float64) {
	s.feet, s.path = feet, nil
	s.Put(hero, geom.StandingBox(feet, personSize, yaw), geom.Vec{})
}

// walk has the hero speed up to a velocity, as a game's character would, and face a yaw.
func (s *set) walk(velocity geom.Vec, yaw float64) {
	const grip = 10.0 // m/s²
	from, start, ramp := s.feet, s.now, velocity.Len()/grip
	s.path = func(now float64) (geom.Vec, float64) {
		t := now - start
		return from.AddScaled(velocity, min(t, ramp)*min(t, ramp)/(2*ramp)+max(t-ramp, 0)), yaw
	}
}

// start makes a camera of a kind, on its best shot.
func (s *set) start(k kind) camera.Rig { return s.startWith(k, camera.Lens{}) }

func (s *set) startWith(k kind, lens camera.Lens) camera.Rig {
	r := k.make(s.Stage, lens)
	if k.name == firstPerson.name {
		body, _ := s.Subject(hero)
		s.Ignore, s.Wants = []geom.TagRange{body.Tags}, nil
	}
	s.use(r)
	return r
}

// place makes a camera of a kind at an eye, looking at the hero.
func (s *set) place(k kind, eye geom.Vec) camera.Rig {
	r := k.make(s.Stage, camera.Lens{})
	r.Place(camera.Pose{Eye: eye, Look: s.middle()})
	s.use(r)
	return r
}

func (s *set) use(driver camera.Driver) {
	s.driver = driver
	s.step(0)
}

func (s *set) step(dt float64) {
	if s.now += dt; s.path != nil && dt > 0 {
		feet, yaw := s.path(s.now)
		s.Put(hero, geom.StandingBox(feet, personSize, yaw), feet.Sub(s.feet).Mul(1/dt))
		s.feet = feet
	}
	s.Aspect, s.Steered = s.input.Aspect, turns(s.input)
	s.pose = s.driver.Update(dt, s.input)
	s.last = s.Add(dt, s.pose)
}

// turns reports whether an input turns the view.
func turns(in camera.Input) bool {
	return in.OrbitRight != 0 || in.OrbitUp != 0 || in.TurnRight != 0 || in.TurnUp != 0 || in.Roll != 0
}

// run films for some seconds, and calls each check after each frame.
func (s *set) run(seconds float64, checks ...func()) {
	for range int(math.Round(seconds / frame)) {
		s.step(frame)
		for _, check := range checks {
			check()
		}
	}
}

// steer runs for some seconds under the user's input.
func (s *set) steer(in camera.Input, seconds float64, checks ...func()) {
	s.input = in
	s.run(seconds, checks...)
	s.input = camera.Input{}
}

func (s *set) middle() geom.Vec { return s.feet.Add(geom.Vec{Y: personSize.Y / 2}) }

// offset returns the eye's place relative to the hero's middle.
func (s *set) offset() geom.Vec { return s.pose.Eye.Sub(s.middle()) }

// pixel returns where a pose shows a point at 1080p.
func pixel(pose camera.Pose, point geom.Vec) geom.Vec {
	at, _ := pose.ToWindow(point, camera.Viewport{Width: 1920, Height: 1080})
	return geom.V(at.X, at.Y, 0)
}

func (s *set) wantClear() {
	s.t.Helper()
	if s.Clipped > 0 {
		s.t.Errorf("clipped: %v", s.Summary)
	}
}

// wantSmooth wants no clipping, no jolt and no cut.
func (s *set) wantSmooth() {
	s.t.Helper()
	if s.Clipped+s.Jolts+s.Cuts > 0 {
		s.t.Errorf("not smooth: %v", s.Summary)
	}
}

func (s *set) wantAlwaysSeen() {
	s.t.Helper()
	if s.Seen < s.Frames {
		s.t.Errorf("lost the subject: %v", s.Summary)
	}
}

func (s *set) wantSeenNow() {
	s.t.Helper()
	if !s.last.Seen || s.last.Clipped {
		s.t.Errorf("at %.2f s the eye at %.2f has no clear view of the subject", s.now, s.pose.Eye)
	}
}

func atMost(t testing.TB, what string, got, limit float64) {
	t.Helper()
	if !(got <= limit) {
		t.Errorf("%s is %.4g, want at most %.4g", what, got, limit)
	}
}

func atLeast(t testing.TB, what string, got, limit float64) {
	t.Helper()
	if !(got >= limit) {
		t.Errorf("%s is %.4g, want at least %.4g", what, got, limit)
	}
}

// spread collects points, to tell how far apart they lie.
type spread struct {
	bounds geom.Bounds
	count  int
}

func (s *spread) add(p geom.Vec) {
	if s.count++; s.count == 1 {
		s.bounds = geom.EmptyBounds()
	}
	s.bounds = s.bounds.With(p)
}

func (s *spread) size() float64 {
	if s.count == 0 {
		return math.NaN()
	}
	return s.bounds.Size().Len()
}
