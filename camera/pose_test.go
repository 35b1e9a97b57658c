package camera_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"camon/camera"
	"camon/geom"
)

func wantNear(t *testing.T, what string, got, want geom.Vec, tolerance float64) {
	t.Helper()
	if !(got.Dist(want) <= tolerance) {
		t.Errorf("%s is %.4f, want %.4f", what, got, want)
	}
}

func wantAbout(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s is %.4g, want %.4g ± %.2g", what, got, want, tolerance)
	}
}

func anyVec(random *rand.Rand) geom.Vec {
	return geom.V(random.NormFloat64(), random.NormFloat64(), random.NormFloat64()).Mul(5)
}

func anyPose(random *rand.Rand) camera.Pose {
	return camera.Pose{Eye: anyVec(random), Look: anyVec(random), Up: anyVec(random), Lens: camera.Lens{FOV: 20 + 100*random.Float64()}}
}

func TestMoves(t *testing.T) {
	start := camera.Pose{Eye: geom.V(0, 0, 2)} // looks along −Z at the origin, so its right is +X
	for name, c := range map[string]struct {
		got           camera.Pose
		eye, look, up geom.Vec
	}{
		"pan":   {start.Pan(90), start.Eye, geom.V(2, 0, 2), geom.Up()},
		"tilt":  {start.Tilt(90), start.Eye, geom.V(0, 2, 2), geom.V(0, 0, 1)},
		"yaw":   {start.Yaw(90), geom.V(2, 0, 0), geom.Vec{}, geom.Up()},
		"pitch": {start.Pitch(90), geom.V(0, 2, 0), geom.Vec{}, geom.V(0, 0, -1)},
		"roll":  {start.Roll(90), start.Eye, geom.Vec{}, geom.V(1, 0, 0)},
		"dolly": {start.Dolly(1, 2, 3), geom.V(1, 2, -1), geom.V(1, 2, -3), geom.Up()},
	} {
		_, up, _ := c.got.Axes()
		wantNear(t, name+": the eye", c.got.Eye, c.eye, 1e-9)
		wantNear(t, name+": the look", c.got.Look, c.look, 1e-9)
		wantNear(t, name+": up", up, c.up, 1e-9)
	}
	for degrees, fov := range map[float64]float64{20: 40, 500: 1, -500: 170} {
		wantAbout(t, "the zoomed field of view", start.Zoom(degrees).Lens.FOV, fov, 0)
	}
}

func TestAxesAreOrthonormalForAnyPose(t *testing.T) {
	poses := []camera.Pose{{}, {Look: geom.Up()}, {Look: geom.V(0, -1, 0)}, {Look: geom.V(1, 0, 0), Up: geom.V(2, 0, 0)}}
	random := rand.New(rand.NewPCG(1, 1))
	for range 100 {
		poses = append(poses, anyPose(random))
	}
	for _, pose := range poses {
		right, up, forward := pose.Axes()
		wantAbout(t, "the volume of the axes", up.Cross(right).Dot(forward), 1, 1e-9)
		againRight, _, againForward := camera.Oriented(pose.Eye, pose.Rotation(), pose.Lens).Axes()
		wantNear(t, "right, through the free form", againRight, right, 1e-9)
		wantNear(t, "forward, through the free form", againForward, forward, 1e-9)
	}
}

func TestWindowCoordinatesAgreeWithMathgl(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	view := camera.Viewport{X: 40, Y: 30, Width: 800, Height: 500}
	for range 200 {
		pose, point := anyPose(random), anyVec(random)
		lookAt := mgl64.LookAtV(pose.Eye.Mgl(), pose.Look.Mgl(), pose.Up.Mgl())
		perspective := mgl64.Perspective(pose.Lens.FOV*geom.Degree, 1.6, camera.DefaultNear, 100)
		if !pose.View().ApproxEqualThreshold(lookAt, 1e-6) || !pose.Lens.Frustum(1.6, 100).Matrix().ApproxEqualThreshold(perspective, 1e-9) {
			t.Fatalf("the matrices of %+v differ", pose)
		}
		pixel, inFront := pose.ToWindow(point, view)
		if inFront != (point.Sub(pose.Eye).Dot(pose.Look.Sub(pose.Eye)) > 0) {
			t.Fatalf("%v is on the wrong side of %+v", point, pose)
		}
		if inFront {
			fromBelow := mgl64.Project(point.Mgl(), lookAt, perspective, 0, 0, 800, 500)
			wantNear(t, "the pixel", pixel, geom.V(40+fromBelow.X(), 530-fromBelow.Y(), pixel.Z), 1e-4)
			wantNear(t, "the point under it", pose.FromWindow(pixel, view), point, 1e-9)
		}
	}
}

func TestAnOffCentreFrustumFillsTheFrameWithItsOwnRectangle(t *testing.T) {
	matrix := camera.Frustum{Left: 1, Right: 3, Bottom: -2, Top: -1, Near: 2, Far: 10}.Matrix()
	project := func(p geom.Vec) geom.Vec { return geom.FromMgl(mgl64.TransformCoordinate(p.Mgl(), matrix)) }
	wantNear(t, "the near bottom left", project(geom.V(1, -2, -2)), geom.V(-1, -1, -1), 1e-9)
	wantNear(t, "the far top right", project(geom.V(15, -5, -10)), geom.V(1, 1, 1), 1e-9)
}

func TestBlend(t *testing.T) {
	a := camera.Pose{Look: geom.V(0, 0, -2), Lens: camera.Lens{FOV: 40}}
	b := camera.Pose{Eye: geom.V(4, 0, 0), Look: geom.V(8, 0, 0)}
	half := camera.Blend(a, b, 0.5)
	wantNear(t, "the eye", half.Eye, geom.V(2, 0, 0), 1e-9)
	wantNear(t, "the view", half.Look.Sub(half.Eye), geom.V(1, 0, -1).Unit().Mul(3), 1e-9)
	wantAbout(t, "the field of view", half.Lens.FOV, 50, 1e-9)
	if b.Cut = true; camera.Blend(a, b, 0.99) != a || camera.Blend(a, b, 1) != b {
		t.Error("a blend went across a cut")
	}
}
