package cases_test

import (
	"fmt"
	"math"
	"testing"

	"camon/camera"
	"camon/geom"
	"camon/internal/seeded"
	"camon/profiles"
)

// inFrame returns where a pose shows a point, as an input gives the pointer's place.
func inFrame(pose camera.Pose, point geom.Vec) geom.Vec {
	at := pixel(pose, point)
	return geom.V(at.X/960-1, 1-at.Y/540, 0)
}

// seenAt returns the point of a world that a pose shows at a place in the frame.
func seenAt(t *testing.T, world camera.World, pose camera.Pose, place geom.Vec) geom.Vec {
	t.Helper()
	at := func(depth float64) geom.Vec {
		return pose.FromWindow(geom.V(960*(1+place.X), 540*(1-place.Y), depth), camera.Viewport{Width: 1920, Height: 1080})
	}
	hit, found := world.Cast(at(0), at(10*pose.Eye.Dist(pose.Look)), geom.Filter{Layers: geom.Solid})
	if !found {
		t.Fatalf("nothing is at %.2f in the frame", place)
	}
	return hit.Point
}

func written(t *testing.T, world camera.World, text string) camera.Rig {
	t.Helper()
	var library profiles.Library
	if _, err := library.Add(profiles.File{Name: "mine.xml", Data: []byte(text)}); err != nil {
		t.Fatal(err)
	}
	rig, err := library.Driver(library.Entries()[0].Name, world)
	if err != nil {
		t.Fatal(err)
	}
	return rig
}

// eachLens runs a test with a perspective lens and with an orthographic one.
func eachLens(t *testing.T, test func(t *testing.T, lens camera.Lens)) {
	t.Helper()
	t.Run("perspective", func(t *testing.T) { test(t, camera.Lens{FOV: 45}) })
	t.Run("orthographic", func(t *testing.T) { test(t, camera.Lens{Height: 25}) })
}

// overMap starts a strategy camera over a plain that has no subject, with a plateau 20 m high to the east.
func overMap(t *testing.T, lens camera.Lens, boxes ...geom.Box) (*set, *camera.Strategy) {
	s := newSet(t, append(boxes, block(60, 0, -200, 400, 20, 200))...)
	s.Remove(hero)
	s.Wants = nil
	settings := camera.DefaultStrategy("")
	settings.Lens = lens
	cam := camera.NewStrategy(s.Stage, settings)
	s.use(cam)
	return s, cam
}

func TestStrategyPansOverTheGroundByKeysAndAtTheEdge(t *testing.T) {
	eachLens(t, func(t *testing.T, lens camera.Lens) {
		s, cam := overMap(t, lens)
		moved := func(in camera.Input) geom.Vec {
			from := s.pose.Look
			s.steer(in, frame)
			return s.pose.Look.Sub(from).Mul(1 / (frame * cam.PanSpeed * s.pose.Lens.HeightAt(s.pose.Eye.Dist(s.pose.Look))))
		}
		for _, c := range []struct {
			in   camera.Input
			want geom.Vec
		}{
			{camera.Input{PanUp: 1}, geom.V(0, 0, -1)}, {camera.Input{PointerX: 1}, geom.V(1, 0, 0)}, {camera.Input{PointerY: -0.97}, geom.V(0, 0, 0.5)},
			{camera.Input{PointerX: 0.9}, geom.Vec{}}, {camera.Input{PointerX: 1.2}, geom.Vec{}}, {camera.Input{PointerX: 1, Held: true}, geom.Vec{}},
			{camera.Input{PanUp: 1, LookRight: 90}, geom.V(1, 0, 0)},
		} {
			atMost(t, fmt.Sprintf("the error of a pan for %+v", c.in), moved(c.in).Dist(c.want), 1e-6)
		}
	})
}

