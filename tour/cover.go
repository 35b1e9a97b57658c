package tour

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"camon/camera"
	"camon/geom"
	"camon/tour/internal/showing"
)

// UsualCover is a [Request.Cover] that shows every room, and spares the last corners, which cost the most stops.
const UsualCover = 0.915

// mostPicked is the most stops that a tour has once they are picked.
const mostPicked = 1500

// Seen returns the share of the reachable floor that the planned camera shows: that is in
// frame, unhidden and within 25 m for half a second in all. It is measured on 2,000 points or more.
// Round a building, bare ground does not count, and the share is no more than that of the building alone.
func (t *Tour) Seen(obstacles geom.Obstacles) float64 {
	f := showing.NewFloor(t.plan.grid, t.plan.scope(obstacles, t.plan.spot(t.route[0])), obstacles, t.settings.lens())
	f.Watch(t.glances)
	return f.Share()
}

func (t *Tour) glances(yield func(camera.Pose) bool) {
	for time := 0.0; time <= t.Duration(); time += showing.Glance {
		if !yield(t.Pose(time)) {
			return
		}
	}
}

// cover adds stops until the tour shows enough. With none given, it first takes a
// view of each room. Much floor is seen on the way between stops, so it then plans
// the tour, adds a few for what is left, and at last drops those that it can spare.
func (d *draft) cover(ctx context.Context, progress func(float64)) (*Tour, error) {
	const (
		roomShare, roomArea = 0.02, 0.8  // of the floor, and m² of standing room, that make a view worth a stop of its own
		looked, sketched    = 0.2, 0.5   // of the work, for progress
		vast, spare         = 5000, 0.02 // m²; of the floor
	)
	picker, err := showing.NewPicker(ctx, d.floor(), stage(progress, 0, looked))
	if err != nil {
		return nil, err
	}
	if d.FreeStart {
		d.start, d.opened = d.viewStation(picker.Opening()), true
	}
	roomGain := max(roomShare, roomArea/picker.Area())
	if picker.SetOut(d.start.spot); len(d.stations) == 0 && !d.addStops(picker, min(d.Cover/UsualCover, 1), roomGain) {
		view, _ := picker.Next(0) // the opening shows all, and the tour still goes somewhere
		d.stations = append(d.stations, d.viewStation(view))
	}
	if d.Settings.Style == Guided && d.plan.grid.Area(d.start.spot.Node) > vast {
		// Each plan of so long a tour takes seconds. So the stops are settled on sketches, with a little to spare.
		sketch := *d
		sketch.sketching, sketch.Cover = true, min(d.Cover+spare, 1)
		if _, _, err := sketch.settle(ctx, picker, stage(progress, looked, sketched)); err != nil {
			return nil, err
		}
		d.stations, progress = sketch.stations, stage(progress, sketched, 1)
	} else {
		progress = stage(progress, looked, 1)
	}
	t, seen, err := d.settle(ctx, picker, progress)
	if err != nil {
		return nil, err
	}
	if seen < d.Cover {
		d.warnings = append(d.warnings, fmt.Sprintf("the tour shows %.0f%% of the floor, not %.4g%%; it misses most near %s",
			math.Floor(100*seen), 100*d.Cover, describePoint(picker.Missed())))
	}
	return t, nil
}

// settle tops the tour up, and drops what it can of the stops that it added. It returns the share of the floor that was shown.
func (d *draft) settle(ctx context.Context, picker *showing.Picker, progress func(float64)) (t *Tour, seen float64, err error) {
	const toppedUp = 0.6 // of the work
	kept := len(d.stations)
	if t, err = d.topUp(ctx, picker, stage(progress, 0, toppedUp)); err != nil {
		return nil, 0, err
	}
	seen = picker.Share()
	t, err = d.prune(ctx, t, kept, min(seen, d.Cover), stage(progress, toppedUp, 1))
	return t, seen, err
}

// numberPicked has the stops that were picked count on from those asked for, as they are visited.
func (t *Tour) numberPicked(asked int) {
	next := asked
	for i := range t.visits {
		if v := &t.visits[i]; v.Index >= asked {
			v.Index, next = next, next+1
		}
	}
}

// topUp plans the tour, and adds stops for the floor that it misses, in rounds. The floor is left as the last tour shows it.
func (d *draft) topUp(ctx context.Context, picker *showing.Picker, progress func(float64)) (*Tour, error) {
	const rounds, leastShare, enoughArea = 6, 0.003, 4.0 // of the floor, or m², for which a stop is added at all
	leastGain := min(leastShare, enoughArea/picker.Area())
	for round, done := 1, 0.0; ; round, done = round+1, done+(1-done)/3 {
		t, err := d.compose(ctx, stage(progress, done, done+(1-done)/3))
		if err != nil {
			return nil, err
		}
		picker.Watch(t.glances)
		picker.Keep(append(t.places(), t.route[0]), t.route)
		seen := picker.Share()
		if seen >= d.Cover || round == rounds || !d.addStops(picker, seen+(d.Cover-seen)*float64(round)/(rounds/2), leastGain) {
			return t, nil
		}
	}
}

// prune tries the tour without each station after those to be kept, and takes it if it is shorter and still
// shows a share of the floor. It starts with those that show least for the time that they take.
func (d *draft) prune(ctx context.Context, t *Tour, kept int, share float64, progress func(float64)) (*Tour, error) {
	const mostWork = 600 // stops, over the tries of one pass: one stop of hundreds is not worth planning again for
	all := d.stations
	spare, tries := slices.Clone(all[kept:min(len(all), kept+mostWork/len(all))]), 0.0
	without := func(s station) (shorter *Tour, left float64, err error) {
		tries++
		progress(tries / float64(2*len(spare)))
		d.stations = slices.DeleteFunc(slices.Clone(all), func(other station) bool { return other == s })
		if shorter, err = d.compose(ctx, func(float64) {}); err == nil {
			d.floor().Watch(shorter.glances)
		}
		return shorter, d.floor().Share(), err
	}
	seen, rates := d.floor().Share(), map[station]float64{}
	for _, s := range spare {
		shorter, left, err := without(s)
		if err != nil {
			return nil, err
		}
		rates[s] = (seen - left) / max(t.Duration()-shorter.Duration(), showing.Glance)
	}
	slices.SortStableFunc(spare, func(a, b station) int { return cmp.Compare(rates[a], rates[b]) })
	for _, s := range spare {
		shorter, left, err := without(s)
		if err != nil {
			return nil, err
		}
		if left >= share && shorter.Duration() < t.Duration() {
			t, all = shorter, d.stations
		}
	}
	d.stations = all
	return t, nil
}

// addStops adds views, each with some gain, until they show a share of the floor. It reports whether there were any.
func (d *draft) addStops(picker *showing.Picker, share, gain float64) (added bool) {
	for picker.Share() < share && len(d.stations) < mostPicked {
		view, ok := picker.Next(gain)
		if !ok {
			break
		}
		d.stations, added = append(d.stations, d.viewStation(view)), true
	}
	return added
}

// viewStation makes a stop of a view.
func (d *draft) viewStation(view showing.View) station {
	show := view.Spot.At.AddScaled(geom.Heading(view.Yaw), d.Settings.distance()).AddScaled(geom.Up(), eyeLevel*d.Settings.Guide.Height)
	return station{Stop{At: view.Spot.At, Show: &show}, view.Spot, lookOf(view)}
}
