package apf

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"camon/camera"
	"camon/internal/lensrange"
)

// Validate returns an error that names each value outside its range, or nil.
func (p Profile) Validate() error {
	check := checker{profile: p.Name}
	check.optional("field of view", p.Lens.FOV, lensrange.MinFOV, lensrange.MaxFOV)
	check.optional("the view's height", p.Lens.Height, camera.MinHeight, camera.MaxHeight)
	check.optional("near plane", p.Lens.Near, lensrange.MinNear, lensrange.MaxNear)
	check.within("roll", p.Lens.Roll, -180, 180)
	check.within("the shift to the right", p.Lens.Shift[0], -camera.MaxShift, camera.MaxShift)
	check.within("the shift upwards", p.Lens.Shift[1], -camera.MaxShift, camera.MaxShift)
	check.optional("speed", p.Speed, 0.05, 10)
	check.optional("iterations", float64(p.Iterations), 1, 16)
	check.optional("occlusion threshold", p.OcclusionThreshold, 0.01, 1)
	check.within("bank", p.Bank, 0, 1)
	check.cameraLimits(p.Limits)
	if arm := p.Arm; arm != nil {
		check.within("the arm's right", arm.Right, -100, 100)
		check.within("the arm's up", arm.Up, -100, 100)
		check.within("the delay of recentring", arm.RecenterDelay, 0, 600)
		check.within("the rate of recentring", arm.RecenterRate, 0, 360)
	}
	check.within("the number of subjects", float64(len(p.Subjects)), 1, MaxSubjects)
	for _, subject := range p.Subjects[:min(len(p.Subjects), MaxSubjects)] {
		check.who, check.inSubject = subject.Name, true
		check.subject(subject)
		for _, relation := range subject.Relations {
			check.within("a relation's side", float64(relation.Side), float64(LeftOf), float64(InFrontOf))
			check.strength("a relation", relation.Strength, 180)
			if relation.Other == subject.Name || p.index(relation.Other) < 0 {
				check.fail("a relation names %q, which is not another subject of the profile", relation.Other)
			}
		}
	}
	return errors.Join(check.faults...)
}

// index returns the place of the first subject with a name, or −1.
func (p Profile) index(name string) int {
	return slices.IndexFunc(p.Subjects, func(s Subject) bool { return s.Name == name })
}

type checker struct {
	profile, who string
	inSubject    bool
	of           string // the constraint whose strength is being checked
	faults       []error
}

func (c *checker) subject(s Subject) {
	if s.Name == "" {
		c.fail("it has no name")
	}
	c.within("part", float64(s.Part), float64(Whole), float64(Legs))
	c.optional("importance", s.Importance, leastWeight, mostWeight)
	if v := s.Visibility; v != nil {
		c.within("visible fraction", v.Fraction, 0, 1)
		c.strength("visibility", v.Strength, 1)
	}
	if size := s.ProjectionSize; size != nil {
		c.within("projection size", size.Size, leastSize, mostSize)
		c.strength("projection size", size.Strength, 1)
	}
	if angle := s.ViewAngle; angle != nil {
		c.within("horizontal angle", angle.Horizontal, -360, 360)
		c.within("vertical angle", angle.Vertical, -90, 90)
		c.within("the frame of the view angle", float64(angle.Frame), float64(OwnFrame), float64(OthersFrame))
		c.within("the distance to see past", angle.SeePast, 0, 1e6)
		c.strength("view angle", angle.Strength, 180)
	}
	if place := s.ScreenPosition; place != nil {
		c.within("screen x", place.X, 0, 1)
		c.within("screen y", place.Y, 0, 1)
		c.within("lead", place.Lead, 0, 0.5)
		c.strength("screen position", place.Strength, 0.5)
	}
	c.limits("distance", s.Distance, 0)
	c.limits("height", s.Height, math.Inf(-1))
	c.limits("pitch", s.Pitch, math.Inf(-1))
	if slices.Contains(s.Terms, nil) {
		c.fail("one of its terms is nil")
	}
}

func (c *checker) cameraLimits(l camera.Limits) {
	const least, most = 0.001, 1e6
	c.optional("the limit on speed", l.Speed, least, most)
	c.optional("the limit on acceleration", l.Acceleration, least, most)
	c.optional("the limit on orbit", l.Orbit, least, most)
	c.optional("the limit on turn", l.Turn, least, most)
	c.optional("patience", l.Patience, least, most)
	c.optional("slip", l.Slip, least, most)
}

const (
	leastWeight, mostWeight = 0.001, 1000.0
	leastSize, mostSize     = 0.001, 10.0
)

func (c *checker) limits(name string, l *Range, above float64) {
	if l == nil {
		return
	}
	if !(l.Min <= l.Max && l.Max > above) || math.IsInf(l.Min, 1) {
		c.fail("no %s is from %g to %g", name, l.Min, l.Max)
	}
	c.strength(name, l.Strength, math.MaxFloat32)
}

func (c *checker) strength(name string, s Strength, mostTolerance float64) {
	c.of = name
	c.optional("the weight of ", s.Weight, leastWeight, mostWeight)
	c.within("the tolerance of ", s.Tolerance, 0, mostTolerance)
	c.of = ""
}

// optional checks a value for which zero means the default.
func (c *checker) optional(name string, value, low, high float64) {
	if value != 0 {
		c.within(name, value, low, high)
	}
}

func (c *checker) within(name string, value, low, high float64) {
	if !(value >= low && value <= high) {
		c.fail("%s is %g, and must be from %g to %g", name+c.of, value, low, high)
	}
}

func (c *checker) fail(format string, args ...any) {
	where := fmt.Sprintf("profile %q", c.profile)
	if c.inSubject {
		where += fmt.Sprintf(", subject %q", c.who)
	}
	c.faults = append(c.faults, fmt.Errorf("%s: %s", where, fmt.Sprintf(format, args...)))
}