func TestStrategyKeepsTheGroundUnderADragWhileItsHeightChanges(t *testing.T) {
	eachLens(t, func(t *testing.T, lens camera.Lens) {
		s, cam := overMap(t, lens, block(8, 0, -50, 60, 3, 50))
		pointer, step := geom.V(0.7, 0.3, 0), geom.V(-0.02, -0.01, 0)
		ground := seenAt(t, s.Stage, s.pose, pointer)
		for i := range 100 {
			if i == 60 {
				step = geom.Vec{}
			}
			pointer = pointer.Add(step)
			s.steer(camera.Input{PointerX: pointer.X, PointerY: pointer.Y, DragRight: step.X, DragUp: step.Y, Held: true}, frame)
			atMost(t, "the ground's slip", inFrame(s.pose, ground).Dist(pointer), 1e-6)
		}
		atLeast(t, "the pivot's rise", s.pose.Look.Y, 2)
		rest := s.pose.Look
		atMost(t, "the coast", cam.Update(frame, camera.Input{}).Look.Sub(rest).Flat().Len(), 0)
	})
}

func TestStrategyZoomsToThePointerWithinItsLimits(t *testing.T) {
	eachLens(t, func(t *testing.T, lens camera.Lens) {
		s, cam := overMap(t, lens)
		pointer := geom.V(-0.5, 0.4, 0)
		ground := seenAt(t, s.Stage, s.pose, pointer)
		height := func(p camera.Pose) float64 { return p.Lens.HeightAt(p.Eye.Dist(p.Look)) }
		for _, c := range [][2]float64{{1, 1 / math.E}, {9, 0}, {-9, 0}} {
			want := c[1] * height(s.pose)
			if s.input = (camera.Input{PointerX: pointer.X, PointerY: pointer.Y, Wheel: c[0]}); want == 0 {
				want = camera.Lens{FOV: lens.FOV}.HeightAt(map[bool]float64{true: cam.MinDistance, false: cam.MaxDistance}[c[0] > 0])
			}
			s.step(0)
			atMost(t, "the zoom's error", math.Abs(height(s.pose)/want-1), 1e-9)
			atMost(t, "the ground's slip", inFrame(s.pose, ground).Dist(pointer), 1e-6)
		}
	})
}

func TestStrategyFollowsTheTerrainButNotAUnit(t *testing.T) {
	eachLens(t, func(t *testing.T, lens camera.Lens) {
		s, cam := overMap(t, lens, block(20, 0, 10, 26, 60, 24))
		s.Put("Unit", geom.StandingBox(geom.Vec{}, personSize, 0), geom.Vec{})
		s.run(1)
		atMost(t, "the height over a unit", math.Abs(s.pose.Look.Y), 1e-9)
		s.steer(camera.Input{PanRight: 1}, 6) // through a tower, and up a cliff
		s.run(3)
		atMost(t, "the error of the height on the plateau", math.Abs(s.pose.Look.Y-20), 0.01)
		s.wantClear()
		atMost(t, "the number of cuts", float64(s.Cuts), 0)
		cam.GoTo(geom.V(-50, 7, 3))
		if s.step(frame); !s.pose.Cut || s.pose.Look.Dist(geom.V(-50, 0, 3)) > 1e-6 {
			t.Errorf("it went to %+v", s.pose)
		}
	})
}

func TestStrategyKeepsToItsBoundsFromXML(t *testing.T) {
	s := newSet(t)
	s.use(written(t, s.Stage, `<strategy target="Hero"><mapBounds minX="-10" maxX="20" minZ="-5" maxZ="5"/></strategy>`))
	for _, in := range []camera.Input{{PanRight: 1, PanUp: 1}, {DragRight: -0.1, DragUp: -0.1}, {PointerX: 0.5, PointerY: 0.5, Wheel: 0.1}} {
		s.steer(in, 3)
		atMost(t, "the distance from the corner", s.pose.Look.Flat().Dist(geom.V(20, 0, -5)), 1e-9)
	}
}

