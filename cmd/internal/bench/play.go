package bench

import (
	"camon/camera"
	"camon/geom"
	"camon/internal/scenario"
	"camon/internal/score"
)

const frameTime = 1.0 / scenario.FPS

// Play is one camera filming one scenario, scored as it goes.
type Play struct {
	Scenario *scenario.Scenario
	Driver   camera.Driver // an *apf.Controller for [Ours]
	Frame    int
	Pose     camera.Pose
	Verdict  score.Frame // on Pose
	Score    score.Take  // so far

	world *scenario.World
	hand  score.Hand // the judge of a played scenario
	turns []turn     // in each of its frames
}

// NewPlay returns a play at frame 0, with one of [Cameras].
func NewPlay(s *scenario.Scenario, cameraName string) (*Play, error) {
	world := s.NewWorld()
	driver, err := newDriver(cameraName, world, s)
	if err != nil {
		return nil, err
	}
	p := &Play{Scenario: s, Driver: driver, Pose: driver.Update(0, camera.Input{}), world: world}
	// The scorer goes to the stage itself, so that its queries are not counted.
	p.Score = score.Take{World: world.Stage, Wants: wants(s), Closed: s.Boxes != nil}
	p.hand = score.Hand{World: world.Stage, Hero: s.Actors[0].Name, Closed: p.Score.Closed}
	p.judge(0, p.Pose, camera.Input{})
	return p, nil
}

func wants(s *scenario.Scenario) []score.Want {
	wants := make([]score.Want, len(s.Profile.Subjects))
	for i, subject := range s.Profile.Subjects {
		wants[i].Name = subject.Name
		if size := subject.ProjectionSize; size != nil {
			wants[i].Size = size.Size
		}
		if angle := subject.ViewAngle; angle != nil {
			wants[i].Angle = &score.Angle{Horizontal: angle.Horizontal, Vertical: angle.Vertical}
		}
	}
	return wants
}

// Step plays one frame, or reports false if the scenario is over.
func (p *Play) Step() bool {
	if p.Frame >= p.Scenario.Frames {
		return false
	}
	p.Frame++
	in := p.world.Advance(p.Frame, p.Pose)
	p.judge(frameTime, p.Driver.Update(frameTime, in), in)
	return true
}

// judge takes the next pose, and the input that led to it.
func (p *Play) judge(dt float64, pose camera.Pose, in camera.Input) {
	before := p.Pose
	if p.Pose = pose; !p.Scenario.Played() {
		p.Verdict = p.Score.Add(dt, pose)
		return
	}
	p.Verdict = p.hand.Add(dt, pose, in)
	p.Score.Summary = p.hand.Summary
	p.turns = append(p.turns, turn{-in.OrbitRight * dt, rightwards(before.Look.Sub(before.Eye), pose.Look.Sub(pose.Eye))})
}

// Box returns one of the scenario's actors as it is now.
func (p *Play) Box(actor string) geom.Box {
	body, _ := p.world.Subject(actor)
	return body.Box
}
