package baseline

import (
	"camon/apf"
	"camon/camera"
	"camon/geom"
)

const (
	paperGain = 4 // 1/s

	// The paper has walls repel the eye, and gives no formula. This is Khatib's,
	// which it cites, capped so that Runge-Kutta stays stable.
	repulsionReach = 1.0 // m
	repulsionGain  = 1.0 // m⁴/s
	repulsionCap   = 30  // m/s
)

// Paper is the camera of Burelli and Jhala (2009): an eye and a look-at particle
// whose velocities are sums of forces, integrated by RK4. As printed, their
// equations divide by zero for a wanted value of 1. The repairs are these:
//   - errors are divided by the wanted value, and are not squared;
//   - the aim's force has its sign flipped, and leads to the middle of the subject's picture;
//   - the view angle's goal is measured from the subject, and has no λ;
//   - the visibility forces grow with distance, as the others do;
//   - size is measured through a camera that is aimed at the subject.
type Paper struct {
	framing
	state particles
}

// particles are two positions, or their velocities.
type particles struct{ eye, look geom.Vec }

func (p particles) plus(q particles, scale float64) particles {
	return particles{p.eye.AddScaled(q.eye, scale), p.look.AddScaled(q.look, scale)}
}

// NewPaper returns the paper's camera at a pose.
func NewPaper(world camera.World, profile apf.Profile, start camera.Pose) *Paper {
	return &Paper{newFraming(world, profile), particles{start.Eye, start.Look}}
}

// SetProfile changes the fields, and leaves the particles where they are.
func (p *Paper) SetProfile(profile apf.Profile) { p.framing = newFraming(p.world, profile) }

// Update implements [camera.Driver].
func (p *Paper) Update(dt float64, in camera.Input) camera.Pose {
	if p.observe(in) && dt > 0 {
		k1 := p.forces(p.state)
		k2 := p.forces(p.state.plus(k1, dt/2))
		k3 := p.forces(p.state.plus(k2, dt/2))
		k4 := p.forces(p.state.plus(k3, dt))
		p.state = p.state.plus(k1.plus(k2, 2).plus(k3, 2).plus(k4, 1), dt/6)
	}
	return camera.Pose{Eye: p.state.eye, Look: p.state.look, Lens: p.profile.Lens}
}

func (p *Paper) forces(at particles) particles {
	v := aimed(at.eye, at.look)
	sum := particles{eye: p.repulsion(at.eye)}
	for i := range p.subjects {
		sum = sum.plus(p.constraints(&p.subjects[i], &v, at.look), paperGain*p.subjects[i].weight)
	}
	return sum
}

// constraints are the paper's equations 1 to 4, for one subject.
func (p *Paper) constraints(sub *subject, v *view, look geom.Vec) (force particles) {
	toSubject := sub.box.Center.Sub(v.eye)
	distance := toSubject.Len()
	if seen := p.project(v, sub); seen.inFrame < sub.visible {
		lack := 1 - seen.inFrame/sub.visible
		force.eye = toSubject.Mul(-lack)
		force.look = v.eye.AddScaled(seen.middle, distance).Sub(look).Unit().Mul(distance * lack)
	}
	if sub.size > 0 {
		straight := aimed(v.eye, sub.box.Center)
		force.eye = force.eye.AddScaled(toSubject, 1-p.project(&straight, sub).size/sub.size)
	}
	if sub.side != (geom.Vec{}) {
		force.eye = force.eye.Add(toSubject.AddScaled(sub.side, distance))
	}
	return force
}

func (p *Paper) repulsion(eye geom.Vec) geom.Vec {
	hit, ok := p.world.Nearest(eye, repulsionReach, p.others(geom.Solid))
	if !ok {
		return geom.Vec{}
	}
	d := hit.Distance
	return hit.Normal.Mul(min(repulsionGain*(1/d-1/repulsionReach)/(d*d), repulsionCap))
}
