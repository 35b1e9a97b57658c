package baseline

import (
	"math"
	"math/rand/v2"

	"camon/apf"
	"camon/camera"
	"camon/geom"
)

const (
	// The work of each frame. More rounds do not make a better picture.
	swarmSize   = 30
	swarmRounds = 2
	scoutShare  = 4 // one particle in so many starts anew each frame

	// Clerc and Kennedy's constriction coefficients.
	inertia    = 0.7298
	attraction = 1.4962

	// The smoothing, in 1/s.
	goalRate = 8
	eyeRate  = 8
	aimRate  = 16

	wallMargin = 0.5 // m

	// The weights of the cost.
	wallCost   = 8.0
	hiddenCost = 4.0
	barredCost = 2.0 // for an eye that the camera cannot fly straight to
	sizeCost   = 1.0
	angleCost  = 1.0
	travelCost = 0.25
)

// Swarm searches for the best eye by particle swarm optimisation in every
// frame, going on from where the last frame's search ended, and follows the
// result on a spring. It aims at the middle of the subjects' pictures.
type Swarm struct {
	framing
	random    *rand.Rand
	particles []particle
	best      candidate
	eye, look spring
	goal      geom.Vec // the best eye, low-passed
	target    geom.Vec // where every candidate aims
	anchor    geom.Vec // where the subjects were, for the swarm to move with them
}

type candidate struct {
	eye  geom.Vec
	cost float64
}

type particle struct {
	at, velocity geom.Vec
	best         candidate
}

// NewSwarm returns a swarm gathered at a pose.
func NewSwarm(world camera.World, profile apf.Profile, start camera.Pose) *Swarm {
	s := &Swarm{framing: newFraming(world, profile), random: rand.New(rand.NewPCG(1, 1)), particles: make([]particle, swarmSize)}
	s.observe(camera.Input{})
	s.eye.at, s.goal, s.best.eye = start.Eye, start.Eye, start.Eye
	s.look.at, s.target, s.anchor = start.Look, s.center, s.center
	for i := range s.particles {
		s.particles[i].at = start.Eye
	}
	return s
}

// Update implements [camera.Driver].
func (s *Swarm) Update(dt float64, in camera.Input) camera.Pose {
	if dt > 0 && s.observe(in) {
		s.carryOver()
		for range swarmRounds {
			for i := range s.particles {
				s.fly(&s.particles[i])
			}
		}
		s.goal = s.goal.Lerp(s.best.eye, 1-math.Exp(-goalRate*dt))
		s.eye.pull(s.goal, eyeRate, dt)
		s.look.pull(s.target, aimRate, dt)
	}
	return camera.Pose{Eye: s.eye.at, Look: s.look.at, Lens: s.profile.Lens}
}

// carryOver moves the swarm with the subjects, forgets the costs that their
// move has made stale, and scatters the scouts round them.
func (s *Swarm) carryOver() {
	moved := s.center.Sub(s.anchor)
	s.anchor, s.best.eye = s.center, s.best.eye.Add(moved)
	s.target = s.middleFrom(s.best.eye, s.target.Add(moved))
	s.best.cost = s.cost(s.best.eye)
	reach := 2 * s.best.eye.Dist(s.center)
	for i := range s.particles {
		p := &s.particles[i]
		if p.at = p.at.Add(moved); i%scoutShare == 0 {
			direction := geom.Direction(2*math.Pi*s.random.Float64(), math.Asin(s.random.Float64()))
			p.at, p.velocity = s.center.AddScaled(direction, reach*s.random.Float64()), geom.Vec{}
		}
		p.best = candidate{p.at, math.Inf(1)}
	}
}

func (s *Swarm) fly(p *particle) {
	here := candidate{p.at, s.cost(p.at)}
	if here.cost < p.best.cost {
		p.best = here
	}
	if here.cost < s.best.cost {
		s.best = here
	}
	p.velocity = p.velocity.Mul(inertia).Add(s.tug(p.best.eye.Sub(p.at))).Add(s.tug(s.best.eye.Sub(p.at)))
	p.at = p.at.Add(p.velocity)
}

func (s *Swarm) tug(way geom.Vec) geom.Vec {
	return way.Times(geom.V(s.random.Float64(), s.random.Float64(), s.random.Float64())).Mul(attraction)
}

// middleFrom returns the point in the middle of the subjects' pictures, which
// depends a little on where the camera aims: it converges over the frames.
func (s *Swarm) middleFrom(eye, aim geom.Vec) geom.Vec {
	v := aimed(eye, aim)
	var middle geom.Vec
	for i := range s.subjects {
		middle = middle.AddScaled(s.project(&v, &s.subjects[i]).middle, s.subjects[i].weight)
	}
	return eye.AddScaled(middle.Unit(), eye.Dist(s.center))
}

// cost is 0 for an eye that meets every constraint and that is where the camera already is.
func (s *Swarm) cost(eye geom.Vec) float64 {
	cost := travelCost * eye.Dist(s.eye.at) / eye.Dist(s.center)
	if hit, ok := s.world.Nearest(eye, wallMargin, geom.Filter{Layers: geom.Solid}); ok {
		cost += wallCost * (1 - hit.Distance/wallMargin)
	}
	if _, barred := s.world.Cast(s.eye.at, eye, s.others(geom.Solid)); barred {
		cost += barredCost
	}
	v := aimed(eye, s.target)
	for i := range s.subjects {
		cost += s.subjects[i].weight * s.subjectCost(&s.subjects[i], &v)
	}
	return cost
}

func (s *Swarm) subjectCost(sub *subject, v *view) (cost float64) {
	seen := s.project(v, sub)
	if sub.visible > 0 {
		cost += hiddenCost * max(sub.visible-seen.inFrame*s.unhidden(sub, v), 0)
	}
	if sub.size > 0 {
		cost += sizeCost * math.Abs(math.Log(seen.size/sub.size))
	}
	if sub.side != (geom.Vec{}) {
		cost += angleCost * v.eye.Sub(sub.box.Center).Unit().Dist(sub.side) / 2
	}
	return cost
}

// unhidden casts to the subject's centre and to either side of it.
func (s *Swarm) unhidden(sub *subject, v *view) (share float64) {
	sides := [...]float64{-1, 0, 1}
	for _, side := range sides {
		if _, hidden := s.world.Cast(v.eye, sub.box.Center.AddScaled(v.right, side*sub.box.Half.X), s.others(geom.Opaque)); !hidden {
			share++
		}
	}
	return share / float64(len(sides))
}
