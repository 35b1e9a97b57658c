package director_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"camon/apf"
	"camon/camera"
	"camon/director"
	"camon/internal/scenario"
	"camon/internal/score"
	"camon/internal/seeded"
	"camon/profiles"
)

var levels = []string{"open", "forest", "house", "maze", "demo"}

func newScenario(tb testing.TB, level string, seed uint64, seconds float64) *scenario.Scenario {
	tb.Helper()
	take, err := scenario.New(level, seed, seconds)
	if err != nil {
		tb.Fatal(err)
	}
	return take
}

// cover has the shipped director "auto" film the run of a scenario.
func cover(t *testing.T, run *scenario.Scenario) score.Summary {
	t.Helper()
	world, hero := run.NewWorld(), run.Profile.Subjects[0].Name
	library := profiles.Shipped()
	text := fmt.Sprintf(`<camon><director name="run" hero="%s"><candidate profile="auto"/></director></camon>`, hero)
	if _, err := library.Add(profiles.File{Name: "run.xml", Data: []byte(text)}); err != nil {
		t.Fatal(err)
	}
	rig, err := library.Driver("run", world)
	if err != nil {
		t.Fatal(err)
	}
	take := score.Take{World: world.Stage, Wants: []score.Want{{Name: hero}}}
	take.Add(0, rig.Update(0, camera.Input{}))
	for i := range run.Frames {
		world.Seek(i + 1)
		take.Add(frame, rig.Update(frame, camera.Input{}))
	}
	return take.Summary
}

func TestAutoCoversARun(t *testing.T) {
	const (
		seconds = 30
		jolting = 0.003 // share of the takes
	)
	for _, known := range []struct { // from 120 seeds
		level string
		cuts  seeded.Norm // in a take
		lost  float64     // share of the takes
	}{
		{"forest", seeded.Norm{Mean: 9.1, Deviation: 1.1}, 0.08},
		{"house", seeded.Norm{Mean: 9.6, Deviation: 1.4}, 0.08},
		{"maze", seeded.Norm{Mean: 10.0, Deviation: 1.5}, 0.03},
		{"demo", seeded.Norm{Mean: 8.0, Deviation: 0.95}, 0.01},
	} {
		t.Run(known.level, func(t *testing.T) {
			var cuts seeded.Sample
			var lost, jolted seeded.Faults
			for _, seed := range seeded.Seeds(30) {
				got := cover(t, newScenario(t, known.level, seed, seconds))
				if got.Clipped > 0 {
					t.Errorf("seed %d: %v", seed, got)
				}
				cuts = append(cuts, float64(got.Cuts))
				lost.Add(seed, got.Percent(got.Seen) < 99)
				jolted.Add(seed, got.Jolts > 0)
			}
			cuts.AtLeast(t, "cuts", known.cuts)
			cuts.AtMost(t, "cuts", known.cuts)
			lost.AtMost(t, "lost in over 1% of frames", known.lost)
			jolted.AtMost(t, "jolted", jolting)
		})
	}
}

// eightOf returns a director of a profile and seven others like it, from all round at three sizes.
func eightOf(world camera.World, profile apf.Profile) (camera.Rig, error) {
	settings := director.Settings{Hero: profile.Subjects[0].Name, Candidates: []director.Candidate{{Name: "own", Rig: director.Profile(profile)}}}
	for i := range 7 {
		settings.Candidates = append(settings.Candidates, shot(fmt.Sprint(i), float64(45*i-135), []float64{0.3, 0.5, 0.7}[i%3]))
	}
	return director.New(world, settings)
}

// BenchmarkEightCandidates reports what a director of eight costs ÷ one camera, in a minute's run. Both are
// deterministic, so a step's least time in any round is its own work, without what other programs took.
func BenchmarkEightCandidates(b *testing.B) {
	for _, level := range levels {
		b.Run(level, func(b *testing.B) {
			run := newScenario(b, level, 1, 60)
			one := cost{make: func(world camera.World) (camera.Rig, error) { return apf.New(world, run.Profile) }}
			eight := cost{make: func(world camera.World) (camera.Rig, error) { return eightOf(world, run.Profile) }}
			for b.Loop() {
				one.measure(b, run)
				eight.measure(b, run)
			}
			b.ReportMetric(eight.micros(), "µs/step")
			b.ReportMetric(eight.micros()/one.micros(), "×time")
			b.ReportMetric(float64(eight.queries)/float64(one.queries), "×queries")
		})
	}
}

type cost struct {
	make    func(camera.World) (camera.Rig, error)
	least   []time.Duration // of each step
	queries int
}

func (c *cost) measure(b *testing.B, run *scenario.Scenario) {
	b.Helper()
	world := run.NewWorld()
	rig, err := c.make(world)
	if err != nil {
		b.Fatal(err)
	}
	if c.least == nil {
		c.least = slices.Repeat([]time.Duration{time.Hour}, run.Frames)
	}
	rig.Update(0, camera.Input{})
	world.Queries = 0
	for i := range c.least {
		world.Seek(i + 1)
		start := time.Now()
		rig.Update(frame, camera.Input{})
		c.least[i] = min(c.least[i], time.Since(start))
	}
	c.queries = world.Queries
}

// micros returns the mean time of a step.
func (c *cost) micros() float64 {
	var sum time.Duration
	for _, step := range c.least {
		sum += step
	}
	return float64(sum) / float64(time.Microsecond) / float64(len(c.least))
}
