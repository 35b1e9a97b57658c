package apf

import (
	"errors"

	"camon/camera"
	"camon/geom"
)

// Evaluate returns the readings of any pose under a profile, with no controller.
// An aspect of zero means [camera.DefaultAspect]. With no subject in the world there are none.
func Evaluate(world camera.World, profile Profile, pose camera.Pose, aspect float64) ([]Reading, error) {
	c, err := New(world, profile)
	if err != nil {
		return nil, err
	}
	if !pose.Eye.Finite() || !pose.Look.Finite() || !pose.Up.Finite() {
		return nil, errors.New("the pose is not finite")
	}
	c.Resume(camera.Motion{Pose: pose})
	c.Update(0, camera.Input{Aspect: aspect})
	return c.Readings(), nil
}

// Readings says how each constraint of each present subject stands, at the latest
// tick. Their potentials add up to the one that the eye descends, where the eye is.
func (c *Controller) Readings() []Reading {
	if !c.attend() {
		return nil
	}
	b := &c.behavior
	view := b.situation.View
	readings := c.read(view, true)

	// The potential is of a place, aimed from as well as it can be.
	for i, aimed := range c.read(b.cameraAt(view.Eye), false) {
		readings[i].Potential = aimed.Potential
	}
	own := c.carrier.PotentialAt(b.situation.Global(view.Eye))
	for i, potential := range [...]float64{own.Hidden, own.Room, own.Habit} {
		const slight = 0.01
		if potential > 0 {
			kind := KindHidden + Kind(i)
			readings = append(readings, Reading{Subject: b.lead.Name, Kind: kind, Present: potential, Met: potential < slight || kind == KindHabit, Potential: potential})
		}
	}
	return readings
}

// read returns the terms' readings through a camera. To explain them costs queries.
func (c *Controller) read(view geom.Frame, explaining bool) (readings []Reading) {
	b := &c.behavior
	b.outline(&view)
	s := b.sight(view)
	s.explaining = explaining
	for i := range b.members {
		m := &b.members[i]
		if !m.Present {
			continue
		}
		if s.turnTo(m); explaining && m.Visibility != nil {
			s.visible = c.visible(&view, i)
		}
		for _, term := range m.terms {
			if r := term.Read(s); r.Kind != absent {
				r.Subject = m.Name
				readings = append(readings, r)
			}
		}
	}
	return readings
}

// visible returns the share of a subject that is in frame, and that neither obstacles nor the other subjects hide.
func (c *Controller) visible(view *geom.Frame, role int) float64 {
	m := &c.behavior.members[role]
	if m.outline.Depth <= 0 {
		return 0
	}
	return view.InFrame(m.outline) * (1 - c.carrier.Hidden(role, c.behavior.situation.Global(view.Eye)))
}
