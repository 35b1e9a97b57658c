package tour

import (
	"context"
	"fmt"

	"camon/camera"
	"camon/geom"
	"camon/tour/internal/filming"
)

// anchorLevel is the point that the camera looks at, as a share of the guide's height.
const anchorLevel = 0.55

// film plans the camera for the walk.
func (t *Tour) film(ctx context.Context, obstacles geom.Obstacles, progress func(float64)) (err error) {
	c, height := t.settings.Camera, t.settings.Guide.Height
	subjects := make([]filming.Subject, int(t.Duration()/filming.Slice)+1)
	for i := range subjects {
		body := t.motion.Body(float64(i) * filming.Slice)
		subjects[i] = filming.Subject{Anchor: body.At.AddScaled(geom.Up(), anchorLevel*height), Yaw: body.Yaw}
	}
	search := filming.Plan
	if c.Search == BestFirst {
		search = filming.BestFirst
	}
	t.track, err = search(ctx, obstacles, subjects, filming.Brief{
		Distance: t.settings.distance(),
		Lazy:     c.LazyAngle * geom.Degree,
		Tracking: c.TrackingWeight, Range: c.DistanceWeight, Movement: c.MovementWeight,
	}, progress)
	if err != nil {
		return err
	}
	if first, seconds := t.track.Cramped(); seconds > 0 {
		t.warnings = append(t.warnings, fmt.Sprintf("the camera has no clear view of the guide for %.1f s in all, first at %.1f s, near %s",
			seconds, first, describePoint(t.motion.Body(first).At)))
	}
	return nil
}

// Pose returns the planned camera at a time in seconds. Outside the tour it stands still.
func (t *Tour) Pose(time float64) camera.Pose {
	anchor, view := t.track.At(t.within(time))
	eye := anchor.Add(view.Offset())
	view.Bearing += view.Lag
	return camera.Pose{Eye: eye, Look: eye.Sub(view.Offset()), Up: geom.Up(), Lens: camera.Lens{FOV: t.settings.Camera.FOV}}
}

// CameraPath returns the planned eye, ten times a second.
func (t *Tour) CameraPath() []geom.Vec {
	path := make([]geom.Vec, int(t.Duration()/filming.Slice)+1)
	for i := range path {
		path[i] = t.Pose(float64(i) * filming.Slice).Eye
	}
	return path
}
