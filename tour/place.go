package tour

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"camon/geom"
	"camon/tour/internal/floor"
)

const (
	outside        = 10.0 // m from all of the level, past which a point is a mistake
	standingPlaces = 1500 // that are tried, to see a thing from
)

// place finds where to stand at the start and at each stop.
func (d *draft) place(ctx context.Context) error {
	start := "the start at " + describePoint(d.Start)
	d.start.spot = d.plan.spot(d.Start)
	if err := d.checkInside(start, d.Start, d.start.spot); err != nil {
		return err
	}
	d.warnIfMoved(start, d.Start, d.start.spot.At)
	if d.Profile != nil && !slices.ContainsFunc(d.Stops, func(s Stop) bool { return s.Box != nil }) {
		d.warnings = append(d.warnings, fmt.Sprintf("the profile %q frames nothing: no stop is a thing with a size", d.Profile.Name))
	}
	for i, stop := range d.Stops {
		s, err := d.placeStop(ctx, i, stop)
		if err = cmp.Or(ctx.Err(), err); err != nil {
			return err
		}
		d.stations = append(d.stations, s)
	}
	return nil
}

func (d *draft) placeStop(ctx context.Context, index int, stop Stop) (s station, err error) {
	s.Stop = stop
	var reached bool
	if stop.Box != nil {
		s.spot, reached = d.nearestInSight(stop)
	} else {
		s.spot, reached = d.plan.reach(ctx, d.start.spot, stop.At)
	}
	if err := d.checkInside(stop.describe(index), stop.At, s.spot); err != nil && (stop.Box == nil || !reached) {
		return s, err
	}
	if !reached {
		return s, &UnreachableError{index, stop, d.plan.findGap(ctx, d.start.spot, stop.At)}
	}
	if stop.Show == nil && stop.Box == nil {
		d.warnIfMoved(stop.describe(index), stop.At, s.spot.At)
	}
	if d.Settings.Style != Walkthrough {
		return s, nil
	}
	if stop.Box != nil {
		return d.frame(s)
	}
	s.look = d.lookFrom(s)
	return s, nil
}

// checkInside refuses a point with nothing of the level near it. Nearest is the floor that it would mean.
func (d *draft) checkInside(what string, point geom.Vec, nearest floor.Spot) error {
	extent := d.plan.grid.Extent(nearest.Node)
	if _, near := d.obstacles.Nearest(point, outside, geom.Filter{}); near || point.Dist(nearest.At) <= outside || extent.With(point) == extent {
		return nil
	}
	return fmt.Errorf("%s is far outside the level: the nearest floor is %.4g m away, at %s", what, point.Dist(nearest.At), describePoint(nearest.At))
}

func (d *draft) warnIfMoved(what string, asked, place geom.Vec) {
	if d.Settings.Guide.apart(asked, place) {
		d.warnings = append(d.warnings, fmt.Sprintf("%s has no room to stand; moved %.1f m to %s", what, asked.Dist(place), describePoint(place)))
	}
}

// nearestInSight returns the reachable place nearest to a stop that sees its box, from where that is more than a speck.
func (d *draft) nearestInSight(stop Stop) (floor.Spot, bool) {
	const farthest = 6 // times the box's diagonal, and outside
	sees := func(spot floor.Spot) bool {
		eye := d.Settings.lens().Over(spot.At)
		return eye.Dist(stop.Box.Closest(eye)) < outside+farthest*2*stop.Box.Half.Len() && d.shareInSight(eye, *stop.Box) > 0
	}
	nearest, _ := d.plan.grid.Nearest(stop.At, d.start.spot.Node)
	if sees(nearest) {
		return nearest, true
	}
	spots := d.plan.grid.Spread(d.start.spot, standingPlaces)
	slices.SortStableFunc(spots, func(a, b floor.Spot) int { return cmp.Compare(a.At.Dist(stop.At), b.At.Dist(stop.At)) })
	if i := slices.IndexFunc(spots, sees); i >= 0 {
		return spots[i], true
	}
	return nearest, false
}

// shareInSight returns how many of the lines from an eye into a box get there.
func (d *draft) shareInSight(eye geom.Vec, box geom.Box) (share float64) {
	const inward, skin = 0.6, 0.05 // of the way from the middle to a corner; m
	corners := box.Corners()
	for _, corner := range append(corners[:], box.Center) {
		hit, hidden := d.obstacles.Cast(eye, box.Center.Lerp(corner, inward), geom.Filter{Layers: geom.Opaque})
		if !hidden || hit.Point.Dist(box.Closest(hit.Point)) < skin {
			share += 1 / float64(len(corners)+1)
		}
	}
	return share
}
