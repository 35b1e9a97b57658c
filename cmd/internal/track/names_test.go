package track_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"camon/camera"
	"camon/cmd/internal/track"
	"camon/geom"
	"camon/internal/gltf"
)

func TestTheNewestFilmTakesTheName(t *testing.T) {
	path := ""
	for _, fps := range []float64{10, 20, 30} {
		options := track.Options{Scene: path, Clips: []int{0}, CameraPerShot: true, FPS: fps}
		path = filepath.Join(t.TempDir(), "take.glb")
		w, err := track.Create(path, options)
		must(t, err)
		must(t, w.AddFrame(track.Frame{Shot: "wide", Pose: camera.Pose{Eye: geom.V(fps, 0, 0)}}))
		must(t, w.Commit())
	}
	file, err := gltf.Open(path)
	must(t, err)
	var nodes, animations []string
	for _, node := range file.Nodes {
		lens := file.Cameras[*node.Camera]
		edit, err := lens.Edit()
		must(t, err)
		if nodes = append(nodes, node.Name); lens.Name != node.Name {
			t.Errorf("the node %s has the camera %s", node.Name, lens.Name)
		}
		if edit != nil && (edit.Shots[0].Camera != node.Name+"_001_wide" || (edit.FPS == 30) != (node.Name == "CamOn")) {
			t.Errorf("%s has the edit %+v", node.Name, edit)
		}
	}
	for _, animation := range file.Animations {
		animations = append(animations, animation.Name)
	}
	if !slices.Equal(nodes, []string{"CamOn2", "CamOn2_001_wide", "CamOn3", "CamOn3_001_wide", "CamOn", "CamOn_001_wide"}) ||
		!slices.Equal(animations, []string{"CamOn", "CamOn3", "CamOn2"}) {
		t.Errorf("got the nodes %q and the animations %q", nodes, animations)
	}
}

func TestACameraPastTheLimitIsRefusedWhenItComes(t *testing.T) {
	for _, perShot := range []bool{false, true} {
		w, err := track.Create(filepath.Join(t.TempDir(), "take.glb"), track.Options{CameraPerShot: perShot})
		must(t, err)
		cut := camera.Pose{Eye: geom.V(0, 0, 1), Cut: true}
		for shot := range 2000 {
			must(t, w.Add(float64(shot), cut))
		}
		if err := w.Add(2000, cut); (err != nil) != perShot || perShot && !strings.Contains(err.Error(), "take.glb: the shot at 2000 s") {
			t.Errorf("with a camera for each shot %v: got %v", perShot, err)
		}
		w.Discard()
	}
}
