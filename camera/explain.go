package camera

import (
	"slices"

	"camon/camera/internal/aim"
	"camon/camera/internal/cost"
	"camon/camera/internal/probe"
	"camon/geom"
)

// Potential is the cost of a place for the eye, term by term. The eye seeks the
// place where their sum is lowest. An error of a radian in angle counts as 1.
type Potential struct {
	Shot   float64 // the behavior's own
	Habit  float64 // for leaving what the wish leaves to the user
	Hidden float64 // for what hides the subjects, or is about to
	Room   float64 // for lack of room round the eye, and for being out of bounds or across a director's line
}

// Total returns the sum of the terms.
func (p Potential) Total() float64 { return cost.Terms(p).Total() }

// PotentialAt returns the cost of a place, as of the latest tick. With
// nothing to film it has only its term for room.
func (c *Carrier) PotentialAt(eye geom.Vec) Potential {
	defer c.uncount(c.level.Queries)
	s := *c.look()
	if c.Situation() != nil && !c.cast.idle() {
		return Potential(cost.At(&s, c.world.In(eye)))
	}
	s.Judge, s.MindsSight = nil, false
	return Potential{Room: cost.At(&s, c.world.In(eye)).Room}
}

// ShotPotentialAt returns the behavior's own term of [Carrier.PotentialAt], for which the level need not be asked.
func (c *Carrier) ShotPotentialAt(eye geom.Vec) float64 {
	if c.Situation() == nil || c.cast.idle() {
		return 0
	}
	return cost.InTheOpen(c.look(), c.world.In(eye)).Shot
}

// uncount takes back the queries that an explanation has made.
func (c *Carrier) uncount(queries int) { c.level.Queries = queries }

// Situation returns what the behavior would be told now, for explaining a
// shot. It is nil until there is a pose. The next update overwrites it.
func (c *Carrier) Situation() *Situation {
	if c.mem.Start.Stage == unstarted {
		return nil
	}
	if c.survey(false); c.showing {
		c.situation.View = aim.Frame(c.shown.Eye, c.shown.angles(), geom.Quat{})
		c.situation.View.Projection = c.optics.Projection
	}
	return &c.situation
}

// Show has the shot explained, until the next update, as it is from a pose that is
// not the camera's own, such as a planned one. It does nothing for a nil carrier.
func (c *Carrier) Show(pose Pose) {
	if c != nil {
		c.shown, c.showing = pose.in(c.world), true
	}
}

// Roles returns the subjects' roles.
func (c *Carrier) Roles() []Role { return slices.Clone(c.cast.roles) }

// Hidden returns the share of a role's subject that obstacles and the other subjects hide from a place.
func (c *Carrier) Hidden(role int, eye geom.Vec) (share float64) {
	if role < 0 || role >= len(c.cast.roles) || !c.cast.tracks[role].Present {
		return 1
	}
	defer c.uncount(c.level.Queries)
	eye = c.world.In(eye)
	target := &c.look().Subjects[role]
	points := probe.SightPoints(target.Box, c.level.Parallel.Source(eye, target.Box.Center))
	for _, point := range points {
		from := c.level.Parallel.Source(eye, point)
		if _, blocked := c.level.Blocker(target, from, point); blocked || c.cast.covers(role, from, point) {
			share++
		}
	}
	return share / float64(len(points))
}
