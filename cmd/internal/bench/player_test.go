package bench_test

import (
	"math"
	"testing"

	"camon/camera"
	"camon/cmd/internal/bench"
	"camon/geom"
	"camon/internal/scenario"
)

var played = []string{"player", "player.forest", "player.maze"}

// meddler changes what a driver is asked.
type meddler struct {
	camera.Driver
	change func(in camera.Input) camera.Input
}

func (m meddler) Update(dt float64, in camera.Input) camera.Pose {
	return m.Driver.Update(dt, m.change(in))
}

func playArm(t *testing.T, name string, change func(camera.Input) camera.Input) *bench.Play {
	t.Helper()
	s, err := scenario.New(name, 1, 30)
	if err != nil {
		t.Fatal(err)
	}
	p, err := bench.NewPlay(s, bench.SpringArm)
	if err != nil {
		t.Fatal(err)
	}
	p.Driver = meddler{p.Driver, change}
	return p
}

func TestThePlayerRoamsJumpsAndBacksTheArmIntoWalls(t *testing.T) {
	for _, name := range played {
		p := playArm(t, name, func(in camera.Input) camera.Input { return in })
		visited, shortest, nearest := geom.EmptyBounds(), math.Inf(1), math.Inf(1)
		for p.Step() {
			hero := p.Box("@hero").Center
			visited, shortest = visited.With(hero), min(shortest, p.Pose.Eye.Dist(hero))
			if hit, ok := p.Scenario.Obstacles.Nearest(hero, 1, geom.Filter{}); ok {
				nearest = min(nearest, hit.Distance)
			}
		}
		if size := visited.Size(); size.Flat().Len() < 15 || size.Y < 0.9 || shortest > 1 || nearest < 0.3 {
			t.Errorf("%s: he kept within %.1f, the arm was %.2f m at its shortest, and he came to %.2f m from a wall", name, size, shortest, nearest)
		}
		if o := p.Obedience(); o.Flicks < 5 || o.Delivered() < 0.9999 || o.Lag() > 1e-6 || o.Unasked > 1e-6 || p.Score.Jolts == 0 {
			t.Errorf("%s: a spring arm obeys exactly, and jolts, but got %+v and %v", name, o, p.Score.Summary)
		}
	}
}

func TestObedienceShowsAWeakALateAndAWilfulCamera(t *testing.T) {
	measure := func(change func(camera.Input) camera.Input) bench.Obedience {
		p := playArm(t, "player", change)
		for range p.Scenario.Frames {
			p.Step()
		}
		return p.Obedience()
	}
	weak := measure(func(in camera.Input) camera.Input { in.OrbitRight /= 2; return in })
	if math.Abs(weak.Delivered()-0.5) > 1e-6 || weak.Unasked > 1e-6 {
		t.Errorf("half of each turn: delivered %v, unasked %v", weak.Delivered(), weak.Unasked)
	}
	var last camera.Input
	late := measure(func(in camera.Input) camera.Input { in, last = last, in; return in })
	if math.Abs(late.Lag()*scenario.FPS-1) > 0.2 {
		t.Errorf("a frame late: a lag of %v s", late.Lag())
	}
	wilful := measure(func(in camera.Input) camera.Input {
		in.OrbitRight += math.Copysign(10, in.OrbitRight)
		return in
	})
	if math.Abs(wilful.Unasked-300) > 1e-3 {
		t.Errorf("10°/s more for 30 s: unasked %v", wilful.Unasked)
	}
}

func TestOurCameraObeysAsTheArmDoesWithNoClipNoCutAndFewerJolts(t *testing.T) {
	report, err := bench.Run(bench.Options{Scenarios: played, Cameras: bench.Cameras(), Seed: 1, Takes: 1, Seconds: 20}, func() {})
	if err != nil || len(report.Results) != 2*len(played) {
		t.Fatalf("%v, with the report\n%s", err, report)
	}
	jolts := map[bool]int{} // by whether the camera is ours
	defer func() {
		if 2*jolts[true] > jolts[false] {
			t.Errorf("ours jolts %d times, and the arm %d", jolts[true], jolts[false])
		}
	}()
	for _, r := range report.Results {
		jolts[r.Camera == bench.Ours] += r.Quality.Jolts
		if q := r.Quality; r.Obedience.Delivered() < 0.999 || r.Obedience.Lag() > 0.001 || r.Camera == bench.Ours && (q.Clipped+q.Cuts > 0 || q.LongestLoss > 1) {
			t.Errorf("%s in %s delivers %.4f, %.4f s late: %v", r.Camera, r.Scenario, r.Obedience.Delivered(), r.Obedience.Lag(), q)
		}
	}
}