func TestViewerAndStrategyNeverClipUnderAWildHand(t *testing.T) {
	eachLens(t, func(t *testing.T, lens camera.Lens) {
		viewer, strategy := camera.DefaultViewer(hero), camera.DefaultStrategy(hero)
		viewer.Lens, strategy.Lens = lens, lens
		for name, start := range map[string]func(camera.World) camera.Rig{
			"viewer":   func(w camera.World) camera.Rig { return camera.NewViewer(w, viewer) },
			"strategy": func(w camera.World) camera.Rig { return camera.NewStrategy(w, strategy) },
		} {
			t.Run(name, func(t *testing.T) {
				s := newSet(t, append(room(4, -3, 9, 3), block(-6, 0, -6, -5, 30, -5), block(-9, 0, 3, 2, 2, 3.1))...)
				s.use(start(s.Stage))
				random := seeded.Rand(seeded.First())
				signed := func(most float64) float64 { return most * (2*random.Float64() - 1) }
				for i := range 300 {
					s.steer(camera.Input{
						PointerX: signed(1), PointerY: signed(1), LookRight: signed(4), LookUp: signed(2), Wheel: signed(0.1),
						PanRight: signed(1), DragUp: signed(0.02), Held: i%2 == 0, Fit: i%10 == 0,
					}, 0.2)
				}
				s.wantClear()
			})
		}
	})
}

func TestViewerAndStrategyShrugOffNonsenseAndAllocateNothing(t *testing.T) {
	for _, x := range []float64{math.NaN(), math.Inf(1), math.Inf(-1), 9e5, -9e5, 1e-300, 0, 0.5} {
		s, wild := newSet(t, block(2, 0, 2, 3, 9, 3)), geom.Bounds{Max: geom.V(x, x, x)}
		lens := camera.Lens{FOV: x, Height: x, Near: x, Roll: x, Shift: [2]float64{x, x}}
		in := camera.Input{PointerX: x, PointerY: x, DragRight: x, DragUp: x, PanRight: x, LookRight: x, LookUp: x, Wheel: x, Dolly: x, Aspect: x}
		for i, cam := range []camera.Rig{
			camera.NewViewer(s.Stage, camera.DefaultViewer(hero)), camera.NewStrategy(s.Stage, camera.DefaultStrategy(hero)),
			camera.NewViewer(s.Stage, camera.ViewerSettings{Box: wild, Lens: lens, Yaw: x, Pitch: x, MinPitch: x, MaxPitch: x, Margin: x, MinDistance: x, MaxDistance: x, PanSpeed: x, Inertia: x}),
			camera.NewStrategy(s.Stage, camera.StrategySettings{Bounds: wild, Lens: lens, Yaw: x, Pitch: x, Distance: x, MinDistance: x, MaxDistance: x, PanSpeed: x, EdgeWidth: x, HeightDamping: x, Inertia: x}),
		} {
			for step, dt := range []float64{frame, x, frame, x, frame, frame} {
				in.Held = step < 3
				if pose := cam.Update(dt, in); !pose.Eye.Finite() || !pose.Look.Finite() || !pose.Up.Finite() || !(pose.Lens.Near > 0) {
					t.Errorf("camera %d under %g, step %d: %+v", i, x, step, pose)
				}
			}
			atMost(t, "the allocations", testing.AllocsPerRun(5, func() { cam.Update(frame, in) }), 0)
		}
	}
}

func TestAStrategyCameraIsBlendedToInASecondAndKeepsTheBearing(t *testing.T) {
	s := newSet(t)
	director := camera.NewDirector(s.Stage)
	director.Switch(chase.make(s.Stage, camera.Lens{}), camera.Cut)
	s.use(director)
	before := s.offset().Yaw()
	director.Switch(camera.NewStrategy(s.Stage, camera.DefaultStrategy(hero)), camera.Move)
	s.run(1.1)
	s.wantClear()
	atMost(t, "the number of cuts", float64(s.Cuts), 0)
	atMost(t, "the error of the distance", math.Abs(s.pose.Eye.Len()-30), 1e-3)
	atMost(t, "the change of bearing", math.Abs(geom.WrapAngle(s.offset().Yaw()-before)), 1e-3)
}
