package camera

import (
	"math"

	"camon/camera/internal/motion"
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
	m.Pose, m.Velocity = m.Pose.in(w), w.WayIn(m.Velocity)
	return m
}

func (m Motion) out(w *space.World) Motion {
	if m.Pose, m.Velocity = m.Pose.out(w), w.WayOut(m.Velocity); !w.Plain() {
		m.Up = w.Up()
	}
	return m
}

// orient turns the camera's space to the up that is in force: the input's, or else a role's own, or else the world's.
// A camera that is running is carried round its pivot, as far as walls allow. One that is anchored stays as it started.
func (c *Carrier) orient(up geom.Vec, dt float64) {
	if c.world.Refresh() {
		c.Reset()
	}
	for i := 0; i < len(c.cast.roles) && up == (geom.Vec{}); i++ {
		if role := &c.cast.roles[i]; role.Gravity {
			body, _ := c.game.Subject(role.Name)
			up = body.Box.Rotation.Rotate(geom.Up())
		}
	}
	start, goal, eye := &c.mem.Start, &c.mem.Goal, c.eye.State()
	switch was, step := c.world.Out(eye.At), eye.At.Sub(c.mem.Before.Eye); {
	case start.Stage == unstarted:
		held := start.Held.out(c.world)
		if c.world.Snap(up); !c.world.Plain() {
			start.Held = held.in(c.world)
		}
	case goal.Anchored && !goal.Embodied || start.Stage != running || c.script.Bounds.Half != geom.Vec{}:
	case c.world.Follow(up, c.mem.Wish.Pivot, dt):
		c.level.World = c.world.Obstacles()
		from := c.world.In(was)
		to, _ := motion.Slide(&c.level, from, from.Add(c.cushion(from, eye.At.Sub(from), dt)), geom.Vec{})
		c.eye.Put(c.look(), to, eye.Velocity, false)
		c.mem.Before.Eye = to.Sub(step)
	}
	c.level.World = c.world.Obstacles()
}

// allowForGravity takes the acceleration with which gravity carries the eye out of a wish's limit, since the two add up.
func (c *Carrier) allowForGravity(w *Wish) {
	const least = 0.5 // of the limit
	carried := c.world.Whirl() * c.eye.State().At.Dist(w.Pivot)
	w.Limits.Acceleration = max(w.Limits.Acceleration-carried, least*w.Limits.Acceleration)
}

// cushion returns what is left of the way that gravity carries the eye in dt seconds, if it is to stop gently at the nearest surface.
func (c *Carrier) cushion(from, way geom.Vec, dt float64) geom.Vec {
	const braking = 8.0 // m/s²
	speed := way.Len() / dt
	hit, found := c.level.Nearest(from, c.level.Clearance()+speed*speed/(2*braking), c.level.Solid())
	if !found {
		return way
	}
	most := math.Sqrt(2*braking*max(hit.Distance-c.level.Clearance(), 0)) * dt
	return way.AddScaled(hit.Normal, max(-way.Dot(hit.Normal)-most, 0))
}
