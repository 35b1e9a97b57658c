package game

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"camon/camera"
	"camon/cmd/internal/itinerary"
	"camon/tour"
)

// Walkthrough is the Name of a [StartTour] that has no guide.
const Walkthrough = "walkthrough"

// touring is what the game keeps of its tours.
type touring struct {
	asked  *tour.Settings // by the last command that had words
	player *tour.Player   // the camera that was joined last
	told   int            // how many of its shortfalls have been dealt with
}

// planTour starts to plan the tour of a command's words. With none it is of the
// picked stops, from where the hero is, and for the guide that was last asked for.
func (g *Game) planTour(c *Command) error {
	words := itinerary.Words{Settings: tour.Guided.Settings()}
	if c.Name == Walkthrough {
		words.Settings = tour.Walkthrough.Settings()
	}
	if c.Tour != nil {
		words = *c.Tour
	} else if asked := g.touring.asked; asked != nil && asked.Style == words.Settings.Style {
		words.Settings = *asked
	}
	if err := words.Settings.Validate(); err != nil {
		return err
	}
	words.Settings.Guide = g.world.Leader.Fit(cmp.Or(words.Settings.Guide, words.Settings.Style.Settings().Guide))
	it, err := words.Read(g.world.Scene)
	if err != nil {
		return err
	}
	if c.Tour == nil {
		g.startFromHero(&it)
	} else if g.touring.asked, g.stops = &words.Settings, nil; len(words.Stops) > 0 {
		for _, stop := range it.Request.Stops {
			g.stops = append(g.stops, stop.At)
		}
	}
	g.planner.Plan(it)
	return nil
}

// startFromHero makes an itinerary one of the picked stops, if there are any, that starts beside the hero.
func (g *Game) startFromHero(it *itinerary.Itinerary) {
	r, feet := &it.Request, g.world.Hero.Feet()
	if r.Settings.Camera.Aspect = g.aspect; len(g.stops) > 0 {
		r.Stops, r.Cover = nil, 0
	}
	for _, point := range g.stops {
		r.Stops = append(r.Stops, tour.Stop{At: point})
	}
	if it.Floor.Start = &feet; r.Settings.Style == tour.Guided && len(r.Stops) > 0 {
		first := slices.MinFunc(r.Stops, func(a, b tour.Stop) int { return cmp.Compare(a.At.Dist(feet), b.At.Dist(feet)) })
		it.Floor.Start = new(g.world.MeetingPoint(first.At))
	}
}

// beginTour waits for the plan, and sets the guide off.
func (g *Game) beginTour(join bool) {
	planned, err := g.planner.Take()
	if !g.attempt(err) {
		return
	}
	g.notices.add(planned.Notes...)
	if planned.Settings().Style == tour.Walkthrough {
		g.notices.add(fmt.Sprintf("The walkthrough shows %.0f%% of the floor", math.Floor(100*planned.Shown)))
	}
	g.world.Lead(planned.Tour)
	if join || g.chosen.mode == ModeTour {
		g.attempt(g.joinTour())
	}
}

// joinTour cuts to a walkthrough, and to a guide that is far off.
func (g *Game) joinTour() error {
	const far = 12.0 // m
	if !g.world.Leader.Leading() {
		return errors.New("no tour is under way")
	}
	how := camera.Move
	if stance, guided := g.world.Leader.Stance(); !guided || g.world.Spectated() || stance.Feet.Dist(g.pose.Eye) > far {
		how = camera.Cut
	}
	g.touring.player, g.touring.told = g.world.TourCamera(), 0
	g.switchTo(choice{mode: ModeTour}, g.touring.player, how)
	return nil
}

// walkingThrough reports whether the camera is a walkthrough's, which shows no hero.
func (g *Game) walkingThrough() bool {
	_, guided := g.world.Leader.Stance()
	return g.chosen.mode == ModeTour && !guided
}

// watchTour says why a tour stands still, and where its camera has fallen short.
func (g *Game) watchTour() {
	const noticeable = 1.0 // s; a passer-by may hide the guide for less
	if g.chosen.mode != ModeTour {
		return
	}
	if g.world.Leader.Waited() > noticeable {
		g.notices.add("The tour is waiting for someone to make way")
	}
	shortfalls := g.touring.player.Shortfalls()
	for ; g.touring.told < len(shortfalls) && g.touring.player.Time() > shortfalls[g.touring.told].To+noticeable; g.touring.told++ {
		if s := shortfalls[g.touring.told]; s.Fault != tour.Lost || s.To-s.From > noticeable {
			g.notices.add(s.String())
		}
	}
}
