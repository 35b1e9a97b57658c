package filming

import (
	"context"
	"math"

	"camon/camera"
	"camon/geom"
	"camon/internal/calc"
)

const (
	usualPitch = 15 * geom.Degree
	leadSlices = 30 // in which the camera prepares for a slope, or for the end of a loop
	guide      = "guide"
)

// Plan films the guide with [camera.Plan]. It reports its progress from 0 to 1.
func Plan(ctx context.Context, obstacles geom.Obstacles, moments []Moment, brief Brief, progress func(float64)) (*Track, error) {
	const ticks, leastCalm = Slice / camera.Tick, 1e-3 // with movement free, a view still stays put rather than wander among equals
	t := &Track{moments: moments, views: make([]View, len(moments)), rooms: make([]float64, len(moments))}
	stage, shot := camera.NewStage(obstacles), &follower{brief: brief, moments: moments}
	take := camera.Take{
		Ticks: int(math.Round(ticks))*(len(moments)-1) + 1, Calm: max(brief.Movement, leastCalm), Progress: progress,
		Driver: func() (camera.Driver, error) { return camera.NewRig(stage, shot, camera.Role{Name: guide}), nil },
		Play: func(tick int) camera.Input {
			shot.slice = int(math.Round(float64(tick) / ticks))
			anchor, _ := t.At(float64(tick) * camera.Tick)
			stage.Put(guide, geom.Box{Center: anchor, Half: geom.V(0.15, 0.4, 0.15).Mul(brief.Height)}, geom.Vec{})
			return camera.Input{}
		},
	}
	if brief.Loop { // it needs to know how it opens
		opening := take
		opening.Ticks, opening.Progress = min(take.Ticks, 2*leadSlices*int(math.Round(ticks))), nil
		poses, err := camera.Plan(ctx, opening)
		if err != nil {
			return nil, err
		}
		shot.ends = poses[0].Eye.Sub(moments[0].Anchor)
	}
	poses, err := camera.Plan(ctx, take)
	if err != nil {
		return nil, err
	}
	for i := range t.views {
		anchor, _ := t.At(float64(i) * Slice)
		orbit := geom.OrbitOf(poses[int(math.Round(ticks))*i].Eye.Sub(anchor))
		t.views[i] = View{Bearing: orbit.Yaw, Pitch: orbit.Pitch, Distance: orbit.Distance}
	}
	if brief.Loop {
		t.views[len(t.views)-1] = t.views[0]
	}
	return t, t.finish(ctx, obstacles, brief)
}

// follower is the wish and the cost of a camera behind the guide.
type follower struct {
	brief   Brief
	moments []Moment
	slice   int
	ends    geom.Vec // from the anchor to the eye at both ends of a loop
}

// pitch looks down a slope that the guide descends, whose steps would else hide its legs.
func (f *follower) pitch() float64 {
	drop := f.moments[max(f.slice-leadSlices, 0)].Anchor.Y - f.moments[f.slice].Anchor.Y
	return usualPitch + math.Atan(max(drop, 0)/f.brief.Distance)
}

// Wish implements [camera.Behavior].
func (f *follower) Wish(s *camera.Situation) camera.Wish {
	return camera.Wish{
		Lens: camera.Lens{FOV: f.brief.FOV}, Pivot: s.Lead.Box.Center, Velocity: s.Lead.Velocity, Carry: s.Lead.Velocity,
		Orbit: geom.Orbit{Yaw: f.moments[f.slice].Yaw + math.Pi, Pitch: f.pitch(), Distance: f.brief.Distance},
	}
}

// Potential implements [camera.Judge].
func (f *follower) Potential(s *camera.Situation, eye geom.Vec) float64 {
	const (
		ahead, steep, far = 0.4, 0.3, 4.0 // for a view from straight ahead; a radian of pitch; the distance's relative error, squared
		opening, closing  = 30, 100       // times that the first view counts, so that the tour starts on the best; for a loop's end
	)
	offset := eye.Sub(s.Lead.Box.Center)
	orbit := geom.OrbitOf(offset)
	stretch := orbit.Distance/f.brief.Distance - 1
	sum := ahead*f.brief.Tracking*offAxis(orbit.Yaw, f.moments[f.slice].Yaw) + steep*math.Abs(orbit.Pitch-f.pitch()) + far*f.brief.Range*stretch*stretch
	if f.slice == 0 {
		sum *= opening
	}
	if f.ends != (geom.Vec{}) {
		fromEnd := float64(min(f.slice, len(f.moments)-1-f.slice))
		sum += closing * calc.Ramp(fromEnd, leadSlices/3, restSlices) * offset.Dist(f.ends) / f.brief.Distance
	}
	return sum
}

// Distance implements [camera.Judge].
func (f *follower) Distance(*camera.Situation, geom.Vec, float64) float64 { return f.brief.Distance }

// offAxis is 0 for a bearing straight behind a guide, and 1 for one straight ahead.
func offAxis(bearing, yaw float64) float64 {
	return math.Abs(geom.WrapAngle(bearing-yaw-math.Pi)) / math.Pi
}
