package released_test

import (
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"camon/camera"
	"camon/geom"
)

// What the manual's snippets leave to the reader's own program.
const (
	dt     = 1.0 / 60
	aspect = 16.0 / 9
)

var (
	size           = geom.V(0.6, 1.8, 0.4)
	input          = camera.Input{Aspect: aspect}
	levelTriangles = square()
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// stageWith returns an empty world in which one subject stands on the origin.
func stageWith(name string) *camera.Stage {
	stage := camera.NewStage(nil)
	stage.Put(name, geom.StandingBox(geom.Vec{}, size, 0), geom.Vec{})
	return stage
}

// run returns a driver's pose after some seconds.
func run(driver camera.Driver, seconds int) (pose camera.Pose) {
	for range seconds * 60 {
		pose = driver.Update(dt, input)
	}
	return pose
}

// draw fails unless the matrices show a point.
func draw(t *testing.T, view, projection mgl64.Mat4, point geom.Vec) {
	t.Helper()
	clip := projection.Mul4(view).Mul4x1(point.Mgl().Vec4(1))
	if !(max(clip.X(), -clip.X(), clip.Y(), -clip.Y(), clip.Z(), -clip.Z()) < clip.W()) {
		t.Fatalf("%v is out of frame, at %v in clip space", point, clip)
	}
}

// shows fails unless the middle of a subject is in frame.
func shows(t *testing.T, pose camera.Pose, world camera.World, name string) {
	t.Helper()
	body, ok := world.Subject(name)
	if !ok {
		t.Fatalf("the world has no %s", name)
	}
	draw(t, pose.View(), pose.Lens.Frustum(aspect, 500).Matrix(), body.Box.Center)
}
