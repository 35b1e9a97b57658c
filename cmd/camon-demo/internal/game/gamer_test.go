package game_test

import (
	"math"
	"testing"

	"camon/cmd/camon-demo/internal/game"
	"camon/geom"
	"camon/internal/seeded"
)

func TestAGamersCameraNeverClipsAndSeldomJoltsOrCuts(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes some seconds")
	}
	t.Parallel()
	g := startPlayer(t)
	player := newGamer(t, g, seeded.First())
	var played spells
	for range 30 * spellSteps {
		in := player.input()
		g.Step(in)
		verdict := g.Verdict()
		if verdict.Clipped {
			t.Fatalf("clipped at %+v", g.Row())
		}
		verdict.Cut = verdict.Cut && !ordersACut(in)
		played.add(verdict)
	}
	played.want(t, flaws{jolted: norm(1.26, 1.5), cut: norm(0.52, 0.74), lost: norm(1.7, 1.4)})
}

// waypoint is a place on a gamer's way.
type waypoint struct {
	at   geom.Vec
	jump bool    // it takes a jump to get there
	wait float64 // s to stand there
}

// gamer plays under the player's cameras, with a stick that he holds by what he sees. He
// tours the level, the tower, the ledges and the cloud, and on a whim flicks the
// mouse, jumps, backs into things, aims and locks on.
type gamer struct {
	*roamer
	way     []waypoint
	waiting int     // steps
	nearest float64 // m that he has come to the next waypoint

	flick     game.CameraInput // in each step
	flickLeft int
	aimLeft   int
}

func newGamer(t *testing.T, g *game.Game, seed uint64) *gamer {
	return &gamer{roamer: newRoamer(t, g, seed)}
}

func (p *gamer) at(name string) geom.Vec {
	node, _ := p.game.Scene().Locate(name)
	return node.Origin
}

// sometimes comes true once in some seconds, on average.
func (p *gamer) sometimes(seconds float64) bool { return p.random.Float64() < game.Tick/seconds }

func (p *gamer) input() game.Input {
	in := p.legs()
	in.Camera = p.mouse(in.Stick)
	if locked := p.game.Status().Profile == game.LockOnProfile; p.sometimes(30) || locked && p.sometimes(4) {
		in.Commands = append(in.Commands, game.Command{Do: game.LockOn})
	}
	return in
}

func (p *gamer) mouse(stick game.Stick) (in game.CameraInput) {
	const lookRate, likedPitch = 70.0, -15.0 // °/s and degrees
	if p.flickLeft--; p.flickLeft <= 0 && p.sometimes(4) {
		p.flickLeft = 6 + p.random.IntN(20)
		steps := float64(p.flickLeft)
		p.flick = game.CameraInput{OrbitRight: (360*p.random.Float64() - 180) / steps, OrbitUp: 20 * p.random.NormFloat64() / steps}
	}
	_, _, forward := p.game.Pose().Axes()
	if p.flickLeft > 0 {
		in = p.flick
	} else if aside := math.Atan2(stick.Right, stick.Forward); p.flickLeft < -game.Rate && math.Abs(aside) > 0.5 {
		in = game.CameraInput{OrbitRight: -math.Copysign(lookRate*game.Tick, aside), OrbitUp: (forward.Pitch()/geom.Degree - likedPitch) * game.Tick}
	}
	if p.aimLeft--; p.aimLeft <= 0 && p.sometimes(25) {
		p.aimLeft = 20 + p.random.IntN(150)
	}
	in.Aiming, in.SwapShoulder = p.aimLeft > 0, p.aimLeft > 0 && p.sometimes(2)
	return in
}

