package tour

import (
	"cmp"
	"context"
	"math"
	"slices"

	"camon/geom"
	"camon/tour/internal/reel"
)

// casting chooses a film's shots, in the order of their claims.
type casting struct {
	scout
	reel  reel.Reel
	shots []Shot
	spare []*reel.Offer // of the rooms that have had their shot
	worth []float64     // of each shot
}

// cast returns the shots of a film of some seconds, in order but without their times.
func (c *casting) cast(ctx context.Context, seconds float64) *Film {
	count := func(each float64) int { return min(max(int(seconds/each), 1), mostShots) }
	c.seconds = seconds / float64(min(max(count(usualShot), len(c.rooms)+1), count(shortestShot)))
	wholes := c.wholes()
	c.takeOverview(wholes)
	opening := len(c.shots)
	omitted := c.takeRooms(ctx, count(shortestShot))
	rooms := len(c.shots)
	if opening > 0 && rooms < count(usualShot)-1 {
		c.takeOverview(wholes)
	}
	rest := len(c.shots)
	c.fill(ctx, min(int(math.Ceil(seconds/longestShot)), mostShots), count(usualShot))
	shots := slices.Concat(c.shots[:rooms], c.shots[rest:], c.shots[rooms:rest])
	for i := range shots {
		shots[i].Rank = i
	}
	inVisitingOrder(shots[opening:len(shots)-(rest-rooms)], c.rooms)
	return &Film{Shots: shots, Omitted: omitted}
}

// takeOverview adds the best shot of some offers, if there is one.
func (c *casting) takeOverview(offers []*reel.Offer) {
	if shot, ok := c.reel.Best(offers); ok {
		c.add(shot, true)
	}
}

func (c *casting) add(shot reel.Shot, overview bool) {
	c.reel.Add(shot, overview)
	lens := c.settings.levelPose(geom.Vec{}, 0).Lens
	lens.FOV = shot.FOV()
	c.shots, c.worth = append(c.shots, Shot{Room: shot.Place, Move: shot.Kind, move: shot.Move, lens: lens}), append(c.worth, shot.Worth)
}

// takeRooms gives each room a shot, from the largest, until the film has so many. It returns those that it had to leave out.
// A room with nothing to see is passed over, unless the film would then have none. Grounds wait for the time that is left.
func (c *casting) takeRooms(ctx context.Context, most int) (omitted []Room) {
	for _, i := range c.largest(true) {
		if len(c.shots) >= most || ctx.Err() != nil {
			omitted = append(omitted, c.rooms[i])
			continue
		}
		offers := c.inRoom(i)
		switch shot, ok := c.reel.Best(offers); {
		case !ok:
			omitted = append(omitted, c.rooms[i])
		case !shot.Bare() || len(c.spare) == 0:
			c.add(shot, false)
			c.spare = append(c.spare, offers...)
		}
	}
	return omitted
}

// largest lists the rooms that are indoors, or the grounds that a walk leads to, from the largest.
func (c *casting) largest(indoors bool) (order []int) {
	const least = 1.0 // m² of standing room
	for i, room := range c.rooms {
		if room.Indoors == indoors && (indoors || room.Reached) && room.Area >= least {
			order = append(order, i)
		}
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(c.rooms[b].Area, c.rooms[a].Area) })
	return order
}

// fill adds the best of all that is left, until the film has the fewest shots that it may, and then up to the usual number while they are good.
func (c *casting) fill(ctx context.Context, fewest, usual int) {
	const good = 0.3  // of the worth of the best shot
	const nook = 0.01 // of the largest grounds, under which others are not filmed from
	if len(c.shots) >= max(fewest, usual) {
		return
	}
	offers, grounds := slices.Concat(c.spare, c.sights()), c.largest(false)
	for _, i := range grounds[:min(len(grounds), usual)] {
		if c.rooms[i].Area >= nook*c.rooms[grounds[0]].Area {
			offers = append(offers, c.inRoom(i)...)
		}
	}
	for len(c.shots) < max(fewest, usual) && ctx.Err() == nil {
		shot, ok := c.reel.Best(offers)
		if !ok || len(c.shots) >= max(fewest, 1) && shot.Worth < good*slices.Max(c.worth) {
			return
		}
		c.add(shot, false)
	}
}
