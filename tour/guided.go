package tour

import (
	"context"
	"math"
	"slices"

	"camon/camera"
	"camon/geom"
	"camon/tour/internal/filming"
	"camon/tour/internal/route"
	"camon/tour/internal/walk"
)

const (
	opening     = 1.0  // s that the guide stands before it sets out
	closing     = 0.5  // s after the last pause
	anchorLevel = 0.55 // the point that the camera looks at, as a share of the guide's height
)

// lead takes the guide along the legs, pausing at the end of each.
func (d *draft) lead(ctx context.Context, t *Tour, legs []route.Leg) error {
	g, yaw := t.settings.Guide, 0.0
	for _, leg := range slices.Backward(legs) {
		if heading, ok := walk.Heading(leg.Line); ok {
			yaw = heading
		}
	}
	t.movement = walk.Stand(walk.Build{
		Thigh: g.Legs.Thigh, Shin: g.Legs.Shin, Ankle: g.Legs.Ankle, Foot: g.Legs.Foot, HipWidth: g.Legs.HipWidth,
		Speed: g.Speed, StepLength: g.StepLength, StepHeight: g.StepHeight,
	}, d.obstacles, legs[0].Line[0], yaw)
	t.movement.Wait(opening)
	for _, leg := range legs {
		t.movement.Go(leg.Line)
		arrive := t.movement.Duration()
		if leg.Stop == route.Back {
			t.movement.Face(yaw)
			t.movement.Wait(opening)
		} else {
			t.present(d.visit(leg, arrive, arrive))
		}
		if err := d.record(ctx, t, leg, arrive, t.movement.Duration()); err != nil {
			return err
		}
	}
	t.movement.Wait(closing)
	return nil
}

// present pauses at a stop, after turning as far as the neck cannot.
func (t *Tour) present(v Visit) {
	if target, ok := t.shown(v); ok {
		yaw := t.movement.Body(v.Arrive).Yaw
		if off := geom.WrapAngle(target.Sub(v.Place).Yaw() - yaw); math.Abs(off) > neckTurn {
			t.movement.Face(yaw + off - math.Copysign(neckTurn/2, off))
		}
	}
	t.movement.Wait(t.settings.Guide.Pause)
}

// film plans the camera for the guide's walk.
func (d *draft) film(ctx context.Context, t *Tour, progress func(float64)) (err error) {
	c, height := t.settings.Camera, t.settings.Guide.Height
	moments := make([]filming.Moment, t.slices())
	for i := range moments {
		body := t.movement.Body(float64(i) * filming.Slice)
		moments[i] = filming.Moment{Anchor: body.At.AddScaled(geom.Up(), anchorLevel*height), Yaw: body.Yaw}
	}
	search := filming.Plan
	if d.sketching {
		search = filming.Sketch
	} else if c.Search == BestFirst {
		search = filming.BestFirst
	}
	t.track, err = search(ctx, d.obstacles, moments, filming.Brief{
		Distance: t.settings.distance(), Height: height, FOV: c.FOV, Lazy: c.LazyAngle * geom.Degree, Loop: d.Loop,
		Tracking: c.TrackingWeight, Range: c.DistanceWeight, Movement: c.MovementWeight,
	}, progress)
	if err != nil {
		return err
	}
	for i := range moments {
		if time := float64(i) * filming.Slice; t.track.Cramped(i) {
			t.shortfalls.note(Cramped, time, t.movement.Body(time).At)
		}
	}
	return nil
}

func (t *Tour) followingPose(time float64) camera.Pose {
	anchor, view := t.track.At(time)
	eye := anchor.Add(view.Offset())
	view.Bearing += view.Lag
	return camera.Pose{Eye: eye, Look: eye.Sub(view.Offset()), Up: geom.Up(), Lens: camera.Lens{FOV: t.settings.Camera.FOV}}
}
