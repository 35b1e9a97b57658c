package tour

import (
	"cmp"
	"math"
	"slices"

	"camon/camera"
	"camon/geom"
	"camon/internal/calc"
)

const (
	// lookingRound is the seconds after the last input or obstacle at which the
	// live camera, which has eased back by then, hands over to the plan.
	lookingRound = 3.0

	rejoining = 0.6 // m from the plan, within which it does; the blend keeps out of walls, but not the guide in sight

	longestLoss = 1.0 // s that the live camera may not see the guide, before a cut back to the plan

	tightness = 0.2 // of the live camera, which then trails the plan by little
	standIn   = "guide"
)

// Player plays a tour as a [camera.Driver]. The user can turn the view, orbit the
// guide and dolly at any time, and the camera eases back to the plan when they
// let go. Meanwhile a live camera keeps the eye out of walls. That camera also
// takes over while something stands or walks in the plan's way.
// A walkthrough has no guide to orbit, so orbiting turns its view too.
type Player struct {
	plan    planned
	stroll  *Stroll // whose time it keeps, if any
	monitor *monitor
	glance  glance
	idle    float64  // s since the live camera was last needed
	shown   bool     // a pose has been returned
	eye     geom.Vec // of the latest

	stage    *camera.Stage
	live     *camera.Chase
	director *camera.Director
}

// Play returns a player at the start of the tour. The obstacles are what the
// camera is kept out of, and must not include the guide. Nil is empty space.
func (t *Tour) Play(obstacles geom.Obstacles) *Player {
	stage := camera.NewStage(obstacles)
	p := &Player{plan: planned{tour: t, obstacles: obstacles}, stage: stage, director: camera.NewDirector(stage)}
	p.monitor = &monitor{obstacles: obstacles}
	settings := camera.DefaultChase(standIn)
	settings.Lens, settings.Sight, settings.Tightness = t.Pose(0).Lens, 0, tightness
	p.live = camera.NewChase(stage, settings)
	p.director.Switch(&p.plan, camera.Move)
	p.director.Update(0, camera.Input{}) // so that even the first input finds a pose to take over
	return p
}

// Play returns a player that keeps the stroll's time and place, and not its own. Update it once after each step.
func (s *Stroll) Play(obstacles geom.Obstacles) *Player {
	p := s.tour.Play(obstacles)
	p.stroll, p.plan.time, p.plan.aside = s, s.now.time, s.now.aside
	p.director.Switch(&p.plan, camera.Cut)
	p.director.Update(0, camera.Input{}) // takes that cut, which no one sees
	return p
}

// Shortfalls lists where the poses so far have lost the guide, clipped or jolted.
func (p *Player) Shortfalls() []Shortfall { return slices.Clone(p.monitor.shortfalls) }

// Time returns the time played, in seconds, for [Tour.Guide].
func (p *Player) Time() float64 { return p.plan.time }

// Done reports whether the tour is over. The player then holds its last view.
func (p *Player) Done() bool { return p.plan.time >= p.plan.tour.Duration() }

// Update implements [camera.Driver].
func (p *Player) Update(dt float64, in camera.Input) camera.Pose {
	t := p.plan.tour
	gesture, dt := calc.Gesture(dt), calc.Elapsed(dt)
	in.Aspect = cmp.Or(in.Aspect, t.settings.Camera.Aspect)
	if p.plan.time = t.within(p.plan.time + dt); p.stroll != nil {
		p.plan.time, p.plan.aside = p.stroll.now.time, p.stroll.now.aside
	}
	var pose camera.Pose
	height := 0.0
	if t.settings.Style == Walkthrough {
		in.TurnRight, in.TurnUp = in.TurnRight-in.OrbitRight, in.TurnUp-in.OrbitUp
		p.glance.steer(gesture, in)
		pose = p.director.Update(dt, camera.Input{Aspect: in.Aspect})
	} else {
		p.glance.steer(gesture, in)
		in.TurnRight, in.TurnUp, in.LookRight, in.LookUp = 0, 0, 0, 0
		p.followPlan()
		p.chooseCamera(dt, in)
		pose, height = p.director.Update(gesture, in), t.settings.Guide.Height
	}
	p.shown, p.eye = true, pose.Eye
	p.monitor.watch(p.plan.time, dt, pose, in.Aspect, t.feet(p.plan.time).Add(p.plan.aside), height)
	return p.glance.apply(pose)
}

// chooseCamera hands the eye to the live camera while that is needed, and back to the plan.
func (p *Player) chooseCamera(dt float64, in camera.Input) {
	p.idle += dt
	onPlan := p.director.Driver() == &p.plan
	obstructed := p.plan.obstructed(in.Aspect, p.glance.turned())
	needed := obstructed || in.OrbitRight != 0 || in.OrbitUp != 0 || in.Dolly != 0 || in.Wheel != 0
	if needed {
		p.idle = 0
	}
	switch {
	case obstructed && !p.shown: // the opening pose may be inside the obstacle
		p.director.Switch(p.live, camera.Cut)
	case needed && onPlan:
		p.director.Switch(p.live, camera.Move)
	case !needed && p.monitor.lostFor > longestLoss:
		p.director.Switch(&p.plan, camera.Cut)
		p.monitor.lostFor = 0
		p.monitor.shortfalls.note(Jolted, p.plan.time, p.plan.tour.feet(p.plan.time))
	case !onPlan && p.idle > lookingRound && p.eye.Dist(p.plan.Update(0, camera.Input{}).Eye) < rejoining:
		p.director.Switch(&p.plan, camera.Move)
	}
}

// followPlan makes the planned view the live camera's own: it chases a stand-in
// for the guide that always has its back to the planned eye.
func (p *Player) followPlan() {
	const build = 0.45 // the stand-in's width, as a share of its height; it takes in a stride
	height := p.plan.tour.settings.Guide.Height
	anchor, view := p.plan.tour.track.At(p.plan.time)
	feet, offset := anchor.Add(p.plan.aside).AddScaled(geom.Up(), -anchorLevel*height), view.Offset()
	p.stage.Put(standIn, geom.StandingBox(feet, geom.V(build, 1, build).Mul(height), view.Bearing+math.Pi), geom.Vec{})
	p.live.Distance, p.live.Height = offset.Flat().Len(), anchorLevel*height+offset.Y
}
