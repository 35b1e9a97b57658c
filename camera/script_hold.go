package camera

import (
	"cmp"

	"camon/camera/internal/motion"
	"camon/geom"
)

// held reports whether the script says where the eye is, and not the behavior or the user.
func (c *Carrier) held() bool { return c.mem.Script.Locked || c.onRail() }

func (c *Carrier) aimIsLocked() bool { return c.mem.Script.Locked && c.script.Lock == LockEyeAndAim }

// lock makes the camera's present pose the one that its lock holds.
func (c *Carrier) lock() {
	if p := &c.mem.Script; c.script.Lock != Unlocked && !p.Locked && c.mem.Start.Stage == running {
		reach := max(c.mover.At.Dist(c.mem.Wish.Pivot), shortest)
		p.Locked, p.Eye, p.Point = true, c.mover.At, c.mover.At.AddScaled(c.view().Forward, reach)
	}
}

// keepStation puts a held eye exactly on its station, if that is where its tick would
// have taken it but for its mass and its liking for room. It is given the eye from before the tick.
// What is in the way, or comes at the eye, leaves it to the field.
func (c *Carrier) keepStation(was motion.Eye) {
	const (
		near    = 0.002 // m from the station
		alike   = 0.5   // m/s from its velocity
		braking = 30.0  // m/s² with which the field can still stop short of a wall
	)
	w, station := &c.mem.Wish, c.mem.Goal.Place
	if !c.held() || c.mover.Dodging || was.At.AddScaled(w.Carry, Tick).Dist(station) > near || was.Velocity.Dist(was.Carry) > alike {
		return
	}
	ahead := station.AddScaled(w.Carry, w.Carry.Len()/(2*braking))
	if c.level.Passes(was.At, ahead, c.level.Guard, c.level.Solid()) && !c.level.Touches(station) && c.cast.within(station, c.level.Guard) < 0 {
		c.mover.At, c.mover.Velocity = station, w.Carry
	}
}

// findVolume reads the volume, once its nodes are in the world. A camera that is outside it then starts afresh.
func (c *Carrier) findVolume() {
	nodes, m := c.script.Volume, &c.mem
	if len(nodes) == 0 || m.Script.Bounds.Half != (geom.Vec{}) {
		return
	}
	bounds, missing, found := volumeOf(c.world, nodes)
	if c.script.missing = cmp.Or(c.script.missing, missing); !found {
		return
	}
	m.Script.Bounds = bounds
	if m.Start.Stage != unstarted && motion.Confine(bounds, c.mover.At) != c.mover.At {
		m.Script.Origin, m.Clock, m.Start = c.scriptTime(), clock{}, start{Waited: true}
	}
}

// unlessBuried returns some bounds, or none if the eye has no room in them: keeping out of walls comes first.
func (c *Carrier) unlessBuried(bounds geom.Box) geom.Box {
	const side = 3 // places tried along each axis
	for i := 0; i < side*side*side && bounds.Half != (geom.Vec{}); i++ {
		if c.isClear(bounds.Point(geom.V(float64(i%side-1), float64(i/side%side-1), float64(i/side/side-1)))) {
			return bounds
		}
	}
	return geom.Box{}
}

// volumeOf returns the box that some nodes stand for, or else the name of one that is not in the world.
func volumeOf(world World, nodes []Node) (volume geom.Box, missing string, found bool) {
	places := geom.EmptyBounds()
	for i, node := range nodes {
		box, ok := node.box(world)
		if !ok {
			return geom.Box{}, node.Name, false
		}
		if i == 0 {
			volume = box
		}
		places = places.With(volume.Local(box.Center))
	}
	if len(nodes) > 1 {
		volume.Center, volume.Half = volume.Center.Add(volume.Rotation.Rotate(places.Min.Lerp(places.Max, 0.5))), places.Size().Mul(0.5)
	}
	volume.Half = volume.Half.Max(geom.V(shortest, shortest, shortest))
	return volume, "", true
}

// takesOver reports whether the rig can take over a camera and find its own way. A
// locked one would stay where that is, and a confined one would cut if it is outside.
func (c *Carrier) takesOver(eye geom.Vec) bool {
	if c.script.Lock != Unlocked {
		return false
	}
	if len(c.script.Volume) == 0 {
		return true
	}
	bounds, _, _ := volumeOf(c.world, c.script.Volume)
	return motion.Confine(bounds, eye) == eye
}
