package meshopt

import (
	"encoding/json"
	"math"
	"os"
	"slices"
	"strings"
	"testing"
)

// sample is made-up data, as meshoptimizer 1.3 encodes it and decodes it again.
type sample struct {
	Layout
	Name          string
	Stream, Plain []byte
}

func samples(t testing.TB) (list []sample) {
	t.Helper()
	text, err := os.ReadFile("testdata/streams.json")
	if err == nil {
		err = json.Unmarshal(text, &list)
	}
	if err != nil {
		t.Fatal(err)
	}
	return list
}

func TestDecodesAsTheReferenceDoes(t *testing.T) {
	for _, s := range samples(t) {
		out := make([]byte, len(s.Plain))
		if err := s.Decode(out, s.Stream); err != nil {
			t.Errorf("%s: %v", s.Name, err)
		}
		if s.Filter == None || s.Filter == Exponential {
			if !slices.Equal(out, s.Plain) {
				t.Errorf("%s: got other bytes", s.Name)
			}
			continue
		}
		for i := range 4 * s.Count { // these filters may differ by one in the last place
			got, want := quad(out[i/4*s.Stride:][:s.Stride]), quad(s.Plain[i/4*s.Stride:][:s.Stride])
			if math.Abs(got.signed(i%4)-want.signed(i%4)) > 1 && math.Abs(float64(got.unsigned(i%4)-want.unsigned(i%4))) > 1 {
				t.Errorf("%s: element %d is %v, want %v", s.Name, i/4, got, want)
			}
		}
	}
}

func TestStreamOfTheWrongLengthOrKindIsRefused(t *testing.T) {
	for _, s := range samples(t) {
		for _, stream := range [][]byte{nil, s.Stream[:1], slices.Insert(slices.Clone(s.Stream), len(s.Stream)-1, make([]byte, 99)...), append([]byte{0xa2}, s.Stream[1:]...)} {
			if s.Decode(make([]byte, len(s.Plain)), stream) == nil {
				t.Errorf("%s: took a stream of %d bytes for its %d", s.Name, len(stream), len(s.Stream))
			}
		}
	}
	stream := append([]byte{trianglesMark, 0x10}, make([]byte, remembered)...)
	if err := (Layout{3, 2, Triangles, None}).Decode(make([]byte, 6), stream); err == nil || !strings.Contains(err.Error(), "before the first") {
		t.Errorf("a first triangle on an earlier edge gave %v", err)
	}
}

func TestLayoutsThatTheFormatForbids(t *testing.T) {
	for want, l := range map[string]Layout{
		"mode":            {2, 12, "STRIPS", None},
		"multiple of 4":   {4, 6, Attributes, None},
		"neither 2 nor 4": {24, 1, Indices, None},
		"the view's 24":   {3, 12, Attributes, None},
		"not for":         {2, 12, Attributes, Quaternion},
		"for INDICES":     {6, 4, Indices, Exponential},
		`filter "LOG"`:    {2, 12, Attributes, "LOG"},
	} {
		if err := l.Check(24); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: got %v, want %q", l, err, want)
		}
	}
}

// FuzzDecode holds that a stream which is taken sets every byte of the result.
func FuzzDecode(f *testing.F) {
	for _, s := range samples(f) {
		f.Add(uint16(s.Count), uint8(s.Stride-1), string(s.Mode), string(s.Filter), s.Stream)
	}
	f.Fuzz(func(t *testing.T, count uint16, stride uint8, mode, filter string, stream []byte) {
		l := Layout{int(count % 1024), int(stride) + 1, Mode(mode), Filter(filter)}
		clean, dirty := make([]byte, l.Count*l.Stride), slices.Repeat([]byte{0xff}, l.Count*l.Stride)
		if l.Decode(clean, stream) == nil && (l.Decode(dirty, stream) != nil || !slices.Equal(clean, dirty)) {
			t.Error("the result depends on what was there before")
		}
	})
}
