package camera

import (
	"camon/camera/internal/motion"
	"camon/camera/internal/route"
	"camon/geom"
)

// goal is where the eye is to go in one tick.
type goal struct {
	Place geom.Vec
	Orbit geom.Orbit // the same, round the pivot
	Root  geom.Vec   // of a pinned eye's arm; the pivot otherwise
	Spin  float64    // of the orbit's yaw, in radians a second
	Blind bool       // it has no clear view of the lead, or no room
}

// pinned reports whether the bearing is not the camera's to choose: the wish or the user has fixed it.
func (c *Carrier) pinned() bool {
	return c.cast.lead >= 0 && (c.mem.Wish.Hold == Pinned || c.mem.Wish.Hold == Seeking && c.mem.Hand.Circle.Firm())
}

// chooseVantage returns the lowest place that the wish leaves open.
func (c *Carrier) chooseVantage() *goal {
	w, g := &c.mem.Wish, &c.mem.Goal
	switch {
	case w.stationed():
		station := motion.Confine(w.Bounds, w.Station)
		*g = goal{Place: station, Orbit: geom.OrbitOf(station.Sub(w.Pivot)), Root: w.Pivot}
	case c.pinned():
		*g = c.endOfArm()
	default:
		c.seekVantage()
		c.mem.Arm = route.Arm{}
		c.mem.Arm.Shorten(c.mover.At.Dist(w.Pivot), w.Orbit.Distance)
		return g
	}
	c.mem.Search.Found = false
	return g
}
