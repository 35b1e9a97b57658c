package tour

import (
	"math"

	"camon/camera"
	"camon/geom"
	"camon/tour/internal/filming"
)

const (
	longestUpdate = 0.25 // s, as for every driver
	patience      = 1.0  // s without input before the view eases back
	handRate      = 14.0 // 1/s: how tightly the view follows the user
	returnRate    = 1.6  // 1/s: how fast what the user did fades
	duckRate      = 12.0 // 1/s: how fast the eye moves in ahead of a wall
	recoverRate   = 3.0  // 1/s: and out again

	lensRoom   = 0.12 // m; the least that a planned sight line keeps from walls
	duckRoom   = 0.25 // m that the user's sight line is kept from them, smoothly
	nearest    = 0.6  // m from the anchor: just clear of the guide
	foresight  = 0.5  // s that the player looks ahead for walls
	steepest   = 80 * geom.Degree
	widestZoom = 1.0 // the natural logarithm of the greatest factor on the distance
)

// Player plays a tour as a [camera.Driver]. The user can orbit the guide, turn the
// view and dolly; a second after they let go, the camera eases back to the plan.
type Player struct {
	tour      *Tour
	obstacles geom.Obstacles
	time      float64
	idle      float64 // s since the last input

	orbit, rise, zoom, pan, tilt dial
	duck                         dial // m that walls have taken off the distance
}

// Play returns a player at the start of the tour. The obstacles are what the
// camera is kept out of, and must not include the guide. With nil, nothing is.
func (t *Tour) Play(obstacles geom.Obstacles) *Player { return &Player{tour: t, obstacles: obstacles} }

// Time returns the time played, in seconds, for [Tour.Guide].
func (p *Player) Time() float64 { return p.time }

// Done reports whether the tour is over. The player then holds its last view.
func (p *Player) Done() bool { return p.time >= p.tour.Duration() }

// Seek jumps to a time in seconds.
func (p *Player) Seek(time float64) { p.time = p.tour.within(time) }

// Update implements [camera.Driver].
func (p *Player) Update(dt float64, in camera.Input) camera.Pose {
	if dt > 0 {
		dt = min(dt, longestUpdate)
		p.Seek(p.time + dt)
		p.steer(dt, in)
		p.avoid(dt)
	}
	anchor, view := p.view(0)
	view.Distance = max(view.Distance-p.duck.value, min(nearest, view.Distance))
	view.Distance = max(p.free(anchor, view, lensRoom), lensRoom)
	pose := p.tour.pose(anchor, view)
	if p.pan.value != 0 || p.tilt.value != 0 {
		way := pose.Look.Sub(pose.Eye)
		pitch := min(max(way.Pitch()+p.tilt.value, -steepest), steepest)
		pose.Look = pose.Eye.AddScaled(geom.Direction(way.Yaw()-p.pan.value, pitch), view.Distance)
	}
	return pose
}

// steer turns the dials by the user's input, or lets them run back.
func (p *Player) steer(dt float64, in camera.Input) {
	p.idle += dt
	for _, c := range [...]struct {
		dial        *dial
		rate, limit float64
	}{
		{&p.orbit, in.OrbitRight * geom.Degree, math.Inf(1)},
		{&p.rise, in.OrbitUp * geom.Degree, steepest},
		{&p.zoom, -in.Dolly, widestZoom},
		{&p.pan, in.TurnRight * geom.Degree, math.Inf(1)},
		{&p.tilt, in.TurnUp * geom.Degree, steepest},
	} {
		if change := c.rate * dt; change != 0 && !math.IsNaN(change) {
			c.dial.goal, p.idle = min(max(c.dial.goal+min(max(change, -math.Pi), math.Pi), -c.limit), c.limit), 0
		} else if p.idle > patience {
			c.dial.unwind()
			c.dial.goal *= math.Exp(-returnRate * dt * min(p.idle-patience, 1))
		}
		c.dial.follow(dt, handRate)
	}
}

// avoid moves the eye in ahead of walls that the user's view is about to meet,
// and holds the view back from where there is no room for it at all.
func (p *Player) avoid(dt float64) {
	const looks, fullOffset = 3, 0.1 // radians off the plan, from which walls count in full
	offPlan := min(geom.V(p.orbit.value, p.rise.value, p.zoom.value).Len()/fullOffset, 1)
	p.duck.goal = 0
	for i := 0; i <= looks && offPlan > 0; i++ {
		anchor, view := p.view(foresight * float64(i) / looks)
		free := p.free(anchor, view, duckRoom)
		p.duck.goal = max(p.duck.goal, offPlan*(view.Distance-max(free, nearest)))
		if i == 1 && free < nearest {
			p.orbit.unwind()
			p.orbit.goal, p.rise.goal = p.orbit.value*math.Exp(-handRate*dt), p.rise.value*math.Exp(-handRate*dt)
		}
	}
	if p.duck.goal > p.duck.value {
		p.duck.follow(dt, duckRate)
	} else {
		p.duck.follow(dt, recoverRate)
	}
}

// view returns the planned view with the user's changes, as it will be some seconds ahead.
func (p *Player) view(ahead float64) (geom.Vec, filming.View) {
	anchor, view := p.tour.track.At(p.time + ahead)
	view.Bearing += p.orbit.value + ahead*p.orbit.speed
	view.Pitch = min(max(view.Pitch+p.rise.value+ahead*p.rise.speed, -steepest), steepest)
	view.Distance = max(view.Distance*math.Exp(p.zoom.value), nearest)
	return anchor, view
}

// free returns how much of a view's distance has room round it.
func (p *Player) free(anchor geom.Vec, view filming.View, room float64) float64 {
	if p.obstacles != nil {
		if hit, ok := p.obstacles.Sweep(anchor, anchor.Add(view.Offset()), room, geom.Filter{Layers: geom.Solid}); ok {
			return hit.Distance
		}
	}
	return view.Distance
}

// dial is a number that follows its goal on a critically damped spring.
type dial struct{ goal, value, speed float64 }

func (d *dial) follow(dt, rate float64) {
	gap, decay := d.value-d.goal, math.Exp(-rate*dt)
	drift := (d.speed + rate*gap) * dt
	d.value, d.speed = d.goal+(gap+drift)*decay, (d.speed-rate*drift)*decay
}

// unwind takes whole turns off an angle, so that it goes back the short way.
func (d *dial) unwind() {
	turns := d.goal - geom.WrapAngle(d.goal)
	d.goal, d.value = d.goal-turns, d.value-turns
}
