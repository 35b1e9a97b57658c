// Package bench plays scenarios through our camera and through the baselines,
// and reports the quality of each beside its cost.
package bench

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"camon/apf"
	"camon/camera"
	"camon/cmd/internal/bench/baseline"
	"camon/internal/scenario"
	"camon/profiles"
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

// CamerasFor returns those of some cameras that can film a scenario. Only ours and the spring arm obey a player.
func CamerasFor(scenarioName string, names []string) []string {
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool { return scenario.Played(scenarioName) && name != Ours && name != SpringArm })
}

var errNoHands = fmt.Errorf("only %s and %s can be put in a player's hands", Ours, SpringArm)

func checkCamera(name string) error {
	if !slices.Contains(Cameras(), name) {
		return fmt.Errorf("unknown camera %q: the cameras are %s", name, strings.Join(Cameras(), ", "))
	}
	return nil
}

// newDriver returns a camera at rest at the scenario's start.
func newDriver(name string, world camera.World, s *scenario.Scenario) (camera.Driver, error) {
	if s.Played() {
		return newPlayersDriver(name, world, s)
	}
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

// newPlayersDriver returns the shipped profile "player", or the spring arm that a game would use in its place.
func newPlayersDriver(name string, world camera.World, s *scenario.Scenario) (camera.Driver, error) {
	switch name {
	case Ours:
		rig, err := profiles.Shipped().Driver("player", world)
		if err == nil {
			rig.Place(s.Start)
		}
		return rig, err
	case SpringArm:
		return baseline.NewOrbitArm(world, s.Actors[0].Name, s.Start), nil
	default:
		return nil, cmp.Or(checkCamera(name), errNoHands)
	}
}
