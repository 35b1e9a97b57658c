package camera

import (
	"math"

	"camon/camera/internal/aim"
	"camon/camera/internal/place"
	"camon/camera/internal/probe"
	"camon/camera/internal/shot"
	"camon/geom"
	"camon/internal/calc"
)

// tick is the pipeline: snapshot, place, move, aim. The user's turn follows it, once an update.
func (c *Carrier) tick() {
	m := &c.mem
	m.Before = c.instant()
	c.followSubjects()
	if c.playChanges(); !c.makeWish(false) {
		if m.Start.Stage != unstarted {
			c.eye.Coast(c.look(), &m.Goal)
			c.head.Coast()
		}
		return
	}
	c.place(place.Tracking)
	if cut := c.move(); cut {
		return
	}
	c.turnAim()
	lines := c.sightLines()
	c.inWay.Step(&c.level, c.cast.targets, func(point geom.Vec) geom.Vec { return lines.Source(c.eye.State().At, point) })
}

// move takes the eye through a tick towards its goal, and reports whether it had to cut. On a tripod it stays.
func (c *Carrier) move() (cut bool) {
	if c.tripod.Stands() {
		return false
	}
	leg := c.eye.Plan(&c.snapshot, &c.mem.Goal)
	return leg.Cut && c.cutToGoal() || !c.eye.Move(&c.snapshot, &c.mem.Goal, leg) && c.rescue()
}

// followSubjects brings the subjects to the tick's time.
func (c *Carrier) followSubjects() {
	c.hand.Age()
	c.level.Ahead, c.level.Subjects = c.clock.ahead(), c.cast.tags
	c.level.Platform = c.cast.advance(&c.level, c.clock.share(), c.mem.Wish.Limits.Slip, c.optics.Scale(c.mem.Goal.Range)*c.optics.Tan[1])
}

// ask returns the behavior's wish, and false if there is nothing to film. For a fresh one, the eye will jump.
func (c *Carrier) ask(fresh bool) (wish Wish, ok bool) {
	if c.cast.idle() || c.behavior == nil {
		return wish, false
	}
	c.survey(fresh)
	if wish = c.behavior.Wish(&c.situation); c.tripod.Stands() {
		wish.Lens.FOV = c.tripod.FOV
	}
	return wish, wish.complete()
}

// survey brings the situation up to date.
func (c *Carrier) survey(fresh bool) {
	s, last, held := &c.situation, &c.mem.Wish, c.hand.Orbit
	if s.World, s.Subjects, s.Lead = c.game, c.cast.subjects, nil; !c.world.Plain() {
		s.World = c.world
	}
	if c.cast.lead >= 0 {
		s.Lead = &s.Subjects[c.cast.lead]
		s.Lead.Platform = c.level.Platform
	}
	s.Seconds, s.Fresh, s.Mirrored = c.clock.seconds(), fresh, c.mem.Mirrored
	s.View, s.Velocity, s.Turns, s.Last = c.view(), c.eye.State().Velocity, c.head.Framing.Rest, *last
	if s.Orbit = geom.OrbitOf(s.View.Eye.Sub(last.Pivot)); c.mount().Boom {
		s.Orbit.Yaw, s.Orbit.Pitch = held.Yaw, held.Pitch
	}
	if last.Loose.Pitch {
		s.Orbit.Pitch = held.Pitch
	}
	if last.Loose.Distance {
		s.Orbit.Distance = held.Distance
	}
}

// makeWish asks the behavior, gives the user and the script their share, fits the lens
// and the lengths to the answer, and takes the snapshot. It reports false if there is nothing to film.
func (c *Carrier) makeWish(fresh bool) bool {
	const play = 1.08 // in the gauge; what is passable must not flicker as the wished distance varies with the bearing
	wish, ok := c.ask(fresh)
	if !ok {
		return false
	}
	m := &c.mem
	m.Last, m.Wish = m.Wish.Orbit, wish
	w, mount := &m.Wish, c.mount()
	if !fresh && m.Start.Stage == running {
		w.Orbit = c.hand.Share(w.Orbit, shot.Freedoms(w.Loose), w.Pitches, w.Distances, mount, c.situation.Orbit.Yaw)
	}
	if fresh && mount.Rigid {
		w.Orbit.Distance = w.Distances.Clamp(w.Orbit.Distance * calc.Exp(c.hand.Zoom))
	}
	if back := c.optics.StandOff(w.Orbit.Pitch); back > w.Orbit.Distance && !mount.Anchored {
		w.Orbit.Distance = w.Distances.Clamp(back)
	}
	distance := w.Orbit.Distance
	if c.holds.Mount(place.Kind(w.Hold)).Anchored {
		distance = max(distance, DefaultNear/nearPerReach)
	}
	if m.Gauge = calc.Clamp(m.Gauge, distance/play, distance*play); fresh {
		m.Gauge = distance
	}
	w.Lens = c.optics.focus(w.Lens.inRange(m.Gauge), c.eye.State().At.Dist(w.Pivot), c.eye.State().Room)
	c.optics.ease(w.Lens, c.eye.State().Room)
	c.level.Scale = probe.NewScale(c.cast.extent(), m.Gauge, c.optics.collisionRadius())
	if c.cast.allow(w.Occlusion, geom.Heading(w.Orbit.Yaw+math.Pi/2), c.level.Platform, mount.Rigid); mount.Rigid {
		c.level.Snug()
	}
	if c.script.amend(w, fresh); c.tripod.Stands() {
		w.Station, w.Carry = c.world.In(c.tripod.Eye), geom.Vec{}
	}
	c.allowForGravity(w)
	c.describe(c.situation.View)

	// The eye may enter the lead while walls or the wish can put it there, and after that only until it is clear of him.
	if s := &c.snapshot; c.mount().Enters {
		c.enter(c.cast.lead)
	} else if s.Entered != nil && (!s.Entered.Present || s.Fade(s.Entered, s.View.Eye) == 0) {
		c.enter(-1)
	}
	return true
}

