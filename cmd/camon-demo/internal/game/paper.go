package game

import (
	"errors"

	"camon/apf"
	"camon/camera"
	"camon/cmd/internal/bench/baseline"
	"camon/cmd/internal/onair"
)

// paperSolver is the paper's two particles, filming the chosen profile in place of our solver.
type paperSolver struct {
	*baseline.Paper
	gauge   *apf.Controller // is put at the particles' pose, to measure it as ours is measured
	ignored []string        // of the profile
}

// profile returns our solver of a profile that the paper's can stand in for, or nil.
// The player's profiles have the spring arm instead.
func (c choice) profile() *apf.Controller {
	if c.mode != ModeAPF || c.inPlayersHands() {
		return nil
	}
	controller, _ := onair.Innermost(c.rig).(*apf.Controller)
	return controller
}

// swapRival hands the camera to the rival of the chosen one, or takes it back.
func (g *Game) swapRival() error {
	switch {
	case g.chosen.profile() == nil:
		return g.swapArm()
	case g.rival.paper == nil:
		return g.briefPaper()
	}
	g.rival.paper = nil
	g.director.Switch(g.chosen.driver(), camera.Move)
	return nil
}

// briefPaper gives the chosen profile to the paper's particles. If they are not filming, they start from the last pose.
func (g *Game) briefPaper() error {
	profile := g.chosen.profile().Profile()
	written, errWritten := g.catalog.XML(g.chosen.name)
	ignored, errIgnored := baseline.Ignored(written)
	gauge, errGauge := apf.New(g.world.Scene, profile)
	if err := errors.Join(errWritten, errIgnored, errGauge); err != nil {
		return err
	}
	if g.rival.paper == nil {
		g.rival.paper = &paperSolver{Paper: baseline.NewPaper(g.world.Scene, profile, g.pose)}
		g.director.Switch(g.rival.paper.Paper, camera.Cut)
	}
	g.rival.paper.SetProfile(profile)
	g.rival.paper.gauge, g.rival.paper.ignored = gauge, ignored
	return nil
}

// Paper returns the paper's solver if it is filming, or else nil.
func (g *Game) Paper() *baseline.Paper {
	if g.rival.paper == nil {
		return nil
	}
	return g.rival.paper.Paper
}

// Gauge returns a controller whose readings and guides are those of the last pose,
// whichever solver gave it. It is nil unless a profile is being filmed.
func (g *Game) Gauge() *apf.Controller {
	if g.rival.paper == nil {
		return g.Controller()
	}
	gauge := g.rival.paper.gauge
	gauge.Place(g.pose)
	gauge.Update(0, camera.Input{Aspect: g.aspect})
	return gauge
}
