package gltf_test

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"camon/internal/gltf"
)

var dracoPositions = []float32{0, 0, 0, 2, 0, 0, 0, 3, 0}

// dracoTriangle returns a sequential stream with plain positions as attribute 7, and colours of three bytes as 4.
func dracoTriangle() []byte {
	stream := []byte("DRACO\x02\x02\x01\x00\x00\x00" + "\x01\x03\x01\x02\x00\x01" + "\x01\x02\x00\x09\x03\x00\x07\x02\x02\x03\x01\x04\x00\x00")
	stream, _ = binary.Append(stream, binary.LittleEndian, dracoPositions)
	return append(stream, 255, 0, 0, 0, 255, 0, 0, 0, 255)
}

// dracoScene declares other counts and bounds than its stream has, as some exporters do.
func dracoScene(uri string) string {
	if uri == "" {
		uri = "data:;base64," + base64.StdEncoding.EncodeToString(dracoTriangle())
	}
	return fmt.Sprintf(`{"asset":{"version":"2.0"},"extensionsUsed":[%[1]q],"extensionsRequired":[%[1]q],"nodes":[{"mesh":0}],
		"buffers":[{"byteLength":%[2]d,"uri":%[3]q}],"bufferViews":[{"buffer":0,"byteLength":%[2]d}],
		"accessors":[{"componentType":5126,"count":4,"type":"VEC3","min":[0,0,0],"max":[9,9,9]},
			{"componentType":5121,"normalized":true,"count":4,"type":"VEC3"},{"componentType":5123,"count":6,"type":"SCALAR"}],
		"meshes":[{"primitives":[{"attributes":{"POSITION":0,"COLOR_0":1},"indices":2,
			"extensions":{"ACME_kept":{},%[1]q:{"bufferView":0,"attributes":{"POSITION":7,"COLOR_0":4}}}}]}]}`,
		"KHR_draco_mesh_compression", len(dracoTriangle()), uri)
}

func wantDracoTriangle(t *testing.T, f *gltf.File, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	p := f.Meshes[0].Primitives[0]
	positions, _ := f.Floats(p.Attributes["POSITION"])
	colours, _ := f.Floats(p.Attributes["COLOR_0"])
	indices, _ := f.Indices(*p.Indices)
	got := fmt.Sprint(positions, colours, indices, f.Accessors[0].Max)
	if want := fmt.Sprint(dracoPositions, " [1 0 0 0 1 0 0 0 1] [2 0 1] [2 3 0]"); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func amended(t *testing.T, f *gltf.File, to gltf.Export) string {
	t.Helper()
	var out bytes.Buffer
	b, _, err := f.Amend(to)
	if err == nil {
		err = b.WriteGLB(&out)
	}
	if err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestDracoIsReadAndWrittenPlain(t *testing.T) {
	for _, text := range []string{dracoScene(""), strings.Replace(dracoScene(""), `"indices":2,`, `"mode":5,`, 1)} {
		f, err := openPacked(text)
		wantDracoTriangle(t, f, err)
		text = amended(t, f, gltf.Export{})
		if strings.Contains(text, "KHR_draco") || strings.Contains(text, `"mode"`) || !strings.Contains(text, "ACME_kept") {
			t.Errorf("the export is %q", text)
		}
		f, err = openPacked(text)
		wantDracoTriangle(t, f, err)
	}
}

func TestDracoFromOutsideTheFolderStaysCompressed(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "scene")
	if err := os.Mkdir(folder, 0o700); err != nil {
		t.Fatal(err)
	}
	write := func(name, text string) string {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		return filepath.Join(folder, name)
	}
	write("../mesh.bin", string(dracoTriangle()))
	f, err := gltf.Open(write("in.gltf", dracoScene("../mesh.bin")))
	wantDracoTriangle(t, f, err)
	f, err = gltf.Open(write("out.glb", amended(t, f, gltf.Export{Path: filepath.Join(folder, "out.glb")})))
	wantDracoTriangle(t, f, err)
	if len(f.BufferViews) != 1 || !slices.Equal(f.ExtensionsRequired, []string{"KHR_draco_mesh_compression"}) {
		t.Errorf("the export has %d views, and requires %q", len(f.BufferViews), f.ExtensionsRequired)
	}
}

func TestFaultsOfDracoAreNamed(t *testing.T) {
	for _, c := range [][3]string{
		{`"bufferView":0`, `"bufferView":3`, "meshes[0]: bufferView 3 does not exist"},
		{`"POSITION":7`, `"POSITION":8`, `meshes[0]: the Draco compression of primitives[0]: "POSITION": the stream has no attribute 8`},
		{`"POSITION":7`, `"POSITION":4`, "disagree"},
		{`"count":4,"type":"VEC3"}`, `"count":4,"type":"VEC4"}`, "3 numbers a vertex"},
		{`5121`, `5120`, "255 does not fit"},
		{`"indices":2`, `"mode":1`, "the mode is 1"},
		{`,"COLOR_0":4`, ``, "where the other attributes have"},
		{`"buffer":0,"byteLength":76`, `"buffer":0,"byteLength":70`, "ends too soon"},
	} {
		if _, err := openPacked(strings.Replace(dracoScene(""), c[0], c[1], 1)); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("with %s: got %v, want %q", c[1], err, c[2])
		}
	}
}
