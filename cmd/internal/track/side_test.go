package track_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"image/png"
	"os"
	"testing"

	"camon/cmd/internal/track"
	"camon/internal/gltf"
	"camon/scene"
)

func TestWhatIsDrawnPassesOnOnlyTheScenesOwnFiles(t *testing.T) {
	t.Chdir(t.TempDir())
	var picture bytes.Buffer
	triangle, err := binary.Append(nil, binary.LittleEndian, []float32{0, 0, 0, 1, 0, 0, 0, 1, 0})
	must(t, errors.Join(err, png.Encode(&picture, image.NewGray(image.Rect(0, 0, 2, 2))), os.Mkdir("level", 0o700)))
	for _, folder := range []string{"", "level/"} {
		must(t, errors.Join(os.WriteFile(folder+"a.png", picture.Bytes(), 0o600), os.WriteFile(folder+"a.bin", triangle, 0o600)))
	}
	for _, c := range []struct {
		buffer, picture  string
		embedOutside     bool
		meshes, warnings int
		reference        string
	}{
		{"a.bin", "a.png", false, 1, 0, ""},
		{"a.bin", "../a.png", false, 1, 1, "a.png"},
		{"../a.bin", "a.png", false, 0, 1, ""},
		{"../a.bin", "../a.png", true, 1, 2, ""},
	} {
		must(t, os.WriteFile("level/a.gltf", fmt.Appendf(nil, `{"asset":{"version":"2.0"},"buffers":[{"uri":%q,"byteLength":36}],
			"bufferViews":[{"buffer":0,"byteLength":36}],"images":[{"uri":%q}],"textures":[{"source":0}],
			"accessors":[{"bufferView":0,"componentType":5126,"type":"VEC3","count":3},{"bufferView":0,"componentType":5126,"type":"VEC2","count":3}],
			"materials":[{"pbrMetallicRoughness":{"baseColorTexture":{"index":0}}}],"nodes":[{"mesh":0}],
			"meshes":[{"primitives":[{"attributes":{"POSITION":0,"TEXCOORD_0":1},"material":0}]}]}`, c.buffer, c.picture), 0o600))
		model, err := scene.Load("level/a.gltf", scene.Options{})
		must(t, err)
		world := new(scene.Scene)
		world.AddLevel(model)
		w, err := track.Create("take.glb", track.Options{EmbedOutside: c.embedOutside})
		must(t, err)
		w.Observe(world)
		must(t, errors.Join(w.Add(orbit(0)), w.Commit()))
		file, err := gltf.Open("take.glb")
		must(t, err)
		warnings, err := track.Review("level/a.gltf", c.embedOutside)
		must(t, err)
		if len(file.Meshes) != c.meshes || len(file.Images) != c.meshes || c.meshes > 0 && file.Images[0].URI != c.reference || len(warnings) != c.warnings {
			t.Errorf("%+v: got %d meshes, the images %+v and the warnings %q", c, len(file.Meshes), file.Images, warnings)
		}
	}
}
