package camera

import (
	"camon/geom"
	"camon/internal/space"
)

// Spatial is a [World] whose up is not +Y, or whose unit is not the metre. Poses, offsets and
// a [Status] are then in its space. Settings, behaviors, terms and effects stay in the camera's own:
// metres, with +Y up. A subject's box still has its own +Y for its top, and faces its own +Z.
type Spatial interface {
	Space() geom.Space
}

// Local returns a place of the game's in the camera's own space.
func (s *Situation) Local(place geom.Vec) geom.Vec { return s.space.In(place) }

// Global undoes [Situation.Local].
func (s *Situation) Global(place geom.Vec) geom.Vec { return s.space.Out(place) }

func (p Pose) in(w *space.World) Pose {
	p.Eye, p.Look, p.Up, p.Lens.Near = w.In(p.Eye), w.In(p.Look), w.DirectionIn(p.Up), p.Lens.Near/w.Units()
	p.Lens.Height /= w.Units()
	return p
}

func (p Pose) out(w *space.World) Pose {
	p.Eye, p.Look, p.Up, p.Lens.Near = w.Out(p.Eye), w.Out(p.Look), w.DirectionOut(p.Up), p.Lens.Near*w.Units()
	p.Lens.Height *= w.Units()
	return p
}

func (m Motion) in(w *space.World) Motion {
	m.Pose, m.Velocity = m.Pose.in(w), w.In(m.Velocity)
	return m
}

func (m Motion) out(w *space.World) Motion {
	m.Pose, m.Velocity = m.Pose.out(w), w.Out(m.Velocity)
	return m
}
