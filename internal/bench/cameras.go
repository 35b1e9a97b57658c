// Package bench plays scenarios through our camera and through the baselines,
// and reports the quality of each beside its cost.
package bench

import (
	"fmt"
	"slices"
	"strings"

	"camon/apf"
	"camon/camera"
	"camon/internal/bench/baseline"
	"camon/internal/bench/scenario"
)

// The cameras' names. All but the first are re-implementations.
const (
	Ours      = "camon"
	Paper     = "paper-2009"
	Swarm     = "swarm"
	SpringArm = "spring-arm"
)

// Cameras returns the names of all cameras, ours first.
func Cameras() []string { return []string{Ours, Paper, Swarm, SpringArm} }

func checkCamera(name string) error {
	if !slices.Contains(Cameras(), name) {
		return fmt.Errorf("unknown camera %q: the cameras are %s", name, strings.Join(Cameras(), ", "))
	}
	return nil
}

// newDriver returns a camera at rest at the scenario's start.
func newDriver(name string, world camera.World, s *scenario.Scenario) (camera.Driver, error) {
	switch name {
	case Ours:
		controller, err := apf.New(world, s.Profile)
		if err != nil {
			return nil, err
		}
		controller.Place(s.Start)
		return controller, nil
	case Paper:
		return baseline.NewPaper(world, s.Profile, s.Start), nil
	case Swarm:
		return baseline.NewSwarm(world, s.Profile, s.Start), nil
	case SpringArm:
		return baseline.NewSpringArm(world, s.Profile, s.Start), nil
	default:
		return nil, checkCamera(name)
	}
}
