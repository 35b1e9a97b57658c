package main

import (
	"bytes"
	"encoding/json"
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"testing"
	"testing/fstest"

	"camon/assets"
	"camon/internal/gltf"
)

// tolerance allows for processors that fuse multiplications, and so may round a
// number the other way when it is stored. The coarsest are the skin's weights.
const tolerance = 1.5 / math.MaxUint8

func TestCommittedFilesAreWhatTheProgramMakes(t *testing.T) {
	for _, f := range files() {
		t.Run(f.name, func(t *testing.T) {
			madeText, made := contents(t, must(gltf.OpenFS(fstest.MapFS{f.name: {Data: encode(t, f)}}, f.name)))
			keptText, kept := contents(t, must(gltf.OpenFS(assets.FS, f.name)))
			if madeText != keptText || len(made) != len(kept) {
				t.Fatal("its structure differs: run `make assets`")
			}
			for i := range made {
				if math.Abs(float64(made[i]-kept[i])) > tolerance {
					t.Fatalf("number %d is %v, but the program makes %v: run `make assets`", i, kept[i], made[i])
				}
			}
		})
	}
}

func TestTwoRunsMakeTheSameBytes(t *testing.T) {
	again := files()
	for i, f := range files() {
		if !bytes.Equal(encode(t, f), encode(t, again[i])) {
			t.Errorf("%s differs from run to run", f.name)
		}
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func encode(t *testing.T, f file) []byte {
	t.Helper()
	var data bytes.Buffer
	if err := f.content.WriteGLB(&data); err != nil {
		t.Fatal(err)
	}
	return data.Bytes()
}

var number = regexp.MustCompile(`-?\d+(\.\d+)?(e[-+]?\d+)?`)

// contents returns what a file means, as its JSON without the numbers, and
// every number. Vertices are listed corner by corner, since rounding decides
// which of them are shared.
func contents(t *testing.T, f *gltf.File) (text string, numbers []float32) {
	t.Helper()
	layout := f.Document
	layout.Accessors, layout.BufferViews, layout.Buffers = nil, nil, nil
	text = number.ReplaceAllStringFunc(string(must(json.Marshal(layout))), func(digits string) string {
		numbers = append(numbers, float32(must(strconv.ParseFloat(digits, 32))))
		return "#"
	})
	for _, mesh := range f.Meshes {
		for _, p := range mesh.Primitives {
			numbers = append(numbers, corners(f, p)...)
		}
	}
	for index, accessor := range f.Accessors {
		if f.BufferViews[*accessor.BufferView].Target == gltf.ForData {
			numbers = append(numbers, must(f.Floats(index))...)
		}
	}
	return text, numbers
}

func corners(f *gltf.File, p gltf.Primitive) (numbers []float32) {
	for _, name := range slices.Sorted(maps.Keys(p.Attributes)) {
		values, width := must(f.Floats(p.Attributes[name])), f.Accessors[p.Attributes[name]].Type.Width()
		for _, index := range must(f.Indices(*p.Indices)) {
			numbers = append(numbers, values[int(index)*width:][:width]...)
		}
	}
	return numbers
}
