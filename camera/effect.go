package camera

import (
	"reflect"
	"slices"

	"camon/camera/internal/shot"
	"camon/geom"
	"camon/internal/archive"
	"camon/internal/calc"
	"camon/internal/space"
)

// Effect changes a pose after the camera has made it, as a shake, a kick or a
// lean does. The shot does not answer it. An effect may also be a [Saver].
type Effect interface {
	// Apply returns the changed pose, dt seconds after the last. It need not mind walls.
	Apply(pose Pose, dt float64) Pose
}

// Effects is a rig with effects on top. It keeps their pose out of walls, and within the
// rig's bounds. A [Shake] or an [Impulse] starts again when the rig is reset, placed or resumed.
type Effects struct {
	Rig
	List []Effect // applied in order, but for those that are nil; it may be changed between updates

	world  *space.World
	line   intercom // for when no mixer has one
	within [1]geom.TagRange
}

// WithEffects returns a rig that adds effects to another. Nil obstacles are empty space.
func WithEffects(obstacles geom.Obstacles, rig Rig, effects ...Effect) *Effects {
	if obstacles == nil {
		obstacles = NewStage(nil)
	}
	if isNil(rig) {
		rig = NewDirector(nil)
	}
	return &Effects{Rig: rig, List: slices.Clone(effects), world: space.New(obstacles)}
}

// Update advances by dt seconds and returns the pose.
func (e *Effects) Update(dt float64, in Input) Pose {
	if in.intercom == nil {
		e.line, in.intercom = intercom{}, &e.line
	}
	asked, shown := in.intercom.asked, e.Rig.Update(dt, in)
	if asked.Standby {
		return shown
	}
	if e.world.Refresh(); in.intercom.answer.World != nil {
		e.world.Adopt(in.intercom.answer.World)
	}
	if asked.Timed {
		e.restart(effectClock{Seconds: asked.Seconds, Set: true})
	}
	plain, answer := shown.in(e.world), &in.intercom.answer
	pose := plain
	for _, effect := range e.List {
		if isNil(effect) {
			continue
		}
		if next := effect.Apply(pose, calc.Elapsed(dt)); sane(next.Eye, next.Look, next.Up) {
			pose = next
		}
	}
	if pose == plain {
		return shown
	}
	// The near rectangle stays within the sphere that the rig has kept clear, and that sphere is swept.
	radius, eye := collisionRadiusOf(plain.Lens, in.Aspect), pose.Eye
	pose.Lens, pose.Cut = pose.Lens.inRange(longest), pose.Cut || plain.Cut
	pose.Lens.Near *= min(radius/collisionRadiusOf(pose.Lens, in.Aspect), 1)
	if shot.Confine(answer.Bounds, plain.Eye) == plain.Eye {
		eye = shot.Confine(answer.Bounds, eye)
	}
	e.within[0] = answer.Within
	if hit, blocked := e.world.Sweep(plain.Eye, eye, radius, geom.Filter{Layers: geom.Solid, Ignore: e.within[:]}); blocked {
		eye = plain.Eye.Add(eye.Sub(plain.Eye).Limit(calc.Clamp(hit.Distance, 0, longest)))
	}
	return pose.shifted(eye.Sub(pose.Eye)).out(e.world)
}

// isNil reports whether an interface is nil, or holds a nil pointer or function.
func isNil(thing any) bool {
	v := reflect.ValueOf(thing)
	return !v.IsValid() || (v.Kind() == reflect.Pointer || v.Kind() == reflect.Func) && v.IsNil()
}

// Place implements [Rig].
func (e *Effects) Place(pose Pose) {
	e.Rig.Place(pose)
	e.restart(effectClock{})
}

// Resume implements [Rig].
func (e *Effects) Resume(from Motion) {
	e.Rig.Resume(from)
	e.restart(effectClock{})
}

// Reset implements [Rig].
func (e *Effects) Reset() {
	e.Rig.Reset()
	e.restart(effectClock{})
}

func (e *Effects) restart(clock effectClock) {
	for _, effect := range e.List {
		if timed, ok := effect.(interface{ restart(effectClock) }); ok && !isNil(effect) {
			timed.restart(clock)
		}
	}
}

// effectClock is an effect's time since its shot opened.
type effectClock struct {
	Seconds float64
	Set     bool // that is already the next pose's
}

func (c *effectClock) advance(dt float64) float64 {
	if !c.Set {
		c.Seconds += calc.Elapsed(dt)
	}
	c.Set = false
	return c.Seconds
}

func (c *effectClock) keep(a *archive.Archive) { archive.Value(a, c) }

// Driver returns the rig under the effects.
func (e *Effects) Driver() Driver { return e.Rig }

// ShotInUse is as for a [ShotReporter]: the rig under the effects has the say.
func (e *Effects) ShotInUse() (name string, age float64) { return ShotInUse(e.Rig) }

// Save implements [Saver], for the rig and the effects that are savers.
func (e *Effects) Save() []byte { return archive.Save(archive.KindEffects, e.keep) }

// Restore implements [Saver].
func (e *Effects) Restore(state []byte) error {
	return archive.Restore(archive.KindEffects, state, e.keep)
}

func (e *Effects) keep(a *archive.Archive) {
	archive.Driver(a, e.Rig)
	for _, effect := range e.List {
		if _, saves := effect.(Saver); saves && !isNil(effect) {
			archive.Part(a, effect)
		}
	}
}
