package camera

import (
	"camon/camera/internal/aim"
	"camon/camera/internal/motion"
	"camon/camera/internal/route"
	"camon/camera/internal/vantage"
	"camon/geom"
)

// jump puts the eye at a place, moving with the wish and aimed at once.
func (c *Carrier) jump(place geom.Vec) {
	m := &c.mem
	c.mover.At, c.mover.Velocity, c.mover.Carry, c.mover.Surge, c.mover.Room = place, m.Wish.Carry, m.Wish.Carry, geom.Vec{}, 0
	m.Arc, m.Aim, m.Framing.Glance = route.Arc{}, aim.Particle{Angle: geom.V(m.Goal.Orbit.Yaw+2*steepest, 0, m.Wish.Lens.Roll*geom.Degree)}, [2]float64{}
	fresh := c.situation.Fresh
	c.situation.Fresh, c.situation.View = true, c.view()
	view := c.situation.View.Toward(place, c.markAim(&m.Goal).Direction)
	c.situation.Fresh = fresh
	view.Lean(-view.Roll)
	m.Aim.Angle = aim.AnglesOf(view.Forward, view.Up).Add(geom.Vec{Z: m.Aim.Angle.Z})
	c.router.Reset()
	m.Before = c.snapshot()
}

// cutTo jumps to a goal and reports that. If the goal is no place to be either, the router rests.
func (c *Carrier) cutTo(g *goal) bool {
	if c.mem.Wish.Hold == Seeking && !c.pinned() {
		c.solve(false) // the vantage was for a moment ahead
	}
	place, ok := g.Place, !g.Blind && c.isClear(g.Place)
	if !ok && (c.mem.Wish.Hold != Seeking || !c.watching()) {
		place, ok = c.clearPlace(place)
	}
	if !ok {
		c.router.Rest()
		return c.router.Buried && c.rescue()
	}
	if !c.router.Buried && place.Dist(c.mover.At) < c.level.Guard+c.mem.Wish.Carry.Len()*Tick {
		return false // the eye is all but there, and a jump would show nothing new
	}
	c.jump(place)
	c.cut = true
	return true
}

// caught reports whether something has come round the eye since the latest tick.
func (c *Carrier) caught() bool {
	eye := c.mover.At
	if lead := c.cast.target(); lead != nil && c.router.Hidden == 0 && c.watching() {
		if hit, blocked := c.level.Blocker(lead, eye, lead.Box.Center); blocked && hit.Behind && c.level.Enclosed(eye) {
			return true
		}
	}
	return c.level.Touches(eye)
}

// rescue takes a caught eye to the nearest clear place, as a cut, and reports whether there is one.
func (c *Carrier) rescue() bool {
	place, ok := c.clearPlace(c.mover.At)
	if ok = ok && place != c.mover.At; ok {
		c.jump(place)
		c.cut = true
	}
	return ok
}

// clearPlace returns a clear place near a wanted one: that place, pushed off what it
// touches, or else the nearest that sees the lead. It reports false if it finds none.
func (c *Carrier) clearPlace(wanted geom.Vec) (geom.Vec, bool) {
	w := &c.mem.Wish
	if place := c.level.PushedClear(wanted); c.isClear(place) && (c.cast.lead < 0 || w.stationed() || !c.level.Hides(place, c.cast.target().Box.Center)) {
		return place, true
	}
	if c.cast.lead < 0 {
		return wanted, false
	}
	// The same search, over a potential that is lowest at the wanted place.
	wish := *w
	defer func() { *w = wish }()
	*w = Wish{Hold: Stationed, Station: wanted, Pivot: c.cast.target().Box.Center, Pitches: geom.Around(0, steepest), Bounds: c.unlessBuried(w.Bounds)}
	c.field.focus(true)
	var search vantage.Search
	spot := search.Solve(&c.field, vantage.Bearing{Yaw: c.field.guess.Yaw, Pitch: c.field.guess.Pitch})
	if spot.Blind {
		return wanted, false
	}
	return spot.Place, true
}

// isClear reports whether the near rectangle has room at a place, outside every solid and every subject.
func (c *Carrier) isClear(place geom.Vec) bool {
	if i := c.cast.within(place, c.level.Guard); i >= 0 && i != int(c.mem.Entered)-1 || c.level.Touches(place) {
		return false
	}
	// If the lead is in there too, it is a room with its walls inside out.
	lead := c.cast.target()
	return !c.level.Enclosed(place) || lead != nil && c.level.Passes(lead.Box.Center, place, 0, c.level.Scenery())
}

// followTeleport keeps the same view of a lead that has jumped, or finds a new
// one if that is blocked. Either way the pose is flagged.
func (c *Carrier) followTeleport(jump geom.Vec) {
	m := &c.mem
	if jump == (geom.Vec{}) || c.cast.lead < 0 || c.cast.roles[c.cast.lead].Optional || m.Start.Stage != running || m.Wish.Hold == Stationed {
		return
	}
	c.cast.describe()
	c.shiftCamera(jump)
	c.mover.Velocity.Y, c.mover.Carry.Y, c.cut = 0, 0, true
	at := c.mover.At
	if motion.Confine(m.Wish.Bounds, at) == at && (m.Wish.Hold == Inside || c.isClear(at) && !c.level.Hides(c.cast.target().Box.Center, at)) {
		return
	}
	if c.mem.Search.Found = false; c.makeWish() {
		c.solve(true)
		c.jump(m.Goal.Place)
	}
}
