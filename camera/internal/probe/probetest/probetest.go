// Package probetest builds the small levels in which the stages are tested one by one.
package probetest

import (
	"math"
	"testing"

	"camon/camera"
	"camon/camera/internal/probe"
	"camon/geom"
)

// The lengths of a level from [New], in metres.
const (
	CollisionRadius = 0.16
	PassageRadius   = 0.22
	Clearance       = 0.28
)

// Block returns the box between two corners.
func Block(x0, y0, z0, x1, y1, z1 float64) geom.Box {
	low, high := geom.V(x0, y0, z0), geom.V(x1, y1, z1)
	return geom.Box{Center: low.Lerp(high, 0.5), Half: high.Sub(low).Mul(0.5)}
}

// New returns boxes on open ground, at the scale of a person filmed from 4 m, and the stage for what moves there.
func New(boxes ...geom.Box) (*probe.Level, *camera.Stage) {
	triangles := Block(-500, -1, -500, 500, 0, 500).Triangles()
	for _, box := range boxes {
		triangles = append(triangles, box.Triangles()...)
	}
	stage := camera.NewStage(geom.NewBVH(triangles))
	return &probe.Level{World: stage, Memory: probe.Memory{Scale: probe.NewScale(1.8, 4, CollisionRadius)}}, stage
}

// Person returns someone who stands at a place, and may be half hidden.
func Person(feet, velocity geom.Vec) *probe.Target {
	box := geom.StandingBox(feet, geom.V(0.6, 1.8, 0.4), 0)
	return &probe.Target{Box: box, Whole: box, Velocity: velocity, SteadyY: box.Center.Y, Present: true, Watched: true, Weight: 1, Threshold: 0.5}
}

// Near fails a test unless a value is within a tolerance of the wanted one.
func Near(t testing.TB, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s is %.4g, want %.4g ± %.2g", what, got, want, tolerance)
	}
}

// Between fails a test unless a value is in a range.
func Between(t testing.TB, what string, got, low, high float64) {
	t.Helper()
	if !(got >= low && got <= high) {
		t.Errorf("%s is %.4g, want from %.4g to %.4g", what, got, low, high)
	}
}
