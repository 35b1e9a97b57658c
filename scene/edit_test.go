package scene_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"camon/camera"
	"camon/scene"
)

func TestOddCameraExtrasGiveASoundPose(t *testing.T) {
	for extras, warning := range map[string]string{
		`"a note"`: "", `{"theirs": 1}`: "", `{"camon": null}`: "", `{"camon": {}}`: "",
		`{"camon": 3}`: "cut list", `{"camon": {"lens": [["a"]]}}`: "cut list",
		`{"camon": {"shots": [{"start": 2, "cut": true}, {"start": -1e308, "cut": true}]}}`:                           "",
		`{"camon": {"lens": [[2, -1e308, 1e308], [0, 1e308, -1e308], [0]], "focus": [[-1e308, -5], [1e308, 1e308]]}}`: "",
	} {
		text := `{"asset": {"version": "2.0"}, "nodes": [{"camera": 0}],
			"cameras": [{"type": "perspective", "perspective": {"yfov": 1, "znear": 0.1}, "extras": ` + extras + `}]}`
		model, err := scene.LoadFS(fstest.MapFS{"a.gltf": {Data: []byte(text)}}, "a.gltf", scene.Options{})
		if err != nil {
			t.Fatalf("%s: %v", extras, err)
		}
		if got := strings.Join(model.Warnings(), ""); (got == "") != (warning == "") || !strings.Contains(got, warning) {
			t.Errorf("%s: the warnings are %q", extras, got)
		}
		var world scene.Scene
		world.AddLevel(model)
		for _, seconds := range []float64{-1, 0, 1, 2, 3} {
			world.Play(seconds)
			p := world.Views()[0].Update(1, camera.Input{})
			if !(p.Lens.FOV >= 1 && p.Lens.FOV <= 170 && p.Look.Z < 0 && p.Look.Finite() && p.Lens.Shift[0] <= camera.MaxShift && p.Lens.Shift[0] >= -camera.MaxShift) {
				t.Errorf("%s at %g s: %+v", extras, seconds, p)
			}
		}
	}
}
