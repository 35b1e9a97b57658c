package gltf_test

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"unicode/utf16"

	"camon/internal/gltf"
)

func openBytes(data []byte) (*gltf.File, error) {
	return gltf.OpenFS(fstest.MapFS{"f.gltf": {Data: data}}, "f.gltf")
}

func document(body string) []byte { return []byte(`{"asset":{"version":"2.0"},` + body + `}`) }

func buffer(data []byte) string {
	return fmt.Sprintf(`"buffers":[{"byteLength":%d,"uri":"data:application/gltf-buffer;base64,%s"}]`, len(data), base64.StdEncoding.EncodeToString(data))
}

func pack[T any](values ...T) []byte {
	data, _ := binary.Append(nil, binary.LittleEndian, values)
	return data
}

func TestAccessorForms(t *testing.T) {
	for name, c := range map[string]struct {
		data           []byte
		view, accessor string
		want           []float32
	}{
		"signed bytes":      {pack[int8](-128, -127, 0, 127), ``, `"bufferView":0,"componentType":5120,"normalized":true,"type":"VEC4","count":1`, []float32{-1, -1, 0, 1}},
		"bytes":             {[]byte{0, 51, 255}, ``, `"bufferView":0,"componentType":5121,"normalized":true,"type":"SCALAR","count":3`, []float32{0, 0.2, 1}},
		"signed shorts":     {pack[int16](-32768, 32767), ``, `"bufferView":0,"componentType":5122,"normalized":true,"type":"VEC2","count":1`, []float32{-1, 1}},
		"shorts":            {pack[uint16](13107, 65535), ``, `"bufferView":0,"componentType":5123,"normalized":true,"type":"VEC2","count":1`, []float32{0.2, 1}},
		"quantized":         {pack[int16](-300, 2), ``, `"bufferView":0,"componentType":5122,"type":"VEC2","count":1`, []float32{-300, 2}},
		"interleaved":       {pack[float32](9, 9, 1, 9, 2), `,"byteOffset":4,"byteStride":8,"byteLength":16`, `"bufferView":0,"byteOffset":4,"componentType":5126,"type":"SCALAR","count":2`, []float32{1, 2}},
		"padded matrix":     {[]byte{1, 2, 9, 9, 3, 4, 9, 9}, ``, `"bufferView":0,"componentType":5121,"type":"MAT2","count":1`, []float32{1, 2, 3, 4}},
		"no view":           {[]byte{0}, ``, `"componentType":5126,"type":"VEC2","count":1`, []float32{0, 0}},
		"integers as reals": {[]byte{7}, ``, `"bufferView":0.0,"componentType":5.121e3,"type":"SCALAR","count":1.0,"name":"1.0\""`, []float32{7}},
		"sparse": {[]byte{1, 2, 3, 1, 50}, ``, `"bufferView":0,"componentType":5121,"type":"SCALAR","count":3,
			"sparse":{"count":1,"indices":{"bufferView":0,"byteOffset":3,"componentType":5121},"values":{"bufferView":0,"byteOffset":4}}`, []float32{1, 50, 3}},
		"sparse on zeros": {[]byte{2, 50}, ``, `"componentType":5121,"type":"SCALAR","count":3,
			"sparse":{"count":1,"indices":{"bufferView":0,"componentType":5121},"values":{"bufferView":0,"byteOffset":1}}`, []float32{0, 0, 50}},
	} {
		f, err := openBytes(document(fmt.Sprintf(`%s,"bufferViews":[{"buffer":0,"byteLength":%d%s}],"accessors":[{%s}]`, buffer(c.data), len(c.data), c.view, c.accessor)))
		if err != nil {
			t.Errorf("%s: %v", name, err)
			continue
		}
		if got, err := f.Floats(0); err != nil || !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v (%v), want %v", name, got, err, c.want)
		}
	}
}

