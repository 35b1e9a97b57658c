package camera

import (
	"cmp"
	"math"

	"camon/camera/internal/place"
	"camon/camera/internal/shot"
	"camon/camera/internal/spline"
	"camon/geom"
	"camon/internal/archive"
	"camon/internal/space"
)

// script is the stage that plays a [Script]: it keeps its time, reads its nodes and amends the wish.
type script struct {
	Script
	progress
	shifted geom.Vec   // how far the world has been, and so each node with no name
	points  []geom.Vec // of the rail; none until all its nodes are found
	curve   spline.Curve
	missing string // the name of a node that is not in the world

	moved  place.Script // by the changes, in this tick
	played float64      // the script's time that the numbers were last set for
	next   float64      // the script's time at the next pose
	timed  bool         // that has been given
}

// progress is how far a script has got.
type progress struct {
	Origin float64 // the script's time at the clock's start

	// The rates that the changes give the eye and the aim. InStep is set unless the camera has just been taken over.
	Travel, Turning geom.Vec
	InStep          bool

	Bounds     geom.Box
	Locked     bool
	Eye, Point geom.Vec // where the lock holds the eye, and what it looks at
}

func (s *script) reset() { s.progress, s.points, s.moved = progress{}, s.points[:0], place.Script{} }

// open readies the script for an update of dt seconds. It reports whether it has just found its volume, and an eye outside that.
func (s *script) open(world *space.World, clock clock, dt float64, running bool, eye geom.Vec) (outside bool) {
	if s.timed {
		s.Origin, s.timed = s.next-dt+clock.Ahead-clock.seconds(), false
	}
	if now := s.Origin + clock.seconds(); now != s.played || !running {
		s.played = now
		changes(s.Changes).set(now, now)
	}
	if s.missing = ""; s.Rail != nil && (len(s.points) == 0 || !running) {
		s.layRail(world)
	}
	if len(s.Volume) == 0 || s.Bounds.Half != (geom.Vec{}) {
		return false
	}
	s.Bounds = s.volume(world)
	return shot.Confine(s.Bounds, eye) != eye
}

// box returns a node's box, which has no size if it has no name, and whether that is in the world.
func (s *script) box(world *space.World, n Node) (geom.Box, bool) {
	body, found := geom.Body{Box: geom.Box{Center: world.Setting(s.shifted.Add(n.Offset))}}, true
	if n.Name != "" {
		body, found = world.Subject(n.Name)
		body.Box.Center = body.Box.Center.Add(n.Offset)
	}
	if found = found && sane(body.Box.Center, body.Box.Half); !found {
		s.missing = cmp.Or(s.missing, n.Name)
	}
	return body.Box, found
}

func (s *script) layRail(world *space.World) {
	s.points = s.points[:0]
	for _, node := range s.Rail.Nodes {
		box, found := s.box(world, node)
		if s.points = append(s.points, box.Center); !found {
			s.points = s.points[:0]
			return
		}
	}
	s.fitRail()
}

func (s *script) fitRail() {
	if len(s.points) > 0 {
		s.curve.Fit(s.points, s.Rail.Closed)
	}
}

// rail returns the curve that the eye is to stay on, or nil.
func (s *script) rail() *spline.Curve {
	if len(s.points) == 0 {
		return nil
	}
	return &s.curve
}

// railGoal returns the place that the rail's At gives, or 0 if it seeks its own.
func (s *script) railGoal() float64 {
	if s.Rail.Seeks {
		return 0
	}
	return s.curve.Clamp(rate(s.Rail.At) * s.curve.Length())
}

func (s *script) forHolds() place.Script {
	told := s.moved
	if s.moved, told.Rail, told.At = (place.Script{}), s.rail(), math.NaN(); told.Rail != nil && !s.Rail.Seeks {
		told.At = s.railGoal()
	}
	return told
}

// volume returns the box that the volume's nodes stand for, or none until they are all in the world.
func (s *script) volume(world *space.World) (volume geom.Box) {
	places := geom.EmptyBounds()
	for i, node := range s.Volume {
		box, found := s.box(world, node)
		if !found {
			return geom.Box{}
		}
		if i == 0 {
			volume = box
		}
		places = places.With(volume.Local(box.Center))
	}
	if len(s.Volume) > 1 {
		volume.Center, volume.Half = volume.Center.Add(volume.Rotation.Rotate(places.Min.Lerp(places.Max, 0.5))), places.Size().Mul(0.5)
	}
	volume.Half = volume.Half.Max(geom.V(shortest, shortest, shortest))
	return volume
}

// admits reports whether a rig can take over a camera and find its own way. A
// locked one would stay where that is, and a confined one would cut if it is outside.
func (s *script) admits(world *space.World, eye geom.Vec) bool {
	return s.Lock == Unlocked && (len(s.Volume) == 0 || shot.Confine(s.volume(world), eye) == eye)
}

// locks reports whether there is a lock that has yet to take hold.
func (s *script) locks() bool { return s.Lock != Unlocked && !s.Locked }

func (s *script) aimIsLocked() bool { return s.Locked && s.Lock == LockEyeAndAim }

// lock makes a view the one that the lock holds.
func (s *script) lock(view geom.Frame, pivot geom.Vec) {
	s.Locked, s.Eye, s.Point = true, view.Eye, view.Eye.AddScaled(view.Forward, max(view.Eye.Dist(pivot), shortest))
}

// amend lays the script over a wish.
func (s *script) amend(w *Wish, fresh bool) {
	if s.Bounds.Half != (geom.Vec{}) {
		w.Bounds = s.Bounds
	}
	if fresh {
		s.Locked, s.Travel, s.InStep = false, geom.Vec{}, true
	}
	if w.Carry = w.Carry.Add(s.Travel); s.Locked {
		w.Station, w.Carry = s.Eye, geom.Vec{}
	}
	if s.aimIsLocked() {
		w.Pivot, w.Velocity, w.Bank = s.Point, geom.Vec{}, 0
	}
	// The aim has had its share of the changes, so it need not answer that of the eye.
	w.Velocity = w.Velocity.Add(s.Travel)
}

// shift moves the places that the script has read. The offset is given as a setting too.
func (s *script) shift(offset, setting geom.Vec) {
	s.shifted, s.Eye, s.Point, s.Bounds.Center = s.shifted.Add(setting), s.Eye.Add(offset), s.Point.Add(offset), s.Bounds.Center.Add(offset)
	for i := range s.points {
		s.points[i] = s.points[i].Add(offset)
	}
	s.fitRail()
}

func (s *script) keep(a *archive.Archive) {
	archive.Value(a, &s.progress)
	archive.Slice(a, &s.points)
	s.played = math.NaN() // so that the numbers are set again
	s.fitRail()
}
