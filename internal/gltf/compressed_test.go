package gltf_test

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"camon/internal/gltf"
)

// packed returns a file whose one accessor holds the indices 1, 2 and 5, compressed.
func packed(extension, placeholder string) string {
	stream := base64.StdEncoding.EncodeToString([]byte{0xd1, 1 << 2, 1 << 2, 3 << 2, 0, 0, 0, 0})
	return fmt.Sprintf(`{"asset":{"version":"2.0"},"extensionsUsed":[%[1]q,"GODOT_single_root"],"extensionsRequired":[%[1]q],
		"buffers":[{"byteLength":8,"uri":"data:;base64,%[2]s"},{"byteLength":6%[3]s}],
		"bufferViews":[{"buffer":1,"byteLength":6,"extensions":{%[1]q:{"buffer":0,"byteLength":8,"byteStride":2,"count":3,"mode":"INDICES"}}}],
		"accessors":[{"bufferView":0,"componentType":5123,"count":3,"type":"SCALAR"}]}`, extension, stream, placeholder)
}

func openPacked(text string) (*gltf.File, error) {
	return gltf.OpenFS(fstest.MapFS{"f": {Data: []byte(text)}}, "f")
}

func TestCompressedViewsAreReadAndWrittenPlain(t *testing.T) {
	for _, text := range []string{
		packed("KHR_meshopt_compression", ""),
		packed("EXT_meshopt_compression", `,"uri":"absent.bin","extensions":{"EXT_meshopt_compression":{"fallback":true}}`),
	} {
		for round := range 2 {
			f, err := openPacked(text)
			if err != nil {
				t.Fatal(err)
			}
			if got, err := f.Indices(0); err != nil || !slices.Equal(got, []uint32{1, 2, 5}) {
				t.Errorf("got %v, %v", got, err)
			}
			if round == 1 && (f.ExtensionsRequired != nil || slices.Contains(f.ExtensionsUsed, "GODOT_single_root")) {
				t.Errorf("the amended file uses %q, and requires %q", f.ExtensionsUsed, f.ExtensionsRequired)
			}
			var out bytes.Buffer
			amended, _, _ := f.Amend(gltf.Export{})
			if err := amended.WriteGLB(&out); err != nil {
				t.Fatal(err)
			}
			text = out.String()
		}
	}
}

func TestFaultsOfCompressionAreNamed(t *testing.T) {
	for _, c := range [][3]string{
		{`"buffer":0`, `"buffer":7`, "bufferViews[0]: buffer 7 does not exist"},
		{`"buffer":0,"byteLength":8`, `"buffer":1,"byteLength":6`, "in buffer 1, which has none"},
		{`"buffer":0`, `"buffer":0,"byteOffset":4`, "do not fit"},
		{`"byteLength":8,"byteStride"`, `"byteLength":7,"byteStride"`, "bufferViews[0]: its meshopt compression"},
		{`"INDICES"}}}`, `"INDICES"}}},{"buffer":1,"byteLength":2}`, "bufferViews[1]: it is not compressed"},
		{`{"byteLength":6`, `{"byteLength":1073741824`, "limit"},
	} {
		if _, err := openPacked(strings.Replace(packed("KHR_meshopt_compression", ""), c[0], c[1], 1)); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("with %s: got %v, want %q", c[1], err, c[2])
		}
	}
}