func TestBadNumbersAreRefused(t *testing.T) {
	f, err := openBytes(document(buffer(pack[float32](1, float32(math.NaN()))) + `,"bufferViews":[{"buffer":0,"byteLength":8}],"accessors":[
		{"bufferView":0,"componentType":5126,"type":"SCALAR","count":2},
		{"componentType":5121,"type":"SCALAR","count":2,"sparse":{"count":1,"indices":{"bufferView":0,"componentType":5125},"values":{"bufferView":0}}}]`))
	if err != nil {
		t.Fatal(err)
	}
	for i, want := range []string{"accessors[0]: element 1 is not a finite number", "accessors[1]: the sparse index"} {
		if _, err := f.Floats(i); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestBadFilesGetAnErrorWithThePlace(t *testing.T) {
	const zeros = `"accessors":[{"componentType":5126,"type":"VEC3","count":3},{"componentType":5126,"type":"SCALAR","count":2}],`
	four := buffer(make([]byte, 4)) + ","
	var chain strings.Builder
	for i := range gltf.MaxDepth {
		fmt.Fprintf(&chain, `{"children":[%d]},`, i+1)
	}
	for want, data := range map[string][]byte{
		"not a glTF file":                                          []byte("solid cube"),
		"the file is empty":                                        nil,
		"no asset.version":                                         []byte("{}"),
		`this is glTF "1.0"`:                                       []byte(`{"asset":{"version":"1.0"},"nodes":{"a":{}}}`),
		"this is glTF 1,":                                          []byte("glTF\x01\x00\x00\x00\x14\x00\x00\x000000JSON"),
		"it has 20 of its 99 bytes":                                []byte("glTF\x02\x00\x00\x00\x63\x00\x00\x000000JSON"),
		"line 2, column 12: invalid character":                     document("\n\"nodes\":[1,]"),
		"nodes.mesh cannot be the JSON number 1.5":                 document(`"nodes":[{"mesh":1.5}]`),
		`not supported: ["ACME_x"]`:                                document(`"extensionsRequired":["KHR_materials_unlit","ACME_x"]`),
		"the default scene 1 does not exist":                       document(`"scene":1,"scenes":[{}]`),
		"nodes[0]: mesh -1 does not exist":                         document(`"nodes":[{"mesh":-1}]`),
		"nodes[0]: its ancestors form a cycle":                     document(`"nodes":[{"children":[1]},{"children":[0]}]`),
		"nodes[1]: node 2 is a child twice":                        document(`"nodes":[{"children":[2]},{"children":[2]},{}]`),
		"buffers[0]: it should have 5 bytes, but has 1":            document(`"buffers":[{"byteLength":5,"uri":"data:;base64,AA=="}]`),
		`buffers[0]: "gone.bin": file does not exist`:              document(`"buffers":[{"byteLength":5,"uri":"gone.bin"}]`),
		`"/f.gltf" is an absolute path`:                            document(`"buffers":[{"byteLength":5,"uri":"/f.gltf"}]`),
		`"%2Ff.gltf" is an absolute path`:                          document(`"buffers":[{"byteLength":5,"uri":"%2Ff.gltf"}]`),
		`"https://example.invalid/a" is an absolute path or a net`: document(`"buffers":[{"byteLength":5,"uri":"https://example.invalid/a"}]`),
		"bufferViews[0]: 4 bytes from 1 do not fit":                document(four + `"bufferViews":[{"buffer":0,"byteOffset":1,"byteLength":4}]`),
		"accessors[0]: 2 elements from byte 0 do not fit":          document(four + `"bufferViews":[{"buffer":0,"byteLength":4}],"accessors":[{"bufferView":0,"componentType":5126,"type":"SCALAR","count":2}]`),
		`meshes[0]: "POSITION" should be [VEC3]`:                   document(zeros + `"meshes":[{"primitives":[{"attributes":{"POSITION":1}}]}]`),
		"are not unsigned integers":                                document(zeros + `"meshes":[{"primitives":[{"attributes":{"POSITION":0},"indices":1}]}]`),
		"sampler 0 has 3 values, where its times need 2":           document(zeros + `"nodes":[{}],"animations":[{"samplers":[{"input":1,"output":0}],"channels":[{"sampler":0,"target":{"node":0,"path":"scale"}}]}]`),
		"numbers in its accessors":                                 document(`"accessors":[{"componentType":5126,"type":"MAT4","count":4000000000}]`),
		"levels of JSON nesting":                                   document(`"extras":` + strings.Repeat("[", 1000)),
		"JSON objects":                                             document(`"nodes":[` + strings.Repeat("0,", gltf.MaxObjects+1)),
		"levels of nodes":                                          document(`"nodes":[` + chain.String() + `{}]`),
	} {
		if _, err := openBytes(data); err == nil || !strings.HasPrefix(err.Error(), "f.gltf: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestTextAsEditorsSaveIt(t *testing.T) {
	text := string(document("\r\n\t" + `"nodes":[{"name":"Tür"}]`))
	for _, data := range [][]byte{[]byte("\ufeff" + text), pack(utf16.Encode([]rune("\ufeff" + text))...), []byte("\n " + text + "\n")} {
		if f, err := openBytes(data); err != nil || f.Nodes[0].Name != "Tür" {
			t.Errorf("%q: %v", data, err)
		}
	}
}

func TestSideFiles(t *testing.T) {
	for uri, path := range map[string]string{
		"a%20b%E2%9D%A4.bin": "models/a b❤.bin", "a b.bin": "models/a b.bin", "100%.bin": "models/100%.bin",
		"../data/a.bin": "data/a.bin", "sub%2Fa.bin": "models/sub/a.bin", `.\sub\a.bin`: "models/sub/a.bin",
	} {
		files := fstest.MapFS{"models/f.gltf": {Data: document(fmt.Sprintf(`"images":[{"uri":%q}]`, uri))}, path: {Data: []byte("x")}}
		f, err := gltf.OpenFS(files, "models/f.gltf")
		if err != nil {
			t.Fatal(err)
		}
		if data, err := f.ImageData(0); string(data) != "x" {
			t.Errorf("%s: %v", uri, err)
		}
	}
}

func reopen(t *testing.T, b *gltf.Builder) (*gltf.File, []byte) {
	t.Helper()
	var out bytes.Buffer
	if err := b.WriteGLB(&out); err != nil {
		t.Fatal(err)
	}
	f, err := openBytes(out.Bytes())
	if err != nil {
		t.Fatal(err)
	}
	return f, out.Bytes()
}

func TestBuilderRoundTrip(t *testing.T) {
	b := gltf.NewBuilder()
	small, large, floats := []uint32{0, 1, 2}, []uint32{0, 65535, 1}, []float32{1, -2, 3, 4}
	b.AddIndices(small)
	b.AddIndices(large)
	b.AddFloats(gltf.Vec2, floats, gltf.ForVertices)
	f, _ := reopen(t, b)
	for i, want := range [][]uint32{small, large} {
		if got, _ := f.Indices(i); !slices.Equal(got, want) || f.Accessors[i].ComponentType != []gltf.Component{gltf.Uint16, gltf.Uint32}[i] {
			t.Errorf("got %v as %v, want %v", got, f.Accessors[i].ComponentType, want)
		}
	}
	if got, _ := f.Floats(2); !slices.Equal(got, floats) || !slices.Equal(f.Accessors[2].Min, []float64{1, -2}) || f.BufferViews[1].ByteOffset%4 != 0 {
		t.Errorf("got %v in %+v", got, f.Accessors[2])
	}
}

func TestAmendKeepsWhatItDoesNotUnderstand(t *testing.T) {
	const png = "\x89PNG and so on"
	f, err := gltf.OpenFS(fstest.MapFS{
		"a.bin": {Data: []byte{1}}, "b.bin": {Data: pack[float32](0, 7)}, "a.png": {Data: []byte(png)}, "notes.txt": {Data: []byte("private")},
		"f.gltf": {Data: document(`"extensions":{"ACME_top":[{"bufferView":0},{"source":0},{"source":1}]},"nodes":[{"extensions":{"ACME_node":2}}],
			"buffers":[{"uri":"a.bin","byteLength":1},{"uri":"b.bin","byteLength":8}],
			"bufferViews":[{"name":"ACME_view","buffer":1,"byteOffset":4,"byteLength":4}],
			"accessors":[{"bufferView":0,"componentType":5126,"type":"SCALAR","count":1}],
			"images":[{"uri":"a.png","extras":"ACME_image"},{"uri":"notes.txt"}]`)},
	}, "f.gltf")
	if err != nil {
		t.Fatal(err)
	}
	b, warnings, err := f.Amend(gltf.Export{})
	if err != nil {
		t.Fatal(err)
	}
	b.AddRoot(gltf.Node{Name: "added"})
	amended, data := reopen(t, b)
	if n := bytes.Count(data, []byte("ACME_")); n != 4 {
		t.Errorf("%d of 4 unknown things are left", n)
	}
	if values, _ := amended.Floats(0); values[0] != 7 || !slices.Equal(amended.Roots(), []int{0, 1}) {
		t.Errorf("got %v and the roots %v", values, amended.Roots())
	}
	if image, _ := amended.ImageData(0); string(image) != png || amended.Images[0].URI != "" || amended.Images[0].MimeType != "image/png" {
		t.Errorf("the image is %+v", amended.Images[0])
	}
	if len(warnings) != 2 || bytes.Contains(data, []byte("private")) {
		t.Errorf("a file that is no image was copied; warnings: %q", warnings)
	}
}
