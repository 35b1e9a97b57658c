package camera

import (
	"slices"

	"camon/internal/archive"
	"camon/internal/calc"
)

// Shot is one part of a [Sequence].
type Shot struct {
	Driver     Driver
	Seconds    float64    // from the start of its transition to the start of the next
	Transition Transition // into it
	Name       string     // for [Sequence.ShotInUse]

	// MoveSeconds is how long a move into it takes, as for [Mixer.MoveTo]. Zero leaves that to the driver.
	MoveSeconds float64

	// Make stands in for a nil Driver in a long film. The driver is then made when
	// the shot opens, and let go when it ends, so that update allocates.
	Make func() Driver
}

// Sequence is a [Mixer] that plays shots in turn, and then stays on the last.
type Sequence struct {
	mixed
	shots   []Shot
	slots   []int // of each shot
	index   int
	elapsed float64 // seconds into the shot
	opening bool    // it has had no pose yet
}

// NewSequence returns a sequence at its start.
func NewSequence(world World, shots []Shot) *Sequence {
	s := &Sequence{mixed: mixed{NewMixer(world)}, shots: slices.Clone(shots)}
	for _, shot := range shots {
		index := s.mixer.Add(shot.Driver)
		if s.slots = append(s.slots, index); shot.Driver == nil {
			s.mixer.slots[index].make = shot.Make
		}
	}
	s.play(0)
	return s
}

// Update advances by dt seconds and returns the pose. A shot opens in the
// first update that reaches its start, so the pose at the time of a cut is the new shot's.
func (s *Sequence) Update(dt float64, in Input) Pose {
	m, passed := s.mixer, calc.Elapsed(dt)
	if in.intercom != nil && in.intercom.asked.Standby {
		return m.Update(dt, in) // its time waits until it is on air
	}
	if s.advance(passed); s.opening {
		// The shot was due between two updates, and its moves count from then.
		m.mem.Next.Timed, m.mem.Next.Seconds, m.blend.Elapsed, s.opening = true, max(s.elapsed, 0), s.elapsed-passed, false
	}
	return m.Update(dt, in)
}

func (s *Sequence) advance(seconds float64) {
	index, cut := s.index, false
	for s.elapsed += seconds; index+1 < len(s.shots) && s.elapsed+timeRounding >= s.shots[index].Seconds; index++ {
		s.elapsed -= s.shots[index].Seconds
		cut = cut || s.shots[index+1].Transition == Cut
	}
	if cut {
		s.mixer.Take(-1) // a shot that is passed over still cuts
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

// Done reports whether the last shot has had its time.
func (s *Sequence) Done() bool {
	return len(s.shots) == 0 || s.index == len(s.shots)-1 && s.elapsed+timeRounding >= s.shots[s.index].Seconds
}

// ShotInUse is as for a [ShotReporter]. Where the playing shot's driver is one too, it has the say.
func (s *Sequence) ShotInUse() (name string, age float64) {
	if len(s.shots) == 0 {
		return "", 0
	}
	return s.shotInUse(s.shots[s.index].Name, max(s.elapsed, 0))
}

// Shots returns the shots, in their order.
func (s *Sequence) Shots() []Shot { return slices.Clone(s.shots) }

// Prepare hands a shot's driver to a function: now if it exists, and each time that [Shot.Make] makes it.
func (s *Sequence) Prepare(shot int, prepare func(Driver)) {
	if shot < 0 || shot >= len(s.shots) {
		return
	}
	slot := &s.mixer.slots[s.slots[shot]]
	if slot.driver != nil {
		prepare(slot.driver)
	}
	if plain := slot.make; plain != nil {
		slot.make = func() Driver {
			driver := plain()
			prepare(driver)
			return driver
		}
		s.shots[shot].Make = slot.make
	}
}

// Place plays from the first shot, which starts from a pose unless it cuts or takes a given time.
func (s *Sequence) Place(pose Pose) {
	if s.Resume(Motion{Pose: pose}); s.mixer.mem.Next.TakingOver {
		s.mixer.Place(pose)
	}
}

// Resume plays from the first shot, which takes over a moving camera by its own transition.
func (s *Sequence) Resume(from Motion) {
	s.mixer.Take(-1)
	s.mixer.Resume(from)
	s.elapsed = 0
	s.play(0)
}

// Reset plays from the first shot, which starts afresh.
func (s *Sequence) Reset() { s.Seek(0) }

// Seek plays from some seconds after the start. The shot of that time starts afresh.
func (s *Sequence) Seek(seconds float64) {
	s.index, s.elapsed = 0, 0
	if seconds > 0 {
		s.advance(seconds)
	}
	s.play(s.index)
	s.mixer.Reset()
}

// Save implements [Saver].
func (s *Sequence) Save() []byte { return archive.Save(archive.KindSequence, s.keep) }

// Restore implements [Saver].
func (s *Sequence) Restore(state []byte) error {
	s.mixer.world.Refresh()
	return archive.Restore(archive.KindSequence, state, s.keep)
}

func (s *Sequence) keep(a *archive.Archive) {
	archive.Same(a, len(s.shots))
	archive.Index(a, &s.index, max(len(s.shots), 1))
	archive.Value(a, &s.elapsed)
	archive.Value(a, &s.opening)
	onAir := -1
	if s.index = max(s.index, 0); s.index < len(s.shots) {
		onAir = s.slots[s.index]
	}
	s.mixer.keepWith(a, onAir)
}

func (s *Sequence) play(index int) {
	if s.index, s.opening = index, true; index >= len(s.shots) {
		return
	}
	if shot := &s.shots[index]; shot.Transition == Cut {
		s.mixer.Switch(s.slots[index], Cut)
	} else {
		s.mixer.MoveTo(s.slots[index], shot.MoveSeconds)
	}
}
