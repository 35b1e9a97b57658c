package game

import (
	"cmp"
	"context"
	"math"
	"slices"

	"camon/camera"
	"camon/cmd/camon-demo/internal/game/edit"
	"camon/internal/calc"
	"camon/scene"
)

// Rerun shows the last twenty seconds of play again, as an edited film. It borrows the
// game's scene, so the game must take no step until [Rerun.Close]; it then goes on as if
// there had been no film.
type Rerun struct {
	game       *Game
	film       edit.Film
	before, at int // the frames of the last two steps
	paused     bool
	rested     bool // the user has let go of the stick since it began
	heroHidden bool // in the game
}

// RememberAll makes the film of a later [Game.Rerun] reach back to now, however long play goes on.
func (g *Game) RememberAll() { g.world.RememberAll() }

// Rerun plans the film, and starts it. Its aspect is the game's, unless the order gives one.
func (g *Game) Rerun(ctx context.Context, order edit.Order) (_ *Rerun, err error) {
	r := &Rerun{game: g, heroHidden: g.world.Hero.Hidden()}
	g.world.Hero.SetHidden(false)
	order.Aspect = cmp.Or(order.Aspect, g.aspect)
	if r.film, err = edit.Shoot(ctx, g.world, g.catalog.Library, order); err != nil {
		r.Close()
		return nil, err
	}
	return r, nil
}

// Close gives the scene back to the game.
func (r *Rerun) Close() {
	g := r.game
	g.world.Hero.SetHidden(r.heroHidden)
	g.setTarget(g.target)
	g.world.Return()
}

// Step plays one step, and heeds the commands of a timeline. It returns the other commands,
// which are the game's, and whether the film goes on: it ends at its end, and when the user
// moves the hero anew or asks anything of the game.
func (r *Rerun) Step(in Input) (others []Command, goesOn bool) {
	r.game.notices.age(Tick)
	moves, last := in.Stick != Stick{}, len(r.film.Frames)-1
	r.rested = r.rested || !moves
	r.before, goesOn = r.at, !r.rested || !moves
	for _, c := range in.Commands {
		switch c.Do {
		case TogglePause:
			r.paused = !r.paused
		case StepOnce:
			r.paused, r.at = true, min(r.at+1, last)
		case Seek:
			r.paused, r.at = true, min(max(int(math.Round(c.Value*Rate)), 0), last)
		default:
			others, goesOn = append(others, c), goesOn && c.Do == SetAspect
		}
	}
	if !r.paused {
		goesOn, r.at = goesOn && r.at < last, min(r.at+1, last)
	}
	return others, goesOn
}

// Between is as [Game.Between].
func (r *Rerun) Between(share float64) camera.Pose {
	frame := &r.film.Frames[r.at]
	if share = calc.Clamp(share, 0, 1); frame.Pose.Cut || r.before != r.at-1 {
		share = 1
	}
	r.game.world.Recall(&frame.Past, share)
	return camera.Blend(r.film.Frames[r.before].Pose, frame.Pose, share)
}

// Characters lists the hero and the robots, as they were.
func (r *Rerun) Characters() []Character { return r.film.Frames[r.at].Characters }

// Status is as [Game.Status], for the present frame.
func (r *Rerun) Status() Status {
	frame, now, cuts := &r.film.Frames[r.at], float64(r.at)*Tick, r.film.Cuts
	if later := slices.IndexFunc(cuts, func(c edit.Cut) bool { return c.Time > now }); later >= 0 {
		cuts = cuts[:later]
	}
	return Status{
		Mode: ModeRerun, Profile: frame.Director, Hero: r.game.world.Star(),
		Time: now, Paused: r.paused, Line: frame.Line, Cuts: latest(cuts),
	}
}

// Timeline returns the film's, with all its cuts.
func (r *Rerun) Timeline() Timeline {
	t := Timeline{Time: float64(r.at) * Tick, Length: float64(len(r.film.Frames)-1) * Tick}
	for _, cut := range r.film.Cuts {
		t.Openings = append(t.Openings, scene.Opening{Shot: cut.Shot, Start: cut.Time, Cut: cut.Time > 0})
	}
	return t
}