func (p *gamer) legs() game.Input {
	feet := p.game.Row().Hero
	if p.whimLeft--; p.whimLeft <= 0 && feet.Y < 1 && p.sometimes(7) {
		whims := []game.Input{{Stick: game.Stick{Forward: -1}}, {Stick: game.Stick{Right: 1}}, {Stick: game.Stick{Forward: 1}, Jump: true}, {Jump: true}, {}}
		p.whim, p.whimLeft, p.run = whims[p.random.IntN(len(whims))], 20+p.random.IntN(80), p.random.IntN(3) == 0
	}
	if p.whimLeft > 0 {
		return p.whim
	}
	if p.waiting--; p.waiting > 0 || p.game.Status().Profile == game.VehicleProfile {
		return game.Input{Jump: p.sometimes(30)}
	}
	next, ok := p.next(feet)
	if !ok {
		return game.Input{Commands: []game.Command{{Do: game.Respawn}}}
	}
	right, _, _ := p.game.Pose().Axes()
	move := next.at.Sub(feet).Flat().Mul(3).Limit(1)
	return game.Input{Stick: game.Stick{Right: move.Dot(right), Forward: move.Dot(geom.Up().Cross(right))}, Jump: next.jump && p.stalled != game.Rate/2, Run: p.run && feet.Y < 1}
}

// next returns where to make for. Whoever comes no nearer to it for a while thinks again.
func (p *gamer) next(feet geom.Vec) (waypoint, bool) {
	const reached, patience = 0.45, 3 * game.Rate
	for len(p.way) > 0 && p.way[0].at.Dist(feet) < reached {
		p.waiting, p.way, p.nearest = int(p.way[0].wait*game.Rate), p.way[1:], math.Inf(1)
		if p.waiting > 0 {
			return waypoint{at: feet}, true
		}
	}
	if p.stalled++; len(p.way) > 0 && p.way[0].at.Dist(feet) < p.nearest-0.1 {
		p.nearest, p.stalled = p.way[0].at.Dist(feet), 0
	}
	if len(p.way) == 0 || p.stalled > patience {
		p.way, p.nearest, p.stalled = p.errand(feet), math.Inf(1), 0
	}
	if len(p.way) == 0 {
		return waypoint{}, false
	}
	return p.way[0], true
}

// errand plans the next thing to do: from the deck a way down or a ride, and else a way up or a stroll.
func (p *gamer) errand(feet geom.Vec) []waypoint {
	top, step := p.at("LiftTop"), p.at("Doorstep")
	bottom, edge := geom.V(top.X, 0, top.Z), top.Add(geom.V(-1.2, 0, -3.1))
	ledges := func(names ...string) (way []waypoint) {
		for _, name := range names {
			way = append(way, waypoint{p.at(name), true, 0.3})
		}
		return way
	}
	if feet.Dist(top) < 6 && feet.Y > top.Y-0.5 {
		return [][]waypoint{
			{{at: top.Add(geom.Vec{X: 3})}, {at: top.Add(geom.V(5.1, 0.2, 0))}},
			{{at: top.Add(geom.Vec{Z: 1.8})}, {at: top, wait: 4.5}, {at: step}},
			append([]waypoint{{at: edge, wait: 0.2}}, ledges("Ledge4", "Ledge3", "Ledge2", "Ledge1")...),
			{{at: top.Add(geom.V(3, 0, -3)), wait: 0.2}, {at: step.Add(geom.V(2, 0, -5)), jump: true}},
		}[p.random.IntN(4)]
	}
	if !p.floor.Reachable(feet, step) {
		return []waypoint{{at: feet.Add(geom.Heading(7 * p.random.Float64()).Mul(4)), jump: true}} // off whatever he has got on to
	}
	switch p.random.IntN(3) {
	case 0:
		return append(waypointsOf(p.routeTo(feet, step)), waypoint{at: bottom, wait: 5})
	case 1:
		up := append(waypointsOf(p.routeTo(feet, p.at("Ledge1").Flat().Add(geom.Vec{X: 2.6}))), ledges("Ledge1", "Ledge2", "Ledge3", "Ledge4")...)
		return append(up, waypoint{edge, true, 3.5})
	}
	return waypointsOf(p.plan(feet))
}

func waypointsOf(route []geom.Vec) (way []waypoint) {
	const spacing = 0.9 // m
	for _, point := range route {
		if len(way) == 0 || way[len(way)-1].at.Dist(point) > spacing {
			way = append(way, waypoint{at: point})
		}
	}
	return way
}
