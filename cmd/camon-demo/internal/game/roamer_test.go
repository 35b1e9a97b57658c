package game_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"camon/cmd/camon-demo/internal/game"
	"camon/geom"
	"camon/tour"
)

// roamer drives the hero as a restless player would. It runs to goals all over
// the level, and every few seconds stops, spins or doubles back on a whim. It
// never looks at the camera, so a seed gives the same walk under any.
type roamer struct {
	t      *testing.T
	game   *game.Game
	random *rand.Rand
	floor  *tour.Plan
	radius float64         // m that its routes keep from walls and edges
	level  []geom.Triangle // goals lie by these, and so where the level has most to it

	places  []geom.Vec // that it has yet to reach in this round
	route   []geom.Vec
	stalled int // steps since it last came nearer to its goal
	run     bool

	whim     game.Input
	whimLeft int // steps

	travelled float64
	visited   geom.Bounds
	climbed   float64
	rounds    int // of all the level's places
}

func newRoamer(t *testing.T, g *game.Game, seed uint64) *roamer {
	t.Helper()
	r := &roamer{t: t, game: g, random: rand.New(rand.NewPCG(seed, 1)), visited: geom.EmptyBounds(), rounds: -1, radius: 0.35}
	if g.Scene().Bounds().Size().X < 8 {
		r.radius = 0.15 // a level this small has narrow stairs
	}
	r.level = g.Scene().SolidTriangles()
	var err error
	settings := tour.PlanSettings{Guide: r.settings().Guide, Include: []geom.Vec{g.Row().Hero}}
	if r.floor, err = tour.NewPlan(t.Context(), r.level, settings); err != nil {
		t.Fatal(err)
	}
	return r
}

func (r *roamer) settings() tour.Settings {
	s := tour.DefaultSettings()
	s.Guide.StepHeight, s.Guide.Radius, s.Guide.MaxSlope = 0.35, r.radius, 55
	return s
}

// step plays one step, with the camera's part of the input given, and returns the whole input.
func (r *roamer) step(in game.Input) game.Input {
	drive, from := r.steer(), r.game.Row().Hero
	drive.Camera, drive.Commands = in.Camera, append(drive.Commands, in.Commands...)
	r.game.Step(drive)
	feet := r.game.Row().Hero
	if feet.Dist(from) < 1 && feet.Y >= r.game.Scene().Bounds().Min.Y { // not on its way out of the level, or back
		r.travelled, r.visited = r.travelled+feet.Dist(from), r.visited.With(feet)
		r.climbed += max(feet.Y-from.Y, 0)
	}
	return drive
}

func (r *roamer) steer() game.Input {
	const stepsBetweenWhims, lookAhead, patience = 5 * game.Rate, 0.8, 2 * game.Rate
	if r.whimLeft--; r.whimLeft <= 0 && r.random.IntN(stepsBetweenWhims) == 0 {
		r.whim = game.Input{Walk: float64(r.random.IntN(3) - 1), Turn: float64(r.random.IntN(3) - 1), Run: r.run}
		r.whimLeft, r.run = 15+r.random.IntN(60), r.random.IntN(4) > 0
	}
	if r.whimLeft > 0 || r.game.Status().Paused {
		return r.whim
	}
	row := r.game.Row()
	for len(r.route) > 0 && r.route[0].Dist(row.Hero) < lookAhead {
		r.route, r.stalled = r.route[1:], 0
	}
	if r.stalled++; len(r.route) == 0 || r.stalled > patience {
		r.route, r.stalled = r.plan(row.Hero), 0
	}
	if len(r.route) == 0 {
		return game.Input{Commands: []game.Command{{Do: game.Respawn}}} // it fell onto a ledge with no way on
	}
	off := geom.WrapAngle(r.route[0].Sub(row.Hero).Yaw() - row.HeroYaw*geom.Degree)
	return game.Input{Walk: max(1-math.Abs(off), 0), Turn: min(max(3*off, -1), 1), Run: r.run}
}

// plan finds a way to the level's next place, or to anywhere if it has none.
func (r *roamer) plan(feet geom.Vec) []geom.Vec {
	if len(r.places) > 0 && r.places[0].Dist(feet) < 1.5 {
		r.places = r.places[1:]
	}
	if len(r.places) == 0 {
		r.rounds++
		for _, place := range r.game.Scene().Places() {
			r.places = append(r.places, place.Position)
		}
		r.random.Shuffle(len(r.places), func(i, j int) { r.places[i], r.places[j] = r.places[j], r.places[i] })
	}
	for try := range 100 {
		goal := r.floor.Nearest(r.level[r.random.IntN(len(r.level))].A)
		if try == 0 && len(r.places) > 0 {
			goal = r.places[0]
		}
		if goal.Dist(feet) < 1.5 || !r.floor.Reachable(feet, goal) {
			continue
		}
		if route := r.routeTo(feet, goal); route != nil {
			return route
		}
	}
	return nil
}

func (r *roamer) routeTo(feet, goal geom.Vec) []geom.Vec {
	request := tour.Request{Start: feet, Stops: []tour.Stop{{At: goal}}, Settings: r.settings()}
	if planned, err := tour.New(r.t.Context(), r.floor, geom.NewBVH(nil), request); err == nil {
		return planned.Route()
	}
	return nil
}

// fiddler works the camera as a restless player would.
type fiddler struct {
	random   *rand.Rand
	drag     game.CameraInput
	dragLeft int // steps
	paused   int // steps left
}

func (f *fiddler) input() game.Input {
	const stepsBetweenKeys, stepsBetweenDrags = 3 * game.Rate, 4 * game.Rate
	var in game.Input
	if f.random.IntN(stepsBetweenKeys) == 0 {
		in.Commands = append(in.Commands, f.command())
	}
	if f.paused--; f.paused == 0 {
		in.Commands = append(in.Commands, game.Command{Do: game.TogglePause})
	}
	if f.dragLeft--; f.dragLeft <= 0 && f.random.IntN(stepsBetweenDrags) == 0 {
		some := func(perSecond float64) float64 {
			return float64(f.random.IntN(2)) * (2*f.random.Float64() - 1) * perSecond / game.Rate
		}
		f.drag = game.CameraInput{
			OrbitRight: some(360), OrbitUp: some(120), AimRight: some(120), AimUp: some(60), Dolly: some(8),
			SlideRight: some(8), SlideUp: some(8), Roll: some(60), Zoom: some(40),
		}
		f.dragLeft = 10 + f.random.IntN(90)
	}
	if f.dragLeft > 0 {
		in.Camera = f.drag
	}
	return in
}

func (f *fiddler) command() game.Command {
	switch n := f.random.IntN(40); {
	case n < 14:
		return mode(game.Rigs()[f.random.IntN(len(game.Rigs()))])
	case n < 28:
		return key(f.random.IntN(10))
	case n < 32:
		return game.Command{Do: game.NextTarget}
	case n < 35:
		return game.Command{Do: game.TurnPage, Number: 1}
	case n < 36:
		return mode(game.ModeIntro)
	case n < 37:
		return startTour
	case n < 38 && f.paused < 0:
		f.paused = game.Rate
		return game.Command{Do: game.TogglePause}
	}
	return game.Command{Do: game.CycleMode}
}
