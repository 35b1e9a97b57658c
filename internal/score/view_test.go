package score

import (
	"testing"

	"camon/camera"
	"camon/geom"
)

func TestTheJudgeSeesThroughAShiftedLens(t *testing.T) {
	pose := camera.Pose{Eye: geom.V(1, 2, 3), Lens: camera.Lens{Near: 0.2, Shift: [2]float64{0.3, -0.1}}}.Roll(20)
	v, window := newView(pose, 2), camera.Viewport{Width: 2, Height: 1}
	topLeft := pose.FromWindow(geom.V(0, 0, 0.2), window)
	if got := v.nearRectangle()[0]; got.Dist(topLeft) > 1e-9 || v.project(topLeft).Dist(geom.V(-1, 1, 0.2)) > 1e-9 {
		t.Errorf("the top left corner, %v, is taken to be %v, and projects to %v", topLeft, got, v.project(topLeft))
	}
}
