// Package scenario makes the seeded takes of the benchmark: a level, people who
// walk through it, a shot to hold and a pose to start from.
package scenario

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"camon/apf"
	"camon/camera"
	"camon/geom"
)

// FPS is the rate at which scenarios are played.
const FPS = 60

const (
	// MaxSubjects is the longest file of subjects that a scenario can have.
	MaxSubjects = 16
	// MaxSeconds is the longest take.
	MaxSeconds = 600

	crowdSize = 16
	// stillSeconds is long enough for any camera that settles at all.
	stillSeconds = 20
)

// Scenario is one take. Nothing in it changes, so cameras can share it.
type Scenario struct {
	Name      string
	Boxes     []geom.Box     // the level, for drawing; nil for the demo level
	Obstacles geom.Obstacles // the level, for queries
	Actors    []Actor        // the subjects, and then any passers-by
	Profile   apf.Profile    // the shot, with one subject for each of the first actors
	Start     camera.Pose
	Frames    int  // after the start
	Still     bool // nobody moves, so that the camera can settle

	script *script // what a player means to do; nil if nobody plays
}

// Played reports whether a player has the hero and the camera. The hero's path then
// depends on the camera: only a [World] knows it, and Actors has him where he starts.
func (s *Scenario) Played() bool { return s.script != nil }

// Played reports whether the scenario of a name is played.
func Played(name string) bool {
	return slices.ContainsFunc(levelKinds, func(k levelKind) bool { return k.name == name && k.played })
}

// Names returns the scenarios of a default run.
func Names() []string {
	return []string{
		"still", "open", "open-2", "open-10", "forest", "forest-2", "forest-10",
		"house", "house-2", "town", "maze", "crowd", "crowd-2", "demo", "demo-2",
		"player", "player.forest", "player.maze",
	}
}

// Check returns the error that [New] would give for a bad name or length.
func Check(name string, seconds float64) error {
	_, _, err := parse(name, seconds)
	return err
}

// parse splits a name such as "forest-10" into a level and a number of subjects.
func parse(name string, seconds float64) (kind levelKind, subjects int, err error) {
	if !(seconds >= 1 && seconds <= MaxSeconds) {
		return kind, 0, fmt.Errorf("a take must last from 1 to %d seconds, not %g", MaxSeconds, seconds)
	}
	levelName, count, counted := strings.Cut(name, "-")
	index := slices.IndexFunc(levelKinds, func(k levelKind) bool { return k.name == levelName })
	if index < 0 {
		return kind, 0, fmt.Errorf("unknown scenario %q: the levels are %s", name, strings.Join(Levels(), ", "))
	}
	if !counted {
		return levelKinds[index], 1, nil
	}
	if levelKinds[index].played {
		return kind, 0, fmt.Errorf("scenario %q: a player has one hero, so it takes no number of subjects", name)
	}
	subjects, err = strconv.Atoi(count)
	if err != nil || subjects < 1 || subjects > MaxSubjects {
		return kind, 0, fmt.Errorf("scenario %q: the number of subjects must be from 1 to %d", name, MaxSubjects)
	}
	return levelKinds[index], subjects, nil
}

// New makes a take. Its name is one of [Levels], with "-N" added for N subjects,
// who walk in single file. The level "still" always lasts 20 seconds.
func New(name string, seed uint64, seconds float64) (*Scenario, error) {
	kind, subjects, err := parse(name, seconds)
	if err != nil {
		return nil, err
	}
	d := dice{rand.New(rand.NewPCG(seed, 0))}
	place, err := kind.make(d)
	if err != nil {
		return nil, fmt.Errorf("scenario %q: %w", name, err)
	}
	s := &Scenario{Name: name, Boxes: place.boxes, Obstacles: place.obstacles, Frames: int(seconds * FPS), Still: kind.still}
	if kind.played {
		s.script = newScript(d, place, s.Frames)
		s.Actors = []Actor{s.script.start()}
	} else {
		s.cast(d, place, kind, subjects)
	}
	s.Profile = profile(s.Actors[:subjects], s.Still)
	s.Start = s.startPose(d)
	return s, nil
}

// cast sets the subjects and the passers-by on their ways.
func (s *Scenario) cast(d dice, place level, kind levelKind, subjects int) {
	gaits := []float64{runSpeed, runSpeed, runSpeed, walkSpeed, walkSpeed, 0}
	if s.Still {
		s.Frames, gaits = stillSeconds*FPS, []float64{0}
	}
	s.Actors = walkInFile(d, place, subjects, pace(d, gaits, s.Frames))
	for i := range kind.passersBy {
		walker := passerBy(d, place, s.Actors[:subjects], s.Frames)
		walker.Name = "Walker" + strconv.Itoa(i+1)
		s.Actors = append(s.Actors, walker)
	}
}

// profile follows from behind, from further round and further off the more
// subjects there are. For a still subject it is the paper's Listing 1.
func profile(subjects []Actor, still bool) apf.Profile {
	size, angle := 0.5/math.Sqrt(float64(len(subjects))), apf.ViewAngle{Horizontal: 180, Vertical: 15}
	switch {
	case len(subjects) > 1:
		angle = apf.ViewAngle{Horizontal: 150, Vertical: 20}
	case still:
		size, angle = 1, apf.ViewAngle{Horizontal: 100, Vertical: 45}
	}
	p := apf.Profile{Name: "bench"}
	for _, actor := range subjects {
		p.Subjects = append(p.Subjects, apf.Subject{
			Name:           actor.Name,
			Visibility:     &apf.Visibility{Fraction: 1},
			ProjectionSize: &apf.ProjectionSize{Size: size},
			ViewAngle:      &angle,
		})
	}
	return p
}

// startPose is behind the last subject, as far as walls allow. For a still
// subject it is anywhere from 3 to 25 m away, looking anywhere.
func (s *Scenario) startPose(d dice) camera.Pose {
	const distance, pitch, clearance = 3, 15 * geom.Degree, 0.35
	box := s.Actors[len(s.Profile.Subjects)-1].Box(0)
	if s.Still {
		eye := box.Center.AddScaled(geom.Direction(d.yaw(), d.between(0, 70)*geom.Degree), d.between(3, 25))
		return camera.Pose{Eye: eye, Look: eye.Add(geom.Direction(d.yaw(), d.between(-60, 60)*geom.Degree))}
	}
	eye := box.Center.AddScaled(geom.Direction(box.Forward().Yaw()+math.Pi, pitch), distance)
	if hit, ok := s.Obstacles.Sweep(box.Center, eye, clearance, solid); ok {
		eye = hit.Point.AddScaled(hit.Normal, clearance)
	}
	return camera.Pose{Eye: eye, Look: box.Center}
}

type dice struct{ *rand.Rand }

func (d dice) between(low, high float64) float64 { return low + (high-low)*d.Float64() }

func (d dice) yaw() float64 { return d.between(-math.Pi, math.Pi) }
