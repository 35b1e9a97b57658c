package scene_test

import (
	"testing"
	"testing/fstest"

	"camon/camera"
	"camon/scene"
)

func TestAFilesOrthographicCameraStaysSo(t *testing.T) {
	const text = `{"asset": {"version": "2.0"}, "nodes": [{"camera": 0}],
		"cameras": [{"type": "orthographic", "orthographic": {"xmag": 6, "ymag": 3, "znear": 0.5, "zfar": 90}}]}`
	model, err := scene.LoadFS(fstest.MapFS{"a.gltf": {Data: []byte(text)}}, "a.gltf", scene.Options{})
	if err != nil {
		t.Fatal(err)
	}
	var world scene.Scene
	world.AddLevel(model)
	view := world.Views()[0]
	if lens := view.Pose().Lens; lens.Height != 6 || lens.Near != 0.5 || view.Aspect() != 2 {
		t.Errorf("it has the lens %+v and the aspect %g", lens, view.Aspect())
	}
	if lens := view.Update(0, camera.Input{Aspect: 1}).Lens; lens.Height != 12 {
		t.Errorf("in a square window it is %g m high, want its whole width of 12", lens.Height)
	}
}
