package profiles

import (
	"fmt"

	"camon/apf"
	"camon/camera"
	"camon/profiles/internal/profilexml"
)

// Driver makes a new camera for an entry: an [*apf.Controller] for a profile, a
// [*camera.Sequence], a [*camera.Stack], or a classic rig such as [*camera.Chase]; with effects,
// inside a [*camera.Effects]. Its subjects need not be in the world yet; see [Library.CheckSubjects].
func (l *Library) Driver(name string, world camera.World) (camera.Rig, error) {
	return l.Shot(name, world, 0)
}

// build makes a new camera for an entry, leaving its script aside.
func (l *Library) build(it *item, world camera.World) (camera.Rig, error) {
	switch it.Kind {
	case profilexml.Chase:
		return camera.NewChase(world, it.Chase), nil
	case profilexml.Fixed:
		return camera.NewFixed(world, it.Fixed), nil
	case profilexml.FirstPerson:
		return camera.NewFirstPerson(world, it.FirstPerson), nil
	case profilexml.Pursuit:
		return camera.NewPursuit(world, it.Pursuit), nil
	case profilexml.Follow:
		return camera.NewFollow(world, it.Follow), nil
	case profilexml.Free:
		return camera.NewFree(world, it.Free), nil
	case profilexml.Viewer:
		return camera.NewViewer(world, it.Viewer), nil
	case profilexml.Strategy:
		return camera.NewStrategy(world, it.Strategy), nil
	case profilexml.Director:
		return l.director(it, world)
	case profilexml.Stack:
		return l.stack(&it.Stacking, world)
	case profilexml.Sequence:
		return l.sequence(it.Shots, world)
	}
	controller, err := apf.New(world, it.Profile)
	if err != nil {
		return nil, it.PlaceOf("name").Errorf("%w", err)
	}
	return controller, nil
}

// readyRigs is how many rigs a sequence makes at its start, so that its updates allocate
// nothing. Later shots are made as they open, so that a long film starts as soon as a short one.
const readyRigs = 64

func (l *Library) sequence(written []profilexml.Shot, world camera.World) (camera.Rig, error) {
	library := *l // as it is now, whatever is added later
	shots, rigs := make([]camera.Shot, len(written)), 0
	for i, shot := range written {
		shots[i] = camera.Shot{Seconds: shot.Seconds, Transition: shot.Transition, Name: shot.Entry, MoveSeconds: shot.MoveSeconds}
		if rigs <= readyRigs {
			rigs += max(len(l.candidates(&l.items[l.index[shot.Entry]])), 1)
		}
		if rigs > readyRigs {
			shots[i].Make = func() camera.Driver {
				rig, _ := library.play(shot, world) // Add has checked every shot
				return rig
			}
			continue
		}
		var err error
		if shots[i].Driver, err = l.play(shot, world); err != nil {
			return nil, err
		}
	}
	return camera.NewSequence(world, shots), nil
}

// Retune gives a running camera an entry's settings, with no jump, as when its
// file has been saved again. It fails for a sequence or a script, and if the
// camera is not of the kind that [Library.Driver] makes for the entry: switch to a new one then.
func (l *Library) Retune(name string, running camera.Driver) error {
	it, err := l.find(name)
	if err != nil {
		return err
	}
	if carrier := carrierOf(running); carrier != nil && !carrier.Script().Empty() || !it.Script.Empty() || !retune(running, &it.Entry) {
		return fmt.Errorf("a running %T cannot take on the %s %q", running, it.Kind.Mode(), name)
	}
	return nil
}

func retune(running camera.Driver, e *profilexml.Entry) bool {
	switch rig := running.(type) {
	case *apf.Controller:
		return e.Kind == profilexml.Profile && rig.SetProfile(e.Profile) == nil
	case *camera.Chase:
		return setIf(e.Kind == profilexml.Chase, &rig.ChaseSettings, e.Chase)
	case *camera.Fixed:
		return setIf(e.Kind == profilexml.Fixed, &rig.FixedSettings, e.Fixed)
	case *camera.FirstPerson:
		return setIf(e.Kind == profilexml.FirstPerson, &rig.FirstPersonSettings, e.FirstPerson)
	case *camera.Pursuit:
		return setIf(e.Kind == profilexml.Pursuit, &rig.PursuitSettings, e.Pursuit)
	case *camera.Follow:
		return setIf(e.Kind == profilexml.Follow, &rig.FollowSettings, e.Follow)
	case *camera.Free:
		return setIf(e.Kind == profilexml.Free, &rig.FreeSettings, e.Free)
	case *camera.Viewer:
		return setIf(e.Kind == profilexml.Viewer, &rig.ViewerSettings, e.Viewer)
	case *camera.Strategy:
		return setIf(e.Kind == profilexml.Strategy, &rig.StrategySettings, e.Strategy)
	}
	return false
}

func setIf[T any](fits bool, settings *T, to T) bool {
	if fits {
		*settings = to
	}
	return fits
}
