package tour

import (
	"context"
	"math"
	"slices"

	"camon/camera"
	"camon/geom"
	"camon/tour/internal/filming"
	"camon/tour/internal/floor"
	"camon/tour/internal/glide"
	"camon/tour/internal/route"
	"camon/tour/internal/showing"
	"camon/tour/internal/walk"
)

// lensLevel is a walkthrough's eye over the floor, as a share of the guide's height. It is
// a little under a person's, as interiors are photographed, so that a level lens takes in the floor.
const lensLevel = 0.8

// walkThrough takes the camera along the legs, with a look at the end of each.
func (d *draft) walkThrough(ctx context.Context, t *Tour, legs []route.Leg) error {
	onward := func(from int) []geom.Vec {
		for _, leg := range legs[from:] {
			if _, ok := walk.Heading(leg.Line); ok {
				return leg.Line
			}
		}
		return nil
	}
	brief := glide.Brief{Lens: d.Settings.lens(), Speed: d.Settings.Guide.Speed, Pause: d.Settings.Guide.Pause}
	opening := d.start.look
	if !d.opened {
		opening = d.viewAlong(d.start.spot, onward(0))
	}
	t.glide = glide.Open(d.obstacles, brief, d.start.spot.At, opening, onward(0))
	for i, leg := range legs {
		var arrive, leave float64
		if leg.Stop == route.Back {
			t.glide.Return(leg.Line)
		} else {
			arrive, leave = t.glide.Go(leg.Line, d.stations[leg.Stop].look, onward(i+1))
		}
		if err := d.record(ctx, t, leg, arrive, leave); err != nil {
			return err
		}
	}
	if last := legs[len(legs)-1]; last.Stop >= len(d.Stops) {
		// A picked stop may face a dead end, which is no last picture. The way back has depth.
		back := slices.Clone(last.Line)
		slices.Reverse(back)
		t.glide.Face(d.viewAlong(d.stations[last.Stop].spot, back).Yaw)
	}
	t.glide.Close()
	return nil
}

// endings has a walkthrough end in a large room or at a stop that was asked for, and not in a cupboard.
func (d *draft) endings() []float64 {
	const walledIn = 60 // m, for a stop with walls at the lens all round
	metres := make([]float64, len(d.stations))
	for i := len(d.Stops); i < len(metres); i++ {
		panorama := showing.LookRound(d.obstacles, d.Settings.lens().Over(d.stations[i].spot.At))
		metres[i] = walledIn * (1 - panorama.Mean())
	}
	return metres
}

// viewAlong returns the best view from a spot, favouring the way that a line leads from there.
func (d *draft) viewAlong(spot floor.Spot, line []geom.Vec) glide.Look {
	var onward geom.Vec
	if heading, ok := walk.Heading(line); ok {
		onward = geom.Heading(heading)
	}
	return lookOf(d.floor().ViewFrom(spot, onward))
}

func (s Settings) lens() showing.Lens {
	up := math.Tan(s.Camera.FOV * geom.Degree / 2)
	return showing.Lens{HalfWidth: up * s.Camera.Aspect, HalfHeight: up, EyeLevel: lensLevel * s.Guide.Height}
}

// levelPose keeps verticals upright. Its near rectangle fits in the room that the route has, however the view turns.
func (s Settings) levelPose(eye geom.Vec, yaw float64) camera.Pose {
	const sure = 0.85 // of the guide's radius: smoothing may cut a corner by the rest
	lens := s.lens()
	room := min(sure*s.Guide.Radius, s.Guide.Height-lens.EyeLevel)
	near := min(camera.DefaultNear, room/geom.V(lens.HalfWidth, lens.HalfHeight, 1).Len())
	return camera.Pose{Eye: eye, Look: eye.AddScaled(geom.Heading(yaw), s.distance()), Up: geom.Up(), Lens: camera.Lens{FOV: s.Camera.FOV, Near: near}}
}

// viewer returns the stance of whoever holds a walkthrough's camera.
func (t *Tour) viewer(time float64) Stance {
	const moment = filming.Slice / 10
	eye, yaw := t.glide.At(time)
	next, _ := t.glide.At(time + moment)
	return Stance{
		Feet: eye.AddScaled(geom.Up(), -lensLevel*t.settings.Guide.Height),
		Yaw:  geom.WrapAngle(yaw) / geom.Degree, Speed: next.Dist(eye) / moment, Gaze: geom.Heading(yaw),
	}
}
