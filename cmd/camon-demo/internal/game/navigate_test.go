package game_test

import (
	"math"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"camon/camera"
	"camon/cmd/camon-demo/internal/game"
	"camon/cmd/camon-demo/internal/game/catalog"
	"camon/cmd/camon-demo/internal/game/world"
	"camon/geom"
)

// triangleOf writes a scene with no camera: a triangle that is so many metres wide and high.
func triangleOf(t *testing.T, metres string) string {
	t.Helper()
	return write(t, filepath.Join(t.TempDir(), "triangle.gltf"), `{"asset":{"version":"2.0"},"scenes":[{"nodes":[0]}],
		"nodes":[{"mesh":0,"scale":[`+metres+`,`+metres+`,1]}],"meshes":[{"primitives":[{"attributes":{"POSITION":0}}]}],
		"accessors":[{"bufferView":0,"componentType":5126,"count":3,"type":"VEC3","min":[0,0,0],"max":[1,1,0]}],
		"bufferViews":[{"buffer":0,"byteLength":36}],
		"buffers":[{"byteLength":36,"uri":"data:application/octet-stream;base64,AAAAAAAAAAAAAAAAAACAPwAAAAAAAAAAAAAAAAAAgD8AAAAA"}]}`)
}

func TestWithNoHeroAFileWithNoCameraStartsFittedInTheViewer(t *testing.T) {
	for _, metres := range []string{"0.002", "3000"} {
		g := start(t, game.Options{Level: triangleOf(t, metres), Hero: world.NoHero})
		wantCamera(t, g, game.ModeViewer, "viewer")
		fitted, reach := g.Pose(), 0.0
		for _, corner := range g.Scene().Bounds().Box(geom.Identity()).Corners() {
			at, _ := fitted.ToWindow(corner, camera.Viewport{Width: 2 * camera.DefaultAspect, Height: 2})
			reach = max(reach, math.Abs(at.Y-1))
		}
		if math.Abs(reach-0.9) > 0.01 {
			t.Errorf("a model of %s m reaches %.3f of the way to the frame's edge", metres, reach)
		}
		g.Step(game.Input{Camera: game.CameraInput{Navigation: game.Navigation{Wheel: 1, PointerX: 0.2}}})
		zoomed := g.Pose()
		g.Step(game.Input{Camera: game.CameraInput{Navigation: game.Navigation{Fit: true}}})
		if zoomed.Eye == fitted.Eye || g.Pose().Eye != fitted.Eye {
			t.Errorf("the eye went from %v to %v, and back to %v", fitted.Eye, zoomed.Eye, g.Pose().Eye)
		}
	}
}

func TestARecordingWithNoViewerAmongItsProfilesStartsInTheFreeCamera(t *testing.T) {
	setup := start(t, game.Options{Level: triangleOf(t, "1"), Hero: world.NoHero}).Setup()
	setup.Profiles = slices.DeleteFunc(setup.Profiles, func(f catalog.File) bool { return strings.HasSuffix(f.Name, "9-pointer.xml") })
	g, err := game.Start(setup, game.Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer g.Close()
	wantCamera(t, g, game.ModeFree, "free")
}
