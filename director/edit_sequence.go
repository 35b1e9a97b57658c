package director

import (
	"context"
	"errors"
	"math"

	"camon/camera"
	"camon/internal/calc"
)

// Edited returns a take, for [camera.Plan], in which each director follows its [Edit]. A director may be the take's
// driver, under effects, or a shot of a [camera.Sequence], which is edited for the time that it is on air.
// A take with none is returned as it is.
func Edited(ctx context.Context, take camera.Take) (camera.Take, error) {
	if err := take.Validate(); err != nil {
		return take, err
	}
	take.Play(0)
	sample, err := take.Driver()
	if err != nil {
		return take, err
	}
	follow, err := editWithin(ctx, take, sample)
	if follow != nil {
		unedited := take.Driver
		take.Driver = func() (camera.Driver, error) {
			driver, err := unedited()
			if err != nil {
				return nil, err
			}
			return driver, follow(driver)
		}
	}
	return take, err
}

// Each calls a function for each director that [Edited] would find in a driver. One that a sequence makes later is visited then.
func Each(driver camera.Driver, visit func(*Director)) {
	switch it := underEffects(driver).(type) {
	case *Director:
		visit(it)
	case *camera.Sequence:
		for shot := range it.Shots() {
			it.Prepare(shot, func(inner camera.Driver) { Each(inner, visit) })
		}
	}
}

func underEffects(driver camera.Driver) camera.Driver {
	if effects, ok := driver.(*camera.Effects); ok {
		return underEffects(effects.Rig)
	}
	return driver
}

// A follower gives their lists to the directors in a new driver.
type follower func(camera.Driver) error

var errUnalike = errors.New("a take's Driver must make the same camera each time")

// editWithin edits a take whose drivers are like a sample. The follower is nil if there is no director.
func editWithin(ctx context.Context, take camera.Take, sample camera.Driver) (follower, error) {
	switch it := underEffects(sample).(type) {
	case *Director:
		list, err := Edit(ctx, narrowed(take, underEffects))
		if err != nil {
			return nil, err
		}
		return func(driver camera.Driver) error {
			if d, ok := underEffects(driver).(*Director); ok {
				return d.Follow(list)
			}
			return errUnalike
		}, nil
	case *camera.Sequence:
		return editShots(ctx, take, it.Shots())
	}
	return nil, nil
}

func editShots(ctx context.Context, take camera.Take, shots []camera.Shot) (follower, error) {
	const rounding = 1e-6 // of a tick
	followers, seconds := map[int]follower{}, 0.0
	for i, first := 0, 0; i < len(shots) && first < take.Ticks; i++ {
		end := take.Ticks // the last shot holds
		if seconds += shots[i].Seconds; i+1 < len(shots) {
			end = int(calc.Clamp(math.Ceil(seconds/camera.Tick-rounding), float64(first), float64(end)))
		}
		if end == first {
			continue
		}
		shot := narrowed(excerpt(take, first, end), func(driver camera.Driver) camera.Driver {
			if sequence, ok := underEffects(driver).(*camera.Sequence); ok && len(sequence.Shots()) == len(shots) {
				return driverOf(sequence.Shots()[i])
			}
			return nil
		})
		follow, err := editWithin(ctx, shot, driverOf(shots[i]))
		if err != nil {
			return nil, err
		}
		if first = end; follow != nil {
			followers[i] = follow
		}
	}
	if len(followers) == 0 {
		return nil, nil
	}
	return func(driver camera.Driver) (err error) {
		sequence, ok := underEffects(driver).(*camera.Sequence)
		if !ok || len(sequence.Shots()) != len(shots) {
			return errUnalike
		}
		for shot, follow := range followers {
			sequence.Prepare(shot, func(inner camera.Driver) { err = errors.Join(err, follow(inner)) })
		}
		return err
	}, nil
}

func driverOf(shot camera.Shot) camera.Driver {
	if shot.Driver == nil && shot.Make != nil {
		return shot.Make()
	}
	return shot.Driver
}

// narrowed returns a take whose driver is a part of another's.
func narrowed(take camera.Take, part func(camera.Driver) camera.Driver) camera.Take {
	whole := take.Driver
	take.Driver = func() (camera.Driver, error) {
		driver, err := whole()
		if err != nil {
			return nil, err
		}
		return part(driver), nil
	}
	return take
}

// excerpt returns the ticks of a take from first up to end.
func excerpt(take camera.Take, first, end int) camera.Take {
	part := take
	part.Ticks = end - first
	part.Play = func(tick int) camera.Input {
		if tick == 0 && first > 0 {
			take.Play(0) // a take is played forwards from its start
		}
		return take.Play(first + tick)
	}
	if take.Progress != nil {
		part.Progress = func(done float64) { take.Progress(calc.Mix(float64(first), float64(end), done) / float64(take.Ticks)) }
	}
	return part
}
