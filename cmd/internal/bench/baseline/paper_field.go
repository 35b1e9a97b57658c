package baseline

import (
	"math"

	"camon/camera"
	"camon/geom"
)

// PositionPotential shows the eye's field at a place, with the look-at particle where it is now.
// The paper gives forces, and they are the slope of no one potential. So this is how strong
// their sum is: 0 where the particle would rest, and nearer 1 the harder it is driven.
func (p *Paper) PositionPotential(eye geom.Vec) float64 {
	return p.strength(p.forces(particles{eye, p.state.look}).eye)
}

// AimPotential shows the look-at particle's field likewise, with the eye where it is now.
func (p *Paper) AimPotential(look geom.Vec) float64 {
	return p.strength(p.forces(particles{p.state.eye, look}).look)
}

// strength scales a force by the size of the shot, as the forces themselves grow with it.
func (p *Paper) strength(force geom.Vec) float64 {
	return math.Tanh(force.Len() / (paperGain * max(p.state.eye.Dist(p.center), camera.DefaultNear)))
}

// Status gives the constraints' pull on the eye and the walls' push, and names a subject that is missing.
func (p *Paper) Status() camera.Status {
	push := p.repulsion(p.state.eye)
	return camera.Status{Pull: p.forces(p.state).eye.Sub(push), Push: push, Missing: p.missing}
}
