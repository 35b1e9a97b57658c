package director

import (
	"cmp"
	"errors"
	"fmt"
	"math"

	"camon/apf"
	"camon/camera"
	"camon/geom"
	"camon/internal/alias"
	"camon/internal/lensrange"
)

// The names that a candidate's rig may use for its subjects, alone or before a part, as in "@hero/Head".
const (
	Hero   = alias.Hero
	Target = alias.Target
	Focus  = alias.Focus // whoever has the floor; the hero until someone is given it
)

// What zero settings stand for, in seconds.
const (
	DefaultPace     = 4.0
	DefaultShortest = 1.5
)

// MaxCandidates is the most candidates that a director can have.
const MaxCandidates = 60

// Settings describe a [Director]. Only the candidates are needed.
type Settings struct {
	// Hero and Target are whom @hero and @target mean, if not what the world says.
	// The two are a pair, with a line through them, if Target is set or a candidate films it.
	Hero, Target string

	Pace     float64 // the median seconds after which a shot is stale
	Shortest float64 // the seconds that every shot is held
	Seed     uint64  // of the shots' lengths

	Candidates []Candidate
}

// Candidate is a shot that a director may choose.
type Candidate struct {
	// Name is for reports. Candidates of one name are the same shot of different people, and answer each other.
	Name string

	// Rig makes the camera, which may be any. It may be called more than once. See [Profile].
	Rig func(camera.World) (camera.Rig, error)

	// Hero and Target are whom @hero and @target mean to this rig, if not what they mean to the director.
	Hero, Target string

	// Priority is taken off the potential, so 1 outweighs an error of a radian in
	// angle. At 10 the shot yields only when it cannot see.
	Priority float64

	When Conditions

	// Covers says whom the shot is of. It gives @hero and @target their meaning here, and in When.Cue.
	Covers Coverage

	// Widest is a field of view, in degrees, that a profile may take where there is no room for its own. Zero is none.
	Widest float64

	// Spare keeps the shot for when the others do clearly worse.
	Spare bool
}

// occasional reports whether a candidate is seldom wanted, so that its camera may rest while it does not apply.
func (c *Candidate) occasional() bool { return c.Spare || c.Covers > Talk }

// Coverage is what a shot is for.
type Coverage int

// The kinds of coverage.
const (
	Leads    Coverage = iota // the director's own hero and target
	Talk                     // the last two to speak
	Reaction                 // those too, for a moment in a long line
	Group                    // those too, while others are with them, who are @other1 to @other6
	Action                   // the two in action, while there is any
	coverages
)

// Conditions say when a candidate applies. All must hold; the zero value always does.
type Conditions struct {
	// Cue names who must have the floor. While nobody has, the shot is only a last resort.
	Cue string

	// The hero's centre must be within Margin metres of the box of the subject Zone, or else of Area.
	Zone   string
	Area   geom.Box
	Margin float64

	// Bounds on the hero's speed on the level, in m/s. A zero MaxSpeed is no bound.
	MinSpeed, MaxSpeed float64

	Shape Shape
}

// Shape is that of the frames which a shot is composed for.
type Shape int

// The shapes.
const (
	AnyShape Shape = iota
	Wide           // square or wider
	Tall
)

// Profile returns the [Candidate.Rig] that films a profile.
func Profile(profile apf.Profile) func(camera.World) (camera.Rig, error) {
	return func(world camera.World) (camera.Rig, error) { return apf.New(world, profile) }
}

func (s *Settings) complete() error {
	switch {
	case len(s.Candidates) == 0 || len(s.Candidates) > MaxCandidates:
		return fmt.Errorf("the director has %d candidates; it needs from 1 to %d", len(s.Candidates), MaxCandidates)
	case !amounts(s.Pace, s.Shortest):
		return errors.New("the director's pace and shortest shot must be finite, and not negative")
	}
	s.Pace, s.Shortest = cmp.Or(s.Pace, DefaultPace), cmp.Or(s.Shortest, DefaultShortest)
	for i := range s.Candidates {
		if err := s.Candidates[i].check(); err != nil {
			return fmt.Errorf("candidate %d, %q: %w", i+1, s.Candidates[i].Name, err)
		}
	}
	return nil
}

func (c *Candidate) check() error {
	switch when := &c.When; {
	case c.Rig == nil:
		return errors.New("it has no rig")
	case !amounts(math.Abs(c.Priority)):
		return errors.New("its priority must be finite")
	case c.Covers < 0 || c.Covers >= coverages:
		return fmt.Errorf("%d is no kind of coverage", c.Covers)
	case !amounts(c.Widest) || c.Widest > lensrange.MaxFOV:
		return fmt.Errorf("its widest field of view must be from 0 to %g degrees", lensrange.MaxFOV)
	case !amounts(when.Margin, when.MinSpeed, when.MaxSpeed):
		return errors.New("its margin and speeds must be finite, and not negative")
	case when.MaxSpeed > 0 && when.MinSpeed > when.MaxSpeed:
		return fmt.Errorf("no speed is both over %g and under %g m/s", when.MinSpeed, when.MaxSpeed)
	}
	return nil
}

// amounts reports whether numbers are finite and not negative.
func amounts(values ...float64) bool {
	for _, value := range values {
		if !(value >= 0 && value <= math.MaxFloat64) {
			return false
		}
	}
	return true
}
