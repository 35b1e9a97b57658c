package camera

import (
	"slices"

	"camon/geom"
	"camon/internal/archive"
	"camon/internal/calc"
)

// Shot is one part of a [Sequence].
type Shot struct {
	Driver     Driver
	Seconds    float64    // from the start of its transition to the start of the next
	Transition Transition // into it
	Name       string     // for [Sequence.ShotInUse]

	// MoveSeconds is how long a move into it takes, as for [Director.MoveTo]. Zero leaves that to the driver.
	MoveSeconds float64

	// Make stands in for a nil Driver in a long film. The driver is then made when
	// the shot opens, and let go when it ends, so that update allocates.
	Make func() Driver
}

func (s *Shot) driver() Driver {
	if s.Driver == nil && s.Make != nil {
		return s.Make()
	}
	return s.Driver
}

// Sequence is a rig that plays shots in turn, and then stays on the last.
type Sequence struct {
	shots    []Shot
	director *Director
	index    int
	elapsed  float64 // seconds into the shot
	opening  bool    // it has had no pose yet
}

// NewSequence returns a sequence at its start.
func NewSequence(world World, shots []Shot) *Sequence {
	s := &Sequence{shots: slices.Clone(shots), director: NewDirector(world)}
	s.play(0)
	return s
}

// timeRounding is how far a sum of steps may fall short of the time that it stands for, in seconds.
const timeRounding = 1e-9

// Update advances by dt seconds and returns the pose. A shot opens in the
// first update that reaches its start, so the pose at the time of a cut is the new shot's.
func (s *Sequence) Update(dt float64, in Input) Pose {
	if s.advance(calc.Elapsed(dt)); s.opening {
		// The shot was due between two updates, and its moves count from then.
		setTime(s.Driver(), max(s.elapsed, 0))
		s.director.glide.Elapsed, s.opening = s.elapsed-calc.Elapsed(dt), false
	}
	return s.director.Update(dt, in)
}

func (s *Sequence) advance(seconds float64) {
	index := s.index
	for s.elapsed += seconds; index+1 < len(s.shots) && s.elapsed+timeRounding >= s.shots[index].Seconds; index++ {
		s.elapsed -= s.shots[index].Seconds
		s.director.cut = s.director.cut || s.director.hasPose && s.shots[index+1].Transition == Cut
	}
	if index != s.index {
		s.play(index)
	}
}

// Time returns the seconds since the start.
func (s *Sequence) Time() float64 { return secondsOf(s.shots[:s.index]) + s.elapsed }

// Duration returns the seconds of all the shots.
func (s *Sequence) Duration() float64 { return secondsOf(s.shots) }

func secondsOf(shots []Shot) (sum float64) {
	for _, shot := range shots {
		sum += shot.Seconds
	}
	return sum
}

// Index returns the number of the shot that is playing, from 0.
func (s *Sequence) Index() int { return s.index }

// Driver returns the driver of the shot that is playing, or nil if there are no shots.
func (s *Sequence) Driver() Driver { return s.director.Driver() }

// Done reports whether the last shot has had its time.
func (s *Sequence) Done() bool {
	return len(s.shots) == 0 || s.index == len(s.shots)-1 && s.elapsed+timeRounding >= s.shots[s.index].Seconds
}

// ShotInUse is as for a [ShotReporter]. Where the playing shot's driver is one too, it has the say.
func (s *Sequence) ShotInUse() (name string, age float64) {
	if len(s.shots) == 0 {
		return "", 0
	}
	own := max(s.elapsed, 0)
	if name, age = ShotInUse(s.Driver()); name != "" {
		return name, min(age, own)
	}
	return s.shots[s.index].Name, own
}

// Shots returns the shots, in their order.
func (s *Sequence) Shots() []Shot { return slices.Clone(s.shots) }

// Place plays from the first shot, which starts from a pose unless it cuts.
func (s *Sequence) Place(pose Pose) {
	if s.Resume(Motion{Pose: pose}); !s.director.cut && s.director.glide.Stage == notGliding {
		s.director.Place(pose)
	}
}

// Shift is [Director.Shift] for the shot that is playing.
func (s *Sequence) Shift(offset geom.Vec) { s.director.Shift(offset) }

// Resume plays from the first shot, which takes over a moving camera by its own transition.
func (s *Sequence) Resume(from Motion) {
	s.director.motion, s.director.hasPose, s.elapsed = from, true, 0
	s.play(0)
}

// Reset plays from the first shot, which starts afresh.
func (s *Sequence) Reset() { s.Seek(0) }

// Seek plays from some seconds after the start. The shot of that time starts afresh.
func (s *Sequence) Seek(seconds float64) {
	s.director.hasPose, s.director.cut, s.elapsed = false, false, 0
	s.play(0)
	if seconds > 0 {
		s.advance(seconds)
	}
	if rig, ok := s.director.driver.(Rig); ok {
		rig.Reset()
	}
}

// Save implements [Saver].
func (s *Sequence) Save() []byte { return archive.Save(archive.KindSequence, s.keep) }

// Restore implements [Saver].
func (s *Sequence) Restore(state []byte) error {
	return archive.Restore(archive.KindSequence, state, s.keep)
}

func (s *Sequence) keep(a *archive.Archive) {
	archive.Same(a, len(s.shots))
	was := s.index
	archive.Index(a, &s.index, max(len(s.shots), 1))
	archive.Value(a, &s.elapsed)
	archive.Value(a, &s.opening)
	if s.index = max(s.index, 0); s.index != was {
		s.director.driver = s.shots[s.index].driver()
	}
	s.director.keep(a)
}

// Status explains the latest pose.
func (s *Sequence) Status() Status { return s.director.Status() }

func (s *Sequence) play(index int) {
	if s.index, s.opening = index, true; index >= len(s.shots) {
		return
	}
	if shot := &s.shots[index]; shot.Transition == Cut {
		s.director.Switch(shot.driver(), Cut)
	} else {
		s.director.MoveTo(shot.driver(), shot.MoveSeconds)
	}
}
