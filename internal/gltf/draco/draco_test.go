package draco_test

import (
	"compress/gzip"
	"encoding/json"
	"errors"
	"flag"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"camon/internal/gltf/draco"
)

var streams = flag.String("streams", "testdata/streams.json.gz", "the cases, as testdata/encode.mjs writes them")

// sample is a stream, with the mesh that Google's decoder makes of it.
type sample struct {
	Name   string
	Stream []byte
	Mesh   draco.Mesh
}

func samples(t testing.TB) (all []sample) {
	t.Helper()
	file, err := os.Open(*streams)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	text, err := gzip.NewReader(file)
	if err == nil {
		err = json.NewDecoder(text).Decode(&all)
	}
	if err != nil || len(all) == 0 {
		t.Fatalf("%d cases: %v", len(all), err)
	}
	return all
}

func numbers(m *draco.Mesh) int {
	count := len(m.Indices)
	for _, a := range m.Attributes {
		count += len(a.Values)
	}
	return count
}

func TestMeshesMatchGooglesDecoder(t *testing.T) {
	for _, s := range samples(t) {
		got, err := draco.Decode(s.Stream, 1<<24)
		if err != nil {
			t.Errorf("%s: %v", s.Name, err)
			continue
		}
		if got.Points != s.Mesh.Points || !slices.Equal(got.Indices, s.Mesh.Indices) || len(got.Attributes) != len(s.Mesh.Attributes) {
			t.Errorf("%s: the triangles differ, on %d points for %d", s.Name, got.Points, s.Mesh.Points)
			continue
		}
		for i, want := range s.Mesh.Attributes {
			tolerance := 0.0
			if want.ID == 1 { // normals, which are made unit length at another precision
				tolerance = 1e-6
			}
			near := func(a, b float64) bool { return math.Abs(a-b) <= tolerance }
			if a := got.Attributes[i]; a.ID != want.ID || a.Type != want.Type || a.Width != want.Width || !slices.EqualFunc(a.Values, want.Values, near) {
				t.Errorf("%s: attribute %d differs", s.Name, want.ID)
			}
		}
	}
}

// draco3d reads these two forms, but cannot be made to write them.
func TestCodedIndicesAndUncodedIntegersAreRead(t *testing.T) {
	const header, indices, attribute = "DRACO\x02\x02\x01\x00\x00\x00", "\x01\x03\x00\x00\x04\x0b\x01\x40\x01\x00\xac\x00", "\x01\x01\x04\x01\x01\x00\x00\x01\xfe\x00\x01\x02\x03\x06"
	m, err := draco.Decode([]byte(header+indices+attribute), 100)
	if err != nil || !slices.Equal(m.Indices, []uint32{2, 0, 1}) || !slices.Equal(m.Attributes[0].Values, []float64{1, -2, 3}) {
		t.Errorf("got %v, %v", m, err)
	}
}

func TestAMeshPastTheLimitIsRefused(t *testing.T) {
	for _, s := range samples(t) {
		if _, err := draco.Decode(s.Stream, numbers(&s.Mesh)-1); !errors.Is(err, draco.ErrTooLarge) {
			t.Errorf("%s: got %v", s.Name, err)
		}
	}
}

func TestFaultsAreNamed(t *testing.T) {
	const list, joined = "DRACO\x02\x02\x01\x00\x00\x00", "DRACO\x02\x02\x01\x01\x00\x00"
	for stream, want := range map[string]string{
		"glTF":                                "does not start",
		"DRACO\x02\x01\x01\x00\x00\x00":       "version 2.1",
		"DRACO\x02\x03\x00\x00\x00\x00":       "not a triangle mesh",
		list + "\x01\x03\x01\x00\x01\x03":     "index 3 is past its 3 points",
		list + "\xff\xff\xff\xff\x07\x03\x00": "too many numbers",
		joined + "\x00\x03\x01\x00\x01\x00\x00\x01\x00\x80\x01\x00": "do not fit together",
	} {
		if _, err := draco.Decode([]byte(stream), 1000); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", stream, err, want)
		}
	}
}

func TestDamagedStreamsGiveAnErrorOrAWholeMesh(t *testing.T) {
	for _, s := range samples(t) {
		for i := 0; i < len(s.Stream); i += 1 + i/100 {
			if _, err := draco.Decode(s.Stream[:i], 1<<16); err == nil {
				t.Errorf("%s: its first %d bytes were taken for all of it", s.Name, i)
			}
			damaged := slices.Clone(s.Stream)
			damaged[i] ^= 1 << (i % 8)
			checkWhole(t, damaged)
		}
	}
}

func checkWhole(t *testing.T, stream []byte) {
	t.Helper()
	const limit = 1 << 14
	m, err := draco.Decode(stream, limit)
	if err != nil {
		return
	}
	if numbers(m) > limit || len(m.Indices)%3 != 0 || slices.ContainsFunc(m.Indices, func(i uint32) bool { return int(i) >= m.Points }) ||
		slices.ContainsFunc(m.Attributes, func(a draco.Attribute) bool { return len(a.Values) != m.Points*a.Width }) {
		t.Errorf("%x gives a mesh that is not whole", stream)
	}
}

func FuzzDecode(f *testing.F) {
	for _, s := range samples(f) {
		f.Add(s.Stream)
	}
	f.Fuzz(checkWhole)
}
