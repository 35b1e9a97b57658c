package render

import (
	"fmt"
	"testing"
	"time"

	"github.com/go-gl/gl/v3.3-core/gl"

	"camon/camera"
	"camon/geom"
)

// frameTime draws a view at 1280×720 while its eye circles a little, so that
// shadows are redrawn as in play, and returns the mean time of a frame.
func frameTime(r *Renderer, view View) time.Duration {
	const frames, sweep = 30, 40 * geom.Degree
	var start time.Time
	offset := view.Pose.Eye.Sub(view.Pose.Look)
	for frame := -1; frame < frames; frame++ { // the first uploads the scene
		view.Pose.Eye = view.Pose.Look.Add(geom.YawRotation(sweep * (float64(frame)/frames - 0.5)).Rotate(offset))
		r.BeginOffscreen(1280, 720)
		r.Draw(view)
		if gl.Finish(); frame < 0 {
			start = time.Now()
		}
	}
	return time.Since(start) / frames
}

// BenchmarkLargeLevel compares a town of 400 houses with one of 40,000, seen
// from the same corner. rate-kept is the second's frame rate over the first's.
func BenchmarkLargeLevel(b *testing.B) {
	r, small, large := open(b, Auto), town(1), town(10)
	var smallTime, largeTime time.Duration
	for b.Loop() {
		smallTime += frameTime(r, small)
		largeTime += frameTime(r, large)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(b.N)/smallTime.Seconds(), "fps-small")
	b.ReportMetric(float64(b.N)/largeTime.Seconds(), "fps-large")
	b.ReportMetric(smallTime.Seconds()/largeTime.Seconds(), "rate-kept")
}

// BenchmarkDemoLevel draws the courtyard and seven characters from behind the ninja.
func BenchmarkDemoLevel(b *testing.B) {
	world, robot := levelScene(loadAsset(b, "level.glb")), loadAsset(b, "robot.glb")
	for i, mark := range []string{"Post1", "Post2", "Post3", "Post4", "Patrol1A", "Patrol2B"} {
		place, _ := world.Locate(mark)
		addActor(world, fmt.Sprint("Robot", i), robot, place.Origin)
	}
	start, _ := world.Locate("Start")
	addActor(world, "Ninja", loadAsset(b, "ninja.glb"), start.Origin)
	pose := camera.Pose{Eye: start.Point(geom.V(0, 2.6, -5)), Look: start.Point(geom.V(0, 1.2, 0))}
	for _, quality := range []Quality{Low, High} {
		b.Run(quality.String(), func(b *testing.B) {
			r, total := open(b, quality), time.Duration(0)
			for b.Loop() {
				total += frameTime(r, View{Scene: world, Pose: pose})
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(b.N)/total.Seconds(), "fps")
		})
	}
}
