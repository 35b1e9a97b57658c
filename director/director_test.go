package director_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"camon/camera"
	"camon/director"
	"camon/geom"
	"camon/internal/alloctest"
)

func TestAnUpdateAllocatesNothing(t *testing.T) {
	f := newTalk(t, block(3, 0, -10, 3.2, 3, 10))
	zoned := shot("zoned", 180, 0.5)
	zoned.When = director.Conditions{Zone: director.Target, Margin: 3, Cue: director.Hero}
	mixed, err := director.New(f.Stage, director.Settings{Candidates: append(fourShots(), zoned, shotOf(director.Focus, "speaker", 20, 0.8), post("post", geom.V(-5, 2, 0)))})
	if err != nil {
		t.Fatal(err)
	}
	for _, d := range []*director.Director{f.Director, mixed} {
		allocations := alloctest.Least(func() {
			for i := range 1800 {
				f.stand(director.Hero, geom.V(0, 0, 3*math.Cos(float64(i)*frame*2*math.Pi/10)-3), 0)
				d.Focus([]string{director.Hero, director.Target}[i/200%2])
				d.Update(frame, camera.Input{})
				d.LastCut()
			}
		})
		if allocations > 0 || d.LastCut().Number < 10 {
			t.Errorf("%v allocations in %d shots", allocations, d.LastCut().Number)
		}
	}
}

func TestARestoredDirectorMakesTheSameFilm(t *testing.T) {
	first, second := newTalk(t), newTalk(t)
	first.talk(2)
	if err := second.Restore(first.Save()); err != nil {
		t.Fatal(err)
	}
	for i := range 1200 {
		if i%300 == 299 {
			first.Focus([]string{director.Hero, director.Target}[i/300%2])
			second.Focus([]string{director.Hero, director.Target}[i/300%2])
		}
		if a, b := first.Update(frame, camera.Input{}), second.Update(frame, camera.Input{}); a != b {
			t.Fatalf("after %d frames one shows %+v and the other %+v", i, a, b)
		}
	}
	if newFilm(t).among(fourShots()...).Restore(first.Save()) == nil {
		t.Error("another director takes its state")
	}
}

func TestTheEditIsTheSameAtAnyFrameRate(t *testing.T) {
	edit := func(fps float64) *film {
		f := newFilm(t).among(fourShots()...)
		for f.step(0); f.now < 20; {
			f.step(1 / fps)
		}
		return f
	}
	want := edit(60)
	for _, fps := range []float64{24, 144} {
		got := edit(fps)
		if !slices.EqualFunc(got.cuts, want.cuts, func(a, b cut) bool { return a.Shot == b.Shot && math.Abs(a.at-b.at) < 0.2 }) {
			t.Errorf("at %g fps the shots are %v of %.2f s, and at 60 %v of %.2f s", fps, got.shots(), got.lengths(), want.shots(), want.lengths())
		}
	}
}

func TestItTakesOverACameraWithoutACutAndKeepsItsSide(t *testing.T) {
	for _, x := range []float64{-3, 3} {
		f := newTalk(t)
		from := camera.Pose{Eye: geom.V(x, 2, -3), Look: geom.V(0, 1, 0)}
		f.Place(from)
		if f.talk(3); f.poses[0].Eye != from.Eye || sideOfTalk(t, f)*x < 0 || f.take.Jolts > 0 {
			t.Errorf("from x = %g it starts at %.1f: %v", x, f.poses[0].Eye, f.take.Summary)
		}
	}
}

func TestItWaitsForSomeoneToFilm(t *testing.T) {
	f := newFilm(t).among(fourShots()...)
	f.Remove(director.Hero)
	if f.Update(frame, camera.Input{}); f.Status().Missing != director.Hero || f.LastCut() != (director.Cut{}) || f.Driver() != nil {
		t.Errorf("alone, it reports %+v and %+v", f.Status(), f.LastCut())
	}
	f.stand(director.Hero, geom.Vec{}, 0)
	if !f.Update(frame, camera.Input{}).Cut {
		t.Error("the first shot is not flagged")
	}
	f.expect("wide", director.Opening)
}

func TestATeleportIsACutAndAShiftIsNot(t *testing.T) {
	f, far := newFilm(t).among(fourShots()...), geom.V(300, 0, 0)
	f.wait(1)
	f.feet = far
	f.Shift(far)
	f.stand(director.Hero, f.feet, 0)
	if pose := f.Update(frame, camera.Input{}); pose.Cut || pose.Eye.Sub(far).Dist(f.poses[0].Eye) > 1e-6 {
		t.Errorf("after a shift it shows %+v", pose)
	}
	f.feet = geom.Vec{}
	f.wait(frame)
	f.expect("wide", director.Forced)
	f.wait(15)
	for _, c := range f.cuts {
		if c.after.Look.Dist(c.hero) > 0.5 {
			t.Errorf("%s looks at %.1f", c.Shot, c.after.Look)
		}
	}
}

func TestBadSettingsAreRefused(t *testing.T) {
	with := func(change func(*director.Candidate)) director.Settings {
		candidates := fourShots()
		change(&candidates[1])
		return director.Settings{Candidates: candidates}
	}
	one := camera.NewChase(nil, camera.DefaultChase(director.Focus))
	same := func(camera.World) (camera.Rig, error) { return one, nil }
	for want, settings := range map[string]director.Settings{
		"has 0 candidates":                  {},
		"has 64 candidates":                 {Candidates: slices.Repeat(fourShots(), 16)},
		"pace":                              {Pace: math.NaN(), Candidates: fourShots()},
		`candidate 2, "side": it has no`:    with(func(c *director.Candidate) { c.Rig = nil }),
		"a new rig each time":               {Candidates: []director.Candidate{{Rig: same}, {Rig: same}}},
		"priority":                          with(func(c *director.Candidate) { c.Priority = math.Inf(-1) }),
		"margin":                            with(func(c *director.Candidate) { c.When.Margin = -1 }),
		"no speed is both over 3 and under": with(func(c *director.Candidate) { c.When.MinSpeed, c.When.MaxSpeed = 3, 2 }),
		"size":                              with(func(c *director.Candidate) { *c = shot("side", 0, -1) }),
	} {
		if _, err := director.New(nil, settings); err == nil || !strings.Contains(strings.ToLower(err.Error()), want) {
			t.Errorf("the error is %v; want %q in it", err, want)
		}
	}
}
