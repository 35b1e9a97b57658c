package tour

import (
	"math"

	"camon/camera"
	"camon/geom"
	"camon/internal/operator"
)

const (
	// lookingRound is the seconds after the last input or obstacle at which the
	// live camera, which has eased back by then, hands over to the plan.
	lookingRound = 3.0

	tightness = 0.2 // of the live camera, which then trails the plan by little
	standIn   = "guide"
)

// Player plays a tour as a [camera.Driver]. The user can turn the view, orbit the
// guide and dolly at any time, and the camera eases back to the plan when they
// let go. Meanwhile a live camera keeps the eye out of walls. That camera also
// takes over while something stands or walks in the plan's way.
type Player struct {
	plan   planned
	glance glance
	idle   float64 // s since the live camera was last needed
	shown  bool    // a pose has been returned

	stage    *camera.Stage
	live     *camera.Chase
	director *camera.Director
}

// Play returns a player at the start of the tour. The obstacles are what the
// camera is kept out of, and must not include the guide. Nil is empty space.
func (t *Tour) Play(obstacles geom.Obstacles) *Player {
	stage := camera.NewStage(obstacles)
	p := &Player{plan: planned{tour: t, obstacles: obstacles}, stage: stage, director: camera.NewDirector(stage)}
	settings := camera.DefaultChase(standIn)
	settings.Lens, settings.Sight, settings.Tightness = t.Pose(0).Lens, 0, tightness
	p.live = camera.NewChase(stage, settings)
	p.director.Switch(&p.plan, camera.Move)
	p.director.Update(0, camera.Input{}) // so that even the first input finds a pose to take over
	return p
}

// Time returns the time played, in seconds, for [Tour.Guide].
func (p *Player) Time() float64 { return p.plan.time }

// Done reports whether the tour is over. The player then holds its last view.
func (p *Player) Done() bool { return p.plan.time >= p.plan.tour.Duration() }

// Seek sets the time, in seconds. A step of up to half a second keeps the player
// in time with another clock; a longer one cuts back to the plan.
func (p *Player) Seek(time float64) {
	const longestStep = 0.5
	if time = p.plan.tour.within(time); math.Abs(time-p.plan.time) > longestStep {
		p.director.Switch(&p.plan, camera.Cut)
	}
	p.plan.time = time
}

// Update implements [camera.Driver].
func (p *Player) Update(dt float64, in camera.Input) camera.Pose {
	dt = operator.Elapsed(dt)
	p.plan.time = p.plan.tour.within(p.plan.time + dt)
	p.followPlan()
	p.glance.steer(dt, in.TurnRight, in.TurnUp)
	in.TurnRight, in.TurnUp = 0, 0

	p.idle += dt
	onPlan := p.director.Driver() == &p.plan
	obstructed := p.plan.obstructed(in.Aspect, p.glance.turned())
	needed := obstructed || in.OrbitRight != 0 || in.OrbitUp != 0 || in.Dolly != 0
	if needed {
		p.idle = 0
	}
	switch {
	case obstructed && !p.shown: // the opening pose may be inside the obstacle
		p.director.Switch(p.live, camera.Cut)
	case needed && onPlan:
		p.director.Switch(p.live, camera.Move)
	case !onPlan && p.idle > lookingRound:
		p.director.Switch(&p.plan, camera.Move)
	}
	p.shown = true
	return p.glance.apply(p.director.Update(dt, in))
}

// followPlan makes the planned view the live camera's own: it chases a stand-in
// for the guide that always has its back to the planned eye.
func (p *Player) followPlan() {
	const build = 0.45 // the stand-in's width, as a share of its height; it takes in a stride
	height := p.plan.tour.settings.Guide.Height
	anchor, view := p.plan.tour.track.At(p.plan.time)
	feet, offset := anchor.AddScaled(geom.Up(), -anchorLevel*height), view.Offset()
	p.stage.Put(standIn, geom.StandingBox(feet, geom.V(build, 1, build).Mul(height), view.Bearing+math.Pi), geom.Vec{})
	p.live.Distance, p.live.Height = offset.Flat().Len(), anchorLevel*height+offset.Y
}
