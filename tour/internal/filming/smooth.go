package filming

import (
	"context"

	"camon/geom"
	"camon/internal/calc"
)

const (
	smoothPasses = 24
	lensRoom     = 0.125 // m from the eye to a corner of the near plane, and a little
	restSlices   = 2     // at each end that share one view, so that the camera starts and ends at rest
)

// finish brings a search's views to rest at both ends, rounds them off wherever that leaves the sight line its room, and aims them.
func (t *Track) finish(ctx context.Context, obstacles geom.Obstacles, brief Brief) error {
	t.measureRooms(obstacles)
	views, last := t.views, len(t.views)-1
	for i := 1; i <= last; i++ {
		views[i].Bearing = views[i-1].Bearing + geom.WrapAngle(views[i].Bearing-views[i-1].Bearing)
	}
	for i := range restSlices {
		views[i], views[last-i] = views[0], views[last]
	}
	for range smoothPasses {
		if err := ctx.Err(); err != nil {
			return err
		}
		before := views[restSlices-1]
		for i := restSlices; i <= last-restSlices; i++ {
			middle := before.lerp(views[i+1], 0.5)
			before = views[i]
			t.approach(obstacles, i, middle)
		}
	}
	t.lag(brief.Lazy, brief.Loop)
	return nil
}

// approach moves a view halfway to another, or as much of that as has room.
func (t *Track) approach(obstacles geom.Obstacles, slice int, to View) {
	const still = 1e-8 // square radians or metres; a smaller move needs no query
	v := t.views[slice]
	gap := geom.V(to.Bearing-v.Bearing, to.Pitch-v.Pitch, to.Distance-v.Distance)
	for _, share := range [...]float64{0.5, 0.2} {
		if moved := v.lerp(to, share); gap.Dot(gap) < still || t.rooms[slice] == 0 || t.hasRoom(obstacles, slice, moved, t.rooms[slice]) {
			t.views[slice] = moved
			return
		}
	}
}

// lag lets the aim rest until the guide is an angle off centre, and then follow smoothly.
// A loop ends with no lag, as it began.
func (t *Track) lag(angle float64, loop bool) {
	aims := make([]float64, len(t.views))
	within := func(i int, aim float64) float64 {
		allowed := angle
		if loop {
			allowed *= calc.Ramp(float64(len(aims)-1-i), restSlices, leadSlices)
		}
		return min(max(aim, t.views[i].Bearing-allowed), t.views[i].Bearing+allowed)
	}
	aims[0] = t.views[0].Bearing
	for i := 1; i < len(aims); i++ {
		aims[i] = within(i, aims[i-1])
	}
	for range smoothPasses {
		before := aims[restSlices-1]
		for i := restSlices; i < len(aims)-restSlices; i++ {
			before, aims[i] = aims[i], within(i, (before+2*aims[i]+aims[i+1])/4)
		}
	}
	for i := range t.views {
		t.views[i].Lag = aims[i] - t.views[i].Bearing
	}
}