// enter lets the eye pass through a role's subject, or with −1 through none.
func (c *Carrier) enter(role int) {
	c.mem.Entered, c.level.Within, c.snapshot.Entered = int32(role+1), [1]geom.TagRange{}, c.cast.target(role)
	if role >= 0 {
		c.level.Within = c.snapshot.Entered.Tags
	}
}

// look returns the snapshot of the camera as it is now.
func (c *Carrier) look() *shot.Snapshot {
	c.describe(c.view())
	return &c.snapshot
}

func (c *Carrier) describe(view geom.Frame) {
	s, m := &c.snapshot, &c.mem
	c.level.Subjects, c.level.Parallel = c.cast.tags, c.sightLines()
	s.Level, s.Subjects, s.Watched, s.View, s.Near = &c.level, c.cast.targets, c.cast.watched, view, c.optics.Lens.Near
	s.Lead, s.Entered, s.MindsSight = c.cast.target(c.cast.lead), c.cast.target(int(m.Entered)-1), s.Watched > 0 && m.Wish.Occlusion < 1
	if s.Wish = m.Wish.forStages(m.Last); c.holds.Mount(place.Kind(m.Wish.Hold)).Anchored {
		s.Wish.Guess = geom.OrbitOf(m.Wish.Station.Sub(m.Wish.Pivot))
	}
	if s.MindsYaw = !c.mount().Exact; c.judge.of != nil {
		s.Judge = &c.judge
	}
}

// hold returns the kind in force: a tripod's or a script's outranks the user's grip, and that outranks the wish's.
func (c *Carrier) hold() place.Kind {
	wished := place.Kind(c.mem.Wish.Hold)
	switch mount := c.holds.Mount(wished); {
	case c.script.Locked || c.tripod.Stands():
		return place.Locked
	case c.script.rail() != nil:
		return place.Railed
	case c.cast.lead < 0 && mount.Boom:
		return place.Seeking
	case c.cast.lead >= 0 && c.hand.Circle.Firm() && !mount.Boom && !mount.Anchored:
		return place.Gripped
	}
	return wished
}

func (c *Carrier) mount() shot.Mount { return c.holds.Mount(c.hold()) }

// place has the hold in force find the goal.
func (c *Carrier) place(effort place.Effort) {
	b := &c.brief
	b.Effort, b.Tick, b.Hand, b.Velocity, b.Script = effort, c.clock.Ticks, c.hand, c.eye.State().Velocity, c.script.forHolds()
	c.mem.Goal = c.holds.Goal(c.hold(), b)
	c.hand.Follow(&c.mem.Goal)
}

// turnAim aims from where the eye really is.
func (c *Carrier) turnAim() {
	brief, goal, up := c.aimBrief(), &c.mem.Goal, geom.Up()
	if lead := c.situation.Lead; lead != nil && c.mem.Wish.Bank > 0 {
		_, up, _ = lead.Box.Rotation.Axes()
	}
	if goal.Rigid && c.mem.Wish.Arm.Crosshair {
		yaw, pitch := c.head.HoldCrosshair(&brief)
		c.hand.Drift(yaw, -pitch)
		goal.Orbit.Yaw, goal.Orbit.Pitch = goal.Orbit.Yaw+yaw, goal.Orbit.Pitch-pitch
	}
	c.head.Step(&brief, up)
}

func (c *Carrier) aimBrief() aim.Brief {
	b := aim.Brief{Snapshot: &c.snapshot, Goal: &c.mem.Goal, Eye: c.eye.State(), Hand: &c.hand, ToPivot: &c.toPivot}
	if c.toPivot = b.View.Toward(b.Eye.At, b.Wish.Pivot.Sub(b.Eye.At)); !b.Goal.Rigid {
		b.Composition = aim.Composition(c.compose(b.Goal.Mount))
	}
	return b
}

// compose asks the behavior where to aim, from the frame that looks at the pivot.
func (c *Carrier) compose(mount shot.Mount) Composition {
	composition, lead := Composition{Keep: [2]geom.Interval{geom.Anything(), geom.Anything()}}, c.situation.Lead
	switch {
	case c.script.aimIsLocked():
		return composition
	case c.composer != nil:
		composition = c.composer.Compose(&c.situation, &c.toPivot)
	case lead != nil && !mount.Embodied:
		composition.Keep = Keeping(&c.toPivot, lead.Box)
	}
	if composition.complete(); c.cast.watched == 1 && !mount.Embodied {
		composition.keepJumping(c.cast.target(c.cast.lead), c.eye.State().At, c.optics.Tan[1])
	}
	return composition
}
